about: Without a catalogue nothing shows that an odd-looking image name is wrong.
policy: nutanix-image
operation: CREATE
expect: allow
spares: [invalid-image-reference]
mentions: []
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
          name: zq81-build-7
oldObject: null
context: []
