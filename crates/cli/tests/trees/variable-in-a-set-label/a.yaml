apiVersion: cluster.k8s.io/v1alpha1
kind: MachineSet
metadata:
  name: s
  namespace: kube-system
spec:
  replicas: 2
  selector:
    matchLabels:
      p: a
  template:
    metadata:
      labels:
        p: ${P}
    spec:
      versions:
        kubelet: 1.33.0
