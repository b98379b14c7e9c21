# A worker, even the last.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: kiosk-worker-0
  namespace: team-kiosk
spec:
  clusterName: kiosk
  bootstrap: { dataSecretName: kiosk-worker-0 }
  infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: NutanixMachine, name: kiosk-worker-0 }
status:
  nodeRef: { name: kiosk-worker-0 }
