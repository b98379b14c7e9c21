# An uninstall reaches this while the Cluster is running.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: shop
  namespace: teardown
spec:
  region: eu-west-1
