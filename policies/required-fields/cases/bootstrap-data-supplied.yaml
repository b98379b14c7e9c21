about: A Machine that already has its bootstrap data needs no version, even with a kubeadm reference.
policy: required-fields
operation: CREATE
expect: allow
spares: [no-kubernetes-version]
mentions: []
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: edge-1-w1
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
  spec:
    clusterName: edge-1
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: edge-1-w1
      dataSecretName: edge-1-w1
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: edge-1-w1
oldObject: null
context: []
