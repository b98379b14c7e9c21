about: >-
  The deleted Cluster's Nodes have the same names as the management cluster's, but their provider IDs differ or are
  missing.
policy: last-control-plane
operation: DELETE
expect: allow
spares: [cluster-hosts-itself]
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge
    namespace: team-a
    finalizers: [cluster.cluster.x-k8s.io]
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: control-0
    namespace: team-a
    labels: {cluster.x-k8s.io/cluster-name: edge, cluster.x-k8s.io/control-plane: ''}
  spec: {clusterName: edge, providerID: 'vsphere://42a1'}
  status:
    nodeRef: {name: control-0}
- apiVersion: v1
  kind: Node
  metadata: {name: control-0}
  spec: {providerID: 'vsphere://77c9'}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: batch-0
    namespace: team-a
    labels: {cluster.x-k8s.io/cluster-name: edge}
  spec: {clusterName: edge, providerID: 'vsphere://9b00'}
  status:
    nodeRef: {name: batch-0}
- apiVersion: v1
  kind: Node
  metadata: {name: batch-0}
  spec: {}
