# Its last Cluster has gone.
apiVersion: v1
kind: Namespace
metadata:
  name: team-archive
