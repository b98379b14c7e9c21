{{/*
What either engine installs, by name: each policy of the plan in its mode, or twice if it protects only some namespaces.
*/}}
{{- define "bulkhead.instances" -}}
{{- /* `make push` adds digests.yaml. It is not among the values, which `--reuse-values` would keep stale. */ -}}
{{- $digests := .Files.Get "digests.yaml" | fromYaml -}}
{{- $opposites := dict "In" "NotIn" "NotIn" "In" "Exists" "DoesNotExist" "DoesNotExist" "Exists" -}}
{{- $instances := dict -}}
{{- range $name, $policy := include "bulkhead.plan" . | fromJson -}}
  {{- $values := get $.Values.policies $name | default dict -}}
  {{- $mode := $values.mode | default $.Values.mode -}}
  {{- $split := hasKey $values "protectOnlyIn" | ternary $values.protectOnlyIn $.Values.protectOnlyIn -}}
  {{- $scopes := dict $mode list -}}
  {{- if and $split (eq $mode "protect") -}}
    {{- $rest := set (deepCopy $split) "operator" (get $opposites $split.operator) -}}
    {{- $scopes = dict "protect" (list $split) "monitor" (list $rest) -}}
  {{- end -}}

  {{- /* Kubewarden drops matchLabels, which would widen the policy to every namespace. */ -}}
  {{- $selected := list -}}
  {{- range compact (list $.Values.namespaceSelector $values.namespaceSelector) -}}
    {{- $selected = concat $selected (.matchExpressions | default list) -}}
    {{- range $key, $value := .matchLabels -}}
      {{- $selected = append $selected (dict "key" $key "operator" "In" "values" (list $value)) -}}
    {{- end -}}
  {{- end -}}

  {{- $grants := list -}}
  {{- range $read := $policy.reads -}}
    {{- range .apiVersions }}{{ $grants = append $grants (dict "apiVersion" . "kind" $read.kind) }}{{ end -}}
  {{- end -}}
  {{- $digest := get $digests $name -}}
  {{- $version := empty $digest | ternary (print ":v" $.Chart.AppVersion) (print "@" $digest) -}}

  {{- range $mode, $scope := $scopes -}}
    {{- $id := include "bulkhead.policyName" (list $ $name $mode) -}}
    {{- $settings := set (include "bulkhead.settings" (list $ $policy $values) | fromJson) "policyMode" $mode -}}
    {{- $isPartial := and (eq $mode "protect") (not (empty $scope)) -}}
    {{- $_ := set $instances $id (dict
      "policy" $name
      "summary" $policy.summary
      "module" (print "registry://" (include "bulkhead.registry" $) "/" $name $version)
      "mode" $mode
      "mutating" $policy.mutating
      "audited" $policy.audited
      "settings" $settings
      "grants" $grants
      "failurePolicy" ($values.failurePolicy | default $.Values.failurePolicy)
      "timeoutSeconds" ($values.timeoutSeconds | default $.Values.timeoutSeconds)
      "namespaces" (concat $selected $scope)
      "rules" (include "bulkhead.rules" $policy | fromYamlArray)
      "conditions" (include "bulkhead.conditions" (list $name $policy $settings $id $isPartial) | fromYamlArray)
    ) -}}
  {{- end -}}
{{- end -}}
{{- toJson $instances -}}
{{- end -}}

{{/* Takes a policy of the plan. The last rule is for the probes of `bulkhead doctor`. */}}
{{- define "bulkhead.rules" }}
{{- range include "bulkhead.grouped" (list .watches (list "group" "version" "operations")) | fromJson }}
- apiGroups: [{{ quote .group }}]
  apiVersions: [{{ quote .version }}]
  resources: {{ toJson .resources }}
  operations: {{ toJson .operations }}
{{- end }}
- { apiGroups: [""], apiVersions: ["*"], resources: [podtemplates], operations: [CREATE] }
{{- end }}

{{/* Takes a policy's name, its entry in the plan, its settings, its name here, and whether it protects only in part. */}}
{{- define "bulkhead.conditions" }}
{{- $name := index . 0 }}
{{- $policy := index . 1 }}
{{- $settings := index . 2 }}
- name: no-pod-template-but-its-probe
  expression: request.kind.kind != 'PodTemplate' || request.dryRun && object.metadata.name == '{{ index . 3 }}'
{{- if index . 4 }}
{{- /* A selector lets every cluster-scoped object through, and those belong to the rest. */}}
- name: in-a-namespace
  expression: has(request.namespace) && request.namespace != '' || request.kind.kind == 'Namespace'
{{- end }}
{{- with $policy.requesters }}
{{- $accounts := $settings.guardedAccounts | default list | concat .guarded | join "|" | replace "." "[.]" | replace "*" ".*" }}
- name: not-a-controller
  expression: {{ printf .expression $accounts | quote }}
{{- end }}
{{- range $policy.conditions }}
- name: {{ .name }}
  expression: {{ quote .expression }}
{{- end }}
{{- if ne (toJson $settings.allowSkip) "false" }}
- name: not-skipped
  expression: >-
    ![request.operation == 'DELETE' ? oldObject : object].exists(subject,
    has(subject.metadata.annotations) && 'bulkhead/skip' in subject.metadata.annotations &&
    subject.metadata.annotations['bulkhead/skip'].split(',').exists(name, name.trim() == '{{ $name }}'))
{{- end }}
{{- end }}
