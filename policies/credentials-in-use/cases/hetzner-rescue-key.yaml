about: The rescue key is needed to wipe a server.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- rescueSecretRef
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: HetznerCluster
  metadata:
    name: robot-1
    namespace: team-a
  spec:
    hetznerSecretRef:
      name: other
    sshKeys:
      rescueSecretRef:
        name: login
