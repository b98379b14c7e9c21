about: The image lookup format is nested more than 100 levels deep.
policy: nutanix-image
operation: CREATE
expect: warn
spares:
- template-may-fail
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixMachine
  metadata:
    name: edge-1-a
    namespace: team-a
  spec:
    imageLookup:
      baseOS: rocky-9
      format: '{{ (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
        }}'
