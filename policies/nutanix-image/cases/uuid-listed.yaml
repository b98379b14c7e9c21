about: >-
  The image reference has `type: uuid` and a UUID that is listed in the setting `imageUUIDs`.
policy: nutanix-image
operation: CREATE
expect: allow
spares:
- invalid-image-reference
settings:
  imageNames:
  - rocky-9-kube-v1.31.4
  imageUUIDs:
  - 3f2b8c1e-6d4a-4b7f-9a15-0c8e7d6f5a41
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
          uuid: 3f2b8c1e-6d4a-4b7f-9a15-0c8e7d6f5a41
