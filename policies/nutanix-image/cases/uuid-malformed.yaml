about: The uuid was cut short when it was copied.
policy: nutanix-image
operation: CREATE
expect: deny
mentions:
- not a uuid
settings:
  imageNames:
  - rocky-9-kube-v1.31.4
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixMachineTemplate
  metadata:
    name: edge-1-workers
    namespace: team-a
  spec:
    template:
      spec:
        vcpuSockets: 2
        vcpusPerSocket: 1
        memorySize: 4Gi
        systemDiskSize: 40Gi
        cluster:
          type: name
          name: pe-1
        subnet:
        - type: name
          name: nodes
        image:
          type: uuid
          uuid: 3f2b8c1e-6d4a-4b7f-9a15-0c8e7d6f
