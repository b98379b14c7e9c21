apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata:
  name: standard
  namespace: team-a
spec:
  infrastructure:
    templateRef: { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard }
  controlPlane:
    templateRef: { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard }
  variables:
    - name: sshKey
      required: false
      schema:
        openAPIV3Schema: { type: string }
  patches:
    - name: ssh-key
      definitions:
        - selector:
            apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
            kind: AWSClusterTemplate
            matchResources: { infrastructureCluster: true }
          jsonPatches:
            - op: add
              path: /spec/template/spec/sshKeyName
              valueFrom: { variable: sshKey }
