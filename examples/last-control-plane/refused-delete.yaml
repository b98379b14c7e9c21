# The whole control plane.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: kiosk-control-0
  namespace: team-kiosk
  labels: { cluster.x-k8s.io/control-plane: "" }
spec:
  clusterName: kiosk
  bootstrap: { dataSecretName: kiosk-control-0 }
  infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: NutanixMachine, name: kiosk-control-0 }
status:
  nodeRef: { name: kiosk-control-0 }
