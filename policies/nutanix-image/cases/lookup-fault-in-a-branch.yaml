about: The image lookup format reads the unknown field `.Nmae` in a branch that may never run.
policy: nutanix-image
operation: CREATE
expect: warn
spares:
- template-too-complex
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixMachine
  metadata:
    name: edge-1-a
    namespace: team-a
  spec:
    imageLookup:
      baseOS: rocky-9
      format: '{{ if gt (len .BaseOS) 40 }}{{ .Nmae }}{{ end }}'
