# The schema accepts this without a version.
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: no-version
  namespace: fields
spec:
  clusterName: edge-1
  replicas: 8
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: no-version
  template:
    metadata:
      labels:
        cluster.x-k8s.io/deployment-name: no-version
    spec:
      clusterName: edge-1
      bootstrap:
        configRef: { apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: workers }
      infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers }
