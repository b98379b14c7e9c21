use serde_json::json;

use super::repository::*;
use crate::site::Site;
use crate::support::{secret, user_of};

/// Each of two management clusters has a Flux of its own, and a Secret of one name.
fn two_management_clusters() -> Repository {
    ["eu", "us"].into_iter().fold(Repository::new(), |repository, name| {
        repository
            .with(
                &format!("clusters/{name}/sync.yaml"),
                kustomization("flux-system", &format!("./clusters/{name}"), json!({})),
            )
            .with(&format!("clusters/{name}/secret.yaml"), secret())
    })
}

#[test]
fn what_one_management_cluster_needs_is_no_concern_of_another() {
    let repository = || two_management_clusters().with("clusters/eu/user.yaml", user_of("login")).committed();
    repository().after("rm clusters/us/secret.yaml").check("").finds(0, &[]);
    repository()
        .after("rm clusters/eu/secret.yaml")
        .check("")
        .finds(1, &["deny credentials-needed DELETE login"]);
}

#[test]
fn a_cluster_that_moves_to_another_management_cluster_or_loses_its_namesake_is_destroyed() {
    let repository = || two_management_clusters().with("clusters/eu/shop.yaml", shop());
    let moved = repository().committed().after("git mv clusters/eu/shop.yaml clusters/us");
    let plan = moved.plans(&["fleet/shop: destroyed", "fleet/shop: created"]).json()["plan"].take();
    assert_eq!(
        [0, 1].map(|it| plan["clusters"][it]["managementCluster"].clone()),
        ["clusters/eu", "clusters/us"]
    );
    repository()
        .with("clusters/us/shop.yaml", shop())
        .committed()
        .after("rm clusters/us/shop.yaml")
        .plans(&["fleet/shop: destroyed"]);
}

#[test]
fn a_workload_cluster_s_add_ons_are_judged_apart() {
    let remote = kustomization(
        "addons",
        "./addons",
        json!({"kubeConfig": {"secretRef": {"name": "shop-kubeconfig"}}}),
    );
    let repository = Repository::new()
        .with("mgmt/sync.yaml", remote)
        .with("mgmt/user.yaml", user_of("login"))
        .with("addons/secret.yaml", secret())
        .with("addons/other.yaml", config_map("a", "a", json!({})));
    repository.committed().after("rm addons/secret.yaml").check("").finds(0, &[]);
}

#[test]
fn renamed_management_clusters_keep_their_own_pasts() {
    let repository = two_management_clusters()
        .with("clusters/eu/shop.yaml", shop())
        .with("clusters/us/depot.yaml", cluster("depot", "v1.33.2"));
    let rename = |from, to| {
        format!("git mv clusters/{from} clusters/{to} && sed -i.old s,/{from},/{to}, clusters/{to}/sync.yaml")
    };
    repository.committed().after(&rename("eu", "west")).after(&rename("us", "east")).plans(&[]).finds(0, &[]);
}

#[test]
fn another_destination_may_change_a_cluster() {
    let sync = |spec| kustomization("shop", "./sites", spec);
    let repository =
        Repository::new().with("sites/shop.yaml", shop()).with("mgmt/sync.yaml", sync(json!({}))).committed();
    repository
        .with("mgmt/sync.yaml", sync(json!({"kubeConfig": {"secretRef": {"name": "hub"}}})))
        .plans(&["fleet/shop: mayChange"]);
}

#[test]
fn a_file_that_a_bootstrapped_flux_does_not_apply_is_not_known_to_run() {
    let marked = |name| {
        patched(cluster(name, "v1.33.2"), json!({"metadata": {"labels": {"bulkhead/protect": "true"}}}))
    };
    let repository = |name| {
        two_management_clusters()
            .with("clusters/eu/shop.yaml", marked("shop"))
            .with("docs/example.yaml", marked(name))
            .committed()
    };
    repository("shop").after("rm -r docs").plans(&[]);
    repository("example").after("rm -r docs").plans(&["fleet/example: mayBeDestroyed"]);
}

#[test]
fn a_bootstrap_cluster_that_starts_or_stops_applying_a_management_cluster_destroys_nothing() {
    let marked = patched(shop(), json!({"metadata": {"labels": {"bulkhead/protect": "true"}}}));
    let repository = || {
        let own_flux = kustomization("flux-system", "./kind", json!({}));
        two_management_clusters().with("clusters/eu/shop.yaml", &marked).with("kind/sync.yaml", own_flux)
    };
    let remote = |prune| {
        let spec = json!({"prune": prune, "kubeConfig": {"secretRef": {"name": "eu-kubeconfig"}}});
        kustomization("eu", "./clusters/eu", spec)
    };
    for file in ["boot/eu.yaml", "kind/eu.yaml", "clusters/us/eu.yaml"] {
        repository().committed().with(file, remote(true)).plans(&[]).finds(0, &[]);
        let removed = |prune| repository().with(file, remote(prune)).committed().after(&format!("rm {file}"));
        removed(false).plans(&[]);
        removed(true).plans(&["fleet/shop: mayBeDestroyed"]);
        let moved = repository().committed().after("cd clusters/eu && mkdir flux && mv sync.yaml flux");
        moved.with(file, patched(remote(true), json!({"spec": {"path": "./clusters/eu/flux"}}))).plans(&[]);
        let using = repository().with("clusters/eu/user.yaml", user_of("login")).committed();
        let run = using.with(file, remote(true)).after("rm clusters/eu/secret.yaml").check("");
        run.finds(1, &["deny credentials-needed DELETE login"]);
    }
}

#[test]
fn a_cluster_that_moves_from_a_parked_folder_to_an_applied_one_is_created() {
    let repository = two_management_clusters()
        .with("clusters/eu/shop.yaml", shop())
        .with("parked/depot.yaml", cluster("depot", "v1.33.2"));
    repository.committed().after("git mv parked/depot.yaml clusters/eu").plans(&["fleet/depot: created"]);
}

#[test]
fn a_copy_of_an_applied_cluster_and_a_template_are_not_known_to_run() {
    let marked = patched(shop(), json!({"metadata": {"labels": {"bulkhead/protect": "true"}}}));
    let repository = |file, object| {
        let applied = Repository::new().with("shop.yaml", application("shop", "sites", json!({})));
        applied.with("sites/shop.yaml", &marked).with(file, object).committed().after("rm -r old")
    };
    let earlier = patched(marked.clone(), json!({"spec": {"topology": {"version": "v1.32.1"}}}));
    repository("old/shop.yaml", earlier).plans(&["fleet/shop: mayBeDestroyed"]);
    repository("old/template.yaml", cluster("${CLUSTER_NAME}", "v1.33.2"))
        .plans(&["fleet/${CLUSTER_NAME}: mayBeDestroyed"]);
}

#[test]
fn a_parked_file_counts_as_moved_only_if_its_clusters_arrive() {
    let release = |name| helm_release("cluster", "openstack-cluster", json!({"releaseName": name}));
    let repository = |applied| {
        two_management_clusters()
            .with("clusters/eu/a.yaml", applied)
            .with("manual/prod.yaml", release("prod"))
    };
    repository(release("dev")).committed().after("rm -r manual").plans(&["fleet/prod: mayBeDestroyed"]);
    let moved =
        |name| repository(shop()).committed().after("rm -r manual").with("clusters/eu/b.yaml", release(name));
    moved("prod").plans(&["fleet/prod: created"]);
    assert!(plan_of(&moved("store").check("")).iter().any(|it| it.starts_with("fleet/prod: ")));

    let class = |site: Site| site.without("Cluster").text();
    let without_worker_class = Site::from_class().set("ClusterClass.spec.workers", json!({}));
    let repository = two_management_clusters()
        .with("clusters/eu/shop.yaml", &Site::from_class().0[2])
        .with("manual/class.yaml", class(Site::from_class()));
    let run = repository
        .committed()
        .after("rm -r manual")
        .with("clusters/eu/class.yaml", class(without_worker_class));
    assert_eq!(run.check("").says("worker class").code, 1);
}

#[test]
fn a_copy_s_kept_pool_does_not_need_the_copy_s_templates() {
    let copy = Site::plain()
        .set(
            "MachineDeployment.metadata.annotations",
            json!({"argocd.argoproj.io/sync-options": "Prune=false"}),
        )
        .text();
    let repository = Repository::new()
        .with("shop.yaml", application("shop", "sites", json!({})))
        .with("sites/shop.yaml", Site::plain().text())
        .with("old/shop.yaml", copy.replace("workers", "earlier"));
    repository.committed().after("rm -r old").plans(&["fleet/shop: mayBeDestroyed"]);
}

#[test]
fn a_parked_cluster_that_is_edited_as_it_moves_is_updated_and_hides_no_other() {
    let release = helm_release("edge", "vsphere-cluster", json!({}));
    let moved = |parked: String, new| {
        let repository =
            two_management_clusters().with("clusters/eu/depot.yaml", cluster("depot", "v1.33.2"));
        repository
            .with("manual/a.yaml", parked)
            .committed()
            .after("rm -r manual")
            .with("clusters/eu/a.yaml", new)
    };
    moved(shop().to_string(), cluster("shop", "v1.34.1")).plans(&["fleet/shop: upgraded v1.34.1"]);
    moved(format!("{}\n---\n{release}", shop()), shop()).plans(&["fleet/edge: mayBeDestroyed"]);
}

#[test]
fn a_shared_kustomization_does_not_put_one_management_cluster_inside_another() {
    let infra = kustomization("infra", "./infra", json!({}));
    let remote = json!({"kubeConfig": {"secretRef": {"name": "eu-kubeconfig"}}});
    let repository = Repository::new()
        .with("infra/a.yaml", config_map("a", "a", json!({})))
        .with("boot/eu.yaml", kustomization("eu", "./clusters/eu", remote));
    let repository = ["eu", "ap"].into_iter().fold(repository, |repository, name| {
        repository
            .with(&format!("clusters/{name}/kustomization.yaml"), "resources: [infra.yaml, shop.yaml]")
            .with(&format!("clusters/{name}/infra.yaml"), &infra)
            .with(&format!("clusters/{name}/shop.yaml"), shop())
    });
    let plan = plan_of(&repository.committed().after("rm -r clusters/ap").check(""));
    assert_eq!(plan, ["fleet/shop: mayBeDestroyed"]);
}

#[test]
fn a_removed_copy_does_not_excuse_the_parts_of_the_cluster_beside_it() {
    let depot = |site: Site| site.text().replace("shop", "depot");
    let repository = Repository::new()
        .with("shop.yaml", application("shop", "sites", json!({})))
        .with("sites/shop.yaml", shop())
        .with("manual/all.yaml", format!("{}\n{}", shop(), depot(Site::plain())));
    let run =
        repository.committed().with("manual/all.yaml", depot(Site::plain().without("OpenStackCluster")));
    run.check("")
        .finds(1, &["deny cluster-still-live DELETE depot", "warn cluster-may-be-destroyed DELETE shop"]);
}
