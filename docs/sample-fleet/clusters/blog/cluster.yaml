# Its control plane does not exist, so this Cluster never gets a machine.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: blog
  namespace: tutorial
  labels:
    bulkhead/protect: "true"
spec:
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: blog
