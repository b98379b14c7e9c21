{{/*
The standalone server's certificate: its `source`, its `secret`, and the `authority` in base64 unless cert-manager
injects that. One that is generated has its `data` too.
*/}}
{{- define "bulkhead.certificate" -}}
{{- $name := include "bulkhead.name" . -}}
{{- $values := .Values.standalone | default dict -}}
{{- if $values.certificateSecret -}}
  {{- $stored := lookup "v1" "Secret" .Release.Namespace $values.certificateSecret | dig "data" "ca.crt" "" -}}
  {{- $authority := $values.certificateCA | default "" | b64enc | default $stored -}}
  {{- $_ := required "Helm finds no ca.crt in standalone.certificateSecret: give its authority in standalone.certificateCA" $authority -}}
  {{- dict "source" "existing" "secret" $values.certificateSecret "authority" $authority | toJson -}}
{{- else if .Capabilities.APIVersions.Has "cert-manager.io/v1" -}}
  {{- dict "source" "cert-manager" "secret" (print $name "-issued") | toJson -}}
{{- else -}}
  {{- $secret := print $name "-tls" -}}
  {{- $data := (lookup "v1" "Secret" .Release.Namespace $secret).data -}}
  {{- if not $data -}}
    {{- $host := printf "%s.%s.svc" $name .Release.Namespace -}}
    {{- $authority := genCA $name 3650 -}}
    {{- $signed := genSignedCert $name nil (list $host) 3650 $authority -}}
    {{- $data = dict "ca.crt" (b64enc $authority.Cert) "tls.crt" (b64enc $signed.Cert) "tls.key" (b64enc $signed.Key) -}}
  {{- end -}}
  {{- dict "source" "generated" "secret" $secret "authority" (get $data "ca.crt") "data" $data | toJson -}}
{{- end -}}
{{- end -}}
