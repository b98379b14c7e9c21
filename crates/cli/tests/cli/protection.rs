//! Changes and deletions that would remove a protected Cluster, its pools or its holders.

use serde_json::{Value, json};

use crate::fleet::{Edits, PROTECT, cluster, kustomization, namespace, pool, release, site};
use crate::mock::Mock;
use crate::site::Site;
use crate::support::{Desk, Run, checkout};

const POLICIES: &str = "--policy protected-cluster,protected-pools,deletion-budget";
const CLUSTER_DENIED: &str = "deny deletion-of-protected DELETE shop";

fn change(before: &[&Value], after: &[&Value]) -> Run {
    site(after).desk_after(&site(before)).check(&format!("new --base old --allow-empty {POLICIES}"))
}

#[test]
fn each_mark_denies_the_removal() {
    let shop = cluster("shop");
    let of_kubermatic =
        json!({"apiVersion": "kubermatic.k8c.io/v1", "kind": "Cluster", "metadata": {"name": "shop"}});
    for marked in [
        shop.protected(),
        shop.labelled("giantswarm.io/prevent-deletion", ""),
        of_kubermatic.annotated("policy.k8c.io/prevent-deletion", "true"),
    ] {
        change(&[&marked], &[]).finds(1, &[CLUSTER_DENIED]);
    }
    let home = namespace().protected();
    change(&[&home, &shop], &[&home]).finds(1, &[CLUSTER_DENIED]).says("on Namespace fleet");
    change(&[&shop], &[]).finds(0, &[]);
}

#[test]
fn what_the_same_change_does_to_the_namespace_lifts_nothing() {
    let (home, shop) = (namespace().protected(), cluster("shop"));
    change(&[&home, &shop], &[&home.labelled(PROTECT, "false")])
        .finds(1, &[CLUSTER_DENIED])
        .says("The protection still applies if the same change removes it.");
    let run = change(&[&home, &shop], &[&namespace()]);
    assert!(!run.stdout.contains("Safe order"), "{}", run.stdout);
    run.finds(1, &["deny namespace-mark-dropped UPDATE fleet", CLUSTER_DENIED]);
    change(&[&home, &shop], &[]).finds(
        1,
        &[
            "deny deletion-of-protected DELETE fleet",
            "deny holds-protected-cluster DELETE fleet",
            CLUSTER_DENIED,
        ],
    );
}

#[test]
fn a_mark_that_arrives_with_the_removal_denies_it_as_admission_would() {
    change(&[&namespace(), &cluster("shop")], &[&namespace().protected()]).finds(1, &[CLUSTER_DENIED]);
}

#[test]
fn writing_false_passes_and_so_does_the_removal_after_it() {
    let (home, shop, workers) = (namespace().protected(), cluster("shop"), pool("shop", "workers", 3));
    let (lifted, open) = (shop.labelled(PROTECT, "false"), home.labelled(PROTECT, "false"));
    for marked in [&shop, &shop.protected()] {
        change(&[&home, marked, &workers], &[&home, &lifted, &workers]).finds(0, &[]);
    }
    change(&[&home, &lifted, &workers], &[&home]).finds(0, &[]);
    change(&[&home, &shop, &workers], &[&open, &shop, &workers]).finds(0, &[]);
    change(&[&open, &shop, &workers], &[]).finds(0, &[]);
}

#[test]
fn a_cluster_that_the_sync_keeps_is_not_denied_but_its_pool_and_namespace_are() {
    for (key, value) in [
        ("kustomize.toolkit.fluxcd.io/prune", "disabled"),
        ("argocd.argoproj.io/sync-options", "Validate=false, Prune=false"),
        ("helm.sh/resource-policy", "keep"),
    ] {
        let (shop, workers) = (cluster("shop").protected().annotated(key, value), pool("shop", "workers", 3));
        change(&[&shop, &workers.annotated(key, value)], &[]).finds(0, &[]);
        change(&[&namespace(), &shop, &workers], &[]).finds(
            1,
            &["deny holds-protected-cluster DELETE fleet", "deny pool-of-protected-cluster DELETE workers"],
        );
    }
}

#[test]
fn a_needed_pool_stays_whatever_the_same_change_does_to_the_mark() {
    let (shop, workers) = (cluster("shop").protected(), pool("shop", "workers", 3));
    let denied = "deny pool-of-protected-cluster DELETE workers";
    change(&[&shop, &workers], &[&shop]).finds(1, &[denied]);
    change(&[&shop, &workers], &[&shop.labelled(PROTECT, "false")]).finds(1, &[denied]);
    change(&[&shop, &workers], &[&cluster("shop")]).finds(1, &[denied, "warn mark-dropped UPDATE shop"]);
    change(&[&shop, &workers], &[]).finds(1, &[CLUSTER_DENIED, denied]);
    change(&[&shop, &pool("shop", "workers", 0)], &[&shop]).finds(0, &[]);
}

#[test]
fn only_a_pool_that_the_change_leaves_is_a_successor() {
    let shop = cluster("shop").protected();
    let [blue, green] = ["blue", "green"].map(|name| pool("shop", name, 3));
    let denied =
        ["deny pool-of-protected-cluster DELETE blue", "deny pool-of-protected-cluster DELETE green"];
    change(&[&shop, &blue, &green], &[&shop]).finds(1, &denied);
    change(&[&shop, &blue, &green], &[&shop, &pool("shop", "green", 1)]).finds(1, &denied[..1]);
    change(&[&shop, &blue, &green], &[&shop, &green]).finds(0, &[]);
    change(&[&shop, &blue], &[&shop, &green]).finds(0, &[]);
    let desk =
        Desk::new().with("pools.yaml", site(&[&blue, &green]).text()).with("shop.yaml", shop.to_string());
    desk.check("--delete pools.yaml --context shop.yaml").finds(1, &denied);
}

#[test]
fn a_topology_keeps_its_pool_while_its_namespace_is_unmarked() {
    let before = Site::from_class().with(namespace().protected());
    let after = before.clone().set("Cluster.spec.topology.workers", json!({}));
    let unmarked = after.clone().set("Namespace.metadata.labels", json!({PROTECT: "false"}));
    for after in [after, unmarked] {
        after.after(&before).finds(1, &["deny pool-of-protected-cluster UPDATE shop"]);
    }
}

#[test]
fn a_holder_stays_if_the_files_show_what_it_holds() {
    let (top, chart) = (kustomization("all"), release("shop"));
    let (held, shop) = (chart.held_by(&top), cluster("shop").protected().held_by(&chart));
    change(&[&top, &held, &shop], &[&held, &shop])
        .finds(1, &["deny holds-protected-cluster DELETE all"])
        .says("through HelmRelease flux-system/shop");
    let run = change(&[&chart, &shop], &[]);
    assert!(!run.stdout.contains("Safe order"), "{}", run.stdout);
    run.finds(1, &["deny holds-protected-cluster DELETE shop", CLUSTER_DENIED]);

    let mut suspended = chart.clone();
    suspended["spec"]["suspend"] = true.into();
    change(&[&suspended, &shop], &[&shop]).finds(0, &[]);
    change(&[&release("add-on"), &chart, &shop], &[&chart, &shop]).finds(0, &[]);

    let of_rancher =
        json!({"apiVersion": "provisioning.cattle.io/v1", "kind": "Cluster", "metadata": shop["metadata"]});
    change(&[&of_rancher.labelled(PROTECT, "false"), &shop], &[&shop])
        .finds(1, &["deny holds-protected-cluster DELETE shop"]);
}

#[test]
fn a_deleted_manifest_inherits_unless_its_status_says_that_it_never_came_up() {
    let mut failed = cluster("shop");
    failed["status"] = json!({"phase": "Failed"});
    let desk = Desk::new()
        .with("home.yaml", namespace().protected().to_string())
        .with("shop.yaml", cluster("shop").to_string())
        .with("failed.yaml", failed.to_string());
    let arguments = format!("--delete shop.yaml --context home.yaml {POLICIES}");
    let linked = desk.check(&arguments).finds(1, &[CLUSTER_DENIED]);
    desk.check("--delete failed.yaml --context home.yaml").finds(0, &[]);
    if cfg!(feature = "modules") {
        let mut command = desk.command(&format!("check --format json {arguments} --modules"));
        assert_eq!(Run::of(command.arg(checkout("artifacts/wasm"))).stdout, linked.stdout);
    }
}

#[test]
fn with_a_cluster_its_marks_and_ages_decide() {
    let shop = cluster("shop");
    let [blue, green] = ["blue", "green"].map(|name| pool("shop", name, 3));
    let change = |stored: &[&Value], before: &[&Value], after: &[&Value]| {
        let desk = Mock::start(site(stored).0, &[]).desk;
        let desk = desk.with("old.yaml", site(before).text()).with("new.yaml", site(after).text());
        desk.check(&format!("new.yaml --base old.yaml --cluster --allow-empty {POLICIES}"))
    };
    let (home, open) = (namespace().protected().stored(), namespace().labelled(PROTECT, "false"));
    change(&[&home, &shop.stored()], &[&namespace(), &shop], &[&open]).finds(1, &[CLUSTER_DENIED]);
    change(&[&home, &shop.labelled(PROTECT, "false").stored()], &[&shop.protected()], &[]).finds(0, &[]);
    // The Cluster has already been retired by hand.
    change(&[&home, &cluster("other").stored()], &[&shop.protected()], &[]).finds(0, &[]);

    let stored = [&home, &shop.stored(), &blue.stored(), &green.stored_since("2025-01-01")];
    change(&stored, &[&blue, &green], &[&pool("shop", "green", 4)]).finds(0, &[]);
    change(&stored, &[&blue, &green], &[&pool("shop", "blue", 4)])
        .finds(1, &["deny pool-of-protected-cluster DELETE green"]);
}
