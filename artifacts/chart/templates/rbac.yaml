{{- $name := include "bulkhead.name" . }}
{{- $account := include "bulkhead.account" . }}

{{- $reads := list }}
{{- $secrets := list }}
{{- $scanned := list }}
{{- range include "bulkhead.plan" . | fromJson }}
  {{- range .reads }}
    {{- if .secret }}{{ $secrets = list . }}{{ else }}{{ $reads = append $reads . }}{{ end }}
  {{- end }}
  {{- range .watches }}
    {{- if ne .version "*" }}{{ $scanned = append $scanned (set . "verbs" (list "get" "list")) }}{{ end }}
  {{- end }}
{{- end }}

{{- with $reads }}
  {{- /* Before a list, a policy asks whether RBAC allows it. */}}
  {{- $asking := dict "group" "authorization.k8s.io" "resource" "subjectaccessreviews" "verbs" (list "create") }}
  {{- include "bulkhead.access" (dict "root" $ "name" $name "account" $account "entries" (append . $asking)) }}
{{- end }}
{{- if $secrets }}
  {{- range .Values.secretNamespaces }}
    {{- include "bulkhead.access" (dict "root" $ "name" (print $name "-secrets") "account" $account "entries" $secrets "namespace" .) }}
  {{- end }}
{{- end }}
{{- with $scanned }}
  {{- include "bulkhead.access" (dict "root" $ "name" (print $name "-audit") "account" $.Values.auditScanner.serviceAccount "entries" .) }}
{{- end }}
