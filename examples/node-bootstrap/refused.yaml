# Kubernetes 1.33 removed this flag from the API server.
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: shop
  namespace: fleet
spec:
  version: v1.33.4
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        extraArgs:
          - { name: cloud-provider, value: external }
