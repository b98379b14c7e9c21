# No node could join any more.
apiVersion: v1
kind: Secret
metadata:
  name: ledger-ca
  namespace: team-ledger
