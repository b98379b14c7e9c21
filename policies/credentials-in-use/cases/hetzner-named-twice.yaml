about: One cluster is one finding, however often it names the Secret.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- hetznerSecretRef
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerCluster
  metadata:
    name: robot-1
    namespace: team-a
  spec:
    hetznerSecretRef:
      name: login
    sshKeys:
      robotRescueSecretRef:
        name: login
