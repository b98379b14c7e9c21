{{/* The chart's own server, as the spec of a PolicyServer. The standalone engine makes its Deployment from this too. */}}
{{- define "bulkhead.server" -}}
{{- $name := include "bulkhead.name" . -}}
{{- $server := .Values.policyServer -}}
{{- $isStandalone := include "bulkhead.standalone" . -}}
{{- $image := $server.image | default "ghcr.io/kubewarden/adm-controller/policy-server:v1.39.0" -}}
{{- if not (or $server.image $isStandalone) -}}
  {{- $image = lookup "policies.kubewarden.io/v1" "PolicyServer" "" "default" | dig "spec" "image" $image -}}
{{- end -}}
{{- $extra := $server.extraSpec | default dict | deepCopy -}}
{{- $spec := dict "image" $image "replicas" $server.replicas "serviceAccountName" $name -}}
{{- /* The disruption budget is made from this, and cannot have both. */ -}}
{{- if not (hasKey $extra "minAvailable") -}}
  {{- $_ := set $spec "maxUnavailable" 1 -}}
{{- end -}}
{{- /* A request above its limit is refused, so a resource that has a limit gets no request from us. */ -}}
{{- $requests := dict "cpu" "500m" "memory" "512Mi" -}}
{{- range $resource, $_ := $extra.limits }}{{ $requests = omit $requests $resource }}{{ end -}}
{{- with $requests }}{{ $_ := set $spec "requests" . }}{{ end -}}

{{- /* An evaluation that runs out of time is a denial, so it gets longer than the API server waits. */ -}}
{{- $longest := .Values.timeoutSeconds -}}
{{- range .Values.policies }}{{ $longest = max $longest (dig "timeoutSeconds" 0 (default dict .)) }}{{ end -}}
{{- $variables := dict "KUBEWARDEN_WORKERS" ($server.workers | default 7 | int) "KUBEWARDEN_POLICY_TIMEOUT" (add $longest 5) -}}
{{- /* At `info`, each verdict's line comes with every kind that its policy is granted. */ -}}
{{- $_ := set $variables "KUBEWARDEN_LOG_LEVEL" "warn" -}}
{{- /* Merging would replace the list of variables, so ours are added to the user's. */ -}}
{{- $_ := set $extra "env" (include "bulkhead.env" (list $extra.env $variables) | fromJsonArray) -}}

{{- $replicas := dict "matchLabels" (dict (empty $isStandalone | ternary "kubewarden/policy-server" "bulkhead/server") $name) -}}
{{- $apart := dict "weight" 100 "podAffinityTerm" (dict "topologyKey" "kubernetes.io/hostname" "labelSelector" $replicas) -}}
{{- $_ := set $spec "affinity" (dict "podAntiAffinity" (dict "preferredDuringSchedulingIgnoredDuringExecution" (list $apart))) -}}
{{- with .Values.registryPullSecret }}{{ $_ := set $spec "imagePullSecret" . }}{{ end -}}
{{- with .Values.insecureRegistries }}{{ $_ := set $spec "insecureSources" . }}{{ end -}}
{{- with .Values.registryCA -}}
  {{- $host := include "bulkhead.registry" $ | splitList "/" | first -}}
  {{- /* The server reads one certificate from each entry. */ -}}
  {{- $certificates := include "bulkhead.pems" . | fromJsonArray -}}
  {{- $_ := set $spec "sourceAuthorities" (dict $host $certificates) -}}
{{- end -}}
{{- mergeOverwrite $spec $extra | toJson -}}
{{- end -}}

{{/* Takes a container's `env` and our variables; adds those that it does not set itself. */}}
{{- define "bulkhead.env" -}}
{{- $env := index . 0 | default list -}}
{{- $variables := index . 1 -}}
{{- range $env }}{{ $variables = omit $variables .name }}{{ end -}}
{{- range $variable, $value := $variables }}{{ $env = append $env (dict "name" $variable "value" (toString $value)) }}{{ end -}}
{{- toJson $env -}}
{{- end -}}
