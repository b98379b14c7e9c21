about: Kubermatic deletes a Cluster's credentials Secret as the last step of deleting that Cluster.
policy: credentials-in-use
operation: DELETE
expect: allow
spares: [credentials-needed, credentials-mirrored]
mentions: []
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: credential-gcp-q7m2xw9d4t
    namespace: kubermatic
  type: Opaque
  data:
    serviceAccount: cGxhY2Vob2xkZXI=
context:
- apiVersion: kubermatic.k8c.io/v1
  kind: Cluster
  metadata:
    name: q7m2xw9d4t
    uid: aa181b69-fd81-55a8-a0ae-281d71ba54f5
    finalizers:
    - kubermatic.k8c.io/cleanup-credentials-secrets
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    humanReadableName: orchard
    version: 1.33.4
    exposeStrategy: Tunneling
    cloud:
      dc: belgium
      providerName: gcp
      gcp:
        network: global/networks/orchard
        subnetwork: ''
        credentialsReference:
          name: credential-gcp-q7m2xw9d4t
          namespace: kubermatic
    clusterNetwork:
      dnsDomain: cluster.local
      proxyMode: iptables
      pods:
        cidrBlocks:
        - 172.25.0.0/16
      services:
        cidrBlocks:
        - 10.240.16.0/20
