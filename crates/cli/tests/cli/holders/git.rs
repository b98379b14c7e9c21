use serde_json::json;

use super::repository::*;

fn two_clusters() -> Repository {
    Repository::new()
        .with("clusters/shop.yaml", shop())
        .with("clusters/depot.yaml", cluster("depot", "v1.33.2"))
}

#[test]
fn a_file_that_the_history_lacks_matters_only_if_it_is_needed() {
    let forget = |file| {
        format!(
            "id=$(git rev-parse HEAD:{file}) && rm -f .git/objects/$(echo $id | cut -c1-2)/$(echo $id | cut -c3-)"
        )
    };
    let repository =
        two_clusters().with("clusters/image.bin", "large").with("docs/large.yaml", "large: true").committed();
    let repository = repository
        .after(&forget("clusters/image.bin"))
        .after(&forget("docs/large.yaml"))
        .after("rm clusters/shop.yaml");
    let check =
        |repository: &Repository| repository.shell("bulkhead check clusters --base-ref HEAD --format json");
    assert_eq!(
        plan_of(&check(&repository).finds(0, &["warn cluster-destroyed DELETE shop"])),
        ["fleet/shop: destroyed"]
    );
    check(&repository.after(&forget("clusters/shop.yaml"))).cannot_check("clusters/shop.yaml");
}

#[test]
fn a_manifest_that_becomes_unreadable_is_not_destroyed_and_hides_no_other() {
    let word = "ENC[AES256_GCM,data:AAAA]";
    let sops = json!({"apiVersion": word, "kind": word, "metadata": {"name": word}, "sops": {}}).to_string();
    for text in
        [&sops, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "\0GITCRYPT\0data"]
    {
        let repository =
            two_clusters().committed().after("rm clusters/*").with("clusters/shop.enc.yaml", text);
        repository.plans(&["fleet/depot: destroyed", "fleet/shop: mayChange"]);
    }
}

#[test]
fn a_file_that_was_broken_before_stops_nothing() {
    let repository = two_clusters()
        .with("examples/a.yaml", "apiVersion: v1\nkind: [")
        .committed()
        .after("rm clusters/shop.yaml");
    repository.plans(&["fleet/shop: destroyed"]).says("broken before the change too");
    repository.with("examples/a.yaml", "apiVersion: v2\nkind: [").check("").cannot_check("examples/a.yaml");
}

#[test]
fn a_holder_is_followed_out_of_the_paths_and_a_renamed_path_keeps_its_past() {
    let repository =
        || two_clusters().with("mgmt/sync.yaml", kustomization("all", "./clusters", json!({}))).committed();
    let run = repository()
        .after("rm clusters/shop.yaml")
        .shell("cd mgmt && bulkhead check . --base-ref HEAD --format json");
    assert_eq!(
        (plan_of(&run), run.json()["findings"][0]["file"].take()),
        (vec!["fleet/shop: destroyed".to_owned()], json!("../clusters/shop.yaml"))
    );
    let run = repository()
        .after("git mv clusters/shop.yaml mgmt")
        .shell("bulkhead check clusters --base-ref HEAD --format json");
    assert_eq!(plan_of(&run.says("outside the paths")), ["fleet/shop: mayBeDestroyed"]);
    let run = repository()
        .after("git mv clusters fleet && rm fleet/shop.yaml")
        .shell("bulkhead check fleet --base-ref HEAD --format json");
    assert_eq!(plan_of(&run), ["fleet/shop: destroyed"]);
}

#[test]
fn a_glob_stands_for_what_it_matched_at_the_base_and_a_choice_of_files_does_not() {
    let repository = ["a", "b", "c", "d"].into_iter().fold(Repository::new(), |it, name| {
        it.with(&format!("sites/{name}/cluster.yaml"), cluster(name, "v1.33.2"))
    });
    let repository = repository.committed().after("rm -r sites/d");
    let plan =
        |paths| plan_of(&repository.shell(&format!("bulkhead check {paths} --base-ref HEAD --format json")));
    assert_eq!(
        [plan("sites/*"), plan("sites/*/cluster.yaml")],
        [["fleet/d: destroyed"], ["fleet/d: destroyed"]]
    );
    assert_eq!([plan("sites/a sites/b"), plan("sites/a"), plan("sites/a/cluster.yaml")], [[""; 0]; 3]);
}

#[test]
fn a_submodule_counts_whether_it_is_checked_out_removed_or_absent() {
    let repository = || {
        let add = "git init -q ../site && git -C ../site add . && git -C ../site commit -qm one && git -c protocol.file.allow=always submodule -q add ../site site";
        Repository::new()
            .with("../site/shop.yaml", shop())
            .with("depot.yaml", cluster("depot", "v1.33.2"))
            .committed()
            .after(add)
            .committed()
    };
    repository().after("git submodule -q deinit site").plans(&[]);
    repository().after("git rm -q site").plans(&["fleet/shop: destroyed"]);
    repository()
        .after("git submodule -q deinit site && rm -rf .git/modules depot.yaml")
        .plans(&["fleet/depot: destroyed"])
        .says("lacks the commit");
}

#[test]
fn a_sparse_checkout_keeps_the_holders_that_it_leaves_out() {
    Repository::new()
        .with("sync/fleet.yaml", kustomization("fleet", "./clusters", json!({"prune": false})))
        .with("clusters/shop.yaml", shop())
        .with("clusters/depot.yaml", cluster("depot", "v1.33.2"))
        .committed()
        .after("git sparse-checkout set clusters && rm clusters/depot.yaml")
        .plans(&["fleet/depot: leftRunning"]);
}
