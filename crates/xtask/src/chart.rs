//! The declarations as data for the chart's generated files.

use kit::{ALLOW_SKIP, Kind, Place, Policy, Read, Setting, SettingType, TextFormat, Watch};
use serde_json::{Value, json};

use crate::model;

pub const FOLDER: &str = "artifacts/chart";

/// Each generated file of the chart, with its template.
pub const FILES: [(&str, &str); 4] = [
    ("Chart.yaml", include_str!("../templates/Chart.yaml.hbs")),
    ("declarations.yaml", include_str!("../templates/declarations.yaml.hbs")),
    ("values.yaml", include_str!("../templates/values.yaml.hbs")),
    ("values.schema.json", include_str!("../templates/values.schema.json.hbs")),
];

const PLACES: [Place; 4] =
    [Place::ClusterApi, Place::KubermaticSeed, Place::KubermaticUserCluster, Place::Lieutenant];

pub fn data() -> Value {
    let place = |place| {
        let policies = catalog::policies().filter(|policy| policy.places().contains(&place));
        json!({
            "key": switch(Some(place)),
            "title": model::place_title(place),
            "policies": policies.map(|policy| format!("`{}`", policy.name)).collect::<Vec<_>>(),
        })
    };
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "namespacePattern": TextFormat::NAMESPACE.pattern,
        "places": PLACES.map(place),
        "policies": catalog::policies().map(policy).collect::<Vec<_>>(),
    })
}

/// The key under `places`; empty for wherever the policy runs.
fn switch(place: Option<Place>) -> &'static str {
    match place {
        None => "",
        Some(Place::ClusterApi) => "clusterApi",
        Some(Place::KubermaticSeed) => "kubermaticSeed",
        Some(Place::KubermaticUserCluster) => "kubermaticUserCluster",
        Some(Place::Lieutenant) => "lieutenant",
    }
}

fn policy(policy: &Policy) -> Value {
    let watches = policy.watches.iter().flat_map(|each| each.kinds.iter().map(|kind| watch(each, kind)));
    let conditions = policy.conditions.iter();
    json!({
        "name": policy.name,
        "summary": policy.summary,
        "places": policy.places().into_iter().map(Some).map(switch).collect::<Vec<_>>(),
        "mutating": policy.mutating,
        "auditable": policy.auditable,
        "watches": watches.collect::<Vec<_>>(),
        "reads": policy.all_reads().map(read).collect::<Vec<_>>(),
        "conditions": conditions
            .map(|condition| json!({"name": condition.name, "expression": condition.expression}))
            .collect::<Vec<_>>(),
        "rules": policy.all_rules().map(|rule| rule.id).collect::<Vec<_>>(),
        "settings": policy.settings.iter().chain([&ALLOW_SKIP]).map(setting).collect::<Vec<_>>(),
    })
}

fn watch(watch: &Watch, kind: &Kind) -> Value {
    json!({
        "place": switch(watch.place.or(kind.place)),
        "group": kind.group,
        "kind": kind.name,
        "resource": kind.plural,
        "versions": kind.versions,
        "operations": watch.operations,
    })
}

fn read(read: &Read) -> Value {
    let mut data = model::read(read);
    data["place"] = switch(read.place).into();
    data["resource"] = read.kind.plural.into();
    data
}

/// A module takes `null` for the default, so the schema does too.
fn setting(setting: &Setting) -> Value {
    let mut schema = match &setting.value {
        SettingType::Flag { .. } => json!({"type": ["boolean", "null"]}),
        SettingType::Text { format, .. } => json!({"type": ["string", "null"], "pattern": format.pattern}),
        SettingType::TextList { format } => {
            json!({"type": ["array", "null"], "items": {"type": "string", "pattern": format.pattern}})
        }
    };
    schema["description"] = setting.about.into();
    json!({"name": setting.name, "schema": schema})
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::string::string_regex;
    use proptest::test_runner::{Config, TestRunner};
    use regex_lite::Regex;

    use super::*;

    /// Text that the schema lets through and the module refuses would stop the policy server.
    #[test]
    fn every_pattern_agrees_with_its_check() {
        let formats = catalog::policies().flat_map(|policy| policy.settings).filter_map(|setting| {
            match &setting.value {
                SettingType::Flag { .. } => None,
                SettingType::Text { format, .. } | SettingType::TextList { format } => Some(format),
            }
        });
        for format in formats.chain([&TextFormat::NOT_EMPTY, &TextFormat::NAMESPACE]) {
            // Like Go's, and unlike the regex crate's, its classes are ASCII.
            let pattern = Regex::new(format.pattern).unwrap();
            let matching =
                string_regex(format.pattern.trim_start_matches('^').trim_end_matches('$')).unwrap();
            let near_miss = (matching, any::<Index>(), 0..3usize, "[-_./: \na-gzA-GZ09é]{0,2}");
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
