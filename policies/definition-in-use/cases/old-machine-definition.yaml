about: machine-controller removes the definition that it has migrated from.
policy: definition-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: machines.machine.k8s.io
  spec:
    group: machine.k8s.io
    names:
      kind: Machine
      plural: machines
    versions:
    - name: v1beta1
      served: true
context:
- apiVersion: cluster.k8s.io/v1alpha1
  kind: Machine
  metadata:
    name: north
    namespace: kube-system
