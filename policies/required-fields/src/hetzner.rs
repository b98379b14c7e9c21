//! The Hetzner provider takes a new load balancer's port from an endpoint that its schema calls optional.

use kit::{Answer, Fault, Field, Key, Kind, Object, Query, Read, Review};
use shapes::capi::{
    CLUSTER_REFERENCES, CLUSTERS, MANAGED_BY_ANNOTATION, Reference, cluster_names, refers_to,
};
use shapes::holders::{self, Tool};
use shapes::providers::hetzner;
use shapes::providers::kubeadm::KUBEADM_CONTROL_PLANE;
use shapes::providers::rke2::RKE2_CONTROL_PLANE;
use shapes::providers::talos::TALOS_CONTROL_PLANE;

use crate::{HETZNER_ENDPOINT_PENDING, NO_HETZNER_ENDPOINT};

pub const SERVED_VERSIONS: Read = Read::get(kit::DEFINITION, &["spec.versions.name", "spec.versions.served"]);

/// Unlike a hosted control plane, these control planes do not write the endpoint.
const ON_MACHINES: [Kind; 3] = [KUBEADM_CONTROL_PLANE, RKE2_CONTROL_PLANE, TALOS_CONTROL_PLANE];
const BALANCER: &str = "spec.controlPlaneLoadBalancer";
const ENDPOINT: &str = "spec.controlPlaneEndpoint";
/// The releases that serve this API version need no endpoint.
const FIXED_VERSION: &str = "v1beta2";

pub fn check(review: &Review<'_>) {
    let object = review.object();
    if !lacks_endpoint(&object) || review.previous().is_some_and(|old| lacks_endpoint(&old)) {
        return;
    }
    let definition = review.get(&SERVED_VERSIONS, "", &hetzner::CLUSTER.resource_name());
    let is_fixed =
        |version: Field<'_>| version.key("name").text() == FIXED_VERSION && version.key("served").is_true();
    if definition.found().is_some_and(|it| it.at("spec.versions").items().any(is_fixed)) {
        return;
    }
    let problem = "there is no endpoint to take the load balancer's port from, on which the Hetzner provider \
                   panics or waits for ever";
    let remedy = r#"Give one with an empty host, such as `{host: "", port: 443}`."#;
    let is_known = matches!(definition, Answer::Found(_) | Answer::Absent);
    review.report(if is_known && keeps_control_plane_on_machines(review, &object) {
        let fault = NO_HETZNER_ENDPOINT.fault(ENDPOINT, problem, remedy).rests_on_own(BALANCER);
        definition.found().iter().fold(fault, rests_on_served_versions)
    } else {
        HETZNER_ENDPOINT_PENDING.fault(
            ENDPOINT,
            [problem, ", unless a hosted control plane fills it in"].concat(),
            remedy,
        )
    });
}

/// The schemas are left out, since their descriptions have text such as `$(NAME)`.
fn rests_on_served_versions(mut fault: Fault, definition: &Object<'_>) -> Fault {
    for index in 0..definition.at("spec.versions").items().count().max(1) {
        for key in ["name", "served"] {
            fault = fault.rests_on(definition, format!("spec.versions[{index}].{key}"));
        }
    }
    fault
}

fn lacks_endpoint(object: &Object<'_>) -> bool {
    let balancer = object.at(BALANCER);
    // The schema's default applies only inside a map that is there.
    let is_enabled =
        balancer.key("enabled").is_true() || balancer.is_set() && !balancer.key("enabled").is_set();
    is_enabled
        && !balancer.key("name").is_set()
        && !object.at(ENDPOINT).is_set()
        && !object.api_version().ends_with(FIXED_VERSION)
        && object.annotation(MANAGED_BY_ANNOTATION).is_none()
}

/// The same commit may give the Cluster a hosted control plane. Only Helm is sure to have sent the Cluster by now.
fn keeps_control_plane_on_machines<'a>(review: &Review<'a>, object: &Object<'a>) -> bool {
    let [infrastructure, control_plane] = CLUSTER_REFERENCES;
    let is_its_own = |cluster: &Object<'a>| {
        refers_to(cluster.at(infrastructure), object)
            && Reference::read(cluster.at(control_plane))
                .is_some_and(|it| ON_MACHINES.iter().any(|kind| it.is(kind)))
            && holders::may_change_next(review, cluster).is_none_or(|holder| holder.tool == Tool::Helm)
    };
    // A Cluster that was applied a moment ago is in no list yet, but it usually has the same name.
    let likely =
        review.get(&CLUSTERS, object.namespace(), cluster_names(object).next().unwrap_or(object.name()));
    let naming = Query::all(&CLUSTERS).in_namespace(object.namespace());
    likely.found().is_some_and(|cluster| is_its_own(&cluster))
        || !review
            .blockers_where(naming.having(Key::Reference(infrastructure), object.name()), is_its_own)
            .is_empty()
}
