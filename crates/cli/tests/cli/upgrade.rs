//! `--target-version` asks ahead of an upgrade.

use serde_json::{Value, json};

use crate::mock::Mock;
use crate::site::{Site, part};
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
    ask(&old_site(), "v1.99").says("1 could not go to v1.99:").says("bulkhead knows Kubernetes up to v1.");
    assert_eq!(ask(&Site::plain(), "v1.35").says("Of 1 cluster, none has a kubeadm setting").code, 0);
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

const KUBELET_FLAGS: &str =
    "KubeadmConfigTemplate.spec.template.spec.joinConfiguration.nodeRegistration.kubeletExtraArgs";

/// A ClusterClass whose workers kubeadm bootstraps.
fn with_class() -> Site {
    let template = part("bootstrap", "KubeadmConfigTemplate", "general", json!({"template": {"spec": {}}}));
    let reference =
        json!({"apiVersion": template["apiVersion"], "kind": template["kind"], "name": "general"});
    Site::from_class()
        .set("ClusterClass.spec.workers.machineDeployments.0.bootstrap.templateRef", reference)
        .with(template)
}

#[test]
fn a_cluster_whose_settings_are_unknown_is_not_called_ready() {
    let external = json!([{"name": "x", "external": {"generatePatchesExtension": "generate.x"}}]);
    for (site, reason) in [
        (with_class().without("ClusterClass"), "its ClusterClass was not found"),
        (with_class().without("KubeadmConfigTemplate"), "a template of its ClusterClass was not found"),
        (with_class().set("ClusterClass.spec.patches", external), "cannot tell what the patches"),
        (Site::plain().without("KubeadmControlPlane"), "its control plane was not found"),
        (
            Site::plain()
                .without("MachineDeployment")
                .set("Cluster.spec.controlPlaneRef.kind", "RKE2ControlPlane")
                .set("KubeadmControlPlane.kind", "RKE2ControlPlane"),
            "kubeadm does not bootstrap its control plane",
        ),
        (Site::plain().without("KubeadmConfigTemplate"), "its kubeadm configuration was not found"),
        (
            Site::plain()
                .set("MachineDeployment.spec.template.spec.bootstrap.configRef.kind", "TalosConfigTemplate"),
            "kubeadm does not bootstrap",
        ),
        (
            Site::plain()
                .set("KubeadmControlPlane.metadata.annotations", json!({"bulkhead/skip": "node-bootstrap"})),
            "bulkhead/skip",
        ),
    ] {
        let run = ask(&site, "v1.35").says("1 cluster could not be checked in full").says(reason);
        assert!(!run.stdout.contains("none has"), "{}", run.stdout);
        let upgrade = &ask(&site, "v1.35 --format json").json()["upgrade"];
        assert_eq!([&upgrade["checked"], &upgrade["unchecked"][0]["name"]], [&json!(0), &json!("shop")]);
    }
}

#[test]
fn a_deferred_pool_has_to_go_there_too() {
    let site = with_class().set(KUBELET_FLAGS, flag("pod-infra-container-image")).set(
        "Cluster.spec.topology.workers.machineDeployments.0.metadata.annotations",
        json!({"topology.cluster.x-k8s.io/defer-upgrade": ""}),
    );
    ask(&site, "v1.35 --format json").finds(1, &["deny removed-flag UPDATE shop"]);
}

#[test]
fn the_objects_that_a_topology_wrote_answer_where_its_class_does_not() {
    let mut owned = old_site().0.into_iter().find(|it| it["kind"] == "KubeadmControlPlane").unwrap();
    owned["metadata"]["labels"] = json!({"topology.cluster.x-k8s.io/owned": ""});
    let run = ask(&with_class().without("ClusterClass").with(owned), "v1.35 --format json");
    assert_eq!(run.finds(1, &["deny removed-flag UPDATE shop"]).json()["upgrade"]["unchecked"], json!([]));
}

#[test]
fn each_pool_is_judged_with_its_own_copy_of_a_template() {
    let site = |pool: &str, version: &str| {
        let site = Site::plain().set("MachineDeployment.metadata.name", pool);
        site.set("MachineDeployment.spec.template.spec.version", version)
            .set("KubeadmControlPlane.spec.version", "v1.35.0")
    };
    let flagged = site("old", "v1.34.0").set(KUBELET_FLAGS, flag("pod-infra-container-image"));
    for [first, second] in [["dev", "prod"], ["prod", "dev"]] {
        let desk = Desk::new()
            .with(&format!("{first}/all.yaml"), site("new", "v1.35.0").text())
            .with(&format!("{second}/all.yaml"), flagged.text());
        desk.check("dev prod").finds(0, &[]);
        desk.check("dev prod --target-version v1.36").finds(1, &["deny removed-flag UPDATE old"]);
    }
}
