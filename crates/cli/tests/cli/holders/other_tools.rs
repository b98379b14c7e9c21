use serde_json::{Value, json};

use super::repository::*;

fn object(api_version: &str, kind: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "shop", "namespace": "fleet"}, "spec": spec})
}

fn between(old: Value, patch: Value) -> Repository {
    Repository::new()
        .with("shop.yaml", &old)
        .committed()
        .with("shop.yaml", patched(old, json!({"spec": patch})))
}

#[test]
fn a_rancher_cluster_and_a_cluster_deployment_are_planned_as_clusters() {
    let pools = |size| json!({"machinePools": [{"name": "web", "quantity": size}]});
    let rancher = object(
        "provisioning.cattle.io/v1",
        "Cluster",
        json!({"kubernetesVersion": "v1.33.2", "rkeConfig": pools(2)}),
    );
    between(rancher.clone(), json!({"kubernetesVersion": "v1.34.1", "rkeConfig": pools(3)}))
        .plans(&["fleet/shop: upgraded v1.34.1, web scaled 3"]);
    between(rancher, json!({}))
        .after("rm shop.yaml")
        .plans(&["fleet/shop: destroyed"])
        .finds(0, &["warn cluster-destroyed DELETE shop"]);
    between(object("provisioning.cattle.io/v1", "Cluster", json!({})), json!({}))
        .after("rm shop.yaml")
        .plans(&[]);

    let k0rdent = object(
        "k0rdent.mirantis.com/v1beta1",
        "ClusterDeployment",
        json!({"template": "aws-1", "config": {"workersNumber": 2}}),
    );
    between(k0rdent.clone(), json!({"config": {"workersNumber": 3, "region": "eu"}}))
        .plans(&["fleet/shop: reconfigured, workers scaled 3"])
        .finds(0, &[]);
    between(k0rdent, json!({"serviceSpec": {"priority": 1}})).plans(&[]);
}

#[test]
fn a_giant_swarm_app_takes_its_values_in_the_order_of_their_priority() {
    let app = |chart| {
        let reference = |name| json!({"configMap": {"name": name, "namespace": "fleet"}});
        object(
            "application.giantswarm.io/v1alpha1",
            "App",
            json!({"name": chart, "namespace": "fleet", "userConfig": reference("user"), "config": reference("usual")}),
        )
    };
    let values = |name, size| {
        config_map(
            "fleet",
            name,
            json!({"values": format!("global: {{nodePools: {{web: {{replicas: {size}}}}}}}")}),
        )
    };
    let repository = |chart| {
        Repository::new()
            .with("app.yaml", app(chart))
            .with("usual.yaml", values("usual", 1))
            .with("user.yaml", values("user", 2))
            .committed()
    };
    repository("cluster-vsphere").with("usual.yaml", values("usual", 5)).plans(&[]);
    repository("cluster-vsphere").with("user.yaml", values("user", 3)).plans(&["fleet/shop: web scaled 3"]);
    repository("cluster-vsphere").after("rm app.yaml").plans(&["fleet/shop: destroyed"]);
    repository("ingress").after("rm app.yaml").plans(&[]);
}

#[test]
fn a_fleet_bundle_is_a_chart_or_the_files_of_its_folder() {
    let bundle = |version| json!({"namespace": "fleet", "helm": {"chart": "https://charts.example/cluster-template-0.0.1.tgz", "values": {"cluster": {"name": "depot"}, "kubernetesVersion": version}}});
    let git_repo = |paths: Value| {
        patched(
            object("fleet.cattle.io/v1alpha1", "GitRepo", json!({"repo": ADDRESS, "paths": paths})),
            json!({"metadata": {"namespace": "fleet-local"}}),
        )
    };
    let repository = |settings: &str| {
        Repository::new()
            .with("repo.yaml", git_repo(json!(["sites/shop", "sites/depot"])))
            .with("sites/depot/fleet.yaml", bundle("v1.33.2"))
            .with("sites/shop/fleet.yaml", format!("defaultNamespace: fleet\n{settings}"))
            .with("sites/shop/cluster.yaml", patched(shop(), json!({"metadata": {"namespace": null}})))
            .committed()
    };
    repository("")
        .with("sites/depot/fleet.yaml", bundle("v1.34.1"))
        .plans(&["fleet/depot: upgraded v1.34.1"]);
    repository("").with("repo.yaml", git_repo(json!(["sites/depot"]))).plans(&["fleet/shop: destroyed"]);
    let with_glob = repository("").with("repo.yaml", git_repo(json!(["sites/*"])));
    with_glob.plans(&[]);
    with_glob
        .with("sites/shop/cluster.yaml", shop())
        .committed()
        .after("rm sites/shop/fleet.yaml")
        .plans(&[]);
    repository("keepResources: true")
        .after("rm repo.yaml")
        .plans(&["fleet/depot: destroyed", "fleet/shop: leftRunning"]);
    repository("")
        .after("rm repo.yaml")
        .committed()
        .after("rm -r sites/depot")
        .plans(&["fleet/depot: destroyed"]);
}

#[test]
fn a_template_of_a_cluster_is_opaque_until_a_command_renders_it() {
    let template = "#@ load(\"@ytt:data\", \"data\")\napiVersion: cluster.x-k8s.io/v1beta2\nkind: Cluster\nmetadata: {name: NAME, namespace: fleet}\n";
    let repository = Repository::new()
        .with("shop.yaml", template)
        .with("names.txt", "shop\ndepot\n")
        .with(
            "render",
            "#!/bin/sh\nfor name in $(cat names.txt); do echo ---; sed s/NAME/$name/ shop.yaml; done\n",
        )
        .after("chmod +x render")
        .committed()
        .with("shop.yaml", format!("{template}spec: {{}}\n"))
        .with("names.txt", "shop\n");
    repository.plans(&["/shop: mayChange"]).says("--render-with");
    assert_eq!(plan_of(&repository.check("--render-with ./render")), ["fleet/depot: destroyed"]);
    repository.check("--render-with true").cannot_check("--allow-empty");
    let run =
        repository.check("--render-with 'echo hunter$((1+1)) >&2; false'").cannot_check("the command failed");
    assert!(!(run.stdout + &run.stderr).contains("hunter2"));
}

#[test]
fn the_overlays_and_data_values_of_ytt_may_change_a_cluster() {
    let overlay = |kind, size| {
        format!(
            "#@overlay/match by=overlay.subset({{\"kind\": \"{kind}\"}})\n---\nspec: {{replicas: {size}}}"
        )
    };
    let repository = |kind| {
        Repository::new()
            .with("shop/size.yaml", overlay(kind, 1))
            .with("shop/values.yaml", "#@data/values\n---\nimage: a")
            .committed()
    };
    for (kind, of_overlay, of_values) in [
        ("MachineDeployment", &["/size: mayChange"][..], &["/shop: mayChange"][..]),
        ("Deployment", &[], &[]),
    ] {
        repository(kind).with("shop/size.yaml", overlay(kind, 2)).plans(of_overlay);
        repository(kind).with("shop/values.yaml", "#@data/values\n---\nimage: b").plans(of_values);
    }
}

#[test]
fn a_warning_does_not_call_a_template_a_cluster_or_a_new_one_altered() {
    let template = |version| {
        format!(
            "#@ load(\"@ytt:data\", \"data\")\n---\napiVersion: cluster.x-k8s.io/v1beta2\nkind: Cluster\nmetadata:\n  name: #@ data.values.name\nspec:\n  topology:\n    version: {version}\n"
        )
    };
    let added =
        Repository::new().with("shop.yaml", shop()).committed().with("site.yaml", template("v1.33.2"));
    added.check("").says("may create a cluster of unknown name");
    added
        .committed()
        .with("site.yaml", template("v1.34.0"))
        .check("")
        .says("may alter a cluster of unknown name");
}
