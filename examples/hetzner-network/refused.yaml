# A generator filled the list from a setting that was never made.
apiVersion: cluster.k8s.io/v1alpha1
kind: MachineDeployment
metadata:
  name: workers-blank
  namespace: kube-system
spec:
  replicas: 3
  selector:
    matchLabels: { pool: workers-blank }
  template:
    metadata:
      labels: { pool: workers-blank }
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
              - ""
