# The control plane issues a new one.
apiVersion: v1
kind: Secret
metadata:
  name: ledger-kubeconfig
  namespace: team-ledger
