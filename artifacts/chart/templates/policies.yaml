{{- /* `make push` adds digests.yaml. It is not among the values, which `--reuse-values` would keep stale. */ -}}
{{- $digests := .Files.Get "digests.yaml" | fromYaml }}
{{- range $name, $policy := include "bulkhead.plan" . | fromJson }}
{{- $values := get $.Values.policies $name | default dict }}
{{- $mode := $values.mode | default $.Values.mode }}
{{- $settings := include "bulkhead.settings" (list $ $policy $values) | fromJson }}
{{- $digest := get $digests $name }}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: {{ include "bulkhead.policyName" (list $ $name $mode) }}
  labels:
    {{- include "bulkhead.labels" $ | nindent 4 }}
    bulkhead/policy: {{ $name }}
  annotations:
    io.kubewarden.policy.title: {{ $name }}
    io.kubewarden.policy.description: {{ quote $policy.summary }}
    io.kubewarden.policy.category: Cluster lifecycle
    io.kubewarden.policy.severity: high
spec:
  policyServer: {{ $.Values.policyServer.existing.name | default (include "bulkhead.name" $) | quote }}
  module: registry://{{ include "bulkhead.registry" $ }}/{{ $name }}{{ if $digest }}@{{ $digest }}{{ else }}:v{{ $.Chart.AppVersion }}{{ end }}
  mode: {{ $mode }}
  mutating: {{ $policy.mutating }}
  backgroundAudit: {{ $policy.audited }}
  failurePolicy: {{ $.Values.failurePolicy }}
  timeoutSeconds: {{ $.Values.timeoutSeconds }}
  {{- /* Our own server has a longer limit than this may be. Another's may be Kubewarden's two seconds. */}}
  {{- if $.Values.policyServer.existing.name }}
  timeoutEvalSeconds: {{ $.Values.timeoutSeconds }}
  {{- end }}
  settings: {{ toJson $settings }}
  rules:
    {{- range include "bulkhead.grouped" (list $policy.watches (list "group" "version" "operations")) | fromJson }}
    - apiGroups: [{{ quote .group }}]
      apiVersions: [{{ quote .version }}]
      resources: {{ toJson .resources }}
      operations: {{ toJson .operations }}
    {{- end }}
  {{- with $policy.reads }}
  contextAwareResources:
    {{- range $read := . }}
    {{- range .apiVersions }}
    - { apiVersion: {{ . }}, kind: {{ $read.kind }} }
    {{- end }}
    {{- end }}
  {{- end }}
  {{- $skippable := ne (toJson $settings.allowSkip) "false" }}
  {{- if or $skippable $policy.conditions $policy.requesters }}
  matchConditions:
    {{- with $policy.requesters }}
    {{- $accounts := $settings.guardedAccounts | default list | concat .guarded | join "|" | replace "." "[.]" | replace "*" ".*" }}
    - name: not-a-controller
      expression: {{ printf .expression $accounts | quote }}
    {{- end }}
    {{- range $policy.conditions }}
    - name: {{ .name }}
      expression: {{ quote .expression }}
    {{- end }}
    {{- if $skippable }}
    - name: not-skipped
      expression: >-
        ![request.operation == 'DELETE' ? oldObject : object].exists(subject,
        has(subject.metadata.annotations) && 'bulkhead/skip' in subject.metadata.annotations &&
        subject.metadata.annotations['bulkhead/skip'].split(',').exists(name, name.trim() == '{{ $name }}'))
    {{- end }}
  {{- end }}
  {{- with $values.namespaceSelector }}
  {{- /* Kubewarden drops matchLabels, which would widen the policy to every namespace. */}}
  {{- $expressions := .matchExpressions | default list }}
  {{- range $key, $value := .matchLabels }}
  {{- $expressions = append $expressions (dict "key" $key "operator" "In" "values" (list $value)) }}
  {{- end }}
  namespaceSelector:
    matchExpressions: {{ toJson $expressions }}
  {{- end }}
{{- end }}
