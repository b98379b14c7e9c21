use serde_json::{Value, json};

use super::repository::*;
use crate::support::documents;

/// An app of apps, which also applies itself.
fn with_apps(repository: Repository, app: Value) -> Repository {
    let root = application("root", "apps", json!({"destination": {"namespace": "argocd"}}));
    repository.with("apps/root.yaml", root).with("apps/shop.yaml", app)
}

fn usual(spec: Value, cluster: Value) -> Repository {
    let repository = with_apps(Repository::new(), application("shop", "sites/shop", spec));
    repository
        .with("sites/shop/cluster.yaml", cluster)
        .with("sites/shop/a.yaml", config_map("a", "a", json!({})))
        .committed()
}

fn folders(pattern: &str) -> Value {
    json!({"git": {"repoURL": ADDRESS, "directories": [{"path": pattern}, {"path": "sites/old", "exclude": true}]}})
}

#[test]
fn the_sync_policy_and_the_marks_decide_what_a_prune_does() {
    let marked = |key, value| annotated(shop(), key, value);
    for (spec, cluster, action) in [
        (json!({}), shop(), "destroyed"),
        (json!({"syncPolicy": null}), shop(), "mayBeDestroyed"),
        (json!({"syncPolicy": {"syncOptions": ["Prune=false"]}}), shop(), "leftRunning"),
        (json!({}), marked("argocd.argoproj.io/sync-options", "Prune=false"), "leftRunning"),
        (json!({}), marked("argocd.argoproj.io/sync-options", "Delete=false"), "destroyed"),
        (json!({}), marked("kustomize.toolkit.fluxcd.io/prune", "disabled"), "destroyed"),
        (json!({}), marked("helm.sh/resource-policy", "keep"), "destroyed"),
    ] {
        usual(spec, cluster).after("rm sites/shop/cluster.yaml").plans(&[&format!("fleet/shop: {action}")]);
    }
}

#[test]
fn a_removed_application_takes_its_cluster_only_with_its_finalizer() {
    let remove = |repository: Repository| repository.after("rm apps/shop.yaml");
    remove(usual(json!({}), shop())).plans(&["fleet/shop: destroyed"]);
    remove(usual(json!({}), annotated(shop(), "argocd.argoproj.io/sync-options", "Prune=false")))
        .plans(&["fleet/shop: destroyed"]);
    remove(usual(json!({}), annotated(shop(), "helm.sh/resource-policy", "keep")))
        .plans(&["fleet/shop: leftRunning"]);
    let without =
        patched(application("shop", "sites/shop", json!({})), json!({"metadata": {"finalizers": null}}));
    remove(usual(json!({}), shop()).with("apps/shop.yaml", without).committed())
        .plans(&["fleet/shop: leftRunning"]);
}

#[test]
fn the_destination_gives_the_namespace_and_the_directory_settings_choose_the_files() {
    let anywhere = patched(shop(), json!({"metadata": {"namespace": null}}));
    let moved = application("shop", "sites/shop", json!({"destination": {"namespace": "retail"}}));
    usual(json!({}), anywhere)
        .with("apps/shop.yaml", moved)
        .plans(&["fleet/shop: destroyed", "retail/shop: created"]);

    let step = "mkdir sites/shop/inner && git mv sites/shop/cluster.yaml sites/shop/inner";
    usual(json!({}), shop()).after(step).plans(&["fleet/shop: destroyed"]);
    usual(json!({"source": {"directory": {"recurse": true}}}), shop()).after(step).plans(&[]);
    usual(json!({"source": {"directory": {"recurse": true, "exclude": "{inner/*,b}"}}}), shop())
        .after(step)
        .plans(&["fleet/shop: destroyed"]);
}

#[test]
fn a_pool_that_leaves_an_application_runs_on() {
    let pool = json!({"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "MachineDeployment", "metadata": {"name": "web"}, "spec": {"clusterName": "shop"}});
    let repository = usual(json!({}), shop())
        .with("sites/shop/pool.yaml", pool)
        .committed()
        .after("rm sites/shop/pool.yaml");
    repository.plans(&["fleet/shop: web leftRunning"]).says("delete the pool by hand");
}

#[test]
fn each_folder_of_a_git_generator_is_an_application_in_both_template_languages() {
    for (name, path, is_go) in [
        ("{{path.basename}}", "{{ path[0] }}/{{path[1]}}", false),
        ("{{ .path.basename | lower }}", "{{.path.path}}", true),
    ] {
        let repository = |spec: Value| {
            let set = application_set(
                folders("sites/*"),
                application(name, path, json!({})),
                patched(spec, json!({"goTemplate": is_go})),
            );
            let repository = with_apps(Repository::new(), set).with("sites/shop/cluster.yaml", shop());
            repository.with("sites/depot/cluster.yaml", cluster("depot", "v1.33.2")).committed()
        };
        repository(json!({})).after("git mv sites/shop sites/old").plans(&["fleet/shop: destroyed"]);
        repository(json!({})).after("git mv sites/shop sites/store").plans(&["fleet/shop: mayBeDestroyed"]);
        repository(json!({}))
            .after("rm apps/shop.yaml")
            .plans(&["fleet/depot: destroyed", "fleet/shop: destroyed"]);
        for policy in
            [json!({"preserveResourcesOnDeletion": true}), json!({"applicationsSync": "create-update"})]
        {
            repository(json!({"syncPolicy": policy}))
                .after("rm -r sites/shop")
                .plans(&["fleet/shop: leftRunning"]);
        }
    }
}

#[test]
fn a_matrix_passes_the_first_parameters_to_the_second_generator() {
    let files = json!({"git": {"repoURL": ADDRESS, "files": [{"path": "{{ .stage }}/*/site.json"}]}});
    let set = |stages: Value| {
        let matrix = json!({"matrix": {"generators": [{"list": {"elements": stages}}, files]}, "selector": {"matchLabels": {"state": "live"}}});
        let chart = json!({"source": {"path": null, "chart": "openstack-cluster", "helm": {"valuesObject": {"kubernetesVersion": "{{ .version }}"}}}});
        application_set(
            matrix,
            application("{{ .stage }}-{{ .path.basename }}", "", chart),
            json!({"goTemplate": true}),
        )
    };
    let site = |version, state| json!({"version": version, "state": state});
    let repository = || {
        with_apps(Repository::new(), set(json!([{"stage": "dev"}, {"stage": "prod"}])))
            .with("dev/shop/site.json", site("1.33.2", "live"))
            .with("prod/shop/site.json", site("1.33.2", "live"))
            .committed()
    };
    repository()
        .with("prod/shop/site.json", site("1.34.1", "live"))
        .plans(&["fleet/prod-shop: upgraded 1.34.1"]);
    repository().with("prod/shop/site.json", site("1.33.2", "off")).plans(&["fleet/prod-shop: destroyed"]);
    repository()
        .with("apps/shop.yaml", set(json!([{"stage": "prod"}])))
        .plans(&["fleet/dev-shop: destroyed"]);
}

#[test]
fn any_other_generator_is_opaque_and_an_add_on_behind_it_gets_no_line() {
    let set = |label, path| {
        let generator = json!({"clusters": {"selector": {"matchLabels": {"role": label}}}});
        application_set(
            generator,
            application("shop", path, json!({"source": {"helm": {"values": "zone: {{name}}"}}})),
            json!({}),
        )
    };
    let repository = |path| {
        let repository = with_apps(Repository::new(), set("hub", path)).with_chart("chart");
        repository
            .with("addon/Chart.yaml", "name: addon")
            .with("addon/templates/a.yaml", "{{ .Values.a }}")
            .committed()
    };
    repository("chart")
        .with("apps/shop.yaml", set("spoke", "chart"))
        .plans(&["fleet/shop: mayChange"])
        .says("the clusters generator");
    let listed = |generator| {
        application_set(generator, application("{{site}}", "sites/{{site}}", json!({})), json!({}))
    };
    let known = with_apps(Repository::new(), listed(json!({"list": {"elements": [{"site": "shop"}]}})))
        .with("sites/shop/a.yaml", shop());
    known
        .committed()
        .with("apps/shop.yaml", listed(json!({"plugin": {}})))
        .plans(&["fleet/shop: mayBeDestroyed"]);
    repository("chart").after("rm apps/shop.yaml").plans(&["fleet/shop: mayBeDestroyed"]);
    repository("addon").with("apps/shop.yaml", set("spoke", "addon")).plans(&[]).finds(0, &[]);
    repository("addon").after("rm apps/shop.yaml").plans(&[]).finds(0, &[]);
}

#[test]
fn an_add_on_from_the_top_of_another_repository_does_not_hold_this_one() {
    let addon = application(
        "addon",
        ".",
        json!({"source": {"repoURL": "https://git.example/other/addon", "directory": {"recurse": true}}}),
    );
    let repository = Repository::new().with("apps/addon.yaml", addon).with("shop.yaml", shop()).committed();
    repository.after("rm apps/addon.yaml").plans(&[]);
}

#[test]
#[ignore = "needs kubectl and helm: make e2e"]
fn with_renderers_sources_may_be_charts_kustomizations_and_values() {
    let app = |prefix: &str, parameters: Value| {
        let helm = json!({"valueFiles": ["$own/values/shop.yaml", "absent.yaml"], "ignoreMissingValueFiles": true, "parameters": parameters});
        let sources = json!([
            {"repoURL": ADDRESS, "ref": "own"},
            {"repoURL": ADDRESS, "path": "chart", "helm": helm},
            {"repoURL": ADDRESS, "path": "depot", "kustomize": {"namePrefix": prefix}},
        ]);
        documents(&[&application("shop", "", json!({"source": null, "sources": sources}))])
    };
    let repository = || {
        with_apps(Repository::with_renderers(), Value::Null)
            .with("apps/shop.yaml", app("eu-", json!([])))
            .with_chart("chart")
            .with("values/shop.yaml", "version: v1.33.3")
            .with("depot/kustomization.yaml", "resources: [cluster.yaml]")
            .with("depot/cluster.yaml", cluster("depot", "v1.33.2"))
            .committed()
    };
    repository().with("values/shop.yaml", "version: v1.34.1").plans(&["fleet/shop: upgraded v1.34.1"]);
    let parameters = json!([{"name": "version", "value": "v1.34.0"}]);
    let expected = ["fleet/eu-depot: destroyed", "fleet/shop: upgraded v1.34.0", "fleet/us-depot: created"];
    repository().with("apps/shop.yaml", app("us-", parameters)).plans(&expected);
}

#[test]
fn the_finding_says_when_a_cluster_goes_only_on_request() {
    let repository = usual(json!({"syncPolicy": null}), shop()).after("rm sites/shop/cluster.yaml");
    repository.check("").says("next sync with pruning destroys Cluster fleet/shop");
}
