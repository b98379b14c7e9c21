# The image is in the catalogue.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixMachineTemplate
metadata:
  name: workers
  namespace: images
spec:
  template:
    spec:
      vcpuSockets: 2
      vcpusPerSocket: 1
      memorySize: 4Gi
      systemDiskSize: 40Gi
      cluster: { type: name, name: pe-1 }
      subnet: [{ type: name, name: nodes }]
      image:
        type: name
        name: rocky-9-kube-v1.31.4
