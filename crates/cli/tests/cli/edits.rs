//! The plan and the warnings for an edit follow each provider's rules.

use serde_json::{Value, json};
use shapes::providers::{EVERYTHING, edits};

use crate::site::{Site, part, reference};
use crate::support::{Desk, documents};

const CONFIG: &str = "KubeadmControlPlane.spec.kubeadmConfigSpec";
const EDITED: &[&str] = &["warn template-edited UPDATE workers"];

fn with_machine_template(kind: &str) -> Site {
    let site = Site::plain().set("MachineDeployment.spec.template.spec.infrastructureRef.kind", kind);
    site.with(part("infrastructure", kind, "workers", json!({"template": {"spec": {"image": "a"}}})))
}

#[test]
fn every_field_that_a_row_calls_immutable_gets_its_warning() {
    let (mut old, mut new, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for row in edits() {
        let fields = || row.refused.split_whitespace().chain(row.fixed.split_whitespace());
        for (kind, field) in
            row.kinds.split_whitespace().flat_map(|kind| fields().map(move |field| (kind, field)))
        {
            let (name, is_template) = (format!("edit-{:03}", old.len()), kind.ends_with("Template"));
            let path = [
                if is_template { "template.spec." } else { "" },
                if field == EVERYTHING { "any" } else { field },
            ]
            .concat();
            let object = |value: &str| {
                let spec = path.rsplit('.').fold(Value::from(value), |inner, key| json!({key: inner}));
                let version = if row.version.is_empty() { "v1beta2" } else { row.version };
                json!({"apiVersion": format!("{}/{version}", row.group), "kind": kind, "metadata": {"name": name}, "spec": spec})
            };
            old.push(object("one"));
            new.push(object("two"));
            expected.push(format!(
                "warn {} UPDATE {name}",
                if is_template { "template-edited" } else { "immutable-field" }
            ));
        }
    }
    let [old, new] = [old, new].map(|it| documents(&Vec::from_iter(&it)));
    let run = Desk::new()
        .with("old.yaml", old)
        .with("new.yaml", new)
        .check("new.yaml --base old.yaml --policy fleet-changes");
    assert!(expected.len() > 200);
    run.finds(0, &Vec::from_iter(expected.iter().map(String::as_str)));
}

#[test]
fn a_template_s_edit_is_refused_reaches_no_machine_or_is_not_spoken_of() {
    let edit = |site: &Site, kind: &str| site.clone().set(&format!("{kind}.spec.template.spec.image"), "b");
    let vsphere = with_machine_template("VSphereMachineTemplate");
    let edited = edit(&vsphere, "VSphereMachineTemplate");
    edited.after(&vsphere).finds(0, EDITED).says("which its provider refuses");
    assert_eq!(edited.effects_after(&vsphere), "");
    let forced = edited.set(
        "VSphereMachineTemplate.metadata.annotations",
        json!({"kustomize.toolkit.fluxcd.io/force": "Enabled"}),
    );
    forced.after(&vsphere).finds(0, EDITED).says("only new ones differ");
    for (field, default) in [
        ("powerOffMode", json!("hard")),
        ("tags", json!([])),
        ("diskGiB", json!(0)),
        ("network", json!({"devices": null})),
    ] {
        vsphere
            .clone()
            .set(&format!("VSphereMachineTemplate.spec.template.spec.{field}"), default)
            .after(&vsphere)
            .finds(0, &[]);
    }
    vsphere
        .clone()
        .set("VSphereMachineTemplate.spec.template.spec.image", "${IMAGE}")
        .after(&vsphere)
        .finds(0, &[]);

    let metal3 = with_machine_template("Metal3MachineTemplate");
    let edited = edit(&metal3, "Metal3MachineTemplate");
    edited.after(&metal3).finds(0, EDITED).says("MachineDeployment fleet/workers keeps its machines");
    assert_eq!(edited.effects_after(&metal3), "pool workers reconfigured");
    edited
        .clone()
        .set("MachineDeployment.spec.template.spec.version", "v1.33.3")
        .after(&metal3)
        .finds(0, &[]);
    let empty = metal3.set("MachineDeployment.spec.replicas", 0);
    edited.after(&empty).finds(0, &[]);

    let unknown = with_machine_template("ExampleMachineTemplate");
    edit(&unknown, "ExampleMachineTemplate").after(&unknown).finds(0, &[]);
}

#[test]
fn a_field_that_a_controller_may_have_filled_in_is_immutable_only_between_two_values() {
    let before = Site::plain().set("OpenStackCluster.spec.externalNetwork.id", "a");
    let with =
        |field: &str, value: Value| before.clone().set(&format!("OpenStackCluster.spec.{field}"), value);
    with("externalNetwork.id", json!("b")).after(&before).finds(0, &["warn immutable-field UPDATE shop"]);
    for site in [
        with("externalNetwork", Value::Null),
        with("tags", json!(["a"])),
        with("bastion.enabled", json!(true)),
    ] {
        site.after(&before).finds(0, &[]);
        assert_eq!(site.effects_after(&before), "infrastructure reconfigured");
    }
}

#[test]
fn kubeadm_s_control_plane_rolls_for_what_it_compares() {
    let before = Site::plain().set(CONFIG, json!({"preKubeadmCommands": ["sync"]}));
    for (field, value, effects) in [
        ("preKubeadmCommands", json!(["sync", "echo ${WORD}"]), "control plane replaced"),
        ("preKubeadmCommands", json!(["${COMMAND}"]), "control plane reconfigured"),
        ("clusterConfiguration.featureGates.Example", json!(false), "control plane replaced"),
        ("joinConfiguration.nodeRegistration.taints", json!([]), "control plane replaced"),
        ("initConfiguration.nodeRegistration.name", json!("a"), "control plane reconfigured"),
        ("joinConfiguration.discovery.file.kubeConfigPath", json!("/a"), "control plane reconfigured"),
        ("joinConfiguration.nodeRegistration.imagePullPolicy", json!("IfNotPresent"), ""),
        ("format", json!("cloud-config"), ""),
        ("files", json!([]), ""),
        ("clusterConfiguration.certificatesDir", json!("/refused"), ""),
    ] {
        assert_eq!(
            before.clone().set(&format!("{CONFIG}.{field}"), value).effects_after(&before),
            effects,
            "{field}"
        );
    }
    assert_eq!(before.clone().set("KubeadmControlPlane.spec.version", "1.33.2").effects_after(&before), "");
    let alone = before.set("KubeadmControlPlane.spec.replicas", 1);
    let joined = alone.clone().set(&format!("{CONFIG}.joinConfiguration.nodeRegistration.name"), "a");
    assert_eq!(joined.effects_after(&alone), "control plane reconfigured");
}

#[test]
fn each_control_plane_has_its_own_rolling_fields_and_an_unknown_one_has_none() {
    for (kind, field, effects) in [
        ("K0sControlPlane", "k0sConfigSpec.args", "control plane replaced"),
        ("K0sControlPlane", "k0sConfigSpec.k0s.spec", "control plane reconfigured"),
        ("KThreesControlPlane", "kthreesConfigSpec.files", "control plane replaced"),
        ("RKE2ControlPlane", "registrationAddress", "control plane reconfigured"),
        ("TalosControlPlane", "controlPlaneConfig.init.data", "control plane reconfigured"),
        ("KamajiControlPlane", "apiServer.extraArgs", "control plane reconfigured"),
        ("ExampleControlPlane", "kubeadmConfigSpec.files", "control plane reconfigured"),
        ("ExampleControlPlane", "machineTemplate.metadata.labels.a", ""),
    ] {
        let site =
            Site::plain().without("KubeadmControlPlane").with(part("controlplane", kind, "shop", json!({})));
        let before = site.set("Cluster.spec.controlPlaneRef", reference("controlplane", kind, "shop"));
        assert_eq!(
            before.clone().set(&format!("{kind}.spec.{field}"), "a").effects_after(&before),
            effects,
            "{kind} {field}"
        );
    }
}

#[test]
fn a_variable_replaces_the_machines_whose_templates_it_changes() {
    let template = json!({"apiVersion": "bootstrap.cluster.x-k8s.io/v1beta2", "kind": "KubeadmConfigTemplate", "name": "general"});
    let selector = json!({
        "apiVersion": template["apiVersion"], "kind": template["kind"],
        "matchResources": {"machineDeploymentClass": {"names": ["general"]}},
    });
    let operation = json!({"op": "add", "path": "/spec/template/spec/preKubeadmCommands/-", "valueFrom": {"variable": "size"}});
    let before = Site::from_class()
        .with(part(
            "bootstrap",
            "KubeadmConfigTemplate",
            "general",
            json!({"template": {"spec": {"preKubeadmCommands": ["sync"]}}}),
        ))
        .set("ClusterClass.spec.workers.machineDeployments.0.bootstrap.templateRef", template)
        .set(
            "ClusterClass.spec.patches",
            json!([{"name": "size", "definitions": [{"selector": selector, "jsonPatches": [operation]}]}]),
        );
    let with = |site: &Site, index: usize, value| {
        site.clone().set(&format!("Cluster.spec.topology.variables.{index}.value"), value)
    };
    assert_eq!(with(&before, 0, "b").effects_after(&before), "reconfigured");
    assert_eq!(with(&before, 1, "xl").effects_after(&before), "reconfigured; pool web replaced");
    assert_eq!(with(&before, 1, "${SIZE}").effects_after(&before), "reconfigured");
    let edited = before.clone().set("KubeadmConfigTemplate.spec.template.spec.preKubeadmCommands.0", "true");
    assert_eq!(edited.effects_after(&before), "pool web replaced; pool web templates altered");
    edited.after(&before).finds(0, &[]);
    let waiting =
        before.set("ClusterClass.spec.workers.machineDeployments.0.rollout.strategy.type", "OnDelete");
    assert_eq!(with(&waiting, 1, "xl").effects_after(&waiting), "reconfigured");
}

#[test]
fn nothing_is_replaced_for_a_variable_a_written_out_zero_or_an_empty_pool() {
    let before =
        Site::plain().set(CONFIG, json!({"files": [{"path": "/a", "content": "disk: sda\nwipe: true"}]}));
    for (path, value, effects) in [
        (
            format!("{CONFIG}.files.0.content"),
            json!("disk: ${DISK}\nwipe: true"),
            "control plane reconfigured",
        ),
        (format!("{CONFIG}.files.0.append"), json!(false), "control plane reconfigured"),
        (
            "MachineDeployment.spec.template.spec.infrastructureRef.name".to_owned(),
            json!("${NAME}"),
            "pool workers reconfigured",
        ),
        ("Cluster.spec.infrastructureRef".to_owned(), Value::Null, ""),
    ] {
        assert_eq!(before.clone().set(&path, value).effects_after(&before), effects, "{path}");
    }
    let empty = before.set("MachineDeployment.spec.replicas", 0);
    assert_eq!(
        empty.clone().set("MachineDeployment.spec.template.spec.failureDomain", "a").effects_after(&empty),
        "pool workers reconfigured"
    );
    let in_class =
        Site::from_class().set("ClusterClass.spec.workers.machineDeployments.0.failureDomain", "a");
    let with_domain = |domain| {
        in_class
            .clone()
            .set("Cluster.spec.topology.workers.machineDeployments.0.failureDomain", domain)
            .effects_after(&in_class)
    };
    assert_eq!([with_domain("a"), with_domain("b")], ["", "pool web replaced"]);
}

#[test]
fn a_holder_that_forces_creates_a_refused_object_again() {
    let sync = json!({
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization", "metadata": {"name": "a"},
        "spec": {"path": "./synced", "force": true, "sourceRef": {"kind": "GitRepository", "name": "flux-system"}},
    });
    let old = Site::plain().set("OpenStackCluster.spec.externalNetwork.id", "a");
    let new = old
        .clone()
        .set("OpenStackCluster.spec.externalNetwork.id", "b")
        .set("OpenStackMachineTemplate.spec.template.spec.flavor", "l");
    let desk = [("old", old), ("new", new)].into_iter().fold(Desk::new(), |desk, (folder, site)| {
        desk.with(&format!("{folder}/sync.yaml"), sync.to_string())
            .with(&format!("{folder}/synced/all.yaml"), site.text())
    });
    desk.check("new --base old").says("delete the object and create it again").says("only new ones differ");
}

#[test]
fn a_control_plane_that_is_created_again_is_in_the_plan() {
    const ENDPOINT: &str =
        "KubeadmControlPlane.spec.kubeadmConfigSpec.clusterConfiguration.controlPlaneEndpoint";
    let old = Site::plain().set(ENDPOINT, "a.example:6443");
    let new = old.clone().set(ENDPOINT, "b.example:6443");
    assert_eq!(new.effects_after(&old), "");
    let force = json!({"kustomize.toolkit.fluxcd.io/force": "enabled"});
    assert_eq!(
        new.set("KubeadmControlPlane.metadata.annotations", force).effects_after(&old),
        "control plane replaced"
    );
}
