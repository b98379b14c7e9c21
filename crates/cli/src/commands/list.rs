//! `bulkhead list`.

use anyhow::Result;
use kit::{Policy, Rule, rules};
use serde_json::{Value, json};

use super::args::CatalogueFormat;
use crate::judging::catalogue::all_policies;

pub fn list(format: CatalogueFormat) -> Result<String> {
    Ok(match format {
        CatalogueFormat::Text => {
            let width = all_policies().map(|policy| policy.name.len()).max().unwrap_or(0);
            all_policies().map(|policy| format!("{:width$}  {}\n", policy.name, policy.summary)).collect()
        }
        CatalogueFormat::Json => {
            let policies = Vec::from_iter(all_policies().map(policy_json));
            serde_json::to_string_pretty(
                &json!({"policies": policies, "commonRules": rules_json(rules::COMMON)}),
            )? + "\n"
        }
    })
}

fn policy_json(policy: &Policy) -> Value {
    json!({
        "name": policy.name,
        "summary": policy.summary,
        "admission": catalog::find(policy.name).is_some(),
        "rules": rules_json(policy.rules),
    })
}

fn rules_json(rules: &[Rule]) -> Value {
    rules
        .iter()
        .map(|rule| json!({"id": rule.id, "severity": rule.severity, "summary": rule.summary}))
        .collect()
}
