about: A host is deprovisioned through its BMC.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- rack-4
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    name: rack-4
    namespace: team-a
  spec:
    bmc:
      credentialsName: login
