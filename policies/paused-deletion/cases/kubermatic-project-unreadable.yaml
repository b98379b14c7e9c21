about: The Project may be being deleted.
policy: paused-deletion
operation: DELETE
expect: warn
failures:
  Project: forbidden
oldObject:
  apiVersion: kubermatic.k8c.io/v1
  kind: Cluster
  metadata:
    name: k4x9w2m7qd
    labels:
      project-id: p8r3t6v1zb
    finalizers:
    - kubermatic.k8c.io/cleanup-namespace
  spec:
    humanReadableName: edge-1
    version: 1.33.2
    exposeStrategy: NodePort
    pause: true
    cloud:
      dc: lab
      providerName: bringyourown
      bringyourown: {}
    clusterNetwork:
      dnsDomain: cluster.local
      proxyMode: ipvs
      pods:
        cidrBlocks:
        - 172.25.0.0/16
      services:
        cidrBlocks:
        - 10.240.16.0/20
context:
- apiVersion: kubermatic.k8c.io/v1
  kind: Project
  metadata:
    name: p8r3t6v1zb
    finalizers:
    - kubermatic.k8c.io/cleanup-clusters
  spec:
    name: edge
