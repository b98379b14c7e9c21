# The Cluster's Secrets would go before its machines.
apiVersion: v1
kind: Namespace
metadata:
  name: team-billing
