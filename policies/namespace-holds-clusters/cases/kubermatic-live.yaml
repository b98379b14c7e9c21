about: The deleted Namespace contains the control plane of a running Kubermatic user cluster.
policy: namespace-holds-clusters
operation: DELETE
expect: deny
mentions: [k2harbour, kubermatic-control-plane]
oldObject:
  apiVersion: v1
  kind: Namespace
  metadata: {name: cluster-k2harbour}
context:
- apiVersion: kubermatic.k8c.io/v1
  kind: Cluster
  metadata:
    name: k2harbour
    finalizers: [kubermatic.k8c.io/cleanup-namespace]
  status: {namespaceName: cluster-k2harbour}
