//! The chart's alerts and dashboard, against `promtool` and the metrics that the servers really have.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use e2e::api::{items, text};
use e2e::{Engine, IS_REAL, Release, Run, Sandbox, Stack, eventually, fixture};
use serde_json::{Value, json};

use crate::chart::{of_kind, render};
use crate::releases::{POLICY, assert_protects, try_blank_pool};

/// The PrometheusRule's spec, and the dashboard's queries.
fn rendered() -> (Value, Vec<String>) {
    let rendered =
        render("bulkhead", "monitoring: {alerts: true, dashboard: true, labels: {release: metrics}}");
    let [rule, map] = ["PrometheusRule", "ConfigMap"].map(|kind| of_kind(&rendered, kind).next().unwrap());
    assert!([rule, map].iter().all(|object| object["metadata"]["labels"]["release"] == "metrics"));
    let dashboard: Value = serde_json::from_str(text(&map["data"]["bulkhead.json"])).unwrap();
    let queries = items(&dashboard["panels"]).iter().map(|panel| text(&panel["targets"][0]["expr"]));
    (rule["spec"].clone(), queries.map(|query| query.replace("$__rate_interval", "5m")).collect())
}

/// Each metric with this prefix that an alert or a panel uses, with each label that it is selected by.
fn used(prefix: &str) -> BTreeSet<(String, String)> {
    let (rules, mut queries) = rendered();
    queries.extend(items(&rules["groups"][0]["rules"]).iter().map(|rule| text(&rule["expr"]).to_owned()));
    let mut used = BTreeSet::new();
    for selector in queries.iter().flat_map(|query| query.match_indices(prefix).map(|(at, _)| &query[at..])) {
        let (metric, labels) = selector.split_once('}').unwrap().0.split_once('{').unwrap();
        let labels = labels.split(", ").map(|matcher| matcher.split_once('=').unwrap().0);
        used.extend(labels.map(|label| (metric.to_owned(), label.to_owned())));
    }
    assert!(!used.is_empty());
    used
}

#[test]
fn promtool_accepts_every_query_and_each_alert_fires_when_it_should() {
    let (sandbox, (rules, queries)) = (Sandbox::new("promtool"), rendered());
    let panels = queries
        .iter()
        .enumerate()
        .map(|(index, query)| json!({"record": format!("panel{index}"), "expr": query}));
    sandbox.write(
        "panels.yaml",
        json!({"groups": [{"name": "panels", "rules": Vec::from_iter(panels)}]}).to_string(),
    );
    sandbox.write("alerts.yaml", rules.to_string());
    sandbox.write("test.yaml", fixture("alerts-test.yaml"));
    sandbox.line("promtool check rules alerts.yaml panels.yaml").run().succeeds();
    sandbox.line("promtool test rules test.yaml").run().succeeds();
}

#[test]
fn the_api_server_has_the_metrics_that_are_used() {
    let stack = Stack::bare("metrics");
    stack.install_kinds("providers");
    stack.install(&Release::shared().only(&[POLICY]));
    assert_protects(&stack);
    stack.stop_servers();
    try_blank_pool(&stack).succeeds_quietly();
    let metrics = stack.api.fetch("/metrics").unwrap().1;
    let webhook = format!("\"{}bulkhead-hetzner-network.", Engine::of_this_run().prefix());
    let ours: Vec<_> = metrics.lines().filter(|line| line.contains(&webhook)).collect();
    for (metric, label) in used("apiserver_") {
        let has_it =
            |line: &&str| line.starts_with(&format!("{metric}{{")) && line.contains(&format!("{label}=\""));
        assert!(ours.iter().any(has_it), "{metric} has no {label}");
    }
}

#[test]
#[ignore = "needs policy-server: make kubewarden"]
fn the_policy_server_exports_the_metrics_that_are_used() {
    assert!(*IS_REAL);
    let (endpoint, exported) = collector();
    let variables = [
        ("KUBEWARDEN_ENABLE_METRICS", "true"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", &endpoint),
        ("OTEL_METRIC_EXPORT_INTERVAL", "500"),
    ];
    let stack = Stack::pooled("telemetry");
    let mut values = Release::shared().only(&[POLICY, "namespace-holds-clusters"]);
    values["policyServer"] =
        json!({"extraSpec": {"env": variables.map(|(name, value)| json!({"name": name, "value": value}))}});
    stack.install(&values);
    assert_protects(&stack);
    let policy = format!("{}bulkhead-hetzner-network", Engine::of_this_run().prefix());
    for (metric, label) in used("kubewarden_") {
        eventually(&format!("{metric} is exported with {label}"), || {
            let exported = String::from_utf8_lossy(&exported.lock().unwrap()).into_owned();
            let words = [metric.trim_end_matches("_bucket"), &label, &policy];
            words.iter().all(|word| exported.contains(word)).then_some(()).ok_or(exported)
        });
    }

    // The attribute `error_code` with the integer 424, as Protocol Buffers encode it.
    const LOOKUP_FAILED: &[u8] = b"error_code\x12\x03\x18\xa8\x03";
    let has_failed_lookup =
        || exported.lock().unwrap().windows(LOOKUP_FAILED.len()).any(|it| it == LOOKUP_FAILED);
    assert!(!has_failed_lookup());
    stack.kubectl("delete clusterrolebinding bulkhead").succeeds();
    stack.create_namespace("empty");
    eventually("the lost look-up is counted", || {
        let deletion = stack.kubectl("delete namespace empty --dry-run=server");
        if deletion.is_success() && has_failed_lookup() { Ok(()) } else { Err(deletion) }
    });
}

/// Starts a collector that keeps what it is sent. Names appear in the messages as plain text, so it need not parse
/// them.
fn collector() -> (String, Arc<Mutex<Vec<u8>>>) {
    const EMPTY_HTTP2_SETTINGS: [u8; 9] = [0, 0, 0, 4, 0, 0, 0, 0, 0];
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (endpoint, received) =
        (format!("http://{}", listener.local_addr().unwrap()), Arc::<Mutex<Vec<u8>>>::default());
    let kept = Arc::clone(&received);
    std::thread::spawn(move || {
        for mut connection in listener.incoming().flatten() {
            _ = connection.write_all(&EMPTY_HTTP2_SETTINGS);
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = connection.read(&mut buffer) {
                kept.lock().unwrap().extend(&buffer[..length]);
            }
        }
    });
    (endpoint, received)
}
