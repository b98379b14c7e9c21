# It has moved on from this one.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  name: workers-r1
  namespace: templates
spec:
  template:
    spec: { instanceType: m6i.large }
