//! Fields that a schema calls optional and a controller cannot do without.

use kit::{Object, Policy, Review, Rule, Watch};
use shapes::capi::{
    MACHINE, MACHINE_DEPLOYMENT, MACHINE_POOL, MACHINE_SET, MANAGED_BY_ANNOTATION, Reference,
};
use shapes::providers::{gcp, kubeadm};

pub static POLICY: Policy = Policy {
    name: "required-fields",
    summary: "Refuses Cluster API objects without a field that the schema calls optional and the controller needs.",
    watches: || {
        vec![Watch::writes(&[MACHINE, MACHINE_SET, MACHINE_DEPLOYMENT, MACHINE_POOL, gcp::MANAGED_CLUSTER])]
    },
    rules: &[NO_VERSION, NO_GKE_NETWORK],
    check,
    ..Policy::BASE
};
#[cfg(target_arch = "wasm32")]
guest::module!(POLICY);

const NO_VERSION: Rule =
    Rule::deny("no-kubernetes-version", "A machine that kubeadm bootstraps has no `version`.");
const NO_GKE_NETWORK: Rule = Rule::deny("no-gke-network", "A GCPManagedCluster has no `spec.network.name`.");

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&gcp::MANAGED_CLUSTER) {
        check_network(review, &object)
    } else {
        check_version(review, &object)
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
    // A MachinePool renders its bootstrap data again whenever its token is rotated.
    if spec.at("bootstrap.dataSecretName").is_set() && !object.is(&MACHINE_POOL) {
        return;
    }
    let (config, version) = (Reference::read(spec.at("bootstrap.configRef")), spec.key("version"));
    if config.is_some_and(|config| config.is(&kubeadm::CONFIG) || config.is(&kubeadm::CONFIG_TEMPLATE))
        && version.text().is_empty()
    {
        let problem =
            "there is no Kubernetes version, without which the kubeadm bootstrap provider fails in a loop";
        review.report(NO_VERSION.fault(version, problem, "Give one, such as the control plane's."));
    }
}

fn check_network(review: &Review<'_>, cluster: &Object<'_>) {
    let name = cluster.at("spec.network.name");
    // An empty name is still a name to the provider. Whatever manages the cluster may fill one in later.
    let is_nil = name.text().is_empty() && !name.is_set();
    if is_nil && cluster.annotation(MANAGED_BY_ANNOTATION).is_none() {
        let problem =
            "there is no network name, on which the GCP provider panics when it creates the cluster";
        review.report(NO_GKE_NETWORK.fault(
            name,
            problem,
            "Give one; the provider assumes \"default\" elsewhere.",
        ));
    }
}
