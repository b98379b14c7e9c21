# The same pool with its network.
apiVersion: cluster.k8s.io/v1alpha1
kind: MachineDeployment
metadata:
  name: workers
  namespace: kube-system
spec:
  replicas: 3
  selector:
    matchLabels: { pool: workers }
  template:
    metadata:
      labels: { pool: workers }
    spec:
      versions: { kubelet: 1.33.4 }
      providerSpec:
        value:
          cloudProvider: hetzner
          operatingSystem: ubuntu
          cloudProviderSpec:
            serverType: cx23
            location: hel1
            networks:
              - orchard-net
