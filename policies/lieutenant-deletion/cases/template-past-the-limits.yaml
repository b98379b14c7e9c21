about: A Cluster is deleted while its Tenant's template is nested too deeply to be checked.
policy: lieutenant-deletion
operation: DELETE
expect: warn
spares:
- template-may-fail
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
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-harbour
    namespace: fleet
  spec:
    clusterTemplate:
      displayName: '{{ (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
        }}'
