//! `--delete` ends with the Clusters that would go.

use serde_json::{Value, json};

use crate::fleet::{Edits, cluster, kustomization, namespace, release, site};
use crate::mock::Mock;
use crate::site::{Site, secret};
use crate::support::{Desk, Run};

/// A Kustomization over two releases, each with a Cluster, and one Cluster that nothing holds.
fn fleet() -> Vec<Value> {
    let [blog, shop] = ["blog", "shop"].map(|name| release(name).held_by(&kustomization("all")));
    let clusters =
        [cluster("blog").held_by(&blog), cluster("shop").held_by(&shop).protected(), cluster("lab")];
    [namespace(), kustomization("all"), blog, shop, release("add-on")].into_iter().chain(clusters).collect()
}

fn in_files(deleted: &[&Value], context: Vec<Value>, options: &str) -> Run {
    let desk = Desk::new().with("gone.yaml", site(deleted).text()).with("rest.yaml", Site(context).text());
    desk.run(&format!("check --delete gone.yaml --context rest.yaml {options}"))
}

fn in_cluster(deleted: &[&Value], objects: &[Value], refusals: &'static [(&str, u16)]) -> Run {
    let desk = Mock::start(objects.iter().map(Value::stored).collect(), refusals).desk;
    desk.with("gone.yaml", site(deleted).text()).run("check --delete gone.yaml --cluster")
}

#[track_caller]
fn ends_with(run: Run, ending: &str) -> Run {
    assert!(run.stdout.ends_with(&format!("\n\n{ending}\n")), "{}{}", run.stdout, run.stderr);
    run
}

#[test]
fn the_text_ends_with_each_cluster_and_its_holders() {
    let run = ends_with(
        in_cluster(&[&kustomization("all"), &cluster("lab")], &fleet(), &[]),
        "3 Clusters would go, 1 of them protected:
  Cluster fleet/shop (protected), through Kustomization flux-system/all, then HelmRelease flux-system/shop
  Cluster fleet/blog, through Kustomization flux-system/all, then HelmRelease flux-system/blog
  Cluster fleet/lab",
    );
    assert_eq!(run.says("denied[holds-protected-cluster]").code, 1);
}

#[test]
fn it_says_when_none_would_go_and_how_sure_that_is() {
    ends_with(in_cluster(&[&release("add-on")], &fleet(), &[]), "No Cluster would go.");
    ends_with(in_files(&[&secret("login")], fleet(), ""), "No Cluster would go.");
    ends_with(
        in_files(&[&release("add-on")], fleet(), ""),
        "No Cluster is known to go.\nFiles seldom show everything that is deleted with an object. \
         Add --cluster to ask the cluster.",
    );
    ends_with(
        in_cluster(&[&release("shop")], &fleet(), &[("/clusters", 403)]),
        "No Cluster is known to go.\nNot everything could be read, so this may leave Clusters out.",
    );
    ends_with(in_cluster(&[&release("shoq")], &fleet(), &[]), "No Cluster would go.").says(
        "the cluster does not have these, so deleting them deletes no Cluster: HelmRelease flux-system/shoq",
    );
}

#[test]
fn a_definition_a_workspace_and_an_owner_take_clusters_too() {
    let named = |api_version, kind, name| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}});
    let definition = |name| named("apiextensions.k8s.io/v1", "CustomResourceDefinition", name);
    let owner = named("platform.example/v1", "Environment", "lab");
    let mut objects = fleet();
    objects[7]["metadata"]["ownerReferences"] =
        json!([{"apiVersion": "platform.example/v1", "kind": "Environment", "name": "lab"}]);
    for (deleted, count, route) in [
        (definition("clusters.cluster.x-k8s.io"), 3, "CustomResourceDefinition"),
        (definition("helmreleases.helm.toolkit.fluxcd.io"), 2, "CustomResourceDefinition HelmRelease"),
        (named("management.cattle.io/v3", "FleetWorkspace", "fleet"), 3, "FleetWorkspace Namespace"),
        (namespace(), 3, "Namespace"),
        (owner, 1, "Environment"),
    ] {
        let report = in_files(&[&deleted], objects.clone(), "--format json -n fleet").json();
        let clusters = report["deletion"]["clusters"].as_array().unwrap();
        let kinds = clusters[0]["holders"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap());
        assert_eq!((clusters.len(), &*Vec::from_iter(kinds).join(" ")), (count, route));
    }
}

#[test]
fn every_format_has_the_clusters_and_keeps_their_names_as_text() {
    let awkward = cluster("<b>@all\n::error::x").held_by(&release("shop"));
    let run = |format| in_files(&[&release("shop")], vec![awkward.clone()], &format!("--format {format}"));
    let holder = json!({"group": "helm.toolkit.fluxcd.io", "kind": "HelmRelease", "namespace": "flux-system", "name": "shop"});
    let deletion = json!({"complete": false, "clusters": [{
        "group": "cluster.x-k8s.io", "kind": "Cluster", "namespace": "fleet", "name": r"<b>@all\n::error::x",
        "protected": false, "holders": [holder],
    }]});
    assert_eq!(run("json").json()["deletion"], deletion);
    assert_eq!(run("sarif").json()["runs"][0]["properties"]["deletion"], deletion);
    let xml = run("junit").stdout;
    let document = roxmltree::Document::parse(&xml).unwrap();
    let output = document.descendants().find(|node| node.has_tag_name("system-out")).unwrap();
    assert!(output.text().unwrap().starts_with("1 Cluster would go:\n  Cluster fleet/<b>@all"), "{xml}");
    run("markdown").says("### Clusters\n\n1 Cluster would go:\n\n- Cluster fleet/\\<b\\>@&#8288;all");
    assert!(!run("github").says("1 Cluster would go:").stdout.contains("\n::error"));
    assert!(Desk::new().with("a.yaml", awkward.to_string()).check("a.yaml").json().get("deletion").is_none());
}

#[test]
fn a_fleet_is_cut_short_unless_all_of_it_is_asked_for() {
    let mut fleet = Vec::from_iter((0..3_000).map(|number| cluster(&format!("c{number:04}"))));
    fleet[2_999] = fleet[2_999].protected();
    let delete = |options| in_files(&[&namespace()], fleet.clone(), options);
    let run =
        delete("").says("3000 Clusters would go, 1 of them protected:\n  Cluster fleet/c2999 (protected)");
    assert!(run.stdout.lines().count() < 60, "{}", run.stdout);
    assert!(run.stdout.contains("  ... and 2980 more, which --verbose names\n"));
    assert_eq!(delete("--verbose").stdout.matches(", through Namespace fleet\n").count(), 3_000);
    assert!(delete("--format markdown").stdout.len() < 65_536);
}
