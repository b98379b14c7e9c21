# The pool was moved to another system and kept its profile.
apiVersion: cluster.k8s.io/v1alpha1
kind: MachineDeployment
metadata:
  name: batch-rocky
  namespace: kube-system
  annotations:
    k8c.io/operating-system-profile: site-ubuntu
spec:
  selector:
    matchLabels: { pool: batch-rocky }
  template:
    metadata:
      labels: { pool: batch-rocky }
    spec:
      versions: { kubelet: 1.33.4 }
      providerSpec:
        value:
          cloudProvider: openstack
          operatingSystem: rockylinux
