//! Puts objects into a cluster as their controllers would have left them.

use serde_json::{Value, json};

use crate::api::{name, objects, text};
use crate::{Cluster, Run};

impl Cluster {
    /// Creates them in order, giving each owner reference the uid of an earlier one. Returns them as stored.
    #[track_caller]
    pub fn create_linked(&self, namespace: &str, objects: &[Value]) -> Vec<Value> {
        let mut stored: Vec<Value> = Vec::new();
        for mut object in objects.iter().cloned() {
            let references = object.pointer_mut("/metadata/ownerReferences").and_then(Value::as_array_mut);
            for reference in references.into_iter().flatten() {
                let is_named =
                    |owner: &&Value| owner["kind"] == reference["kind"] && reference["name"] == name(owner);
                let owner = stored.iter().find(is_named).unwrap_or_else(|| panic!("no owner {reference}"));
                reference["apiVersion"] = owner["apiVersion"].clone();
                reference["uid"] = owner["metadata"]["uid"].clone();
            }
            stored.push(
                self.kubectl_with(&format!("-n {namespace} create -o json -f -"), &object.to_string()).json(),
            );
        }
        stored
    }

    /// Applies manifests that name their namespaces, with those namespaces and with their status.
    #[track_caller]
    pub fn seed(&self, manifests: &str) {
        if manifests.is_empty() {
            return;
        }
        self.ensure_namespaces(manifests);
        self.kubectl_with("apply -f -", manifests).succeeds();
        for object in objects(manifests).iter().filter(|object| object["status"].is_object()) {
            let mut patch = self.command("kubectl", "patch --subresource=status --type=merge -f - --patch");
            let status = json!({"status": object["status"]}).to_string();
            patch.arg(status).run_with(&object.to_string()).succeeds();
        }
    }

    #[track_caller]
    pub fn ensure_namespaces(&self, manifests: &str) {
        for object in objects(manifests) {
            let namespace = text(&object["metadata"]["namespace"]);
            if !namespace.is_empty()
                && self.api.get(&format!("/api/v1/namespaces/{namespace}")).unwrap().is_none()
            {
                self.create_namespace(namespace);
            }
        }
    }
}
