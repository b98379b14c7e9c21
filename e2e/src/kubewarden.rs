//! Stands in for Kubewarden's controller, which needs nodes. It reconciles PolicyServers and ClusterAdmissionPolicies
//! once when asked, and returns webhooks a URL in place of a Service.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::api::{items, name, text};
use crate::pki::PKI;
use crate::server::Pod;
use crate::{Cluster, fixture, standalone};

/// The namespace of Kubewarden, and of the release under either engine.
pub(crate) const NAMESPACE: &str = "kubewarden";
/// Tells its webhook configurations from those of other controllers.
pub(crate) const OWN_LABEL: &str = "kubewarden";
pub(crate) const WEBHOOK_KINDS: [&str; 2] =
    ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

/// What the controller puts before a policy's name from v1.37.2 on.
pub const NEW_PREFIX: &str = "kw.cap.";
/// The prefix before v1.37.2, which the standalone engine uses too.
pub const OLD_PREFIX: &str = "clusterwide-";

pub(crate) fn install(cluster: &Cluster) {
    cluster.install_kinds("kubewarden");
    cluster.kubectl_with("apply -f -", &fixture("kubewarden.yaml")).succeeds();
}

/// Each PolicyServer with its policies. There are none where Kubewarden is not installed.
pub(crate) fn servers(cluster: &Cluster) -> Vec<(Value, Vec<Value>)> {
    let list = |resource| {
        cluster.api.list(&format!("/apis/policies.kubewarden.io/v1/{resource}")).unwrap_or_default()
    };
    let policies = list("clusteradmissionpolicies");
    let own = |server: &Value| {
        policies.iter().filter(|it| it["spec"]["policyServer"] == name(server)).cloned().collect()
    };
    list("policyservers").into_iter().map(|server| (server.clone(), own(&server))).collect()
}

pub(crate) fn pod(
    cluster: &Cluster,
    server: &Value,
    policies: &[Value],
    prefixes: &[&str],
    port: u16,
) -> Pod {
    let server = &server["spec"];
    let entry = |policy: &Value| {
        let spec = &policy["spec"];
        let entry = json!({
            "module": spec["module"],
            "policyMode": spec["mode"],
            "allowedToMutate": spec["mutating"],
            "settings": spec["settings"],
            "contextAwareResources": items(&spec["contextAwareResources"]),
            "timeoutEvalSeconds": spec["timeoutEvalSeconds"],
            "hostCapabilities": ["*"],
        });
        Vec::from_iter(prefixes.iter().map(|prefix| (format!("{prefix}{}", name(policy)), entry.clone())))
    };
    let authorities = server["sourceAuthorities"].as_object().into_iter().flatten().map(|(host, pems)| {
        (host, items(pems).iter().map(|pem| json!({"type": "Data", "data": pem})).collect::<Vec<_>>())
    });
    let sources = json!({
        "insecure_sources": items(&server["insecureSources"]),
        "source_authorities": authorities.collect::<BTreeMap<_, _>>(),
    });
    let docker_config = server["imagePullSecret"].as_str().map_or(b"{}".to_vec(), |secret| {
        let secret = cluster.get(&format!("-n {NAMESPACE} secret {secret}"));
        BASE64_STANDARD.decode(text(&secret["data"][".dockerconfigjson"])).unwrap()
    });

    let account = server["serviceAccountName"].as_str().unwrap_or("default").to_owned();
    let files = [("/docker/config.json".to_owned(), docker_config)].into();
    let mut pod =
        Pod { namespace: NAMESPACE.to_owned(), account, variables: standalone::variables(server), files };
    let mut set = |variable: &str, value: &str| {
        pod.variables.insert(format!("KUBEWARDEN_{variable}"), value.to_owned())
    };
    set("PORT", &port.to_string());
    set("DOCKER_CONFIG_JSON_PATH", "/docker");
    set("POLICIES_DOWNLOAD_DIR", "/store");
    set("ALWAYS_ACCEPT_ADMISSION_REVIEWS_ON_NAMESPACE", NAMESPACE);
    for (variable, path, contents) in [
        ("POLICIES", "/policies.yml", Value::from_iter(policies.iter().flat_map(entry)).to_string()),
        ("SOURCES_PATH", "/sources.yml", sources.to_string()),
        ("CERT_FILE", "/tls.crt", PKI.certificate.clone()),
        ("KEY_FILE", "/tls.key", PKI.key.clone()),
        ("SIGSTORE_TRUST_CONFIG_PATH", "/no-sigstore.json", "{}".to_owned()),
    ] {
        set(variable, path);
        pod.files.insert(path.to_owned(), contents.into());
    }
    pod
}

/// Makes a Deployment with only the fields that `bulkhead doctor` reads. It gets no pods.
pub(crate) fn ensure_deployment(cluster: &Cluster, server: &Value, port: u16) {
    let (path, own) = (format!("/apis/apps/v1/namespaces/{NAMESPACE}/deployments"), name(server));
    let (labels, name) = (json!({"kubewarden/policy-server": own}), format!("policy-server-{own}"));
    let variables = json!([{"name": "KUBEWARDEN_PORT", "value": port.to_string()}]);
    let pod = json!({
        "serviceAccountName": server["spec"]["serviceAccountName"],
        "containers": [{"name": "policy-server", "image": server["spec"]["image"], "env": variables}],
    });
    let spec = json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}});
    if cluster.api.get(&format!("{path}/{name}")).unwrap().is_none() {
        cluster
            .api
            .create(&path, &json!({"metadata": {"name": name, "labels": labels}, "spec": spec}))
            .unwrap();
    }
}

pub(crate) fn webhook_configuration(policy: &Value, prefix: &str, port: u16) -> Value {
    let (spec, id) = (&policy["spec"], format!("{prefix}{}", name(policy)));
    // The controller excludes its own namespace, and older releases take only the expressions of the policy's selector.
    let mut namespaces =
        vec![json!({"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": [NAMESPACE]})];
    namespaces.extend_from_slice(items(&spec["namespaceSelector"]["matchExpressions"]));
    let mut webhook = json!({
        "name": format!("{id}.kubewarden.admission"),
        "clientConfig": {
            "url": format!("https://127.0.0.1:{port}/validate/{id}"),
            "caBundle": BASE64_STANDARD.encode(&PKI.authority),
        },
        "namespaceSelector": {"matchExpressions": namespaces},
        "sideEffects": Some(text(&spec["sideEffects"])).filter(|given| !given.is_empty()).unwrap_or("None"),
        "admissionReviewVersions": ["v1"],
    });
    for field in
        ["rules", "failurePolicy", "matchPolicy", "objectSelector", "timeoutSeconds", "matchConditions"]
    {
        webhook[field] = spec[field].clone();
    }
    let [mutating, validating] = WEBHOOK_KINDS;
    configuration(if spec["mutating"] == true { mutating } else { validating }, &id, webhook)
}

pub(crate) fn configuration(kind: &str, name: &str, webhook: Value) -> Value {
    json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": {"name": name, "labels": {OWN_LABEL: "true"}}, "webhooks": [webhook]})
}
