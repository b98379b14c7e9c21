{{/* Takes the root, a policy's declaration and its values; gives its settings, with those that the chart has for all. */}}
{{- define "bulkhead.settings" -}}
{{- $root := index . 0 -}}
{{- $takes := (index . 1).settings -}}
{{- $settings := (index . 2).settings | default dict | deepCopy -}}
{{- if and (has "guardedAccounts" $takes) $root.Values.guardedAccounts -}}
  {{- $own := $settings.guardedAccounts | default list -}}
  {{- $_ := set $settings "guardedAccounts" (concat $root.Values.guardedAccounts $own | uniq) -}}
{{- end -}}
{{- if and (has "listAcrossNamespaces" $takes) $root.Values.listAcrossNamespaces (kindIs "invalid" $settings.listAcrossNamespaces) -}}
  {{- $_ := set $settings "listAcrossNamespaces" true -}}
{{- end -}}
{{- if and (has "serverAccount" $takes) (kindIs "invalid" $settings.serverAccount) -}}
  {{- $_ := set $settings "serverAccount" (printf "%s:%s" (include "bulkhead.namespace" $root) (include "bulkhead.account" $root)) -}}
{{- end -}}
{{- toJson $settings -}}
{{- end -}}
