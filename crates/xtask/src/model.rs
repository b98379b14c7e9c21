//! A policy's declaration as data for the templates.

use std::collections::BTreeSet;

use kit::{
    Access, ClusterType, Family, Grant, Group, Kind, Naming, Policy, Rule, Setting, SettingType, Watch,
};
use serde_json::{Value, json};

pub fn policy(policy: &Policy) -> Value {
    let watches = (policy.watches)();
    let watched: BTreeSet<_> = watches
        .iter()
        .flat_map(|watch| {
            watch.kinds.iter().map(|kind| kind.name.to_owned()).chain(watch.family.map(family_title))
        })
        .collect();
    json!({
        "name": policy.name,
        "summary": policy.summary,
        "version": env!("CARGO_PKG_VERSION"),
        "mutating": policy.mutating,
        "auditable": policy.auditable,
        "sparesControllers": policy.deleters.guarded_accounts().is_some(),
        "failsClosed": policy.fails_closed.is_some(),
        "places": policy.cluster_types().into_iter().map(title).collect::<Vec<_>>(),
        "watches": watches.iter().flat_map(|watch| webhook_rules(policy, watch)).collect::<Vec<_>>(),
        "watchedKinds": Vec::from_iter(watched).join(", "),
        "reads": policy.grants().iter().map(grant).collect::<Vec<_>>(),
        "readGroups": read_groups(policy),
        "capabilities": capabilities(policy),
        "rules": policy.rules.iter().map(rule).collect::<Vec<_>>(),
        "settings": policy.all_settings().into_iter().map(setting).collect::<Vec<_>>(),
    })
}

pub fn title(cluster_type: ClusterType) -> &'static str {
    match cluster_type {
        ClusterType::ClusterApi => "Cluster API",
        ClusterType::KubermaticSeed => "Kubermatic seed",
        ClusterType::KubermaticUserCluster => "Kubermatic user cluster",
        ClusterType::Lieutenant => "Lieutenant",
        ClusterType::Rancher => "Rancher",
    }
}

pub fn rule(rule: &Rule) -> Value {
    json!({"id": rule.id, "severity": rule.severity, "summary": rule.summary})
}

fn capabilities(policy: &Policy) -> BTreeSet<&'static str> {
    let of_access = |access| match access {
        Access::Get => &["get_resource"][..],
        Access::ListAll => &["get_resource", "can_i", "list_resources_all"],
        Access::ListPerNamespace => {
            &["get_resource", "can_i", "list_resources_all", "list_resources_by_namespace"]
        }
    };
    policy.all_reads().iter().flat_map(|read| of_access(read.access)).copied().collect()
}

/// Makes a rule for each run of kinds that share a group and a type of cluster, and for each group of a family.
fn webhook_rules(policy: &Policy, watch: &Watch) -> Vec<Value> {
    let rule = |group: &Group, resources: Vec<&str>, kinds: Vec<String>| {
        json!({
            "group": group.name,
            // The audit scanner skips a rule with a wildcard.
            "versions": if policy.auditable { group.versions } else { &["*"] },
            "resources": resources,
            "kinds": kinds,
            "operations": watch.operations,
        })
    };
    let home = |kind: &Kind| (kind.group.name, kind.group.cluster_type);
    let listed = watch.kinds.chunk_by(|one, other| home(one) == home(other)).map(|kinds| {
        let names = kinds.iter().map(|kind| kind.name.to_owned()).collect();
        rule(&kinds[0].group, kinds.iter().map(|kind| kind.plural).collect(), names)
    });
    let by_contract = watch.family.iter().flat_map(|family| {
        family.groups.iter().map(|group| rule(group, vec!["*"], vec![family_title(*family)]))
    });
    listed.chain(by_contract).collect()
}

fn family_title(family: Family) -> String {
    match family.naming {
        Naming::EndsIn(suffixes) => format!("any kind that ends in {}", suffixes.join(" or ")),
        Naming::DoesNotEndIn(suffixes) => format!("any kind that does not end in {}", suffixes.join(" or ")),
    }
}

pub fn grant(Grant { kind, listed, .. }: &Grant) -> Value {
    json!({
        "group": kind.group.name,
        "kind": kind.name,
        "apiVersions": kind.group.versions.iter().map(|it| kind.group.api_version(it)).collect::<Vec<_>>(),
        "verbs": if *listed { &["get", "list", "watch"][..] } else { &["get"] },
    })
}

fn read_groups(policy: &Policy) -> Vec<Value> {
    let mut kinds: Vec<_> = policy.grants().iter().map(|it| (it.kind.group.name, it.kind.name)).collect();
    kinds.sort_unstable();
    let group = |kinds: &[(&str, &str)]| json!({"group": kinds[0].0, "kinds": kinds.iter().map(|(_, name)| *name).collect::<Vec<_>>()});
    kinds.chunk_by(|one, other| one.0 == other.0).map(group).collect()
}

fn setting(setting: &Setting) -> Value {
    let default = match setting.value {
        SettingType::Flag { default } => json!(default),
        SettingType::Count { default, .. } => json!(default),
        SettingType::Text { default, .. } => json!(default),
        SettingType::TextList { .. } => json!([]),
    };
    json!({"name": setting.name, "about": setting.about, "default": default})
}
