//! The incidents that bulkhead began with, each beside a valid variant that must pass.

use e2e::api::objects;
use e2e::{Providers, Stack, example, fixture};
use serde_json::json;

use crate::fleet::{CLUSTER, Fleet};
use crate::restore::restored_binding;

#[test]
fn a_blank_hetzner_network_is_refused_and_can_be_skipped() {
    let stack = Stack::shared();
    stack.create_namespace("hetzner");
    let pool = |file: &str| example(&format!("hetzner-network/{file}")).replace("kube-system", "hetzner");
    stack.is_refused("apply -f -", &pool("refused.yaml"), "hetzner-network", "networks[0]");
    stack.apply("hetzner", &pool("accepted.yaml")).succeeds();

    let mut skipping = objects(&pool("refused.yaml")).remove(0);
    skipping["metadata"]["annotations"] = json!({"bulkhead/skip": "blank-network"});
    stack.apply("hetzner", &skipping.to_string()).succeeds();

    // What docs/operations.md says to watch for.
    let prefix = e2e::Engine::of_this_run().prefix();
    for outcome in ["denied", "skipped"] {
        let key = format!("{prefix}bulkhead-hetzner-network.kubewarden.admission/{outcome}");
        e2e::eventually("the audit log has the verdict", || {
            let mut events = stack.audit_events("hetzner").into_iter();
            events.find(|event| event["annotations"][&key] == "blank-network").ok_or(&key)
        });
    }
}

#[test]
fn a_profile_with_escaped_quotes_in_a_template_call_is_refused() {
    let stack = Stack::shared();
    stack.create_namespace("quotes");
    let sound = fixture("profile.yaml");
    let escaped = sound.replace(r#""mirror""#, r#"\"mirror\""#);
    stack.is_refused("-n quotes apply -f -", &escaped, "osp-renderable", "/opt/bin/join.sh");
    stack.apply("quotes", &sound).succeeds_quietly();
}

#[test]
fn a_profile_outlives_its_pools() {
    let stack = Stack::shared();
    stack.create_namespace("profiles");
    let sound = fixture("profile.yaml");
    stack.apply("profiles", &sound).succeeds_quietly();

    let mut pool = objects(&example("hetzner-network/accepted.yaml")).remove(0);
    pool["metadata"] = json!({"name": "workers", "annotations": {
        "k8c.io/operating-system-profile": "mirrored",
        "k8c.io/operating-system-profile-namespace": "profiles",
    }});
    stack.apply("profiles", &pool.to_string()).succeeds_quietly();
    stack.is_refused("-n profiles delete -f -", &sound, "osp-reference", "(profile-in-use)");
    stack.kubectl_with("-n profiles delete -f -", &pool.to_string()).succeeds();
    stack.kubectl_with("-n profiles delete -f -", &sound).succeeds_quietly();
}

#[test]
fn a_restored_binding_is_linked_to_its_cluster_again() {
    let stack = Stack::shared();
    stack.create_namespace("bindings");
    let mut binding = restored_binding("v1beta1", "edge");
    stack.is_refused(
        "-n bindings create -f -",
        &binding.to_string(),
        "crs-binding-owner",
        "(unlinked-binding)",
    );

    let cluster = stack.create_linked("bindings", &objects(&fixture("cluster.yaml"))[..1]).remove(0);
    let created = stack.kubectl_with("-n bindings create -o json -f -", &binding.to_string());
    let repaired = created.warns("(binding-relinked)").json();
    assert_eq!(repaired["spec"]["clusterName"], "edge");
    assert_eq!(repaired["metadata"]["ownerReferences"][0]["uid"], cluster["metadata"]["uid"]);

    stack.kubectl("-n bindings delete clusterresourcesetbinding edge").succeeds();
    binding["spec"]["clusterName"] = "edge".into();
    let linked = stack.kubectl_with("-n bindings create -o json -f -", &binding.to_string());
    assert!(!linked.stderr.contains("(binding-"), "{linked}");
    assert!(linked.json()["metadata"]["ownerReferences"].is_null());
}

#[test]
fn nutanix_credentials_outlive_their_cluster() {
    let fleet = Fleet::running("credentials");
    fleet.refuses_to_delete(
        "secret prism-login",
        "credentials-in-use",
        "spec.prismCentral.credentialRef.name",
    );
    fleet.refuses_to_delete("configmap prism-trust", "credentials-in-use", "additionalTrustBundle");
    fleet.kubectl("create secret generic spare").succeeds();
    fleet.kubectl("delete secret spare").succeeds_quietly();

    // This does the provider's last steps by hand: while its cluster is deleted, it removes each finalizer and then the
    // object.
    let strip = |object: &str| {
        fleet.kubectl(&format!(r#"patch {object} --type=merge -p {{"metadata":{{"finalizers":null}}}}"#))
    };
    strip(&format!("{CLUSTER} edge")).succeeds();
    fleet.kubectl(&format!("delete {CLUSTER} edge")).succeeds();
    fleet
        .kubectl("wait nutanixcluster edge --for=jsonpath={.metadata.deletionTimestamp} --timeout=10m")
        .succeeds();
    fleet.refuses_to_delete("secret prism-login", "credentials-in-use", "Try again when");
    for object in ["secret prism-login", "configmap prism-trust"] {
        strip(object).succeeds();
        fleet.kubectl(&format!("delete {object}")).succeeds_quietly();
    }
}

#[test]
fn a_nutanix_image_that_is_not_in_the_catalogue_is_refused() {
    let stack = Stack::shared();
    stack.create_namespace("catalogue");
    let mut templates = objects(&fixture("cluster.yaml")).into_iter();
    let mut listed = templates.find(|object| object["kind"] == "NutanixMachineTemplate").unwrap();
    listed["metadata"] = json!({"name": "nodes"});
    let misspelt = listed.to_string().replace("v1.31.4", "v1.13.4");
    stack.is_refused("-n catalogue apply -f -", &misspelt, "nutanix-image", "(unlisted-image)");
    stack.apply("catalogue", &listed.to_string()).succeeds_quietly();
}

#[test]
fn a_lieutenant_tenant_outlives_its_clusters() {
    let stack = Stack::shared();
    stack.create_linked("lieutenant", &objects(&fixture("tenant.yaml")));
    stack.is_refused("-n lieutenant delete tenant t-south", "", "lieutenant-deletion", "c-still-lake");
    stack.is_refused("-n lieutenant delete secret forge", "", "credentials-in-use", "GitRepo");

    let _operator = Providers::lieutenant(&stack.api, "lieutenant");
    stack.kubectl("-n lieutenant delete clusters.syn.tools c-still-lake --wait=false").succeeds();
    stack.wait_until_gone("-n lieutenant clusters.syn.tools/c-still-lake gitrepos/c-still-lake");
    stack.kubectl("-n lieutenant delete tenant/t-south secret/forge").succeeds_quietly();
}
