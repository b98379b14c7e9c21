apiVersion: v1
kind: Secret
metadata:
  name: one-proxy
  namespace: a
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: x
  namespace: a
