about: A machine template has the image name `placeholder-image`, which a ClusterClass may patch later.
policy: nutanix-image
operation: CREATE
expect: warn
spares: [placeholder-image, unlisted-image]
mentions:
- spec.template.spec.image.name
- placeholder-image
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
          name: placeholder-image
oldObject: null
context: []
