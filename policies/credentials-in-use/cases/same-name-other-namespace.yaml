about: The deleted Secret has the same name as a cluster's credentials, but is in an unrelated namespace.
policy: credentials-in-use
operation: DELETE
expect: allow
spares: [credentials-needed]
mentions: []
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: prism-login
    namespace: team-b
    uid: 8519fb56-e59e-5025-a1f9-41aaed8d3911
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1
    namespace: team-a
    uid: f8dcbab0-0428-54d1-9742-49acc70fcc89
    finalizers:
    - infrastructure.cluster.x-k8s.io/nutanixcluster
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
- apiVersion: v1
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
    finalizers:
    - infrastructure.cluster.x-k8s.io/nutanixclustercredential
  type: Opaque
