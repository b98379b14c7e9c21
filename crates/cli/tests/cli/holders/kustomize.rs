use std::sync::atomic::Ordering;

use serde_json::json;

use super::charts::serve;
use super::repository::*;
use crate::support::pool;

fn upgrade(version: &str) -> String {
    format!(
        "patches: [{{target: {{kind: Cluster}}, patch: '- {{op: replace, path: /spec/topology/version, value: {version}}}'}}]"
    )
}

fn two_roots(repository: Repository) -> Repository {
    ["shop", "depot"].into_iter().fold(repository, |repository, name| {
        let repository = repository.with(&format!("{name}/cluster.yaml"), cluster(name, "v1.33.2"));
        repository.with(
            &format!("{name}/kustomization.yaml"),
            format!("resources: [cluster.yaml]\n{}", upgrade("v1.33.3")),
        )
    })
}

#[test]
fn without_a_builder_a_changed_patch_may_change_the_clusters_that_it_reaches() {
    let repository = || two_roots(Repository::new()).committed();
    repository().after("echo '\n# A comment.' >> shop/kustomization.yaml").plans(&[]);
    repository()
        .after("sed -i.old s/v1.33.3/v1.34.1/ shop/kustomization.yaml")
        .plans(&["fleet/shop: mayChange"])
        .says("nor kubectl");
    repository()
        .after("echo '\nnamespace: retail' >> shop/kustomization.yaml")
        .plans(&["fleet/shop: destroyed", "retail/shop: created"]);
}

#[test]
fn a_line_in_resources_creates_and_destroys_a_cluster_whose_files_stay() {
    let listing = |resources| {
        two_roots(Repository::new()).with("kustomization.yaml", format!("resources: {resources}"))
    };
    listing("[shop, depot]")
        .committed()
        .with("kustomization.yaml", "resources: [depot]")
        .plans(&["fleet/shop: destroyed"]);
    listing("[depot]")
        .committed()
        .with("kustomization.yaml", "resources: [shop, depot]")
        .plans(&["fleet/shop: created"]);
    listing("[shop, depot]").committed().after("rm kustomization.yaml").plans(&[]);
    listing("[shop, depot]")
        .committed()
        .after("rm -r shop")
        .plans(&["fleet/shop: mayBeDestroyed"])
        .says("which does not exist");
}

#[test]
#[ignore = "needs kubectl: make e2e"]
fn with_renderers_a_root_that_does_not_build_puts_only_its_own_clusters_in_doubt() {
    let repository = two_roots(Repository::with_renderers()).committed();
    let repository = repository.after("sed -i.old s/replace/wrong/ shop/kustomization.yaml && sed -i.old s/v1.33.3/v1.34.1/ depot/kustomization.yaml");
    let run = repository.check("").says("Kustomize cannot build this");
    assert_eq!(
        (plan_of(&run), run.code),
        (vec!["fleet/depot: upgraded v1.34.1".to_owned(), "fleet/shop: mayChange".to_owned()], 0)
    );
    repository.check("--kustomize").cannot_check("shop/kustomization.yaml");
}

#[test]
#[ignore = "needs kubectl: make e2e"]
fn with_renderers_a_finding_has_its_line_unless_a_patch_set_the_field() {
    let place = |networks, more: &str| {
        let repository = Repository::with_renderers().with("base/pool.yaml", pool("a", networks));
        let repository = repository.with(
            "prod/kustomization.yaml",
            format!("resources: [../base/pool.yaml]\nnamePrefix: eu-\n{more}"),
        );
        let report = repository
            .shell("bulkhead check . --format json")
            .finds(1, &["deny blank-network CREATE eu-a"])
            .json();
        (report["findings"][0]["file"].clone(), report["findings"][0]["line"].clone())
    };
    assert_eq!(place("['']", ""), (json!("base/pool.yaml"), json!(12)));
    let patch = json!([{"op": "replace", "path": "/spec/providerSpec/value/cloudProviderSpec/networks/0", "value": ""}]);
    assert_eq!(
        place("[net]", &format!("patches: [{{target: {{kind: Machine}}, patch: '{patch}'}}]")),
        (json!("base/pool.yaml"), json!(null))
    );
}

#[test]
#[ignore = "needs kubectl: make e2e"]
fn with_renderers_a_remote_base_is_pulled_or_fetched_only_on_request() {
    let repository = Repository::with_renderers().with("../served/shop.yaml", shop());
    let (address, requests) = serve(repository.0.path("served"));
    let overlay = |version| format!("resources: ['{address}/shop.yaml']\n{}", upgrade(version));
    let repository = repository
        .with("shop/kustomization.yaml", overlay("v1.33.3"))
        .committed()
        .with("shop/kustomization.yaml", overlay("v1.34.1"));
    repository.plans(&["/shop: mayChange"]).says("remote base");
    let repository = repository
        .with(&format!("../pulled/{}/shop.yaml", address.replace("http://", "").replace(':', "/")), shop());
    assert_eq!(plan_of(&repository.check("--charts ../pulled")), ["fleet/shop: upgraded v1.34.1"]);
    assert_eq!(requests.load(Ordering::SeqCst), 0);
    for option in ["--fetch", "--kustomize"] {
        assert_eq!(plan_of(&repository.check(option)), ["fleet/shop: upgraded v1.34.1"], "{option}");
    }
}

#[test]
#[ignore = "needs kubectl: make e2e"]
fn with_renderers_a_kustomization_reads_and_runs_nothing_from_outside_the_repository() {
    let start =
        Repository::with_renderers().with("../outside.yaml", config_map("a", "a", json!({"a": "hunter2"})));
    let (address, requests) = serve(start.0.path(""));
    let mut repository =
        start.with("shop.yaml", shop()).with(".gitignore", "ignored.txt").with("ignored.txt", "hunter2");
    repository =
        repository.after("ln -s ../outside.yaml link.yaml").committed().after("echo hunter2 > .git/token");
    let absolute = repository.0.path("outside.yaml").display().to_string();
    let function = json!({"config.kubernetes.io/function": "exec: {path: ./run.sh}"});
    let plugin = json!({"apiVersion": "example.com/v1", "kind": "Run", "metadata": {"name": "a", "annotations": function}});
    for file in [
        "../outside.yaml",
        "link.yaml",
        &absolute,
        ".git/token",
        "ignored.txt",
        &format!("{address}/outside.yaml"),
    ] {
        let own_plugin = json!({"apiVersion": "builtin", "kind": "ConfigMapGenerator", "metadata": {"name": "a"}, "files": [file]});
        for fields in [
            json!({"resources": ["shop.yaml", file]}),
            json!({"configMapGenerator": [{"name": "a", "files": [format!("key={file}")]}]}),
            json!({"CONFIGMAPGENERATOR": [{"name": "a", "Files": [file]}]}),
            json!({"patches": [{"path": file}]}),
            json!({"generators": [own_plugin.to_string(), plugin.to_string()]}),
        ] {
            let kustomization = patched(json!({"resources": ["shop.yaml"], "namePrefix": "a-"}), fields);
            repository = repository.with("kustomization.yaml", &kustomization);
            let run = repository.shell("bulkhead objects . --show-secrets").says("kind: Cluster");
            assert!(
                !(run.stdout + &run.stderr).contains("hunter2") && requests.load(Ordering::SeqCst) == 0,
                "{kustomization}"
            );
        }
    }
}

#[test]
#[ignore = "needs kubectl and helm: make e2e"]
fn with_renderers_a_kustomization_s_chart_gets_its_patches() {
    let overlay = |version| {
        format!("namespace: fleet\nhelmCharts: [{{name: edge, releaseName: shop}}]\n{}", upgrade(version))
    };
    let repository =
        Repository::with_renderers().with_chart("charts/edge").with("kustomization.yaml", overlay("v1.33.3"));
    repository
        .committed()
        .with("kustomization.yaml", overlay("v1.34.1"))
        .plans(&["fleet/shop: upgraded v1.34.1"]);
}

#[test]
fn a_remote_cluster_chart_is_planned_beside_other_clusters_and_below_an_overlay() {
    let chart = json!({"name": "openstack-cluster", "repo": "https://charts.example", "releaseName": "depot", "namespace": "fleet"});
    let repository = || {
        Repository::new()
            .with("base/shop.yaml", shop())
            .with("base/kustomization.yaml", json!({"resources": ["shop.yaml"], "helmCharts": [chart, {"repo": "https://charts.example"}]}))
            .with("prod/kustomization.yaml", "resources: [../base]")
            .committed()
    };
    repository().with("base/kustomization.yaml", "resources: [shop.yaml]").plans(&["fleet/depot: destroyed"]);
    repository()
        .with("prod/kustomization.yaml", "{namespace: fleet, resources: [../base]}")
        .plans(&["fleet/depot: mayChange"]);
}

#[test]
fn a_cluster_that_leaves_a_file_as_that_is_included_is_missed() {
    let repository = Repository::new().with("own/kustomization.yaml", "resources: []");
    let repository =
        repository.with("all.yaml", format!("{}\n---\n{}", shop(), cluster("depot", "v1.33.2"))).committed();
    repository
        .with("own/kustomization.yaml", "resources: [../all.yaml]")
        .with("all.yaml", shop())
        .plans(&["fleet/depot: destroyed"]);
}

#[test]
#[ignore = "needs kubectl: make e2e"]
fn with_renderers_a_folder_of_transformers_is_built() {
    let transformer = |prefix| json!({"apiVersion": "builtin", "kind": "PrefixSuffixTransformer", "metadata": {"name": "a"}, "prefix": prefix, "fieldSpecs": [{"path": "metadata/name"}]});
    Repository::with_renderers()
        .with("own/shop.yaml", shop())
        .with("own/kustomization.yaml", "{resources: [shop.yaml], transformers: [../names]}")
        .with("names/kustomization.yaml", "resources: [prefix.yaml]")
        .with("names/prefix.yaml", transformer("a-"))
        .committed()
        .with("names/prefix.yaml", transformer("b-"))
        .plans(&["fleet/a-shop: destroyed", "fleet/b-shop: created"]);
}

#[test]
#[ignore = "needs kubectl: make e2e"]
fn with_renderers_no_link_leads_a_build_out_of_the_repository() {
    let repository = Repository::with_renderers();
    let outside = repository.0.path("outside.yaml").display().to_string();
    let (deep, up) = ("d/".repeat(14), "../".repeat(14));
    let generator =
        json!({"configMapGenerator": [{"name": "a", "files": [format!("a=link/{up}{}", &outside[1..])]}]});
    let repository = repository
        .with("../outside.yaml", cluster("swordfish", "v1.33.2"))
        .with(&format!("{deep}keep"), "")
        .with(&outside[1..], "a: decoy")
        .with("kustomization.yaml", generator)
        .after(&format!("ln -s {deep} link && mkdir plain && ln -s {outside} plain/linked.yaml"))
        .committed();
    let run = repository
        .shell("bulkhead objects . ; bulkhead objects plain --kustomize")
        .says("outside the repository");
    assert!(!run.stdout.contains("swordfish"), "{}", run.stdout);
}
