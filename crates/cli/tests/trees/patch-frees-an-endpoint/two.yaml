apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixCluster
metadata:
  name: two
  namespace: a
spec:
  controlPlaneEndpoint:
    host: 192.0.2.10
    port: 6443
  prismCentral:
    address: 192.0.2.5
