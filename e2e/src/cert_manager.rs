//! Stands in for cert-manager: it issues self-signed Certificates and injects them into webhooks. It renews none.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Cluster;
use crate::api::{items, name, text};

pub fn reconcile(cluster: &Cluster) {
    let configurations = cluster.get("mutatingwebhookconfigurations,validatingwebhookconfigurations");
    for certificate in items(&cluster.get("certificates --all-namespaces")["items"]) {
        let namespace = text(&certificate["metadata"]["namespace"]);
        let authority = BASE64_STANDARD.encode(issue(cluster, namespace, &certificate["spec"]));
        let source = format!("{namespace}/{}", name(certificate));
        let asks_for_it =
            |it: &&Value| it["metadata"]["annotations"]["cert-manager.io/inject-ca-from"] == source;
        for mut configuration in items(&configurations["items"]).iter().filter(asks_for_it).cloned() {
            for webhook in configuration["webhooks"].as_array_mut().unwrap() {
                webhook["clientConfig"]["caBundle"] = authority.as_str().into();
            }
            cluster
                .kubectl_with("replace --field-manager=cainjector -f -", &configuration.to_string())
                .succeeds();
        }
    }
}

/// Stores the Secret, and returns the certificate.
fn issue(cluster: &Cluster, namespace: &str, spec: &Value) -> String {
    let issuer = cluster.get(&format!("-n {namespace} issuer {}", text(&spec["issuerRef"]["name"])));
    assert!(issuer["spec"]["selfSigned"].is_object(), "{issuer}");
    let hosts = Vec::from_iter(items(&spec["dnsNames"]).iter().map(|host| text(host).to_owned()));
    let issued = rcgen::generate_simple_self_signed(hosts).unwrap();
    let (certificate, key) = (issued.cert.pem(), issued.signing_key.serialize_pem());
    let secret = json!({
        "metadata": {"name": spec["secretName"]},
        "type": "kubernetes.io/tls",
        "stringData": {"ca.crt": certificate, "tls.crt": certificate, "tls.key": key},
    });
    cluster.api.create(&format!("/api/v1/namespaces/{namespace}/secrets"), &secret).unwrap();
    certificate
}
