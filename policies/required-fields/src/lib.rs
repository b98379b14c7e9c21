//! Fields that a schema calls optional and a controller cannot do without.

mod hetzner;
mod replicas;

use kit::json::Type;
use kit::{Kind, Object, Policy, Review, Rule, Watch};
use shapes::capi::class::topology_condition;
use shapes::capi::{
    CLUSTER, CLUSTERS, MACHINE, MACHINE_DEPLOYMENT, MACHINE_DEPLOYMENTS, MACHINE_POOL, MACHINE_SET,
    MANAGED_BY_ANNOTATION, Reference,
};
use shapes::kubermatic::SEED;
use shapes::providers::{self, gcp, kubeadm, rke2};

pub static POLICY: Policy = Policy {
    name: "required-fields",
    summary: "Refuses objects without a field that the schema calls optional and the controller needs.",
    watches: || {
        vec![
            Watch::writes(&[MACHINE, MACHINE_SET, MACHINE_DEPLOYMENT, MACHINE_POOL]),
            Watch::writes(&[gcp::MANAGED_CLUSTER, providers::hetzner::CLUSTER]),
            Watch::updates(&[CLUSTER, SEED]),
        ]
    },
    reads: || vec![CLUSTERS, hetzner::SERVED_VERSIONS, MACHINE_DEPLOYMENTS, replicas::MANAGERS],
    conditions: || vec![topology_condition()],
    rules: &[
        NO_VERSION,
        NO_GKE_NETWORK,
        NO_HETZNER_ENDPOINT,
        HETZNER_ENDPOINT_PENDING,
        REPLICAS_DROPPED,
        DEFAULT_BACKUP_REMOVED,
    ],
    check,
    ..Policy::BASE
};

const NO_VERSION: Rule =
    Rule::deny("no-kubernetes-version", "A machine that kubeadm or RKE2 bootstraps has no `version`.");
const NO_GKE_NETWORK: Rule = Rule::deny("no-gke-network", "A GCPManagedCluster has no `spec.network.name`.");
const NO_HETZNER_ENDPOINT: Rule = Rule::deny(
    "no-hetzner-endpoint",
    "A HetznerCluster with a kubeadm, RKE2 or Talos control plane is to get a load balancer, and has no `spec.controlPlaneEndpoint`.",
);
const HETZNER_ENDPOINT_PENDING: Rule = Rule::warn(
    "hetzner-endpoint-pending",
    "A HetznerCluster is to get a load balancer and has no `spec.controlPlaneEndpoint`, which a hosted control plane may fill in.",
);
const REPLICAS_DROPPED: Rule = Rule::deny(
    "replicas-dropped",
    "An update takes `replicas` from a MachineDeployment of a Cluster's topology, which would shrink it to one machine.",
);
const DEFAULT_BACKUP_REMOVED: Rule = Rule::warn(
    "default-backup-removed",
    "An update takes `spec.etcdBackupRestore.defaultDestination` from a Seed, which ends its clusters' default backups.",
);

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&gcp::MANAGED_CLUSTER) {
        check_network(review, &object)
    } else if object.is(&providers::hetzner::CLUSTER) {
        hetzner::check(review)
    } else if object.is(&CLUSTER) {
        replicas::check(review)
    } else if object.is(&SEED) {
        check_backups(review, &object)
    } else {
        check_version(review, &object)
    }
}

fn check_backups(review: &Review<'_>, seed: &Object<'_>) {
    const DEFAULT: &str = "spec.etcdBackupRestore.defaultDestination";
    if seed.at(DEFAULT).text().is_empty()
        && review.previous().is_some_and(|old| !old.at(DEFAULT).text().is_empty())
    {
        let problem = "without a default destination, Kubermatic deletes the default etcd backup configuration of \
                       every cluster of this Seed";
        let remedy = "Unless you mean to end those backups, name another destination.";
        review.report(DEFAULT_BACKUP_REMOVED.fault(DEFAULT, problem, remedy));
    }
}

fn check_version(review: &Review<'_>, object: &Object<'_>) {
    // It is a copy, and each refusal would have its controller create and delete provider objects again.
    if (object.is(&MACHINE) || object.is(&MACHINE_SET))
        && review.is_or_was(|copy| copy.controller().is_some())
    {
        return;
    }
    let spec = object.at(if object.is(&MACHINE) { "spec" } else { "spec.template.spec" });
    let (reference, version) = (spec.at("bootstrap.configRef"), spec.key("version"));
    let names =
        |kinds: [&Kind; 2]| Reference::read(reference).is_some_and(|it| kinds.iter().any(|kind| it.is(kind)));
    let has_data = spec.at("bootstrap.dataSecretName").is_set();
    let provider = if names([&kubeadm::CONFIG, &kubeadm::CONFIG_TEMPLATE]) {
        // kubeadm renders a MachinePool's bootstrap data again whenever its token is rotated.
        (!has_data || object.is(&MACHINE_POOL)).then_some("kubeadm")
    } else {
        // The configurations of v1alpha1 have a version of their own.
        let is_early = reference.key("apiVersion").text().ends_with("/v1alpha1");
        (names([&rke2::CONFIG, &rke2::CONFIG_TEMPLATE]) && !has_data && !is_early).then_some("RKE2")
    };
    if let Some(provider) = provider
        && version.text().is_empty()
    {
        let problem = format!(
            "there is no Kubernetes version, without which the {provider} bootstrap provider fails in a loop"
        );
        let fault = NO_VERSION.fault(version, problem, "Give one, such as the control plane's.");
        review.report(if provider == "RKE2" {
            fault.rests_on_own(reference.key("apiVersion"))
        } else {
            fault
        });
    }
}

fn check_network(review: &Review<'_>, cluster: &Object<'_>) {
    let name = cluster.at("spec.network.name");
    name.expect(Type::String);
    // An empty name is still a name to the provider. Whatever manages the cluster may fill one in later.
    if !name.is_set() && cluster.annotation(MANAGED_BY_ANNOTATION).is_none() {
        let problem =
            "there is no network name, on which the GCP provider panics when it creates the cluster";
        review.report(NO_GKE_NETWORK.fault(
            name,
            problem,
            "Give one; the provider assumes \"default\" elsewhere.",
        ));
    }
}
