about: The Secret is owned by an earlier cluster, so this one has not released it.
policy: credentials-in-use
operation: DELETE
expect: deny
user: system:serviceaccount:capx-system:capx-controller-manager
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: prism-login
    namespace: team-a
    uid: 744ea60f-47b5-5ce7-bb98-de52bb96e7c7
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: NutanixCluster
      name: edge-1
      uid: f8dcbab0-0428-54d1-9742-49acc70fcc89
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1
    namespace: team-a
    uid: 11111111-2222-4333-8444-555555555555
    finalizers:
    - infrastructure.cluster.x-k8s.io/nutanixcluster
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    controlPlaneEndpoint:
      host: 192.0.2.10
      port: 6443
    prismCentral:
      address: prism.example.com
      port: 9440
      credentialRef:
        kind: Secret
        name: prism-login
