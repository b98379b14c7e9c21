about: The owner now waits only for this Secret.
policy: credentials-in-use
operation: DELETE
expect: allow
user: system:serviceaccount:kube-system:generic-garbage-collector
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: clouds-file
    namespace: team-a
    uid: 8fd7b524-071c-5cff-8bca-b59744f5e186
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: stack-1
      uid: 4cf27d45-4063-566f-9d89-cc0df7c72e54
      blockOwnerDeletion: true
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: stack-1
    namespace: team-a
    uid: 4cf27d45-4063-566f-9d89-cc0df7c72e54
    finalizers:
    - foregroundDeletion
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    identityRef:
      type: Secret
      name: clouds-file
      cloudName: main
