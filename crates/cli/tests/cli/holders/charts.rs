use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use super::repository::*;
use crate::support::documents;

/// Serves a folder on loopback. Returns its address, and the number of requests so far.
pub fn serve(folder: PathBuf) -> (String, Arc<AtomicUsize>) {
    let (listener, requests) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(AtomicUsize::new(0)));
    let (address, counter) = (format!("http://{}", listener.local_addr().unwrap()), Arc::clone(&requests));
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            counter.fetch_add(1, Ordering::SeqCst);
            let head = Vec::from_iter(
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()),
            );
            let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
            let (status, body) = std::fs::read(folder.join(path.trim_start_matches('/')))
                .map_or((404, Vec::new()), |it| (200, it));
            _ = write!(
                stream,
                "HTTP/1.1 {status} Done\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                body.len()
            );
            _ = stream.write_all(&body);
        }
    });
    (address, requests)
}

fn release(chart: &str, values: Value) -> Value {
    helm_release("shop", chart, json!({"values": values}))
}

fn between(chart: &str, old: Value, new: Value) -> Repository {
    Repository::new()
        .with("shop.yaml", release(chart, old))
        .committed()
        .with("shop.yaml", release(chart, new))
}

#[test]
fn the_values_of_a_known_chart_are_planned_without_the_chart() {
    let values = |version, pools| json!({"kubernetesVersion": version, "controlPlane": {"machineCount": 3}, "nodeGroups": pools});
    let pool = |name, count, flavor| json!({"name": name, "machineCount": count, "machineFlavor": flavor});
    let old = values("1.33.2", json!([pool("web", 2, "m"), pool("batch", 1, "m"), pool("gpu", 1, "m")]));
    let new = values("1.34.1", json!([pool("api", 1, "m"), pool("gpu", 1, "l"), pool("web", 3, "m")]));
    let expected = "fleet/shop: upgraded 1.34.1, api added, batch removed, gpu mayChange, web scaled 3";
    between("openstack-cluster", old.clone(), new)
        .plans(&[expected])
        .finds(0, &["warn cluster-may-change UPDATE shop"])
        .says("--charts");
    between("openstack-cluster", old.clone(), patched(old, json!({"addons": {"monitoring": true}})))
        .plans(&[]);
}

#[test]
fn each_known_chart_has_its_name_and_version_where_its_row_says() {
    for (chart, values) in [
        ("cluster-aws", r#"{"global": {"metadata": {"name": "depot"}, "release": {"version": "VERSION"}}}"#),
        (
            "rancher-cluster-templates",
            r#"{"cluster": {"name": "depot", "config": {"kubernetesVersion": "VERSION"}}}"#,
        ),
        (
            "azure-managed-cluster",
            r#"{"cluster": {"name": "depot"}, "controlplane": {"kubernetes_version": "VERSION"}}"#,
        ),
        ("azure-aks-aso", r#"{"clusterName": "depot", "kubernetesVersion": "VERSION"}"#),
    ] {
        let [old, new] = ["1.33", "1.34"]
            .map(|version| serde_json::from_str(&values.replace("VERSION", version)).unwrap());
        between(chart, old, new).plans(&["fleet/depot: upgraded 1.34"]).finds(0, &[]);
    }
}

#[test]
fn another_chart_gets_a_line_only_if_its_values_or_the_settings_say_that_it_is_a_cluster() {
    let like_a_cluster = |size| json!({"k8s_version": "1.33", "control_plane_replicas": size});
    between("edge", like_a_cluster(1), like_a_cluster(3)).plans(&["fleet/shop: mayChange"]);
    between("edge", like_a_cluster(1), json!({}))
        .after("rm shop.yaml")
        .plans(&["fleet/shop: mayBeDestroyed"]);

    let removed = |values| between("edge", values, json!({})).after("rm shop.yaml");
    removed(json!({"controlplane": {"size": 3}, "worker": {"size": 3}}))
        .plans(&["fleet/shop: mayBeDestroyed"]);
    removed(json!({"cluster_control_plane": "hub:8005", "nginx_worker_processes": 2})).plans(&[]);
    removed(json!({"controlPlane": "hub", "celeryWorker": {"size": 2}})).plans(&[]);
    removed(json!({"controlPlane": "kubeadm", "featureGates": {"MachinePool": true}})).plans(&[]);

    let repository = between("edge", json!({"workers": 1}), json!({"workers": 2}));
    repository.plans(&[]).finds(0, &[]);
    let repository = repository
        .with("../settings.yaml", "policies: {fleet-changes: {settings: {clusterHolders: ['ed*']}}}");
    assert_eq!(plan_of(&repository.check("--settings ../settings.yaml")), ["fleet/shop: mayChange"]);
}

#[test]
fn a_remote_chart_is_a_cluster_by_its_name_or_by_its_source_in_the_repository() {
    let removed = |chart, repository: Repository| {
        repository
            .with("shop.yaml", release(chart, json!({})))
            .with("a.yaml", shop())
            .committed()
            .after("rm shop.yaml")
    };
    for chart in ["capi-aks", "vsphere-cluster", "cluster-api-cluster", "capv-cluster-chart"] {
        removed(chart, Repository::new()).plans(&["fleet/shop: mayBeDestroyed"]);
    }
    for chart in
        ["cluster", "cluster-api", "cluster-api-operator", "aws-cluster-autoscaler", "redis-cluster", "edge"]
    {
        removed(chart, Repository::new()).plans(&[]);
    }
    removed("edge", Repository::new().with_chart("edge")).plans(&["fleet/shop: mayBeDestroyed"]);
    between("edge", json!({}), json!({}))
        .with_chart("edge")
        .committed()
        .with("edge/values.yaml", "version: v1.34.1")
        .plans(&[]);
}

#[test]
fn a_chart_s_version_and_encrypted_values_may_change_a_cluster() {
    let from_secret = helm_release(
        "shop",
        "openstack-cluster",
        json!({"valuesFrom": [{"kind": "Secret", "name": "keys"}]}),
    );
    let keys = |data| secret("fleet", "keys", json!({"values.yaml": format!("ENC[AES256_GCM,data:{data}]")}));
    let repository =
        || Repository::new().with("shop.yaml", &from_secret).with("keys.yaml", keys("AAAA")).committed();
    repository().with("keys.yaml", keys("BBBB")).plans(&["fleet/shop: mayChange"]);
    repository().after("sed -i.old s/1.0.0/2.0.0/ shop.yaml").plans(&["fleet/shop: mayChange"]);
    let stored_elsewhere = patched(from_secret.clone(), json!({"spec": {"storageNamespace": "helm"}}));
    repository().with("shop.yaml", stored_elsewhere).plans(&["fleet/shop: mayBeDestroyed"]);
    repository()
        .after("rm shop.yaml")
        .plans(&["fleet/shop: destroyed"])
        .finds(0, &["warn cluster-destroyed DELETE shop"]);
}

#[test]
fn a_local_chart_around_a_remote_cluster_chart_is_planned_from_its_values() {
    let chart = "name: site\ndependencies: [{name: acme-openstack-cluster, alias: base, version: 1.0.0, repository: 'https://charts.example'}]";
    let values = |version| json!({"base": {"openstack-cluster": {"kubernetesVersion": version}}});
    let repository =
        between("./chart", values("1.33.2"), values("1.33.2")).with("chart/Chart.yaml", chart).committed();
    repository
        .with("shop.yaml", release("./chart", values("1.34.1")))
        .plans(&["fleet/shop: upgraded 1.34.1"]);
}

#[test]
fn a_repository_of_values_or_of_a_chart_alone_is_not_empty() {
    let values =
        |size| format!("kubernetesVersion: 1.33.2\nnodeGroups: [{{name: web, machineCount: {size}}}]");
    let repository = || {
        Repository::new().with("shop/values.yaml", values(1)).with("addon/values.yaml", "a: 1").committed()
    };
    assert_eq!(repository().shell("bulkhead check .").says("the cluster shop was not checked").code, 0);
    repository().with("shop/values.yaml", values(2)).plans(&["/shop: mayChange"]);
    repository().after("rm -r shop").plans(&["/shop: mayBeDestroyed"]);
    repository().with("addon/values.yaml", "a: 2").plans(&[]);
    repository().with("clusterctl.yaml", values(2)).plans(&[]);
    repository().with("init.yaml", "KUBERNETES_VERSION: v1.33.2\nWORKER_MACHINE_COUNT: 1").plans(&[]);
    let schema = json!({"properties": {"controlPlane": {"type": "object"}, "workers": {"type": "object"}}});
    repository().with("addon/values.schema.json", schema).plans(&[]);
    Repository::new()
        .with_chart("edge")
        .committed()
        .with("edge/values.yaml", "version: v1.34.1")
        .plans(&["/edge: mayChange"]);
}

#[test]
fn without_helm_a_local_cluster_chart_is_opaque() {
    let repository = between("./chart", json!({}), json!({})).with_chart("chart").committed();
    repository
        .with("shop.yaml", release("./chart", json!({"version": "v1.34.1"})))
        .plans(&["fleet/shop: mayChange"])
        .says("helm is not on PATH");
}

#[test]
#[ignore = "needs helm: make e2e"]
fn with_renderers_a_release_is_rendered_once_unless_its_inputs_change() {
    let from = json!({"valuesFrom": [{"kind": "ConfigMap", "name": "shop", "valuesKey": "version", "targetPath": "version"}]});
    let repository = Repository::with_renderers()
        .with_chart("chart")
        .with("shop.yaml", helm_release("shop", "./chart", from))
        .with("depot.yaml", helm_release("depot", "./chart", json!({})))
        .with("values.yaml", config_map("fleet", "shop", json!({"version": "v1.33.2"})))
        .committed()
        .with("values.yaml", config_map("fleet", "shop", json!({"version": "v1.34.1"})))
        .with("../bin/helm", "#!/bin/sh\necho run >> $HOME/runs\nPATH=${PATH#*:} exec helm \"$@\"\n");
    let run = repository
        .shell("chmod +x ../bin/helm && PATH=$HOME/bin:$PATH bulkhead check . --base-ref HEAD --format json");
    assert_eq!(plan_of(&run), ["fleet/shop: upgraded v1.34.1"]);
    assert_eq!(repository.shell("cat ../runs").stdout.lines().count(), 3);
}

#[test]
#[ignore = "needs helm: make e2e"]
fn with_renderers_a_chart_that_stops_rendering_destroys_nothing_and_shows_no_value() {
    let repository = Repository::with_renderers()
        .with_chart("chart")
        .with("shop.yaml", release("./chart", json!({"key": "hunter2"})));
    let run = repository
        .committed()
        .with("chart/templates/fail.yaml", "{{ fail .Values.key }}")
        .plans(&["fleet/shop: mayChange"]);
    let run = run.says("Helm cannot render the chart edge");
    assert!(!(run.stdout + &run.stderr).contains("hunter2"));
}

#[test]
#[ignore = "needs helm: make e2e"]
fn with_renderers_a_remote_chart_or_subchart_is_pulled_or_fetched_only_on_request() {
    let wrapper = |address: &str| {
        format!(
            "apiVersion: v2\nname: site\nversion: 1.0.0\ndependencies: [{{name: edge, version: '>=0.9 <2', repository: '{address}'}}]"
        )
    };
    for (chart, key) in [("edge", ""), ("./site", "edge")] {
        let repository = Repository::with_renderers().with_chart("../edge").with("a.txt", "");
        let (address, requests) = serve(repository.0.path("pulled"));
        let with_version = |repository: Repository, version| {
            let values =
                if key.is_empty() { json!({"version": version}) } else { json!({key: {"version": version}}) };
            let sources = source("HelmRepository", "source", json!({"url": address}));
            repository.with("shop.yaml", documents(&[&sources, &release(chart, values)]))
        };
        let repository = repository
            .after("helm package ../edge -d ../pulled && helm repo index ../pulled")
            .with("site/Chart.yaml", wrapper(&address));
        let repository = with_version(with_version(repository, "v1.33.2").committed(), "v1.34.1");
        repository.plans(&[]);
        assert_eq!(
            plan_of(&repository.check("--charts ../pulled")),
            ["fleet/shop: upgraded v1.34.1"],
            "{chart}"
        );
        assert_eq!(requests.load(Ordering::SeqCst), 0);
        assert_eq!(plan_of(&repository.check("--fetch")), ["fleet/shop: upgraded v1.34.1"], "{chart}");
        assert_eq!(
            requests.load(Ordering::SeqCst),
            2,
            "the index and the archive are fetched once for both revisions"
        );
    }
}

#[test]
#[ignore = "needs helm: make e2e"]
fn with_renderers_a_chart_reads_nothing_from_outside_the_repository() {
    let repository = Repository::with_renderers().with_chart("chart").with("../outside.txt", "hunter2");
    let (address, requests) = serve(repository.0.path(""));
    let repository = repository
        .with("chart/values.schema.json", json!({"$ref": format!("{address}/schema.json")}))
        .with(
            "chart/templates/read.yaml",
            config_map("a", "a", json!({"a": "{{ .Files.Get `link.txt` }}{{ .Files.Get `own.txt` }}"})),
        )
        .with("chart/own.txt", "own text")
        .with("shop.yaml", release("./chart", json!({})))
        .after("ln -s ../../outside.txt chart/link.txt")
        .committed();
    let run = repository.shell("bulkhead objects . --show-secrets").says("a: own text");
    assert_eq!((run.stdout.contains("hunter2"), requests.load(Ordering::SeqCst)), (false, 0));
}

fn wrapping(dependency: Value) -> String {
    let usual =
        json!({"name": "openstack-cluster", "version": "1.0.0", "repository": "https://charts.example"});
    json!({"apiVersion": "v2", "name": "site", "version": "1.0.0", "dependencies": [patched(usual, dependency)]}).to_string()
}

#[test]
fn every_switch_of_a_subchart_and_of_the_charts_above_it_takes_the_cluster() {
    let plan = |repository: Repository, off: Value| {
        let repository = repository.with("shop.yaml", release("./chart", json!({}))).committed();
        repository.with("shop.yaml", release("./chart", off)).plans(&["fleet/shop: destroyed"]);
    };
    let chart = |dependency| Repository::new().with("chart/Chart.yaml", wrapping(dependency));
    plan(chart(json!({"condition": "a.on, b.on"})), json!({"b": {"on": false}}));
    plan(chart(json!({"tags": ["cluster"]})), json!({"tags": {"cluster": false}}));
    for (folder, repository) in [("middle", "file://../middle"), ("chart/charts/middle", "")] {
        let outer = chart(json!({"name": "middle", "repository": repository, "condition": "middle.on"}));
        plan(
            outer.with(&format!("{folder}/Chart.yaml"), wrapping(json!({}))),
            json!({"middle": {"on": false}}),
        );
    }
}

#[test]
fn a_chart_that_depends_on_itself_is_read_once() {
    let own = |alias| json!({"name": "site", "alias": alias, "repository": "file://."});
    let chart =
        json!({"apiVersion": "v2", "name": "site", "version": "1.0.0", "dependencies": [own("a"), own("b")]});
    Repository::new().with("chart/Chart.yaml", chart).with("shop.yaml", shop()).committed().plans(&[]);
}

#[test]
fn a_wrapper_s_removal_shows_although_a_release_takes_the_same_chart() {
    let repository = Repository::new()
        .with("sites/depot/Chart.yaml", wrapping(json!({})))
        .with("shop.yaml", release("openstack-cluster", json!({})));
    repository.committed().after("rm -r sites").plans(&["/depot: mayBeDestroyed"]);
}

#[test]
fn a_name_or_a_pool_that_moves_into_unreadable_values_destroys_nothing() {
    let values = json!({"global": {"metadata": {"name": "retail"}, "nodePools": {"web": {}, "batch": {}}}});
    let hidden = json!({"values": {"global": {"nodePools": {"web": {}}}}, "valuesFrom": [{"kind": "Secret", "name": "values"}]});
    let repository = Repository::new().with("shop.yaml", release("cluster-aws", values)).committed();
    repository
        .with("shop.yaml", helm_release("shop", "cluster-aws", hidden))
        .plans(&["fleet/shop: mayChange, batch mayChange"]);
}

#[test]
fn global_values_null_pools_and_other_cluster_templates_are_read_as_helm_does() {
    let global = |version| json!({"global": {"release": {"version": version}}, "cluster-aws": {}});
    between("site", global("29.0.0"), global("30.0.0")).plans(&["fleet/shop: upgraded 30.0.0"]);
    let pools = |web| json!({"global": {"nodePools": {"web": web, "default": null}}});
    between("cluster-aws", pools(json!({})), pools(Value::Null)).plans(&["fleet/shop: web removed"]);
    between("postgres-cluster-template", json!({"instances": 1}), json!({"instances": 3})).plans(&[]);
}

#[test]
#[ignore = "needs helm: make e2e"]
fn with_renderers_links_libraries_and_capabilities_hide_no_cluster() {
    let repository = || {
        Repository::with_renderers()
            .with_chart("chart")
            .with("shop.yaml", release("./chart", json!({})))
            .committed()
    };
    let only_if = |test: &str| {
        format!("sed -i -e '1i{{{{ if {test} }}}}' -e '$a{{{{ end }}}}' chart/templates/cluster.yaml")
    };
    repository().after("mv chart/templates common && ln -s ../common chart/templates").plans(&[]);
    repository().after(&only_if(r#".Capabilities.APIVersions.Has "cluster.x-k8s.io/v1beta2""#)).plans(&[]);
    repository()
        .with("chart/Chart.yaml", wrapping(json!({"name": "library", "repository": "file://../library"})))
        .with("chart/switch", "on")
        .with("library/Chart.yaml", "{apiVersion: v2, name: library, version: 1.0.0, type: library}")
        .with("library/templates/_switch.tpl", r#"{{ define "switch" }}{{ .Files.Get "switch" }}{{ end }}"#)
        .after(&only_if(r#"include "switch" ."#))
        .plans(&[]);
}

#[test]
#[ignore = "needs helm: make e2e"]
fn with_renderers_the_plan_shows_no_value_from_a_secret() {
    let values =
        |version: &str| secret("fleet", "values", json!({"values.yaml": format!("version: {version}")}));
    let release =
        helm_release("shop", "./chart", json!({"valuesFrom": [{"kind": "Secret", "name": "values"}]}));
    let repository = Repository::with_renderers().with_chart("chart").with("shop.yaml", release);
    repository
        .with("values.yaml", values("v1.33.2"))
        .committed()
        .with("values.yaml", values("swordfish"))
        .plans(&["fleet/shop: upgraded"]);
}

#[test]
fn an_edit_of_a_chart_that_holders_do_not_install_is_planned_without_a_warning() {
    let edited = |repository: Repository| {
        let repository = repository.with_chart("edge").committed();
        repository.with("edge/values.yaml", "version: v1.34.1").plans(&["/edge: mayChange"])
    };
    edited(Repository::new()).finds(0, &[]);
    edited(Repository::new().with("shop.yaml", release("cert-manager", json!({})))).finds(0, &[]);
    let set =
        application_set(json!({"plugin": {}}), application("{{name}}", "{{path}}", json!({})), json!({}));
    edited(Repository::new().with("set.yaml", set)).finds(0, &["warn cluster-may-change UPDATE edge"]);
}

#[test]
fn a_chart_s_first_holder_destroys_nothing() {
    let repository = || Repository::new().with_chart("edge").committed();
    for holder in [application("shop", "edge", json!({})), release("./edge", json!({}))] {
        let plan = plan_of(&repository().with("shop.yaml", holder).check(""));
        assert!(plan.len() == 1 && plan[0].ends_with("/shop: mayChange"), "{plan:?}");
    }
    let umbrella = "name: all\ndependencies: [{name: edge, version: 1.0.0, repository: 'file://../edge'}]";
    repository().with("all/Chart.yaml", umbrella).plans(&["/all: mayChange"]);
}
