about: >-
  The Tenant's cluster template reads lower-case map keys, and a capitalised field that a later operator release may
  add.
policy: lieutenant-config
operation: CREATE
expect: allow
spares:
- broken-cluster-template
- template-may-fail
context: []
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-harbour
    namespace: fleet
  spec:
    clusterTemplate:
      facts:
        a: '{{ .Spec.Facts.cloud }} {{ .Status.Facts.version }} {{ .ObjectMeta.Labels.team }}'
        b: '{{ .Tenant.Spec.GitRepoTemplate.Path }} {{ .Spec.GitRepoTemplate.TemplateFiles.readme }}'
        c: '{{ .Spec.Later.anything }} {{ .Spec.DeepCopy.Facts.cloud }}'
        d: '{{ if eq .Spec.GitRepoTemplate nil }}none{{ else }}{{ .Spec.GitRepoTemplate.RepoName }}{{ end }}'
        e: '{{ printf "%v" .Spec.TenantRef }} {{ index .Spec.Facts "cloud" }} {{ .Tenant.Spec.ClusterTemplate.Facts.cloud
          }}'
