apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: { name: edge-1, namespace: restored }
spec: { paused: true }
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: { name: edge-2, namespace: restored }
spec: { paused: true }
