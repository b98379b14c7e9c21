//! A policy's declaration as data for the templates.

use std::collections::BTreeSet;

use kit::{Kind, Place, Policy, Read, Rule, Setting, SettingType, Watch};
use serde_json::{Value, json};

pub fn policy(policy: &Policy) -> Value {
    let capabilities: BTreeSet<_> = policy
        .all_reads()
        .flat_map(|read| ["get_resource", if read.listed { "list_resources_all" } else { "get_resource" }])
        .collect();
    let watched: BTreeSet<_> =
        policy.watches.iter().flat_map(|watch| watch.kinds).map(|kind| kind.name).collect();
    json!({
        "name": policy.name,
        "summary": policy.summary,
        "version": env!("CARGO_PKG_VERSION"),
        "mutating": policy.mutating,
        "auditable": policy.auditable,
        "places": policy.places().into_iter().map(place_title).collect::<Vec<_>>(),
        "watches": policy.watches.iter().flat_map(|watch| webhook_rules(policy, watch)).collect::<Vec<_>>(),
        "watchedKinds": Vec::from_iter(watched).join(", "),
        "reads": policy.all_reads().map(read).collect::<Vec<_>>(),
        "capabilities": capabilities,
        "rules": policy.rules.iter().map(rule).collect::<Vec<_>>(),
        "settings": policy.settings.iter().map(setting).collect::<Vec<_>>(),
    })
}

pub fn place_title(place: Place) -> &'static str {
    match place {
        Place::ClusterApi => "Cluster API",
        Place::KubermaticSeed => "Kubermatic seed",
        Place::KubermaticUserCluster => "Kubermatic user cluster",
        Place::Lieutenant => "Lieutenant",
    }
}

pub fn rule(rule: &Rule) -> Value {
    json!({"id": rule.id, "severity": rule.severity, "summary": rule.summary})
}

/// One for each run of kinds that share a group and a place.
fn webhook_rules(policy: &Policy, watch: &Watch) -> Vec<Value> {
    let rule = |kinds: &[Kind]| {
        json!({
            "group": kinds[0].group,
            // The audit scanner passes over a rule with a wildcard.
            "versions": if policy.auditable { kinds[0].versions } else { &["*"] },
            "resources": kinds.iter().map(|kind| kind.plural).collect::<Vec<_>>(),
            "kinds": kinds.iter().map(|kind| kind.name).collect::<Vec<_>>(),
            "operations": watch.operations,
        })
    };
    watch.kinds.chunk_by(|a, b| (a.group, a.place) == (b.group, b.place)).map(rule).collect()
}

pub fn read(Read { kind, listed, .. }: &Read) -> Value {
    json!({
        "group": kind.group,
        "kind": kind.name,
        "apiVersions": kind.versions.iter().map(|version| kind.api_version(version)).collect::<Vec<_>>(),
        "verbs": if *listed { &["get", "list", "watch"][..] } else { &["get"] },
    })
}

fn setting(setting: &Setting) -> Value {
    let default = match setting.value {
        SettingType::Flag { default } => json!(default),
        SettingType::Text { default, .. } => json!(default),
        SettingType::TextList { .. } => json!([]),
    };
    json!({"name": setting.name, "about": setting.about, "default": default})
}
