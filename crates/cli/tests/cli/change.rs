//! `--base` and `--delete`.

use serde_json::{Value, json};

use crate::mock::Mock;
use crate::site::{self, Site};
use crate::support::{BLANK, Desk, Run, blank_pool, cluster, documents, object, pool, secret, user_of};

const DENIED: &str = "deny credentials-needed DELETE login";
const WARNED: &str = "warn credentials-needed DELETE login";

fn change(before: &str, after: &str) -> Run {
    Desk::new().with("old/all.yaml", before).with("new/all.yaml", after).check("new --base old")
}

#[test]
fn only_the_difference_is_judged() {
    change(&pool("a", "[net]"), &pool("a", "[]")).finds(1, &["deny no-network UPDATE a"]);
    change(&pool("b", "[net]"), &blank_pool()).finds(1, &[BLANK]);
    change(&blank_pool(), &blank_pool().replace("cx23", "cx33")).finds(0, &[]);
    let reordered = blank_pool().replace("kind: Machine\n", "") + "kind: 'Machine' # moved\n";
    assert_eq!(change(&blank_pool(), &reordered).finds(0, &[]).json()["checked"], 0);
}

#[test]
fn one_name_in_two_environments_is_compared_with_its_own_past() {
    let desk = Desk::new()
        .with("old/dev.yaml", pool("a", "[]"))
        .with("old/prod.yaml", pool("a", "[net]"))
        .with("dev.yaml", pool("a", "[]").replace("cx23", "cx33"))
        .with("prod.yaml", pool("a", "[net]"));
    assert_eq!(desk.check(". --base old").finds(0, &[]).json()["checked"], 1);
}

#[test]
fn deleting_something_whose_user_stays_is_denied_at_its_old_place() {
    let run = change(&documents(&[&secret(), &user_of("login")]), &documents(&[&user_of("login")]));
    assert_eq!(run.finds(1, &[DENIED]).json()["findings"][0]["file"], "old/all.yaml");
}

#[test]
fn a_user_that_moves_on_in_the_same_change_is_not_in_the_way() {
    change(&documents(&[&secret(), &user_of("login")]), &documents(&[&user_of("other")])).finds(0, &[]);
}

#[test]
fn what_is_only_context_stays() {
    let desk =
        Desk::new().with("secret.yaml", secret().to_string()).with("user.yaml", user_of("login").to_string());
    desk.check("--delete secret.yaml --context user.yaml").finds(1, &[DENIED]);
    desk.check("--delete secret.yaml user.yaml --context .").finds(0, &[WARNED]);
}

#[test]
fn a_whole_cluster_with_its_namespace_gets_a_safe_order() {
    let reference = json!({"apiVersion": "infrastructure.cluster.x-k8s.io/v1beta1", "kind": "NutanixCluster", "name": "edge"});
    let mut running = cluster("edge", json!({"infrastructureRef": reference}));
    running["status"] = json!({"infrastructureReady": true});
    let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "default"}});
    let all = documents(&[&namespace, &secret(), &user_of("login"), &running]);
    let run = change(&all, "")
        .says("delete Cluster default/edge, then NutanixCluster default/edge, then Secret default/login,");
    assert_eq!((run.findings().len(), run.code), (4, 0));
    // Deleting the Namespace would delete the running Cluster too, so it must still be denied.
    assert_eq!(change(&documents(&[&namespace, &running]), &documents(&[&running])).code, 1);
}

#[test]
fn objects_that_a_tool_is_told_to_keep_are_not_deleted() {
    let marked = |mut object: Value, (map, key, value): (&str, &str, &str)| {
        object["metadata"][map] = json!({key: value});
        object
    };
    let user = user_of("login");
    for mark in [
        ("annotations", "kustomize.toolkit.fluxcd.io/prune", "disabled"),
        ("labels", "kustomize.toolkit.fluxcd.io/prune", "disabled"),
        ("annotations", "kustomize.toolkit.fluxcd.io/ssa", "Ignore"),
        ("annotations", "argocd.argoproj.io/sync-options", "Validate=false, Prune=false"),
        ("annotations", "helm.sh/resource-policy", "keep"),
    ] {
        change(&documents(&[&marked(secret(), mark), &user]), &documents(&[&user]))
            .finds(0, &[])
            .says("told to keep");
        change(&documents(&[&secret(), &marked(user.clone(), mark)]), "").finds(1, &[DENIED]);
    }
}

#[test]
fn a_broken_file_does_not_look_like_a_deletion() {
    let user = documents(&[&user_of("login")]);
    let run = change(&documents(&[&secret(), &user_of("login")]), &format!("{user}---\nkind: [Secret\n"));
    run.finds(2, &[]).says("not judged as deleted, because new/all.yaml cannot be read");
}

#[test]
fn a_write_that_only_a_pruned_object_is_in_the_way_of_is_a_warning() {
    let example = |file| {
        std::fs::read_to_string(crate::support::checkout("examples/duplicate-cluster-name").join(file))
            .unwrap()
    };
    let run =
        change(&example("context.yaml"), &example("refused.yaml")).says("a sync applies before it prunes");
    assert_eq!(run.code, 0);
}

#[test]
fn making_one_environment_equal_to_another_s_past_is_a_change() {
    let desk = Desk::new()
        .with("old/dev.yaml", pool("a", "[]"))
        .with("old/prod.yaml", pool("a", "[net]"))
        .with("new/dev.yaml", pool("a", "[]"))
        .with("new/prod.yaml", pool("a", "[]"));
    for arguments in ["new --base old", "new/dev.yaml new/prod.yaml --base old/dev.yaml --base old/prod.yaml"]
    {
        desk.check(arguments).finds(1, &["deny no-network UPDATE a"]);
    }
}

#[test]
fn a_change_denies_what_admission_can_only_warn_of_if_the_helm_pool_stays() {
    let reference =
        json!({"apiGroup": "infrastructure.cluster.x-k8s.io", "kind": "OrchardMachineTemplate", "name": "t"});
    let mut template = object("infrastructure.cluster.x-k8s.io/v1", "OrchardMachineTemplate", "t", json!({}));
    let spec = json!({"template": {"spec": {"infrastructureRef": reference}}});
    let mut pool = object("cluster.x-k8s.io/v1beta2", "MachineDeployment", "workers", spec);
    for object in [&mut template, &mut pool] {
        object["metadata"]["annotations"] = json!({"meta.helm.sh/release-name": "edge"});
    }
    let desk = Desk::new()
        .with("old/template.yaml", template.to_string())
        .with("old/pool.yaml", pool.to_string())
        .with("new/pool.yaml", pool.to_string());
    let linked = desk.check("new --base old").finds(1, &["deny template-needed DELETE t"]);
    if cfg!(feature = "modules") {
        let mut command = desk.command("check --format json new --base old --modules");
        assert_eq!(Run::of(command.arg(crate::support::checkout("artifacts/wasm"))).stdout, linked.stdout);
    }
    desk.check("--delete old/template.yaml --context new").finds(0, &["warn template-of-helm-pool DELETE t"]);
    change(&documents(&[&template, &pool]), "").finds(0, &["warn template-needed DELETE t"]);
}

#[test]
fn a_crowd_of_blockers_is_told_once_as_text_and_in_full_as_json() {
    let users =
        (0..500).map(|number| user_of("login").to_string().replace("edge", &format!("edge-{number:03}")));
    let desk = Desk::new()
        .with("secret.yaml", secret().to_string())
        .with("users.yaml", users.collect::<Vec<_>>().join("\n---\n"));
    let arguments = "--delete secret.yaml --context users.yaml";
    let text = desk.run(&format!("check {arguments}")).says("edge-004").says("... and 495 more").stdout;
    assert_eq!(
        (text.matches("NutanixCluster").count(), text.matches("Delete the Cluster first").count()),
        (5, 1)
    );
    assert_eq!(desk.check(arguments).findings().len(), 500);
}

#[test]
fn guarded_accounts_are_taken_from_the_values_and_change_no_finding() {
    let with = |values: &str| {
        let desk = Desk::new()
            .with("secret.yaml", secret().to_string())
            .with("user.yaml", user_of("login").to_string());
        desk.with("values.yaml", values)
            .check("--delete secret.yaml --context user.yaml --settings values.yaml")
    };
    with("guardedAccounts: ['ci:*']\npolicies: {credentials-in-use: {settings: {guardedAccounts: ['*']}}}")
        .finds(1, &[DENIED]);
    with("mode: protect\nguardedAccounts: [runner]")
        .cannot_check("values.yaml:2: guardedAccounts[0] must be namespace:name");
    with("controllerAccounts: [hive]")
        .cannot_check("values.yaml:1: controllerAccounts[0] must be namespace:name");
}

#[test]
fn only_the_command_line_can_say_that_a_cluster_has_not_been_running() {
    let posing = Site::plain().set("Cluster.metadata.annotations", json!({"bulkhead/status-known": ""}));
    let with_key = posing.clone().with(site::secret("shop-ca"));
    // A new Cluster in the same change must not excuse the deletion either.
    let beside_new = posing.clone().with(site::part("", "Cluster", "blog", json!({})));
    for (after, before, code, findings) in [
        (&beside_new, &with_key, 1, &["deny cluster-keys-needed DELETE shop-ca"][..]),
        (&posing, &with_key.clone().without("Cluster"), 0, &[]),
    ] {
        let desk = after.desk_after(before);
        let linked = desk.check("new --base old --policy cluster-secrets").finds(code, findings);
        if cfg!(feature = "modules") {
            let mut command =
                desk.command("check --format json new --base old --policy cluster-secrets --modules");
            assert_eq!(
                Run::of(command.arg(crate::support::checkout("artifacts/wasm"))).stdout,
                linked.stdout
            );
        }
    }
}

#[test]
fn a_part_is_guarded_by_the_status_that_its_cluster_is_known_to_have() {
    let (before, after) = (Site::plain(), Site::plain().without("OpenStackCluster"));
    after.after(&before.clone().without("Cluster")).finds(1, &["deny cluster-still-live DELETE shop"]);
    after.after(&before).finds(1, &["deny cluster-still-live DELETE shop"]);
    let exported = |site: &Site| site.clone().set("Cluster.metadata.uid", "1");
    exported(&after).after(&exported(&before)).finds(1, &["deny cluster-still-live DELETE shop"]);

    let check = |is_up: bool| {
        let stored = Site::plain()
            .set("Cluster.metadata.uid", "1")
            .set("Cluster.status.initialization.infrastructureProvisioned", is_up);
        let desk = Mock::start(stored.0, &[])
            .desk
            .with("old/all.yaml", before.text())
            .with("new/all.yaml", after.text());
        desk.check("new --base old --cluster --policy teardown-order")
    };
    check(true).finds(1, &["deny cluster-still-live DELETE shop"]);
    check(false).finds(0, &[]);
}
