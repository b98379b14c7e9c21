# Written by `make generate`.
apiVersion: v2
name: bulkhead
description: Kubewarden policies that guard Cluster API, Kubermatic and Lieutenant against objects that wreck their controllers
type: application
version: 0.3.0
appVersion: 0.3.0
keywords: [kubewarden, admission, cluster-api, kubermatic, lieutenant]
annotations:
  artifacthub.io/license: Apache-2.0
