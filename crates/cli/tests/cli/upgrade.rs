//! `--target-version` asks ahead of an upgrade.

use serde_json::{Value, json};

use crate::mock::Mock;
use crate::site::Site;
use crate::support::{Desk, Run};

fn flag(name: &str) -> Value {
    json!([{"name": name, "value": "external"}])
}

fn old_site() -> Site {
    let site = Site::plain()
        .set(
            "KubeadmControlPlane.spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs",
            flag("cloud-provider"),
        )
        .set(
            "KubeadmConfigTemplate.spec.template.spec.joinConfiguration.nodeRegistration.kubeletExtraArgs",
            flag("pod-infra-container-image"),
        );
    site.set("KubeadmControlPlane.spec.version", "v1.32.3")
        .set("MachineDeployment.spec.template.spec.version", "v1.32.3")
}

fn ask(site: &Site, options: &str) -> Run {
    Desk::new().with("all.yaml", site.text()).run(&format!("check all.yaml --target-version {options}"))
}

#[test]
fn each_cluster_that_could_not_go_there_is_listed_with_what_to_change() {
    old_site().check().finds(0, &[]);
    ask(&old_site(), "1.33 --format json").finds(1, &["deny removed-flag UPDATE shop"]);
    let text = ask(&old_site(), "v1.35.1").stdout;
    let expected = "Of 1 cluster, 1 could not go to v1.35.1:
  Cluster fleet/shop
    KubeadmControlPlane fleet/shop: Remove cloud-provider from clusterConfiguration.apiServer.extraArgs.
    MachineDeployment fleet/workers: Remove pod-infra-container-image from joinConfiguration.nodeRegistration.kubeletExtraArgs in KubeadmConfigTemplate fleet/workers.
";
    assert!(text.ends_with(expected), "{text}");
    ask(&old_site(), "v1.99").says("0 could not go to v1.99, and 1 may not");
    assert_eq!(
        ask(&Site::plain(), "v1.35").says("No kubeadm setting is known to keep any of 1 cluster").code,
        0
    );
    ask(&old_site(), "v1.32").says("No cluster here has a version before v1.32");
    ask(&old_site(), "latest").cannot_check("give a version of Kubernetes");
}

#[test]
fn a_live_fleet_is_asked_too_and_a_topology_only_through_its_cluster() {
    let mut owned = old_site().0.into_iter().find(|it| it["kind"] == "KubeadmControlPlane").unwrap();
    owned["metadata"] =
        json!({"name": "depot-x", "namespace": "fleet", "labels": {"topology.cluster.x-k8s.io/owned": ""}});
    let mock = Mock::start(old_site().with(owned).0, &[]);
    let run = mock.desk.check("--cluster --target-version v1.35");
    let run = run.finds(1, &["deny removed-flag UPDATE shop", "deny removed-flag UPDATE workers"]);
    let upgrade = &run.json()["upgrade"];
    assert_eq!(
        [&upgrade["checked"], &upgrade["clusters"][0]["name"], &upgrade["clusters"][0]["blocked"]],
        [&json!(1), &json!("shop"), &json!(true)]
    );
}
