about: A machine template names an image that is listed in the setting `imageNames`.
policy: nutanix-image
operation: CREATE
expect: allow
spares: [unlisted-image, image-case-differs, placeholder-in-template]
mentions: []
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
          name: rocky-9-kube-v1.31.4
oldObject: null
context: []
