//! `bulkhead check --cluster`, on a cluster in which nothing of bulkhead is installed.

use e2e::api::objects;
use e2e::{Cluster, Output, Run, built, checkout, eventually, example};
use serde_json::{Value, json};

/// This is more than one page of a list.
const SOUND_POOLS: usize = 501;

/// Returns each finding as `rule name`.
fn findings(output: &Output) -> Vec<String> {
    let report: Value = serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output}"));
    let brief =
        |it: &Value| format!("{} {}", it["rule"].as_str().unwrap(), it["object"]["name"].as_str().unwrap());
    report["findings"].as_array().unwrap().iter().map(brief).collect()
}

#[test]
fn the_command_line_reads_a_live_cluster() {
    let cluster = Cluster::pooled("cli");
    let check = |arguments: &str| {
        cluster.command(built("bulkhead"), &format!("check --cluster --format json {arguments}"))
    };

    let mut pool = objects(&example("hetzner-network/accepted.yaml")).remove(0);
    for index in 0..SOUND_POOLS {
        pool["metadata"]["name"] = json!(format!("sound-{index}"));
        cluster
            .api
            .create("/apis/cluster.k8s.io/v1alpha1/namespaces/kube-system/machinedeployments", &pool)
            .unwrap();
    }
    cluster.apply("kube-system", &example("hetzner-network/refused.yaml")).succeeds();
    let scan = check("--policy hetzner-network").run();
    assert_eq!(
        (scan.code, findings(&scan)),
        (Some(1), vec!["blank-network workers-blank".to_owned()]),
        "{scan}"
    );
    assert!(scan.stdout.contains(&format!("\"checked\": {}", SOUND_POOLS + 1)), "{scan}");

    cluster.create_namespace("prism");
    cluster.apply("prism", &example("credentials-in-use/context.yaml")).succeeds();
    let secret = checkout("examples/credentials-in-use/refused-delete.yaml");
    let deletion = check("--delete").arg(&secret).run();
    assert_eq!(findings(&deletion), ["credentials-needed prism-login"], "{deletion}");

    cluster.kubectl("-n prism create serviceaccount stranger").succeeds();
    let kubeconfig = cluster.kubeconfig_of("prism", "stranger");
    let blind = eventually("discovery to be open to all", || {
        check("--delete").arg(&secret).arg("--kubeconfig").arg(&kubeconfig).run().result()
    });
    assert_eq!(findings(&blind), ["lookup-failed prism-login"; 2], "one for each policy on Secrets: {blind}");
    assert!(
        blind.stderr.contains("not allowed to") && blind.stderr.contains("list nutanixclusters."),
        "{blind}"
    );
}

#[test]
fn a_deletion_is_followed_to_its_clusters_and_counted_by_the_api_server_s_clock() {
    let cluster = Cluster::pooled("cli-deletion");
    cluster.install_kinds("holders");
    let release = example("deletion-budget/refused-delete.yaml");
    let stores =
        objects(&example("deletion-budget/context.yaml")).into_iter().filter(|it| it["kind"] == "Cluster");
    let stores = String::from_iter(stores.map(|it| format!("---\n{it}\n")));
    cluster.seed(&release);
    cluster.seed(&stores);
    cluster.sandbox.write("release.yaml", &release);
    cluster.sandbox.write("stores.yaml", &stores);
    cluster.sandbox.write("values.yaml", "policies: {deletion-budget: {settings: {minAgeDays: 0}}}");
    let delete = |arguments: &str| {
        cluster.command(built("bulkhead"), &format!("check --cluster --delete {arguments}")).run()
    };

    let told = delete("release.yaml").succeeds();
    let last = "  Cluster retail/store-west, through HelmRelease retail/stores\n";
    assert!(told.stdout.contains("4 Clusters would go:") && told.stdout.ends_with(last), "{told}");
    assert_eq!(told.stderr, "");
    for (file, subject) in [("release.yaml", "stores"), ("stores.yaml", "store-north")] {
        let output = delete(&format!("{file} --format json --settings values.yaml"));
        assert_eq!(findings(&output), [format!("too-many-deletions {subject}")], "{output}");
    }

    cluster.kubectl("label namespace retail bulkhead/protect=true").succeeds();
    let output = delete("release.yaml --format json");
    assert_eq!(findings(&output), ["holds-protected-cluster stores"; 4], "{output}");
    cluster
        .kubectl(r#"-n retail patch helmrelease stores --type=merge -p {"spec":{"suspend":true}}"#)
        .succeeds();
    assert!(delete("release.yaml").succeeds().stdout.ends_with("No Cluster would go.\n"));
}
