//! Waiting until the API server acts on the webhook configurations that it has stored.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::json;

use crate::api::Api;
use crate::eventually;
use crate::kubewarden::{NAMESPACE, WEBHOOK_KINDS, configuration};

pub(crate) fn path_of(kind: &str) -> String {
    format!("/apis/admissionregistration.k8s.io/v1/{}s", kind.to_lowercase())
}

/// The API server reads each kind of configuration from one watch, so once it acts on a marker webhook, it knows all
/// earlier ones. The marker's condition fails before anything is called.
pub(crate) fn wait_until_used(api: &Api) {
    static MARKERS: AtomicU32 = AtomicU32::new(0);
    for kind in WEBHOOK_KINDS {
        let marker = format!("marker-{}", MARKERS.fetch_add(1, Ordering::Relaxed));
        let webhook = json!({
            "name": "marker.e2e.invalid",
            "clientConfig": {"service": {"namespace": NAMESPACE, "name": "absent"}},
            "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "resources": ["configmaps"], "operations": ["CREATE"]}],
            "objectSelector": {"matchLabels": {"e2e": marker}},
            "matchConditions": [{"name": "fails", "expression": "object.markerWasSeen == true"}],
            "sideEffects": "None",
            "admissionReviewVersions": ["v1"],
        });
        api.create(&path_of(kind), &configuration(kind, &marker, webhook)).unwrap();
        let probe = json!({"metadata": {"name": marker, "labels": {"e2e": marker}}});
        eventually("the API server has the webhooks", || {
            match api.create("/api/v1/namespaces/default/configmaps?dryRun=All", &probe) {
                Err(error) if error.to_string().contains("markerWasSeen") => Ok(()),
                other => Err(format!("{other:?}")),
            }
        });
    }
}
