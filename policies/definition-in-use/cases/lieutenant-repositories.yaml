about: A GitRepo of syn.tools would be deleted.
policy: definition-in-use
operation: DELETE
expect: deny
mentions:
- north
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: gitrepos.syn.tools
  spec:
    group: syn.tools
    names:
      kind: GitRepo
      plural: gitrepos
    versions:
    - name: v1beta1
      served: true
context:
- apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: north
    namespace: lieutenant
