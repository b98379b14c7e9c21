about: A token may also come from the environment, which the message says.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- environment
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: orchard-cloud
    namespace: kube-system
  type: Opaque
  data:
    network: b3JjaGFyZC1uZXQ=
context:
- apiVersion: cluster.k8s.io/v1alpha1
  kind: Machine
  metadata:
    name: birch-6f9c-x2k4p
    namespace: kube-system
    uid: 7760b34e-4a7d-5598-8e72-b3afded3db6d
    finalizers:
    - machine-delete-finalizer
    - machine-node-delete-finalizer
    ownerReferences:
    - apiVersion: cluster.k8s.io/v1alpha1
      kind: MachineSet
      name: birch-6f9c
      uid: 948eb722-56aa-54f3-a159-90f8253be8c3
      controller: true
      blockOwnerDeletion: true
  spec:
    providerSpec:
      value:
        cloudProvider: hetzner
        cloudProviderSpec:
          serverType: cx23
          location: hel1
          networks:
          - orchard-net
          token:
            secretKeyRef:
              namespace: kube-system
              name: orchard-cloud
              key: token
        operatingSystem: ubuntu
        operatingSystemSpec: {}
    versions:
      kubelet: 1.33.4
