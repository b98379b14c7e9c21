apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
patches:
- patch: "- op: replace\n  path: /spec/controlPlaneEndpoint/host\n  value: 192.0.2.11\n"
  target:
    kind: NutanixCluster
    name: two
resources:
- one.yaml
- two.yaml
