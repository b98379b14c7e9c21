# Nothing names this one any more.
apiVersion: v1
kind: Secret
metadata:
  name: prism-login-old
  namespace: prism
