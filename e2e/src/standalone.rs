//! Stands in for the node under the standalone engine: it runs the chart's Deployment from its variables and volumes.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Cluster;
use crate::api::{items, text};
use crate::server::Pod;

/// Makes the release's Service beforehand, as a name for loopback, so that the API server follows the chart's own
/// `clientConfig` and never dials a cluster address. Helm then takes it over.
pub fn point_service_at_loopback(cluster: &Cluster, namespace: &str) {
    let service = json!({
        "apiVersion": "v1", "kind": "Service",
        "metadata": {
            "name": "bulkhead",
            "labels": {"app.kubernetes.io/managed-by": "Helm"},
            "annotations": {"meta.helm.sh/release-name": "bulkhead", "meta.helm.sh/release-namespace": namespace},
        },
        "spec": {"type": "ExternalName", "externalName": "127.0.0.1"},
    });
    let path = format!("/api/v1/namespaces/{namespace}/services");
    if cluster.api.get(&format!("{path}/bulkhead")).unwrap().is_none() {
        cluster.api.create(&path, &service).unwrap();
    }
}

pub(crate) fn deployments(cluster: &Cluster) -> Vec<Value> {
    cluster.api.list("/apis/apps/v1/deployments?labelSelector=bulkhead%2Fserver").unwrap()
}

pub(crate) fn pod(cluster: &Cluster, deployment: &Value) -> Pod {
    let spec = &deployment["spec"]["template"]["spec"];
    let (namespace, container) = (text(&deployment["metadata"]["namespace"]), &spec["containers"][0]);
    let mut files = BTreeMap::new();
    for mount in items(&container["volumeMounts"]) {
        let volume = items(&spec["volumes"]).iter().find(|volume| volume["name"] == mount["name"]).unwrap();
        let mounted = contents(cluster, namespace, volume).into_iter();
        files.extend(mounted.map(|(file, bytes)| (format!("{}/{file}", text(&mount["mountPath"])), bytes)));
    }
    let account = text(&spec["serviceAccountName"]).to_owned();
    Pod { namespace: namespace.to_owned(), account, variables: variables(container), files }
}

/// Returns the variables of any spec that has an `env`.
pub(crate) fn variables(spec: &Value) -> BTreeMap<String, String> {
    items(&spec["env"])
        .iter()
        .map(|it| (text(&it["name"]).to_owned(), text(&it["value"]).to_owned()))
        .collect()
}

fn contents(cluster: &Cluster, namespace: &str, volume: &Value) -> Vec<(String, Vec<u8>)> {
    let data = |resource: &str, name: &Value| {
        let path = format!("/api/v1/namespaces/{namespace}/{resource}/{}", text(name));
        cluster.api.get(&path).unwrap().expect(&path)["data"].as_object().unwrap().clone().into_iter()
    };
    if let Some(map) = volume.get("configMap") {
        return data("configmaps", &map["name"]).map(|(key, value)| (key, text(&value).into())).collect();
    }
    let Some(secret) = volume.get("secret") else { return Vec::new() };
    let file = |key: String| {
        let renamed = items(&secret["items"]).iter().find(|item| item["key"] == key);
        renamed.map_or(key, |item| text(&item["path"]).to_owned())
    };
    let entries = data("secrets", &secret["secretName"]);
    entries.map(|(key, value)| (file(key), BASE64_STANDARD.decode(text(&value)).unwrap())).collect()
}
