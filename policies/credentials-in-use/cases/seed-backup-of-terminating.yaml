about: The Seed's deletion has been admitted.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: backup-login
    namespace: kube-system
  type: Opaque
context:
- apiVersion: kubermatic.k8c.io/v1
  kind: Seed
  metadata:
    name: north
    namespace: kubermatic
    deletionTimestamp: '2026-03-02T09:15:00Z'
    finalizers:
    - example.com/hold
  spec:
    kubeconfig:
      name: north-kubeconfig
      namespace: kubermatic
    datacenters:
      lab:
        spec:
          bringyourown: {}
    etcdBackupRestore:
      destinations:
        vault:
          endpoint: s3.example.com
          bucketName: etcd-north
          credentials:
            name: backup-login
            namespace: kube-system
