about: The image name differs from an entry in `imageNames` only by its capital letters.
policy: nutanix-image
operation: CREATE
expect: warn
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
          type: name
          name: Rocky-9-Kube-v1.31.4
