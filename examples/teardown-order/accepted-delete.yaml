# No Cluster names this one.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: first-attempt
  namespace: teardown
spec:
  region: eu-west-1
