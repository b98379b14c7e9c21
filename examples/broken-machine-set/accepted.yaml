# They are a map.
apiVersion: cluster.k8s.io/v1alpha1
kind: MachineSet
metadata:
  name: batch
  namespace: kube-system
spec:
  replicas: 2
  selector: { matchLabels: { pool: batch } }
  template:
    metadata: { labels: { pool: batch } }
    spec:
      metadata:
        labels: { disk: fast }
      versions: { kubelet: 1.33.4 }
