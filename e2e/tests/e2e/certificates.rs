//! The standalone engine's certificate. Pods that the tests do not restart stand for those that have not been replaced yet.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use e2e::api::{items, text};
use e2e::{Engine, Pki, Release, Stack, cert_manager};
use serde_json::{Value, json};

use crate::releases::{POLICY, assert_protects};

const NAMESPACE: &str = "kubewarden";
const HOST: &str = "bulkhead.kubewarden.svc";

fn standalone(name: &str) -> (Stack, Value) {
    let stack = Stack::pooled_under(Engine::Standalone, name);
    (stack, Release::shared().only(&[POLICY]))
}

fn store(stack: &Stack, secret: &str, pki: &Pki) {
    stack.store_certificate(NAMESPACE, secret, [&pki.authority, &pki.certificate, &pki.key]);
}

fn trusted_authorities(stack: &Stack) -> usize {
    let configurations = stack.get("validatingwebhookconfigurations -l app.kubernetes.io/name=bulkhead");
    let [configuration] = items(&configurations["items"]) else { panic!("{configurations}") };
    let bundle = BASE64_STANDARD.decode(text(&configuration["webhooks"][0]["clientConfig"]["caBundle"]));
    String::from_utf8(bundle.unwrap()).unwrap().matches("BEGIN CERTIFICATE").count()
}

fn pod_annotations(stack: &Stack) -> Value {
    stack.get("-n kubewarden deployment bulkhead")["spec"]["template"]["metadata"]["annotations"].take()
}

/// Upgrades, and checks that first the old pod and then the new one enforce the policies.
#[track_caller]
fn assert_upgrade_keeps_guarding(stack: &Stack, values: &Value) {
    let before = pod_annotations(stack);
    stack.upgrade(values).succeeds();
    assert_ne!(pod_annotations(stack), before, "the pods must be replaced");
    stack.wait_for_webhooks();
    assert_protects(stack);
    stack.reconcile();
    assert_protects(stack);
}

#[test]
fn old_pods_stay_trusted_through_each_change_of_authority_until_they_have_gone() {
    let (stack, mut values) = standalone("authority");
    stack.install(&values);
    stack.kubectl("-n kubewarden delete secret bulkhead-tls").succeeds();
    assert_upgrade_keeps_guarding(&stack, &values);

    store(&stack, "own", &Pki::for_hosts(&[HOST]));
    values["standalone"] = json!({"certificateSecret": "own"});
    assert_upgrade_keeps_guarding(&stack, &values);
    store(&stack, "own", &Pki::for_hosts(&[HOST]));
    assert_upgrade_keeps_guarding(&stack, &values);

    for (updated, authorities) in [(1, 4), (2, 1)] {
        let generation = stack.get("-n kubewarden deployment bulkhead")["metadata"]["generation"].take();
        let status =
            json!({"status": {"observedGeneration": generation, "replicas": 2, "updatedReplicas": updated}});
        stack.api.patch("/apis/apps/v1/namespaces/kubewarden/deployments/bulkhead/status", &status).unwrap();
        stack.install(&values);
        assert_eq!(trusted_authorities(&stack), authorities);
    }
    assert_protects(&stack);

    // cert-manager is installed, as it is with Cluster API, and the release no longer names a Secret.
    stack.install_kinds("argo");
    values["standalone"] = json!({});
    assert_upgrade_keeps_guarding(&stack, &values);
}

#[test]
fn cert_manager_renews_under_running_pods_and_hands_over_to_a_secret() {
    let (stack, mut values) = standalone("cert-manager");
    stack.install_kinds("argo");
    stack.upgrade(&values).succeeds();
    cert_manager::issue_all(&stack);
    stack.reconcile();
    assert_protects(&stack);

    cert_manager::issue_all(&stack);
    stack.wait_for_webhooks();
    assert_protects(&stack);
    stack.reconcile();
    assert_protects(&stack);

    store(&stack, "own", &Pki::for_hosts(&[HOST]));
    values["standalone"] = json!({"certificateSecret": "own"});
    assert_upgrade_keeps_guarding(&stack, &values);
    stack.install(&values);
    assert_protects(&stack);
}

#[test]
fn a_certificate_that_cannot_work_is_refused_with_its_remedy() {
    let (stack, mut values) = standalone("bad-certificates");
    values["standalone"] = json!({"certificateSecret": "own"});
    let (sound, other) = (Pki::for_hosts(&[HOST]), Pki::for_hosts(&[&format!("{HOST}.cluster.local")]));
    let chain = [&*sound.certificate, &sound.authority].concat();
    for (secret, remedy) in [
        ([&*sound.authority, &chain, &sound.key], "holds 2 certificates"),
        ([&other.authority, &other.certificate, &other.key], "Issue it with that DNS name"),
        ([&other.authority, &sound.certificate, &sound.key], "Give the certificate that issued it"),
    ] {
        stack.store_certificate(NAMESPACE, "own", secret);
        stack.upgrade(&values).fails_with(remedy);
    }
    values["standalone"]["certificateCA"] = [other.authority, sound.authority].concat().into();
    stack.upgrade(&values).succeeds();

    store(&stack, "own", &Pki::for_hosts(&["*.kubewarden.svc"]));
    values["standalone"]["certificateCA"] = "".into();
    stack.upgrade(&values).succeeds();
}
