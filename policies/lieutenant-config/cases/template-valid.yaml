about: >-
  The Tenant's cluster template uses only valid syntax, including trim markers, a comment, a condition and map
  lookups.
policy: lieutenant-config
operation: CREATE
expect: allow
spares: [broken-cluster-template]
mentions: []
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    clusterTemplate:
      displayName: '{{- /* shown in the UI */ -}}{{ if eq .Spec.Facts.tier "gold" }}VIP {{ else }}Standard {{ end }}{{ .Tenant.Spec.DisplayName }}'
      facts:
        owner: '{{ with $o := index .Labels "example.org/owner" }}{{ $o }}{{ end }}'
        marker: '{{ printf "%s}}" .Name }}'
context: []
