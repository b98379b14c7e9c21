about: The image lookup format renders to a valid regular expression that matches an image in `imageNames`.
policy: nutanix-image
operation: CREATE
expect: allow
spares: [broken-image-lookup, unlisted-image]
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
        imageLookup:
          baseOS: rocky-9
          format: '{{ .BaseOS }}-kube-v{{ .K8sVersion }}-*'
oldObject: null
context: []
