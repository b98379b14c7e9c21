apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
patches:
- patch: "- op: replace\n  path: /spec/infrastructureRef/name\n  value: two\n"
  target:
    kind: Cluster
    name: two
resources:
- one.yaml
- two.yaml
