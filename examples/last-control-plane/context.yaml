apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: kiosk
  namespace: team-kiosk
spec:
  infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: NutanixCluster, name: kiosk }
status:
  initialization: { controlPlaneInitialized: true }
