//! References that lead nowhere.

use serde_json::{Value, json};

use crate::mock::Mock;
use crate::site::{Site, part, reference, secret};
use crate::support::{Desk, object, pool};

const TEMPLATE: &str = "MachineDeployment.spec.template.spec.infrastructureRef";
const LOGIN: &str = "OpenStackCluster.spec.identityRef.name";
const MISSING: &str = "warn target-missing CREATE workers";
const BROKEN: &str = "deny reference-broken UPDATE workers";

#[test]
fn sound_sites_have_no_findings() {
    Site::plain().check().finds(0, &[]);
    Site::from_class().check().finds(0, &[]);
}

#[test]
fn each_sort_of_part_that_is_absent_is_a_warning() {
    for (absent, user) in [
        ("KubeadmConfigTemplate", "workers"),
        ("OpenStackCluster", "shop"),
        ("KubeadmControlPlane", "shop"),
        ("Cluster", "workers"),
    ] {
        let run =
            Site::plain().without(absent).check().finds(0, &[&format!("warn target-missing CREATE {user}")]);
        run.says(&format!("{absent} fleet/"));
    }
    Site::from_class()
        .without("OpenStackClusterTemplate")
        .check()
        .finds(0, &["warn target-missing CREATE standard"]);
}

#[test]
fn the_near_miss_is_a_similar_name_another_kind_or_another_namespace() {
    let config = "MachineDeployment.spec.template.spec.bootstrap.configRef";
    for (path, value, hint) in [
        (format!("{config}.name"), "wrokers", "KubeadmConfigTemplate fleet/workers?"),
        (format!("{config}.kind"), "TalosConfigTemplate", "KubeadmConfigTemplate fleet/workers?"),
        (
            format!("{config}.apiGroup"),
            "bootstrap.cluster.x-k8s.io/v1beta2",
            "in the group bootstrap.cluster.x-k8s.io?",
        ),
        (format!("{config}.namespace"), "staging", "KubeadmConfigTemplate fleet/workers?"),
        ("MachineDeployment.spec.clusterName".to_owned(), "shpo", "Cluster fleet/shop?"),
    ] {
        let site = Site::plain().set(&path, value);
        site.check().finds(0, &[MISSING]).says(hint);
        let run = site.desk_after(&Site::plain()).check("new --base old --policy references");
        run.finds(1, &[BROKEN]).says(hint);
    }
}

#[test]
fn a_reference_that_held_is_denied_only_with_a_near_miss() {
    let named = |name| Site::plain().set(&format!("{TEMPLATE}.name"), name);
    // The control plane still names the template that was meant.
    named("wrokers").after(&Site::plain()).finds(1, &[BROKEN]);
    named("large").after(&Site::plain()).finds(0, &["warn target-missing UPDATE workers"]);
    named("wrokers").set("MachineDeployment.spec.replicas", 3).after(&named("wrokers")).finds(0, &[]);
    named("${TEMPLATE}").after(&Site::plain()).finds(0, &[]);
}

#[test]
fn what_is_routinely_elsewhere_needs_a_near_miss() {
    Site::plain().without("Secret").check().finds(0, &[]);
    Site::from_class().without("ClusterClass").check().finds(0, &[]);
    let warned = ["warn target-missing CREATE shop"];
    Site::plain().set(LOGIN, "cloud-logn").check().finds(0, &warned).says("Secret fleet/cloud-login?");
    Site::plain().set("Secret.metadata.namespace", "other").check().finds(0, &warned);
    Site::from_class().set("Cluster.spec.topology.classRef.name", "standart").check().finds(0, &warned);
    // Another cluster's Secret has a similar name on purpose.
    let other = part(
        "infrastructure",
        "OpenStackCluster",
        "shop-2",
        json!({"identityRef": {"name": "cloud-login2"}}),
    );
    Site::plain().with(other).check().finds(0, &[]);
}

#[test]
fn the_policies_too_take_an_absent_secret_to_be_elsewhere() {
    let pool = pool("a", "[{secretKeyRef: {namespace: fleet, name: network, key: k}}]");
    let with = |other: Value| Desk::new().with("a.yaml", format!("{pool}---\n{other}")).check("a.yaml");
    with(secret("unrelated")).finds(0, &[]);
    with(secret("netwrok")).finds(0, &["warn network-source-missing CREATE a"]);
    let sealed = json!({"apiVersion": "bitnami.com/v1alpha1", "kind": "SealedSecret", "metadata": secret("network")["metadata"]});
    assert_eq!(with(sealed).finds(0, &[]).json()["checked"], 2);
}

#[test]
fn the_cluster_confirms_or_clears_an_absence() {
    let check = |live: Vec<Value>| {
        let desk = Mock::start(live, &[]).desk.with("all.yaml", Site::plain().without("Secret").text());
        desk.check("all.yaml --cluster --policy references")
    };
    check(vec![secret("cloud-login")]).finds(0, &[]);
    check(Vec::new()).finds(0, &["warn target-missing CREATE shop"]).says("or the cluster");
}

#[test]
fn what_helm_renders_without_a_namespace_may_go_to_any() {
    let rendered = Site::plain()
        .set(&format!("{TEMPLATE}.namespace"), "edge")
        .text()
        .replace(r#","namespace":"fleet""#, "");
    let desk = Desk::new().with("all.yaml", rendered);
    desk.check("all.yaml").finds(0, &[]);
    desk.check("all.yaml -n edge").finds(0, &[]);
    desk.check("all.yaml -n other").finds(0, &[MISSING]);
}

#[test]
fn a_target_that_leaves_while_it_is_named_is_denied_once() {
    let removing = |kind, site: Site| site.clone().without(kind).after(&site);
    removing("KubeadmConfigTemplate", Site::plain()).finds(1, &["deny template-needed DELETE workers"]);
    removing("OpenStackCluster", Site::plain()).finds(1, &["deny cluster-still-live DELETE shop"]);
    removing("Cluster", Site::plain())
        .finds(1, &["deny target-removed DELETE shop", "warn cluster-destroyed DELETE shop"]);
    removing("ClusterClass", Site::from_class()).finds(1, &["deny target-removed DELETE standard"]);
    removing("OpenStackClusterTemplate", Site::from_class())
        .finds(1, &["deny template-needed DELETE standard"]);
    let unused = Site::from_class().without("Cluster");
    removing("OpenStackClusterTemplate", unused).finds(1, &["deny target-removed DELETE standard"]);

    let spec = json!({"machineTemplate": {"infrastructureRef": reference("infrastructure", "OrchardMachineTemplate", "t")}});
    let unknown = vec![
        part("controlplane", "OrchardControlPlane", "c", spec),
        part("infrastructure", "OrchardMachineTemplate", "t", json!({})),
    ];
    removing("OrchardMachineTemplate", Site(unknown)).finds(1, &["deny target-removed DELETE t"]);
}

#[test]
fn a_part_that_is_told_to_stay_goes_with_its_cluster() {
    let marks = [
        json!({"kustomize.toolkit.fluxcd.io/prune": "disabled"}),
        json!({"argocd.argoproj.io/sync-options": "Prune=false"}),
        json!({"helm.sh/resource-policy": "keep"}),
    ];
    let rest = Site(vec![secret("cloud-login")]);
    let machines = reference("infrastructure", "OrchardMachineTemplate", "t");
    let of_unknown_provider = Site::plain()
        .set("Cluster.spec.controlPlaneRef", reference("controlplane", "OrchardControlPlane", "c"))
        .without("KubeadmControlPlane")
        .with(part(
            "controlplane",
            "OrchardControlPlane",
            "c",
            json!({"machineTemplate": {"infrastructureRef": machines}}),
        ))
        .with(part("infrastructure", "OrchardMachineTemplate", "t", json!({})));
    for (site, kind) in [
        (Site::plain(), "MachineDeployment"),
        (Site::plain(), "KubeadmControlPlane"),
        (Site::plain(), "OpenStackCluster"),
        (of_unknown_provider, "OrchardControlPlane"),
    ] {
        for mark in &marks {
            let before = site.clone().set(&format!("{kind}.metadata.annotations"), mark.clone());
            let run = rest.after(&before);
            assert_eq!(run.code, 0, "{kind} {mark}: {:?}", run.findings());
            run.says("cluster-destroyed");
        }
    }
    let kept = Site::from_class().set("Cluster.metadata.annotations", marks[0].clone());
    let run = kept.clone().without("Cluster").without("ClusterClass").after(&kept);
    run.finds(1, &["deny target-removed DELETE standard"]).says("Cluster fleet/shop stays and still names");
}

#[test]
fn helm_s_mark_does_not_excuse_a_part_that_is_still_named() {
    let marked = |mark: Value| Site::plain().set("KubeadmConfigTemplate.metadata.annotations", mark);
    let (helm, flux) = (
        json!({"helm.sh/resource-policy": "keep"}),
        json!({"kustomize.toolkit.fluxcd.io/prune": "disabled"}),
    );
    let pruned = Site::plain().without("KubeadmConfigTemplate");
    pruned.after(&marked(helm.clone())).finds(1, &["deny template-needed DELETE workers"]);
    pruned.after(&marked(flux)).finds(0, &[]);
    pruned.without("MachineDeployment").after(&marked(helm)).finds(0, &[]).says("told to keep: 1 object");
}

#[test]
fn worker_classes_are_targets_too() {
    let (before, used) = (Site::from_class(), "Cluster.spec.topology.workers.machineDeployments.0.class");
    before
        .clone()
        .set(used, "genral")
        .after(&before)
        .finds(1, &["deny reference-broken UPDATE shop"])
        .says("general");
    before.clone().set(used, "storage").check().finds(0, &["warn target-missing CREATE shop"]);
    let keeping =
        |class| before.clone().set("ClusterClass.spec.workers.machineDeployments", json!([{"class": class}]));
    keeping("general").after(&before).finds(0, &[]);
    keeping("graphics")
        .after(&before)
        .finds(1, &["deny target-removed UPDATE standard"])
        .says("Cluster fleet/shop stays");
}

#[test]
fn a_class_needs_its_templates_secret_beside_each_cluster_unless_a_patch_names_another() {
    let far = Site::from_class()
        .set("Cluster.metadata.namespace", "team")
        .set("Cluster.spec.topology.classRef.namespace", "fleet");
    far.check().finds(0, &["warn target-missing CREATE shop"]).says("Secret team/cloud-login is not");
    far.clone().without("Secret").after(&far).finds(0, &[]);
    let near = far.clone().set("Secret.metadata.namespace", "team");
    near.clone().without("Secret").after(&near).finds(1, &["deny credentials-needed DELETE cloud-login"]);

    let writing = |path| {
        let definition = json!({"selector": {"kind": "OpenStackClusterTemplate"}, "jsonPatches": [{"op": "add", "path": path}]});
        let site = near.clone().set("ClusterClass.spec.patches", json!([{"definitions": [definition]}]));
        site.clone().without("Secret").after(&site).code
    };
    let paths = [
        "/spec/template/spec/identityRef",
        "/spec/template/spec/identityRef/name",
        "/spec/template/spec/tags",
    ];
    assert_eq!(paths.map(writing), [0, 0, 1]);
}

#[test]
fn a_secret_goes_with_what_stands_for_it() {
    let external = |target: Value| {
        let metadata = json!({"name": "from-vault", "namespace": "fleet"});
        let object = json!({"apiVersion": "external-secrets.io/v1", "kind": "ExternalSecret", "metadata": metadata, "spec": {"target": target}});
        Site::plain().without("Secret").with(object)
    };
    let (owned, without) = (external(json!({"name": "cloud-login"})), Site::plain().without("Secret"));
    without.after(&owned).finds(1, &["deny credentials-needed DELETE cloud-login"]);
    without.after(&external(json!({"name": "cloud-login", "creationPolicy": "Orphan"}))).finds(0, &[]);
    assert_eq!(owned.after(&Site::plain()).finds(0, &[]).json()["plan"]["creates"], 1);
}

/// Returns the exit code and the rules of `references` when a change misspells the name of a Secret in a holder.
fn misspelling(api_version: &str, kind: &str, spec: Value) -> String {
    let mut holder = object(api_version, kind, "holder", spec);
    holder["metadata"]["namespace"] = "fleet".into();
    let misspelt = serde_json::from_str(&holder.to_string().replace("cloud-login", "cloud-logn")).unwrap();
    let [before, after] = [holder, misspelt].map(|holder| Site(vec![holder, secret("cloud-login")]));
    let run = after.desk_after(&before).check("new --base old --policy references");
    let rules = ["reference-broken", "target-missing"].into_iter().filter(|rule| run.stdout.contains(rule));
    format!("{} {}", run.code, String::from_iter(rules))
}

#[test]
fn credentials_count_just_as_they_do_for_credentials_in_use() {
    let (broken, silent) = ("1 reference-broken", "0 ");
    let login = json!({"name": "cloud-login", "namespace": "fleet"});
    let azure = |spec| misspelling("infrastructure.cluster.x-k8s.io/v1beta1", "AzureClusterIdentity", spec);
    assert_eq!(azure(json!({"type": "ServicePrincipal", "clientSecret": login})), broken);
    assert_eq!(azure(json!({"type": "WorkloadIdentity", "clientSecret": login})), silent);
    assert_eq!(
        azure(json!({"type": "ServicePrincipalCertificate", "certPath": "/c", "clientSecret": login})),
        silent
    );
    assert_eq!(azure(json!({"type": "ServicePrincipal", "clientSecret": {"name": "cloud-login"}})), silent);

    let repository =
        |sort| misspelling("syn.tools/v1alpha1", "GitRepo", json!({"repoType": sort, "apiSecretRef": login}));
    assert_eq!(["auto", "unmanaged", "${TYPE}"].map(repository), [broken, silent, silent]);

    let kubermatic = |kind, spec| misspelling("kubermatic.k8c.io/v1", kind, spec);
    let cloud = |name: &str| kubermatic("Cluster", json!({"cloud": {name: {"credentialsReference": login}}}));
    assert_eq!(["aws", "hetzner"].map(cloud), [broken; 2]);
    let backups = json!({"etcdBackupRestore": {"destinations": {"s3.eu": {"credentials": login}}}});
    assert_eq!(kubermatic("Seed", backups), broken);
}

#[test]
fn a_control_plane_needs_only_the_template_that_its_provider_reads() {
    let older = "KubeadmControlPlane.spec.machineTemplate.infrastructureRef";
    let naming =
        |name| Site::plain().set(older, reference("infrastructure", "OpenStackMachineTemplate", name));
    naming("wrokers").after(&naming("workers")).finds(0, &[]);

    let mut template = reference("infrastructure", "OrchardMachineTemplate", "t");
    template["namespace"] = "shared".into();
    let site = Site(vec![
        part("controlplane", "TalosControlPlane", "c", json!({"infrastructureTemplate": template})),
        part("infrastructure", "OrchardMachineTemplate", "t", json!({})),
    ])
    .set("OrchardMachineTemplate.metadata.namespace", "shared");
    site.clone().without("OrchardMachineTemplate").after(&site).finds(1, &["deny target-removed DELETE t"]);
}

#[test]
fn a_pool_that_is_being_deleted_needs_no_template() {
    let leaving = Site::plain()
        .set("MachineDeployment.metadata.deletionTimestamp", "2026-03-02T09:15:00Z")
        .set("MachineDeployment.metadata.finalizers", json!(["cluster.x-k8s.io/machinedeployment"]));
    leaving.without("KubeadmConfigTemplate").check().finds(0, &[]);
}
