# As much of the CRD of Clusters as the trees need.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: clusters.cluster.x-k8s.io }
spec:
  group: cluster.x-k8s.io
  scope: Namespaced
  names: { kind: Cluster, plural: clusters }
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
              properties:
                controlPlaneRef: &reference
                  type: object
                  required: [apiGroup, kind, name]
                  properties: { apiGroup: &name { type: string, minLength: 1 }, kind: *name, name: *name }
                infrastructureRef: *reference
