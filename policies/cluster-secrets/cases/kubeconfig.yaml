about: A Cluster's kubeconfig Secret is deleted, which is the usual way to have a new one issued.
policy: cluster-secrets
operation: DELETE
expect: allow
mentions: []
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: edge-1-kubeconfig
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      name: edge-1-cp
      uid: 257d621c-ced6-5a14-87f1-92f4c2804397
      controller: true
  type: cluster.x-k8s.io/secret
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-1
  status:
    initialization:
      infrastructureProvisioned: true
      controlPlaneInitialized: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    name: edge-1-cp
    namespace: team-a
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
  spec:
    replicas: 1
    version: v1.33.2
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-cp
  status:
    initialization:
      controlPlaneInitialized: true
spares:
- cluster-keys-needed
- bootstrap-secret-needed
