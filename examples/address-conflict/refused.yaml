# Another team's cluster answers there.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixCluster
metadata:
  name: dock
  namespace: team-dock
spec:
  controlPlaneEndpoint: { host: 198.51.100.10, port: 6443 }
