use serde_json::{Value, json};

use super::repository::*;
use crate::support::documents;

/// Flux applies `clusters/prod`, which holds Flux's own Kustomization and one for the folder `sites/shop`.
fn bootstrapped(repository: Repository, own: Value, of_shop: Value) -> Repository {
    let sync = [
        &source("GitRepository", "flux-system", json!({"url": ADDRESS})),
        &kustomization("flux-system", "./clusters/prod", own),
    ];
    repository
        .with("clusters/prod/flux-system/sync.yaml", documents(&sync))
        .with("clusters/prod/flux-system/kustomization.yaml", "resources: [sync.yaml]")
        .with("clusters/prod/shop.yaml", kustomization("shop", "./sites/shop", of_shop))
        .with("sites/shop/cluster.yaml", shop())
}

fn usual() -> Repository {
    bootstrapped(Repository::new(), json!({}), json!({}))
}

#[test]
fn a_removed_kustomization_takes_its_cluster_and_the_plan_shows_the_chain() {
    let repository = usual().committed().after("rm clusters/prod/shop.yaml");
    let run = repository.plans(&["fleet/shop: destroyed"]).finds(0, &["warn cluster-destroyed DELETE shop"]);
    let holder = |name, removed| json!({"group": "kustomize.toolkit.fluxcd.io", "kind": "Kustomization", "namespace": "flux-system", "name": name, "removed": removed});
    assert_eq!(
        run.json()["plan"]["clusters"][0]["holders"],
        json!([holder("flux-system", false), holder("shop", true)])
    );
    let comment = repository.shell("bulkhead check . --base-ref HEAD --format markdown").stdout;
    let row = "| fleet/shop | **destroyed** | Kustomization flux-system/flux-system → Kustomization flux-system/shop (removed) |";
    assert_eq!(comment.lines().nth(4), Some(row));
}

#[test]
fn a_protected_cluster_may_not_lose_its_kustomization() {
    let marked = patched(shop(), json!({"metadata": {"labels": {"bulkhead/protect": "true"}}}));
    let run = usual()
        .with("sites/shop/cluster.yaml", marked)
        .committed()
        .after("rm clusters/prod/shop.yaml")
        .check("");
    run.finds(1, &["deny deletion-of-protected DELETE shop", "warn cluster-destroyed DELETE shop"]);
}

#[test]
fn the_settings_of_each_holder_decide_whether_the_cluster_goes() {
    for (own, of_shop, action) in [
        (json!({"prune": false}), json!({}), "leftRunning"),
        (json!({}), json!({"prune": false}), "leftRunning"),
        (json!({}), json!({"deletionPolicy": "Orphan"}), "leftRunning"),
        (json!({}), json!({"suspend": true}), "leftRunning"),
        (json!({}), json!({"prune": false, "deletionPolicy": "Delete"}), "destroyed"),
        (json!({}), json!({"kubeConfig": {"secretRef": {"name": "hub"}}}), "destroyed"),
    ] {
        let repository = bootstrapped(Repository::new(), own, of_shop).committed();
        repository.after("rm clusters/prod/shop.yaml").plans(&[&format!("fleet/shop: {action}")]);
    }
}

#[test]
fn only_the_mark_of_flux_keeps_a_cluster() {
    for (key, value, action) in [
        ("kustomize.toolkit.fluxcd.io/prune", "disabled", "leftRunning"),
        ("argocd.argoproj.io/sync-options", "Prune=false", "destroyed"),
        ("helm.sh/resource-policy", "keep", "destroyed"),
    ] {
        let repository = usual()
            .with("sites/shop/cluster.yaml", annotated(shop(), key, value))
            .with("sites/shop/a.yaml", config_map("a", "a", json!({})));
        repository.committed().after("rm sites/shop/cluster.yaml").plans(&[&format!("fleet/shop: {action}")]);
    }
}

#[test]
fn a_renamed_kustomization_may_prune_its_cluster_and_a_moved_file_or_folder_does_not() {
    let renamed = usual()
        .committed()
        .with("clusters/prod/shop.yaml", kustomization("store", "./sites/shop", json!({})));
    renamed.plans(&["fleet/shop: mayBeDestroyed"]).finds(0, &["warn cluster-may-be-destroyed UPDATE shop"]);
    usual().committed().after("git mv clusters/prod/shop.yaml clusters/prod/store.yaml").plans(&[]);
    let moved = usual()
        .committed()
        .after("git mv sites places && sed -i.old s/sites/places/ clusters/prod/shop.yaml");
    moved.plans(&[]).finds(0, &[]);
    usual().committed().after("git mv clusters/prod clusters/live && sed -i.old s/prod/live/ clusters/live/flux-system/sync.yaml").plans(&[]);
}

#[test]
fn a_path_that_has_gone_prunes_nothing_for_sure() {
    usual().committed().after("git mv sites places").plans(&["fleet/shop: mayBeDestroyed"]);
}

#[test]
fn a_new_kustomization_creates_the_cluster_and_denies_no_old_fault() {
    let repository = usual()
        .with("sites/depot/cluster.yaml", cluster("depot", "v1.33.2"))
        .with("sites/depot/pool.yaml", crate::support::blank_pool());
    let repository = repository
        .committed()
        .with("clusters/prod/depot.yaml", kustomization("depot", "./sites/depot", json!({})));
    repository.plans(&["fleet/depot: created"]).finds(0, &["warn blank-network CREATE a"]);
}

#[test]
fn a_path_of_another_repository_is_not_this_one() {
    let other = [
        &source("GitRepository", "other", json!({"url": "https://git.example/acme/other"})),
        &kustomization("other", "./sites", json!({"sourceRef": {"name": "other"}})),
    ];
    let repository = usual()
        .with("clusters/prod/other.yaml", documents(&other))
        .with("sites/depot.yaml", cluster("depot", "v1.33.2"));
    repository.committed().after("rm clusters/prod/other.yaml").plans(&[]).finds(0, &[]);
}

#[test]
fn variables_come_from_wherever_the_same_flux_applies_them() {
    let from = json!({"postBuild": {"substituteFrom": [{"kind": "ConfigMap", "name": "settings"}, {"kind": "Secret", "name": "keys"}]}});
    let settings =
        |version| config_map("flux-system", "settings", json!({"NAME": "shop", "VERSION": version}));
    let keys = |size| secret("flux-system", "keys", json!({"SIZE": format!("ENC[AES256_GCM,data:{size}]")}));
    let template = patched(
        cluster("${NAME}", "${VERSION}"),
        json!({"spec": {"topology": {"controlPlane": {"replicas": "${SIZE}"}}}}),
    );
    let repository = || {
        bootstrapped(Repository::new(), json!({}), from.clone())
            .with("clusters/prod/settings.yaml", kustomization("settings", "./settings", json!({})))
            .with("settings/settings.yaml", settings("v1.33.2"))
            .with("settings/keys.yaml", keys("AAAA"))
            .with("sites/shop/cluster.yaml", &template)
            .committed()
    };
    repository().with("settings/settings.yaml", settings("v1.34.1")).plans(&["fleet/shop: upgraded v1.34.1"]);
    repository()
        .with("settings/keys.yaml", keys("BBBB"))
        .plans(&["fleet/shop: mayChange"])
        .says("encrypted Secret");
}

#[test]
fn the_flux_operator_is_a_holder_too() {
    let sync = json!({"kind": "GitRepository", "url": ADDRESS, "path": "clusters/prod"});
    let instance = json!({"apiVersion": "fluxcd.controlplane.io/v1", "kind": "FluxInstance", "metadata": {"name": "flux", "namespace": "flux-system"}, "spec": {"sync": sync}});
    let repository = Repository::new()
        .with("clusters/prod/flux.yaml", instance)
        .with("clusters/prod/shop.yaml", shop())
        .committed();
    repository
        .after("mkdir parked && git mv clusters/prod/shop.yaml parked")
        .plans(&["fleet/shop: destroyed"])
        .says("FluxInstance");
}

#[test]
#[ignore = "needs kubectl and flux: make e2e"]
fn with_renderers_the_objects_are_those_of_flux_build() {
    let texts = json!({
        "number": "size-${SIZE}", "default": "${ABSENT:=fall}-${NAME:=back}", "nested": "${ABSENT:=${NAME}}", "escaped": "$${NAME} $NAME",
        "cases": "${NAME^^}-${NAME^}-${UP,,}", "parts": "${NAME:1:2}-${NAME/o/0}-${NAME#sh}-${NAME%op}-n${#NAME}", "script": "echo ${NAME}\nexit ${SIZE}\n",
    });
    let untouched = annotated(
        config_map("a", "untouched", json!({"a": "${NAME}"})),
        "kustomize.toolkit.fluxcd.io/substitute",
        "disabled",
    );
    let template = patched(
        cluster("${NAME}", "v1.33.2"),
        json!({"spec": {"paused": "${FLAG}", "topology": {"controlPlane": {"replicas": "${SIZE}"}}}}),
    );
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod", "namespace": "a"}, "spec": {"containers": [{"name": "a", "image": "old"}]}});
    let patch = json!({"target": {"kind": "Cluster"}, "patch": "- {op: replace, path: /spec/topology/version, value: v1.34.1}"});
    let variables = json!({"substitute": {"NAME": "shop", "SIZE": "3", "FLAG": "true", "UP": "ABC"}});
    for spec in [
        json!({}),
        json!({"postBuild": variables}),
        json!({"postBuild": variables, "targetNamespace": "retail", "namePrefix": "eu-", "patches": [patch]}),
        json!({"components": ["../../component"], "images": [{"name": "old", "newName": "new", "newTag": "1"}]}),
        json!({"commonMetadata": {"labels": {"team": "shop"}, "annotations": {"note": "a"}}}),
    ] {
        for own_kustomization in ["", "namespace: own\nnamePrefix: own-\nresources: [cluster.yaml, more]"] {
            let mut repository = Repository::with_renderers()
                .with("sync.yaml", kustomization("shop", "./sites/shop", spec.clone()))
                .with("sites/shop/cluster.yaml", documents(&[&template, &config_map("a", "texts", texts.clone()), &untouched]))
                .with("sites/shop/more/pod.yaml", &pod)
                .with("sites/shop/more/unlisted.yaml", config_map("a", "unlisted", json!({"a": "b"})))
                .with("sites/shop/more/kustomization.yaml", "resources: [pod.yaml]\nconfigMapGenerator: [{name: made, namespace: a, literals: [a=b]}]")
                .with("component/kustomization.yaml", "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nlabels: [{pairs: {a: b}}]");
            if !own_kustomization.is_empty() {
                repository = repository.with("sites/shop/kustomization.yaml", own_kustomization);
            }
            let built = repository.shell(
                "flux build kustomization shop --path sites/shop --kustomization-file sync.yaml --dry-run",
            );
            assert_eq!(built.code, 0, "{}", built.stderr);
            let ours =
                repository.shell("bulkhead objects . --show-secrets --format json").json()["items"].take();
            let ours = ours.as_array().unwrap().iter().filter(|it| it["kind"] != "Kustomization").cloned();
            let theirs = serde_saphyr::from_multiple::<Value>(&built.stdout)
                .unwrap()
                .into_iter()
                .map(without_labels_of_flux);
            let sorted = |mut objects: Vec<Value>| {
                objects.sort_by_key(|it| it["metadata"]["name"].to_string());
                objects
            };
            assert_eq!(sorted(ours.collect()), sorted(theirs.collect()), "{spec} {own_kustomization}");
        }
    }
}

/// bulkhead does not add the two labels that name the Kustomization, or renaming one would update all its objects.
fn without_labels_of_flux(mut object: Value) -> Value {
    let labels = object["metadata"]["labels"].as_object_mut().unwrap();
    labels.retain(|key, _| !key.starts_with("kustomize.toolkit.fluxcd.io/name"));
    if labels.is_empty() {
        object["metadata"].as_object_mut().unwrap().remove("labels");
    }
    object
}
