about: The default goes with the rest.
policy: required-fields
operation: UPDATE
expect: warn
mentions:
- default-backup-removed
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
oldObject:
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
      defaultDestination: vault
