about: In v1beta1 a condition says that the control plane has been up.
policy: cluster-secrets
operation: DELETE
expect: deny
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: edge-1-sa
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
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: edge-1-cp
  status:
    conditions:
    - type: InfrastructureReady
      status: 'True'
    - type: ControlPlaneInitialized
      status: 'True'
