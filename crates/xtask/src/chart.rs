//! The declarations as data for the chart's generated files.

use std::collections::BTreeSet;

use kit::{
    CONTROLLER_ACCOUNTS, ClusterType, DEPLOYMENT_TOOLS, GUARDED_ACCOUNTS, Grant, Group, Policy, Setting,
    SettingType, TextFormat, Watch,
};
use serde_json::{Value, json};

use crate::{conditions, model};

pub const FOLDER: &str = "artifacts/chart";

/// Each generated file of the chart, with its template.
pub const FILES: [(&str, &str); 4] = [
    ("Chart.yaml", include_str!("../templates/Chart.yaml.hbs")),
    ("declarations.yaml", include_str!("../templates/declarations.yaml.hbs")),
    ("values.yaml", include_str!("../templates/values.yaml.hbs")),
    ("values.schema.json", include_str!("../templates/values.schema.json.hbs")),
];

const PLACES: [ClusterType; 5] = [
    ClusterType::ClusterApi,
    ClusterType::KubermaticSeed,
    ClusterType::KubermaticUserCluster,
    ClusterType::Lieutenant,
    ClusterType::Rancher,
];

pub fn data() -> Value {
    let place = |place| {
        let policies = catalog::policies().filter(|policy| policy.cluster_types().contains(&place));
        json!({
            "key": switch(Some(place)),
            "title": model::title(place),
            "policies": policies.map(|policy| format!("`{}`", policy.name)).collect::<Vec<_>>(),
        })
    };
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "namespacePattern": TextFormat::NAMESPACE.pattern,
        "guardedAccounts": setting(&GUARDED_ACCOUNTS),
        "controllerAccounts": setting(&CONTROLLER_ACCOUNTS),
        "places": PLACES.map(place),
        "policies": catalog::policies().map(policy).collect::<Vec<_>>(),
    })
}

/// Returns the key under `places`, or an empty string for what is needed wherever the policy runs.
fn switch(place: Option<ClusterType>) -> &'static str {
    match place {
        None => "",
        Some(ClusterType::ClusterApi) => "clusterApi",
        Some(ClusterType::KubermaticSeed) => "kubermaticSeed",
        Some(ClusterType::KubermaticUserCluster) => "kubermaticUserCluster",
        Some(ClusterType::Lieutenant) => "lieutenant",
        Some(ClusterType::Rancher) => "rancher",
    }
}

fn policy(policy: &Policy) -> Value {
    let watches = (policy.watches)();
    let families = watches.iter().filter_map(|watch| watch.family).map(conditions::in_family);
    let guarded = policy.deleters.guarded_accounts().map(Vec::from_iter);
    // A controller's deletion does not fail closed, even for a policy that judges it.
    let with_accounts = |expression: String| {
        let guarded = guarded.as_deref().unwrap_or(DEPLOYMENT_TOOLS);
        json!({"expression": expression, "guarded": guarded, "format": format(&GUARDED_ACCOUNTS)})
    };
    let formats = policy.all_settings().into_iter().filter_map(|it| Some((it.name, format(it)?)));
    json!({
        "name": policy.name,
        "summary": policy.summary,
        "places": policy.cluster_types().into_iter().map(Some).map(switch).collect::<Vec<_>>(),
        "mutating": policy.mutating,
        "auditable": policy.auditable,
        "watches": watches.iter().flat_map(watch).collect::<Vec<_>>(),
        "reads": policy.grants().iter().flat_map(|it| grant_in_each_place(policy, it)).collect::<Vec<_>>(),
        "conditions": families.chain((policy.conditions)())
            .map(|condition| json!({"name": condition.name, "expression": condition.expression}))
            .collect::<Vec<_>>(),
        "requesters": guarded.is_some().then(|| with_accounts(conditions::not_a_controller())),
        "failsClosed": policy.fails_closed.map(|closed| {
            let mut data = with_accounts(conditions::fails_closed(&(closed.condition)()));
            data["rules"] = closed.rules.iter().map(|rule| rule.id).collect();
            data
        }),
        "failsClosedIn": policy.fails_closed_in.map(|closed| {
            let mut data = with_accounts(conditions::fails_closed(&(closed.condition)()));
            data["namespaces"] = json!([
                {"key": closed.label, "operator": "Exists"},
                {"key": closed.label, "operator": "NotIn", "values": [closed.except_value]},
            ]);
            data
        }),
        "formats": Value::from_iter(formats),
        "rules": policy.all_rules().map(|rule| rule.id).collect::<Vec<_>>(),
        "settings": policy.all_settings().into_iter().map(setting).collect::<Vec<_>>(),
    })
}

fn watch(watch: &Watch) -> Vec<Value> {
    let entry = |group: &Group, kind: &str, resource: &str| {
        json!({
            "place": switch(watch.cluster_type.or(group.cluster_type)),
            "group": group.name,
            "kind": kind,
            "resource": resource,
            "versions": group.versions,
            "operations": watch.operations,
        })
    };
    let by_contract =
        watch.family.iter().flat_map(|family| family.groups).map(|group| entry(group, "*", "*"));
    watch.kinds.iter().map(|kind| entry(&kind.group, kind.name, kind.plural)).chain(by_contract).collect()
}

/// A policy may read one kind for several places, and needs it while any of them is on.
fn grant_in_each_place(policy: &Policy, grant: &Grant) -> Vec<Value> {
    let reads = policy.all_reads().into_iter().filter(|read| read.kind == grant.kind);
    let in_place = |place| {
        let mut data = model::grant(grant);
        data["place"] = switch(place).into();
        data["resource"] = grant.kind.plural.into();
        data
    };
    BTreeSet::from_iter(reads.map(|read| read.cluster_type)).into_iter().map(in_place).collect()
}

/// A module takes `null` for the default, so the schema does too.
fn setting(setting: &Setting) -> Value {
    let mut schema = match &setting.value {
        SettingType::Flag { .. } => json!({"type": ["boolean", "null"]}),
        SettingType::Count { max, .. } => json!({"type": ["integer", "null"], "minimum": 0, "maximum": max}),
        SettingType::Text { .. } => json!({"type": ["string", "null"]}),
        SettingType::TextList { .. } => json!({"type": ["array", "null"], "items": {"type": "string"}}),
    };
    schema["description"] = setting.about.into();
    json!({"name": setting.name, "schema": schema})
}

/// The templates check this, because they can say in words what is wrong.
fn format(setting: &Setting) -> Option<Value> {
    setting.format().map(|format| json!({"pattern": format.pattern, "description": format.description}))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::string::string_regex;
    use proptest::test_runner::{Config, TestRunner};
    use regex_lite::Regex;

    use super::*;

    /// Text that the chart lets through and the module refuses would stop the policy server.
    #[test]
    fn every_pattern_agrees_with_its_check() {
        let formats = catalog::policies().flat_map(Policy::all_settings).filter_map(Setting::format);
        let formats = formats.chain([&TextFormat::NOT_EMPTY, &TextFormat::NAMESPACE]);
        for format in BTreeMap::from_iter(formats.map(|it| (it.pattern, it))).into_values() {
            // Its character classes are ASCII, as in Go and unlike in the regex crate.
            let pattern = Regex::new(format.pattern).unwrap();
            let matching =
                string_regex(format.pattern.trim_start_matches('^').trim_end_matches('$')).unwrap();
            let near_miss = (matching, any::<Index>(), 0..3usize, "[-_./:* \na-gzA-GZ09é]{0,2}");
            let config = Config { cases: 4_000, failure_persistence: None, ..Config::default() };
            let outcome = TestRunner::new(config).run(&near_miss, |(text, at, removed, inserted)| {
                let mut text: Vec<char> = text.chars().collect();
                let start = at.index(text.len() + 1);
                text.splice(start..text.len().min(start + removed), inserted.chars());
                let text = String::from_iter(text);
                prop_assert_eq!(pattern.is_match(&text), (format.accepts)(&text), "{:?}", text);
                Ok(())
            });
            assert!(outcome.is_ok(), "{}: {outcome:?}", format.description);
        }
    }
}
