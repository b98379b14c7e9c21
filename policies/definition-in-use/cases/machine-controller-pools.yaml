about: A MachineDeployment of cluster.k8s.io would be deleted.
policy: definition-in-use
operation: DELETE
expect: deny
mentions:
- north
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: machinedeployments.cluster.k8s.io
  spec:
    group: cluster.k8s.io
    names:
      kind: MachineDeployment
      plural: machinedeployments
    versions:
    - name: v1beta1
      served: true
context:
- apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: north
    namespace: kube-system
