about: A file in the repository is a template too.
policy: lieutenant-config
operation: CREATE
expect: deny
mentions:
- params.yml
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    clusterTemplate:
      gitRepoTemplate:
        templateFiles:
          params.yml: 'a: b

            c: {{ $d }}

            '
