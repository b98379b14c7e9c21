# Written by `make generate`.

# `kubewarden` installs policies for Kubewarden's controller. `standalone` needs no Kubewarden: it runs the policy
# server as a Deployment in the release's namespace, with webhooks of its own.
engine: kubewarden

# Where the modules are, as host/path. `make push` fills it in; set it to use a mirror.
registry: ""
# A kubernetes.io/dockerconfigjson Secret in the server's namespace.
registryPullSecret: ""
# The registry's certificate authority, as PEM.
registryCA: ""
# Hosts that may be reached without verified TLS, as host or host:port.
insecureRegistries: []

# Where Kubewarden's controller runs, and so where policy servers and their service accounts are.
kubewardenNamespace: kubewarden

standalone:
  port: 8443
  # A kubernetes.io/tls Secret for <name>.<namespace>.svc, with no chain in its tls.crt. With none, cert-manager issues
  # one where its API is served. Elsewhere Helm generates one, which `helm template` and Argo CD cannot do.
  certificateSecret: ""
  # The authority that issued it, as PEM. Needed if that is not the Secret's ca.crt, or Helm cannot see the cluster.
  certificateCA: ""

# What this cluster is. A place that is off gets no rules, grants or RBAC.
places:
  clusterApi: true
  kubermaticSeed: true
  kubermaticUserCluster: true
  lieutenant: true
  rancher: true

# `protect` refuses and repairs; `monitor` only warns.
mode: protect
# Protects only the namespaces that meet this one expression, such as {key: tier, operator: In, values: [staging]},
# and monitors the rest and all that is cluster-scoped.
protectOnlyIn: {}
# Namespaces that do not match are not judged at all.
namespaceSelector: {}
# What happens to a request when the server cannot be reached: `Ignore` admits it, `Fail` refuses it.
failurePolicy: Ignore
# Whether a few deletions that cannot be undone, such as that of a cluster's certificate authority, are refused while the
# server cannot be reached, even under `Ignore`. The annotation bulkhead/skip lets an object through with no server.
failClosed: true
# How long the API server waits for a verdict before `failurePolicy` applies.
timeoutSeconds: 10

# The guards on deletions leave controllers alone. A controller is a pod of a Deployment or a StatefulSet, unless it is
# Flux, Argo CD or another known deployment tool. List a long-running tool of your own here to have its deletions
# checked, as namespace:name of its service account with * as wildcard, such as "ops:*". ["*"] checks every controller.
guardedAccounts: []
# List a controller that runs in a Job or a DaemonSet here, in the same form, to have its deletions left alone.
controllerAccounts: []

# The server watches each kind once for each namespace that it is asked about. With thousands of namespaces, turn this
# on to have it watch each kind once, at the price of dearer requests.
listAcrossNamespaces: false

# Namespaces in which policies may get a Secret by name. With none, checks that need a Secret are left out.
secretNamespaces: []

policyServer:
  # Empty takes the image of the PolicyServer `default`, or failing that a release that the chart pins.
  image: ""
  replicas: 2
  # How many requests a replica judges at once. One that waits for a list holds a worker, and after a restart
  # each worker may fetch the same list.
  workers: 7
  # Merged into the PolicyServer's spec: requests, limits, tolerations, verificationConfig and so on.
  extraSpec: {}
  # Give a name to use that server instead of one of our own. It needs its own access to the registry.
  existing:
    name: ""
    serviceAccount: policy-server

auditScanner:
  # Turns on `backgroundAudit` where it gives true results, and lets the scanner read those kinds.
  enabled: true
  serviceAccount: audit-scanner

monitoring:
  # A PrometheusRule, for the Prometheus Operator.
  alerts: false
  # A ConfigMap, for Grafana's sidecar.
  dashboard: false
  # For both, so that their selectors find them.
  labels: {}

doctor:
  # Makes the account `bulkhead-doctor`, with the rights that `bulkhead doctor` needs in a CronJob.
  serviceAccount: false

# Each also takes `settings`, a `namespaceSelector` that narrows the one above, and its own `mode`, `protectOnlyIn`,
# `failurePolicy`, `failClosed` and `timeoutSeconds`.
policies:
  # Refuses a control plane endpoint that is taken, and warns of address ranges that overlap.
  address-conflict:
    enabled: true
  # Refuses a machine-controller MachineSet that would stall every pool, or never settle.
  broken-machine-set:
    enabled: true
  # Refuses a ClusterClass whose patches cannot work, and a Cluster for which they fail.
  class-patches:
    enabled: true
  # Refuses to delete a running cluster's certificate authorities or service account keys.
  cluster-secrets:
    enabled: true
  # Refuses to delete a Secret, trust bundle or identity that a cluster, machine or repository still needs.
  credentials-in-use:
    enabled: true
  # Links a restored ClusterResourceSetBinding to its Cluster again, and refuses one that has none.
  crs-binding-owner:
    enabled: true
  # Refuses to delete a CustomResourceDefinition under live clusters, and warns when their provider is removed.
  definition-in-use:
    enabled: true
  # Refuses to delete more than a few long-lived Clusters at a time.
  deletion-budget:
    enabled: true
  # Refuses a second AWS cluster of the same name in the same account and region.
  duplicate-cluster-name:
    enabled: true
  # Refuses Hetzner pools in Kubermatic whose network is blank, missing or taken away.
  hetzner-network:
    enabled: true
  # Refuses to remove a running cluster's last control-plane Machine or etcd pool, or the Cluster that hosts itself.
  last-control-plane:
    enabled: true
  # Refuses Lieutenant Tenants, Clusters and GitRepos with settings that stop the operator's reconcile.
  lieutenant-config:
    enabled: true
  # Refuses Lieutenant deletions that would destroy protected data or never finish.
  lieutenant-deletion:
    enabled: true
  # Refuses to delete a namespace or a FleetWorkspace that still holds clusters or protected Lieutenant objects.
  namespace-holds-clusters:
    enabled: true
  # Refuses kubeadm settings with which a component cannot start at the machine's version of Kubernetes.
  node-bootstrap:
    enabled: true
  # Refuses Nutanix machines whose image is a placeholder, is malformed, or is not in your catalogue.
  nutanix-image:
    enabled: true
  # Keeps a pool and its OperatingSystemProfile fitting each other, and a profile in use from being deleted.
  osp-reference:
    enabled: true
  # Refuses operating system profiles whose templates operating-system-manager cannot render.
  osp-renderable:
    enabled: true
  # Refuses to delete a paused Cluster, which would hang and be torn down whenever it is unpaused.
  paused-deletion:
    enabled: true
  # Refuses to delete a Cluster that is marked as protected, or anything that would take it along.
  protected-cluster:
    enabled: true
  # Refuses to remove a MachineDeployment or MachinePool that a protected Cluster still needs.
  protected-pools:
    enabled: true
  # Refuses objects without a field that the schema calls optional and the controller needs.
  required-fields:
    enabled: true
  # Refuses a selector with which a MachineDeployment or MachineSet would make Machines without end.
  runaway-selector:
    enabled: true
  # Refuses to delete a control plane, or the infrastructure of a cluster, pool or Machine, ahead of the Machines that need it.
  teardown-order:
    enabled: true
  # Refuses to delete a provider's template that a pool, a control plane or a ClusterClass in use still names.
  template-in-use:
    enabled: true
  # Refuses a reference to another Cluster's infrastructure or control plane, or to the wrong sort of kind.
  wrong-reference:
    enabled: true
