about: The only etcd machine pool of a Rancher cluster is scaled to zero.
policy: last-control-plane
operation: UPDATE
expect: deny
mentions: [servers, 'machinePools[1].quantity']
user: u-b4k7q
object:
  apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    name: edge
    namespace: fleet-default
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
  spec:
    rkeConfig:
      machinePools:
      - {name: agents, quantity: 2, workerRole: true}
      - {name: servers, quantity: 0, etcdRole: true, controlPlaneRole: true}
oldObject:
  apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    name: edge
    namespace: fleet-default
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
  spec:
    rkeConfig:
      machinePools:
      - {name: agents, quantity: 2, workerRole: true}
      - {name: servers, quantity: 3, etcdRole: true, controlPlaneRole: true}
context:
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata: {name: edge, namespace: fleet-default}
  status: {agentConnected: true}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-servers-x7k2p
    namespace: fleet-default
    labels: {cluster.x-k8s.io/cluster-name: edge, rke.cattle.io/etcd-role: 'true', rke.cattle.io/rke-machine-pool-name: servers}
    finalizers: [machine.cluster.x-k8s.io]
  spec: {clusterName: edge}
