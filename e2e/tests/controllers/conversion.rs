//! A ClusterClass may name its templates in an older API version than the one in which they are stored.

use e2e::api::stream;
use serde_json::json;

use crate::managers::World;
use crate::site::Site;

#[test]
fn a_removed_flag_is_found_in_a_template_that_is_patched_in_an_older_version() {
    const OLDER: &str = "bootstrap.cluster.x-k8s.io/v1beta1";
    let site = Site::planned(&World::shared().guarded, "conversion", json!({"fromClass": true}));
    let (clusters, mut others): (Vec<_>, Vec<_>) =
        site.manifests().into_iter().partition(|it| it["kind"] == "Cluster");
    let class = &mut others.iter_mut().find(|it| it["kind"] == "ClusterClass").unwrap()["spec"];
    class["workers"]["machineDeployments"][0]["bootstrap"]["templateRef"]["apiVersion"] = OLDER.into();
    class["patches"] = json!([{"name": "logs", "definitions": [{
        "selector": {
            "apiVersion": OLDER, "kind": "KubeadmConfigTemplate",
            "matchResources": {"machineDeploymentClass": {"names": ["worker"]}},
        },
        "jsonPatches": [{
            "op": "add", "path": "/spec/template/spec/joinConfiguration",
            "value": {"nodeRegistration": {"kubeletExtraArgs": {"log-dir": "/var/log"}}},
        }],
    }]}]);
    site.kubectl_with("create -f -", &stream(&others)).succeeds();
    site.kubectl_with("create -f -", &stream(&clusters)).fails_with("(removed-flag)");
}
