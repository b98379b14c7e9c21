unknown-field:
  why: >-
    The API server drops a field that the CRD lacks, or refuses the object under strict validation. A misspelt or
    wrongly indented setting then has no effect, or fails the sync after the merge.
  limits: >-
    bulkhead includes no CRDs, so you must supply them. A finding is a denial if the CRD is among the checked files,
    or if the CRD comes from `--cluster` and the repository describes only one management cluster. A CRD from
    `--context` gives only a warning, because it may belong to a different release. A fault that the object had before
    the change is not reported.
  releases: Any release of any project, because the rule reads the CRD that you give it.
  refused:
    about: The object has the field `coers`, a misspelling of the CRD's `cores`.
    files:
      - &unknown-field-crd
        name: crd.yaml
        text: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: servers.example.com}
          spec:
            group: example.com
            scope: Namespaced
            names: {kind: Server, plural: servers}
            versions:
              - name: v1
                served: true
                storage: true
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      spec:
                        type: object
                        required: [image]
                        properties: {image: {type: string}, cores: {type: integer}}
      - name: server.yaml
        text: |
          apiVersion: example.com/v1
          kind: Server
          metadata: {name: web}
          spec:
            image: ubuntu
            coers: 4
    command: bulkhead check crd.yaml server.yaml
    message: >-
      spec.coers: there is no field "coers" here. Did you mean "cores"?
  accepted:
    about: The object sets only fields that its CRD defines.
    files:
      - *unknown-field-crd
      - &unknown-field-server
        name: server.yaml
        text: |
          apiVersion: example.com/v1
          kind: Server
          metadata: {name: web}
          spec:
            image: ubuntu
            cores: 4
    command: bulkhead check crd.yaml server.yaml

missing-field:
  why: The API server refuses an object without a required field, so the sync fails after the merge.
  limits: >-
    bulkhead includes no CRDs, so you must supply them. A finding is a denial if the CRD is among the checked files,
    or if the CRD comes from `--cluster` and the repository describes only one management cluster. A CRD from
    `--context` gives only a warning, because it may belong to a different release. A fault that the object had before
    the change is not reported. A mutating webhook may add a required field with an empty value, so the lack of such a
    field is only a warning for Cluster API's kinds and with `--cluster`.
  releases: Any release of any project, because the rule reads the CRD that you give it.
  refused:
    about: The object lacks the field `image`, which its CRD requires.
    files:
      - *unknown-field-crd
      - name: server.yaml
        text: |
          apiVersion: example.com/v1
          kind: Server
          metadata: {name: web}
          spec:
            cores: 4
    command: bulkhead check crd.yaml server.yaml
    message: >-
      spec.image: the required field "image" is missing. Add it.
  accepted:
    about: The object sets the required field `image` and omits only an optional field.
    files:
      - *unknown-field-crd
      - &missing-field-server
        name: server.yaml
        text: |
          apiVersion: example.com/v1
          kind: Server
          metadata: {name: web}
          spec:
            image: ubuntu
    command: bulkhead check crd.yaml server.yaml

invalid-field:
  why: The API server refuses a value that the schema does not allow, so the sync fails after the merge.
  limits: >-
    bulkhead includes no CRDs, so you must supply them. A finding is a denial if the CRD is among the checked files,
    or if the CRD comes from `--cluster` and the repository describes only one management cluster. A CRD from
    `--context` gives only a warning, because it may belong to a different release. A fault that the object had before
    the change is not reported. CEL rules, patterns, formats, the status and a value with a `${VAR}` are not checked.
    A mutating webhook may drop an empty value, so an invalid empty value is only a warning for Cluster API's kinds
    and with `--cluster`.
  releases: Any release of any project, because the rule reads the CRD that you give it.
  refused:
    about: The object's `cores` is a string, but its CRD requires an integer.
    files:
      - *unknown-field-crd
      - name: server.yaml
        text: |
          apiVersion: example.com/v1
          kind: Server
          metadata: {name: web}
          spec:
            image: ubuntu
            cores: four
    command: bulkhead check crd.yaml server.yaml
    message: >-
      spec.cores: this field must be an integer, but is a string. Correct it. `kubectl explain` describes the field.
  accepted:
    about: The object's `cores` is an integer, as its CRD requires.
    files:
      - *unknown-field-crd
      - *unknown-field-server
    command: bulkhead check crd.yaml server.yaml

version-not-served:
  why: >-
    The API server has no endpoint for an API version that the CRD does not serve, so the object cannot be applied at
    all. This happens when a provider's release drops an old API version, or a manifest is newer than the provider.
  limits: >-
    bulkhead includes no CRDs, so you must supply them. A finding is a denial if the CRD is among the checked files,
    or if the CRD comes from `--cluster` and the repository describes only one management cluster. A CRD from
    `--context` gives only a warning, because it may belong to a different release. A fault that the object had before
    the change is not reported.
  releases: Any release of any project, because the rule reads the CRD that you give it.
  refused:
    about: The object uses the API version `v2`, which its CRD does not serve.
    files:
      - *unknown-field-crd
      - name: server.yaml
        text: |
          apiVersion: example.com/v2
          kind: Server
          metadata: {name: web}
          spec:
            image: ubuntu
    command: bulkhead check crd.yaml server.yaml
    message: >-
      apiVersion: the CRD does not serve this API version. Use one that it serves: v1.
  accepted:
    about: The object uses the API version `v1`, which its CRD serves.
    files:
      - *unknown-field-crd
      - *missing-field-server
    command: bulkhead check crd.yaml server.yaml

patch-breaks-schema:
  why: >-
    The API server accepts the ClusterClass and its Clusters, because it never sees a patch's result beforehand. The
    topology controller then cannot create or update the patched object.
  limits: >-
    bulkhead includes no CRDs, so you must supply them. A finding is a denial if the CRD is among the checked files,
    or if the CRD comes from `--cluster` and the repository describes only one management cluster. A CRD from
    `--context` gives only a warning, because it may belong to a different release. A fault that the object had before
    the change is not reported. If no Cluster uses the patch, only its path and its literal value are checked, and a
    fault is a warning.
  releases: >-
    Any release of a provider, because the rule reads the CRD that you give it. Patches are applied as Cluster API
    v1.14.0 applies them.
  refused:
    about: A ClusterClass patch writes `regoin` instead of `region` to an AWSCluster.
    files:
      - &patch-breaks-schema-crd
        name: crd.yaml
        text: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: awsclusters.infrastructure.cluster.x-k8s.io}
          spec:
            group: infrastructure.cluster.x-k8s.io
            scope: Namespaced
            names: {kind: AWSCluster, plural: awsclusters}
            versions:
              - name: v1beta2
                served: true
                storage: true
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      spec:
                        type: object
                        properties: {region: {type: string}}
      - &patch-breaks-schema-cluster
        name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            topology:
              classRef: {name: standard}
              version: v1.33.2
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSClusterTemplate
          metadata: {name: standard}
          spec:
            template: {spec: {region: eu-west-1}}
      - name: class.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: ClusterClass
          metadata: {name: standard}
          spec:
            infrastructure:
              templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard}
            patches:
              - name: region
                definitions:
                  - selector:
                      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
                      kind: AWSClusterTemplate
                      matchResources: {infrastructureCluster: true}
                    jsonPatches: [{op: add, path: /spec/template/spec/regoin, value: us-east-1}]
    command: bulkhead check crd.yaml cluster.yaml class.yaml
    message: >-
      spec.patches[0].definitions[0].jsonPatches[0]: for Cluster default/shop, patch "region" of ClusterClass
      default/standard leaves an invalid AWSCluster, and at spec.regoin there is no field "regoin" here. Did you mean
      "region"?
  accepted:
    about: A ClusterClass patch writes a field that the AWSCluster's CRD defines.
    files:
      - *patch-breaks-schema-crd
      - *patch-breaks-schema-cluster
      - name: class.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: ClusterClass
          metadata: {name: standard}
          spec:
            infrastructure:
              templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard}
            patches:
              - name: region
                definitions:
                  - selector:
                      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
                      kind: AWSClusterTemplate
                      matchResources: {infrastructureCluster: true}
                    jsonPatches: [{op: add, path: /spec/template/spec/region, value: us-east-1}]
    command: bulkhead check crd.yaml cluster.yaml class.yaml

repeated-key:
  why: >-
    Kustomize and Flux refuse a file that has the same key twice in one map, so the sync stops. Other tools keep the
    last value and silently drop the earlier one. If a `---` is missing, they drop a whole object.
  limits: >-
    The rule needs no CRD. It reads Clusters, holders and the objects of Cluster API and its providers, and reports the
    first repeated key of each. In other objects it finds only a missing `---`. It reports nothing for a chart's output,
    for a map with `<<`, for a key that has the same value twice, or for an object that had a repeated key before the
    change.
  releases: Based on running Kustomize as kubectl v1.34 has it, and Flux v2.8.
  refused:
    about: The MachineDeployment sets `replicas` twice.
    files:
      - name: pool.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata: {name: web}
          spec:
            replicas: 5
            replicas: 3
    command: bulkhead check pool.yaml
    message: >-
      spec.replicas: this key is also set earlier in the same map. Kustomize and Flux refuse such a file, and other
      tools drop the earlier value. Remove one of the two. If they belong to different items of a list, start the
      second item with `-`.
  accepted:
    about: The MachineDeployment sets each key once.
    files:
      - name: pool.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata: {name: web}
          spec:
            replicas: 5
    command: bulkhead check pool.yaml
