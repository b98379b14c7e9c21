about: The Cluster arrives before its class.
policy: class-patches
operation: CREATE
expect: allow
spares: [cluster-does-not-render]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: edge-1, namespace: team-a}
  spec:
    topology:
      classRef: {name: standard}
      version: v1.33.2
      workers:
        machineDeployments:
        - {class: general, name: pool-a}
