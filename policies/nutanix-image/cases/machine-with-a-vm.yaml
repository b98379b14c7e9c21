about: The NutanixMachine has a placeholder image but already has a VM, so its image is not looked up again.
policy: nutanix-image
operation: CREATE
expect: allow
spares:
- placeholder-image
user: system:serviceaccount:capi-system:capi-manager
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixMachine
  metadata:
    name: edge-1-workers-x7k2p
    namespace: team-a
  spec:
    vcpuSockets: 2
    vcpusPerSocket: 1
    memorySize: 4Gi
    systemDiskSize: 40Gi
    cluster:
      type: name
      name: pe-1
    subnet:
    - type: name
      name: nodes
    image:
      type: name
      name: placeholder-image
    providerID: nutanix://3f2b8c1e-6d4a-4b7f-9a15-0c8e7d6f5a41
