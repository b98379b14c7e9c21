//! Changes that are sound as a whole, but that admission refuses in the order in which a tool sends them.

use serde_json::{Value, json};

use crate::site::{Site, part, reference, secret};
use crate::support::Desk;

/// Returns a site whose ClusterClass has one patch, which prints this template.
fn patched(template: &str, zone: &str) -> Site {
    let selector = json!({
        "apiVersion": "infrastructure.cluster.x-k8s.io/v1beta2", "kind": "OpenStackClusterTemplate",
        "matchResources": {"infrastructureCluster": true},
    });
    let operation =
        json!({"op": "add", "path": "/spec/template/spec/zone", "valueFrom": {"template": template}});
    let patch = json!({"name": "zone", "definitions": [{"selector": selector, "jsonPatches": [operation]}]});
    Site::from_class()
        .set("ClusterClass.spec.patches", json!([patch]))
        .set("Cluster.spec.topology.variables.0.value", zone)
}

#[test]
fn a_cluster_that_the_new_class_would_break_is_fixed_first() {
    let (before, after) = (patched("{{ quote .zone }}", "a: b: c"), patched("{{ .zone }}", "a"));
    after
        .after(&before)
        .finds(0, &["warn class-breaks-cluster UPDATE standard"])
        .says("Safe order: Cluster fleet/shop first")
        .says("only the new ClusterClass has");
}

#[test]
fn a_class_and_a_cluster_that_each_need_the_other_have_no_safe_order() {
    let (before, after) = (patched("name: '{{ .zone }}'", "a: b"), patched("name: {{ .zone }}", "it's"));
    after
        .after(&before)
        .finds(0, &["warn class-breaks-cluster UPDATE standard"])
        .says("refuses each of the two");
}

#[test]
fn a_copy_of_a_class_is_tried_on_the_copy_of_the_cluster_beside_it() {
    let (quoting, plain) = ("{{ quote .zone }}", "{{ .zone }}");
    for (lab_zone, prod_zone, code) in [("a", "a: b: c", 0), ("a: b: c", "a", 1)] {
        let desk = Desk::new()
            .with("old/lab/all.yaml", patched(quoting, lab_zone).text())
            .with("new/lab/all.yaml", patched(plain, lab_zone).text())
            .with("old/prod/all.yaml", patched(quoting, prod_zone).text())
            .with("new/prod/all.yaml", patched(quoting, prod_zone).text());
        let denial = ["deny class-breaks-cluster UPDATE standard"];
        desk.check("new --base old --policy class-patches")
            .finds(code, if code == 0 { &[] } else { &denial });
    }
}

#[test]
fn a_cluster_that_needs_the_new_class_gets_it_in_time() {
    let (before, after) = (patched("{{ .zone }}", "a"), patched("{{ quote .zone }}", "a: b: c"));
    after.after(&before).finds(0, &[]);
}

#[test]
fn a_running_cluster_lets_go_of_its_infrastructure_before_another_names_it() {
    let infrastructure = |name| reference("infrastructure", "OpenStackCluster", name);
    let after = Site::plain()
        .set("Cluster.spec.infrastructureRef", infrastructure("spare"))
        .with(part("infrastructure", "OpenStackCluster", "spare", json!({})))
        .with(part("", "Cluster", "store", json!({"infrastructureRef": infrastructure("shop")})));
    after.after(&Site::plain()).says("Safe order: Cluster fleet/shop first").says("part-of-another-cluster");
}

#[test]
fn argo_cd_has_to_prune_replaced_credentials_last() {
    let application = |options: &[&str]| -> Value {
        json!({
            "apiVersion": "argoproj.io/v1alpha1", "kind": "Application",
            "metadata": {"name": "fleet", "namespace": "argocd"}, "spec": {"syncPolicy": {"syncOptions": options}},
        })
    };
    let rotate = |before: Site| {
        let after = before.clone().without("Secret").with(secret("new-login"));
        after.set("OpenStackCluster.spec.identityRef.name", "new-login").after(&before)
    };
    rotate(Site::plain().with(application(&[])))
        .finds(0, &["warn credentials-needed DELETE cloud-login"])
        .says("PruneLast=true");
    rotate(Site::plain().with(application(&["PruneLast=true"]))).finds(0, &[]);
    let mut unrelated = application(&[]);
    unrelated["metadata"]["name"] = "grafana".into();
    rotate(Site::plain().with(application(&["PruneLast=true"])).with(unrelated)).finds(0, &[]);
    rotate(Site::plain()).finds(0, &[]);
}
