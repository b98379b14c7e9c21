//! The standalone engine beside Kubewarden's. Every other test with a cluster runs under both.

use std::collections::BTreeMap;

use e2e::api::{items, name, text};
use e2e::{Engine, OLD_PREFIX, Pki, Release, Run, Stack, eventually};
use serde_json::{Value, json};

use crate::chart::{failing_closed, of_kind, render, template};
use crate::releases::{POLICY, assert_protects};

const STANDALONE: &str = "bulkhead --namespace guards --set engine=standalone";
const WITH_CERT_MANAGER: &str = "--api-versions cert-manager.io/v1";

/// Returns the stored webhooks by name, with the kind of their configuration in place of their address.
fn webhooks(stack: &Stack) -> BTreeMap<String, Value> {
    let configurations = stack.get("mutatingwebhookconfigurations,validatingwebhookconfigurations");
    let mut webhooks = BTreeMap::new();
    for configuration in items(&configurations["items"]).iter().filter(|it| !name(it).starts_with("marker")) {
        for mut webhook in items(&configuration["webhooks"]).iter().cloned() {
            webhook["clientConfig"] = configuration["kind"].clone();
            webhooks.insert(text(&webhook["name"]).to_owned(), webhook);
        }
    }
    webhooks
}

/// What can be shown of the standalone pod without a node to run it on.
fn assert_pod_is_restricted_and_selected(stack: &Stack) {
    stack.kubectl("label namespace kubewarden pod-security.kubernetes.io/enforce=restricted").succeeds();
    let mut pod = stack.get("-n kubewarden deployment bulkhead")["spec"]["template"].take();
    pod["metadata"]["name"] = "server".into();
    let mut as_root = pod.clone();
    as_root["spec"]["securityContext"] = json!({});
    eventually("the restriction holds", || {
        let tried = stack.kubectl_with(
            "create --raw /api/v1/namespaces/kubewarden/pods?dryRun=All -f -",
            &as_root.to_string(),
        );
        if tried.stderr.contains("violates PodSecurity") { Ok(()) } else { Err(tried) }
    });
    let pod = stack.api.create("/api/v1/namespaces/kubewarden/pods", &pod).unwrap();
    let [service, budget] =
        ["service", "pdb"].map(|kind| stack.get(&format!("-n kubewarden {kind} bulkhead")));
    for selector in [&service["spec"]["selector"], &budget["spec"]["selector"]["matchLabels"]] {
        let is_met = |(key, value): (&String, &Value)| pod["metadata"]["labels"][key] == *value;
        assert!(selector.as_object().is_some_and(|it| !it.is_empty() && it.iter().all(is_met)), "{selector}");
    }
    let (exposed, port) = (&service["spec"]["ports"][0], &pod["spec"]["containers"][0]["ports"][0]);
    assert_eq!((&exposed["targetPort"], &exposed["port"]), (&port["name"], &port["containerPort"]));
}

#[test]
fn a_release_changes_engine_with_equal_webhooks_and_keeps_its_certificate() {
    let stack = Stack::pooled_under(Engine::Kubewarden, "engines");
    let mut values = json!({
        // For the audit scanner, which the standalone engine lacks, rules name a kind's version in place of the
        // wildcard.
        "auditScanner": {"enabled": false},
        "guardedAccounts": ["ci:*"],
        "namespaceSelector": {"matchExpressions": [{"key": "ignored", "operator": "DoesNotExist"}]},
        "policies": {
            "crs-binding-owner": {"protectOnlyIn": {"key": "tier", "operator": "Exists"}},
            "paused-deletion": {"mode": "monitor", "failurePolicy": "Fail", "timeoutSeconds": 7},
        },
    });
    stack.upgrade(&values).succeeds();
    stack.rename_webhooks(&[OLD_PREFIX]);
    let under_kubewarden = webhooks(&stack);
    // One policy is split by namespace, and one that would have a twin only monitors.
    assert_eq!(under_kubewarden.len(), catalog::ENTRIES.len() + 1 + failing_closed() - 1);
    let monitoring = &under_kubewarden["clusterwide-bulkhead-paused-deletion-monitor.kubewarden.admission"];
    assert_eq!((&monitoring["failurePolicy"], &monitoring["timeoutSeconds"]), (&json!("Fail"), &json!(7)));

    values["engine"] = "standalone".into();
    stack.install(&values);
    assert_eq!(webhooks(&stack), under_kubewarden);
    assert_protects(&stack);
    assert_pod_is_restricted_and_selected(&stack);

    let certificate = || stack.get("-n kubewarden secret bulkhead-tls")["data"].clone();
    let checksum = || stack.get("-n kubewarden deployment bulkhead")["spec"]["template"]["metadata"].clone();
    let before = (certificate(), checksum());
    json_patch::merge(&mut values, &Release::shared().only(&[POLICY]));
    stack.install(&values);
    assert!(certificate() == before.0 && checksum() != before.1);
    assert_protects(&stack);

    stack.helm("uninstall bulkhead").run().succeeds();
    let kinds = "validatingwebhookconfigurations,deployments,configmaps,secrets,clusterroles";
    stack.wait_until_gone(&format!("-A {kinds} -l app.kubernetes.io/name=bulkhead"));
}

#[test]
fn standalone_needs_none_of_kubewardens_kinds_and_takes_the_best_certificate_at_hand() {
    let authority = Pki::for_hosts(&["bulkhead.guards.svc"]).authority;
    let existing =
        json!({"standalone": {"certificateSecret": "own", "certificateCA": authority}}).to_string();
    for (arguments, values, secret, makes) in [
        (WITH_CERT_MANAGER, "", "bulkhead-issued", Some("Certificate")),
        (WITH_CERT_MANAGER, &existing, "own", None),
        ("", &existing, "own", None),
    ] {
        let rendered = render(&format!("{STANDALONE} {arguments}"), values);
        assert_eq!(
            rendered,
            render(&format!("{STANDALONE} {arguments}"), values),
            "each sync would change it"
        );
        assert!(rendered.iter().all(|object| !text(&object["apiVersion"]).contains("kubewarden")));
        let made =
            ["Secret", "Certificate"].into_iter().filter(|kind| of_kind(&rendered, kind).next().is_some());
        assert_eq!(Vec::from_iter(made), Vec::from_iter(makes));
        let volumes =
            &of_kind(&rendered, "Deployment").next().unwrap()["spec"]["template"]["spec"]["volumes"];
        assert!(items(volumes).iter().any(|volume| volume["secret"]["secretName"] == secret), "{volumes}");
        let configuration = of_kind(&rendered, "ValidatingWebhookConfiguration").next().unwrap();
        let is_injected = configuration["metadata"]["annotations"]["cert-manager.io/inject-ca-from"]
            == "guards/bulkhead-authority";
        assert_eq!(is_injected, makes == Some("Certificate"));
        assert_eq!(configuration["webhooks"][0]["clientConfig"]["caBundle"].is_null(), is_injected);
    }
}

#[test]
fn standalone_refuses_what_would_leave_a_hole_or_be_ignored() {
    for (arguments, values, cause) in [
        ("--namespace kube-system", "", "cannot be kube-system"),
        ("--namespace default", "", "cannot be default"),
        ("", "secretNamespaces: [guards]", "cannot be guards"),
        ("", "policyServer: {existing: {name: default}}", "needs Kubewarden's controller"),
        (
            WITH_CERT_MANAGER,
            "policyServer: {extraSpec: {securityContexts: {}}}",
            "securityContexts is not supported",
        ),
        (
            "",
            "standalone: {certificateSecret: own, certificateCA: '-----BEGIN CERTIFICATE-----'}",
            "not a whole PEM",
        ),
        ("", "", "Helm cannot see the cluster"),
        ("", "standalone: {certificateSecret: own}", "standalone.certificateCA"),
    ] {
        template(&format!("{STANDALONE} --set registry=registry.example {arguments}"), values)
            .fails_with(cause);
    }
}

#[test]
fn the_server_s_values_reach_its_deployment() {
    let extra = "{limits: {memory: 1Gi}, tolerations: [{operator: Exists}], verificationConfig: signatures, minAvailable: 1, nodeSelector: {role: system}}";
    let rendered = render(
        &format!("{STANDALONE} {WITH_CERT_MANAGER}"),
        &format!("policyServer: {{extraSpec: {extra}}}"),
    );
    let pod = &of_kind(&rendered, "Deployment").next().unwrap()["spec"]["template"]["spec"];
    assert_eq!(pod["nodeSelector"], json!({"role": "system"}));
    assert_eq!(pod["tolerations"], json!([{"operator": "Exists"}]));
    assert_eq!(
        pod["containers"][0]["resources"],
        json!({"limits": {"memory": "1Gi"}, "requests": {"cpu": "500m"}})
    );
    let variables = pod["containers"][0]["env"].to_string();
    assert!(
        variables.contains("VERIFICATION_CONFIG_PATH") && !variables.contains("TRUST_CONFIG"),
        "{variables}"
    );
    let budget = &of_kind(&rendered, "PodDisruptionBudget").next().unwrap()["spec"];
    assert_eq!((&budget["minAvailable"], &budget["maxUnavailable"]), (&json!(1), &Value::Null));
}
