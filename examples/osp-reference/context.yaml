apiVersion: operatingsystemmanager.k8c.io/v1alpha1
kind: OperatingSystemProfile
metadata:
  name: site-ubuntu
  namespace: kube-system
spec:
  osName: ubuntu
  osVersion: "24.04"
  version: v1.0.0
  supportedCloudProviders: [{ name: openstack }]
  bootstrapConfig: {}
  provisioningConfig: {}
