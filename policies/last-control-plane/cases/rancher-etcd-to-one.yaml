about: The etcd machine pool of a Rancher cluster is scaled down to one machine, which keeps the data.
policy: last-control-plane
operation: UPDATE
expect: allow
spares: [no-etcd-pool-left]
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
      - {name: servers, quantity: 1, etcdRole: true, controlPlaneRole: true}
      - {name: agents, quantity: 2, workerRole: true}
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
      - {name: servers, quantity: 3, etcdRole: true, controlPlaneRole: true}
      - {name: agents, quantity: 2, workerRole: true}
context:
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata: {name: edge, namespace: fleet-default}
  status: {agentConnected: true}
