about: The destination names a Secret of that name elsewhere.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: backup-login
    namespace: kubermatic
  type: Opaque
context:
- apiVersion: kubermatic.k8c.io/v1
  kind: Seed
  metadata:
    name: north
    namespace: kubermatic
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
