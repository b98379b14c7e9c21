//! Selectors, addresses and chart values that keep a cluster from working.

use serde_json::{Value, json};

use crate::site::{Site, part};
use crate::support::{Desk, Run};

const PODS: &str = "Cluster.spec.clusterNetwork.pods.cidrBlocks";

fn add_on(name: &str, labels: Value) -> Value {
    part("addons", "ClusterResourceSet", name, json!({"clusterSelector": {"matchLabels": labels}}))
}

#[test]
fn a_selector_that_matches_no_cluster_is_reported_where_the_change_is() {
    let labelled = |site: &Site, labels| site.clone().set("Cluster.metadata.labels", labels);
    let idle = Site::plain().with(add_on("cilium", json!({"cni": "cilium"})));
    let sound = labelled(&idle, json!({"cni": "cilium"}));
    sound.check().finds(0, &[]);
    idle.check().finds(0, &["warn selects-no-cluster CREATE cilium"]);
    labelled(&idle, json!({"cni": "cillium"}))
        .after(&sound)
        .finds(0, &["warn selects-no-cluster UPDATE shop"]);
    idle.after(&idle.clone().without("Cluster")).finds(0, &["warn selects-no-cluster CREATE shop"]);
    labelled(&idle, json!({"team": "a"})).after(&idle).finds(0, &[]);

    sound.clone().with(add_on("calico", json!({"cni": "calico"}))).check().finds(0, &[]);
    let optional = sound.with(add_on("gpu", json!({"gpu": "enabled"})));
    optional.check().finds(0, &[]);
    optional.set("ClusterResourceSet.spec.valuesTemplate", "needs: cloud-provider").check().finds(0, &[]);
    labelled(&idle, json!({"cni": "none"})).check().finds(0, &[]);
    labelled(&idle, json!({"cni": "${CNI}"})).check().finds(0, &[]);
    Site(vec![add_on("cilium", json!({"cni": "cilium"}))]).check().finds(0, &[]);
    let by_name = add_on("own", json!({"cluster.x-k8s.io/cluster-name": "shop"}));
    Site::from_class().with(by_name.clone()).check().finds(0, &[]);
    Site::plain().with(by_name).check().finds(0, &["warn selects-no-cluster CREATE own"]);
    let expression = |operator| json!({"matchExpressions": [{"key": "cni", "operator": operator}]});
    let with_selector =
        |selector| idle.clone().set("ClusterResourceSet.spec.clusterSelector", selector).check();
    with_selector(expression("DoesNotExist")).finds(0, &[]);
    with_selector(expression("Exists")).finds(0, &["warn selects-no-cluster CREATE cilium"]);
}

#[test]
fn an_endpoint_in_the_pod_range_is_found_wherever_it_is_kept_and_told_once() {
    let before = Site::plain().set(PODS, json!(["192.0.2.0/24"]));
    for path in [
        "Cluster.spec.controlPlaneEndpoint.host",
        "OpenStackCluster.spec.apiServerFixedIP",
        "KubeadmControlPlane.spec.controlPlaneEndpoint.host",
    ] {
        let site = before.clone().set(path, "192.0.2.10");
        site.check().finds(0, &["warn endpoint-in-cluster-range CREATE shop"]);
        site.after(&before).finds(0, &["warn endpoint-in-cluster-range UPDATE shop"]);
        site.clone().set("MachineDeployment.spec.replicas", 5).after(&site).finds(0, &[]);
        before.clone().set(path, "198.51.100.10").check().finds(0, &[]);
    }
    let selector = json!({"apiVersion": "infrastructure.cluster.x-k8s.io/v1beta2", "kind": "OpenStackClusterTemplate", "matchResources": {"infrastructureCluster": true}});
    let operation = json!({"op": "add", "path": "/spec/template/spec/controlPlaneEndpoint", "valueFrom": {"template": "host: {{ .zone }}"}});
    Site::from_class()
        .set(
            "ClusterClass.spec.patches",
            json!([{"name": "a", "definitions": [{"selector": selector, "jsonPatches": [operation]}]}]),
        )
        .set("Cluster.spec.topology.variables.0.value", "192.0.2.10")
        .set(PODS, json!(["192.0.2.0/24"]))
        .check()
        .finds(0, &["warn endpoint-in-cluster-range CREATE shop"]);
}

#[test]
fn the_machines_addresses_hold_neither_the_endpoint_nor_pods() {
    let pool = json!({
        "apiVersion": "ipam.cluster.x-k8s.io/v1alpha2", "kind": "InClusterIPPool", "metadata": {"name": "nodes", "namespace": "fleet"},
        "spec": {"addresses": ["192.0.2.10-192.0.2.50"], "prefix": 24},
    });
    let unused = Site::plain().with(pool).set("Cluster.spec.controlPlaneEndpoint.host", "192.0.2.10");
    unused.check().finds(0, &[]);
    let named = json!([{"addressesFromPools": [{"kind": "InClusterIPPool", "name": "nodes"}]}]);
    let site = unused.set("OpenStackMachineTemplate.spec.template.spec.devices", named);
    site.check().finds(0, &["warn endpoint-in-machine-pool CREATE shop"]);
    let site = site.set("InClusterIPPool.spec.excludedAddresses", json!(["192.0.2.10"]));
    site.check().finds(0, &[]);
    site.set(PODS, json!(["192.0.2.32/27"]))
        .check()
        .finds(0, &["warn machines-in-cluster-range CREATE shop"])
        .says("192.0.2.32-192.0.2.50");
}

#[test]
fn another_endpoint_or_range_for_a_running_cluster_is_a_warning() {
    let (host, changed) = ("Cluster.spec.controlPlaneEndpoint.host", &["warn address-changed UPDATE shop"]);
    let before = Site::plain().set(host, "192.0.2.10").set(PODS, json!(["10.0.0.0/16"]));
    before.after(&Site::plain()).finds(0, &[]);
    before.clone().set(host, "shop.example").after(&before).finds(0, changed);
    before.clone().set(PODS, json!(["10.1.0.0/16"])).after(&before).finds(0, changed);
    let unfilled = before.clone().set(host, "${ENDPOINT}");
    unfilled.after(&before).finds(0, &[]);
    before.after(&unfilled).finds(0, &[]);
}

fn wrapper(subchart: &str, values: &str, template: &str) -> Desk {
    let chart = format!(
        "{{apiVersion: v2, name: shop, version: 1.0.0, dependencies: [{{name: {subchart}, version: 1.0.0, repository: 'https://charts.example'}}]}}"
    );
    Desk::new()
        .with("new/Chart.yaml", chart)
        .with("new/values.yaml", values)
        .with("new/templates/own.txt", template)
}

fn unread(desk: &Desk) -> Run {
    desk.check("new --allow-empty --policy wiring")
}

#[test]
fn values_outside_the_subchart_s_key_are_reported_unless_the_chart_may_read_them() {
    let (values, found) =
        ("kubernetesVersion: 1.33.2\nglobal: {a: b}", &["warn values-not-read UPDATE shop"]);
    let desk = wrapper("openstack-cluster", values, "");
    unread(&desk).finds(0, found).says(r#"Indent those values under \"openstack-cluster\""#);
    desk.shell("cp -R new old && bulkhead check new --base old --allow-empty --format json").finds(0, &[]);
    for template in
        ["{{ .Values.kubernetesVersion }}", "{{ toYaml .Values }}", r#"{{ include "library.all" . }}"#]
    {
        unread(&wrapper("openstack-cluster", values, template)).finds(0, &[]);
    }
    unread(&wrapper(
        "openstack-cluster",
        "shared: &a {size: m}\nopenstack-cluster: {controlPlane: {<<: *a, count: 3}}",
        "",
    ))
    .finds(0, &[]);
    let other = wrapper("edge", values, "");
    unread(&other).finds(0, &[]);
    let vendored = other.with("new/charts/edge/Chart.yaml", "{apiVersion: v2, name: edge, version: 1.0.0}");
    unread(&vendored.with("new/charts/edge/values.yaml", "kubernetesVersion: null")).finds(0, found);
}
