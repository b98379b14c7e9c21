apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixCluster
metadata:
  name: depot
  namespace: team-depot
spec:
  controlPlaneEndpoint: { host: 198.51.100.10, port: 6443 }
