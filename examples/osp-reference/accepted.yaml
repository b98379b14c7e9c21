# The profile is for this system and lists this provider.
apiVersion: cluster.k8s.io/v1alpha1
kind: MachineDeployment
metadata:
  name: batch
  namespace: kube-system
  annotations:
    k8c.io/operating-system-profile: site-ubuntu
spec:
  selector:
    matchLabels: { pool: batch }
  template:
    metadata:
      labels: { pool: batch }
    spec:
      versions: { kubelet: 1.33.4 }
      providerSpec:
        value:
          cloudProvider: openstack
          operatingSystem: ubuntu
