about: The operator fills only an empty lifetime, so this edit is a person's.
policy: lieutenant-config
operation: UPDATE
expect: deny
object:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-calm-reef
    namespace: fleet
    finalizers:
    - cluster.lieutenant.syn.tools
  spec:
    tenantRef:
      name: t-harbour
    tokenLifeTime: 7d
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-calm-reef
    namespace: fleet
    finalizers:
    - cluster.lieutenant.syn.tools
  spec:
    tenantRef:
      name: t-harbour
    tokenLifeTime: 24h
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-harbour
    namespace: fleet
  spec:
    clusterTemplate:
      tokenLifeTime: '{{ .Spec.Facts.enrolment }}'
