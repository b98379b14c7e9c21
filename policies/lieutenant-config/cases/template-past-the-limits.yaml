about: The Tenant's cluster template is nested more than 100 levels deep.
policy: lieutenant-config
operation: CREATE
expect: warn
spares:
- template-may-fail
mentions:
- (template-too-complex)
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-harbour
    namespace: fleet
  spec:
    clusterTemplate:
      displayName: '{{ (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
        }}'
