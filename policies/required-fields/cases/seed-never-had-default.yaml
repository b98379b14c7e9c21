about: A new Seed has a backup destination but no default destination.
policy: required-fields
operation: CREATE
expect: allow
mentions: []
object:
  apiVersion: kubermatic.k8c.io/v1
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
spares:
- default-backup-removed
