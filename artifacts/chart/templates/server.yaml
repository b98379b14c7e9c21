{{- $name := include "bulkhead.name" . }}
{{- $server := .Values.policyServer }}
{{- if $server.existing.name }}
  {{- if or .Values.registryPullSecret .Values.registryCA $server.image $server.extraSpec }}
    {{- fail "registryPullSecret, registryCA, policyServer.image and policyServer.extraSpec do not reach an existing server: set them on that PolicyServer" }}
  {{- end }}
  {{- with lookup "policies.kubewarden.io/v1" "PolicyServer" "" $server.existing.name }}
    {{- $account := .spec.serviceAccountName | default "default" }}
    {{- if ne $account $server.existing.serviceAccount }}
      {{- fail (printf "the PolicyServer %s runs as %s, and would hang without RBAC: set policyServer.existing.serviceAccount to that" .metadata.name $account) }}
    {{- end }}
  {{- end }}
{{- else if include "bulkhead.plan" . | fromJson }}
  {{- $image := $server.image }}
  {{- if not $image }}
    {{- $tested := "ghcr.io/kubewarden/adm-controller/policy-server:v1.36.0-beta.1" }}
    {{- $image = lookup "policies.kubewarden.io/v1" "PolicyServer" "" "default" | dig "spec" "image" $tested }}
  {{- end }}
  {{- $extra := $server.extraSpec | default dict | deepCopy }}
  {{- $spec := dict "image" $image "replicas" $server.replicas "serviceAccountName" $name }}
  {{- /* Kubewarden makes the disruption budget from this, and refuses to have both. */}}
  {{- if not (hasKey $extra "minAvailable") }}
    {{- $_ := set $spec "maxUnavailable" 1 }}
  {{- end }}
  {{- /* Kubewarden refuses a request above its limit, so a resource that has a limit gets no request from us. */}}
  {{- $requests := dict "cpu" "500m" "memory" "512Mi" }}
  {{- range $resource, $_ := $extra.limits }}{{ $requests = omit $requests $resource }}{{ end }}
  {{- with $requests }}{{ $_ := set $spec "requests" . }}{{ end }}
  {{- /*
  An evaluation that runs out of time is a denial, so it gets longer than the API server waits, and failurePolicy decides.
  Merging would replace the list of variables, so ours are added to the user's.
  */}}
  {{- $variables := dict "KUBEWARDEN_WORKERS" ($server.workers | default 8 | int) "KUBEWARDEN_POLICY_TIMEOUT" (add .Values.timeoutSeconds 5) }}
  {{- $env := $extra.env | default list }}
  {{- range $env }}{{ $variables = omit $variables .name }}{{ end }}
  {{- range $variable, $value := $variables }}{{ $env = append $env (dict "name" $variable "value" (toString $value)) }}{{ end }}
  {{- $_ := set $extra "env" $env }}
  {{- $replicas := dict "matchLabels" (dict "kubewarden/policy-server" $name) }}
  {{- $apart := dict "weight" 100 "podAffinityTerm" (dict "topologyKey" "kubernetes.io/hostname" "labelSelector" $replicas) }}
  {{- $_ := set $spec "affinity" (dict "podAntiAffinity" (dict "preferredDuringSchedulingIgnoredDuringExecution" (list $apart))) }}
  {{- with .Values.registryPullSecret }}{{ $_ := set $spec "imagePullSecret" . }}{{ end }}
  {{- with .Values.insecureRegistries }}{{ $_ := set $spec "insecureSources" . }}{{ end }}
  {{- with .Values.registryCA }}
    {{- $host := include "bulkhead.registry" $ | splitList "/" | first }}
    {{- /* The server reads one certificate from each entry. */}}
    {{- $certificates := regexFindAll "-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----" . -1 }}
    {{- $_ := set $spec "sourceAuthorities" (dict $host $certificates) }}
  {{- end }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ quote .Values.kubewardenNamespace }}
  labels:
    {{- include "bulkhead.labels" . | nindent 4 }}
---
apiVersion: policies.kubewarden.io/v1
kind: PolicyServer
metadata:
  name: {{ $name }}
  labels:
    {{- include "bulkhead.labels" . | nindent 4 }}
spec:
  {{- mergeOverwrite $spec $extra | toYaml | nindent 2 }}
{{- end }}
