# A free address.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixCluster
metadata:
  name: dock
  namespace: team-dock
spec:
  controlPlaneEndpoint: { host: 198.51.100.11, port: 6443 }
