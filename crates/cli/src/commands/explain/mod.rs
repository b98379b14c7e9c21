//! `bulkhead explain`.

mod policy_page;
mod rule_page;

use anyhow::{Context, Result, ensure};
use catalog::explanation::{self, COMMON, Explanations};
use kit::rules;
use serde::Serialize;

use self::rule_page::RulePage;
use super::args::CatalogueFormat;
use crate::judging::catalogue::all_policies;
use crate::judging::settings::unknown;

#[derive(Serialize)]
struct Output<'a> {
    /// Only an admission policy has a page.
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<String>,
    /// These are a policy's rules, or one rule once for each policy that has it.
    rules: Vec<RulePage<'a>>,
}

pub fn explain(name: &str, format: CatalogueFormat) -> Result<String> {
    let explanations: Explanations = serde_json::from_str(explanation::JSON)?;
    let own = all_policies().flat_map(|policy| policy.rules.iter().map(|rule| (Some(policy.name), rule)));
    let all = own.chain(rules::COMMON.iter().map(|rule| (None, rule)));
    let named = all.filter(|(policy, rule)| rule.id == name || *policy == Some(name));
    let pages = named.map(|(policy, rule)| {
        let explanation = explanations.get(policy.unwrap_or(COMMON)).and_then(|rules| rules.get(rule.id));
        let explanation =
            explanation.with_context(|| format!("this build has no explanation of {}", rule.id))?;
        Ok(RulePage::new(policy, rule, explanation))
    });
    let rules = pages.collect::<Result<Vec<_>>>()?;
    let names = all_policies().flat_map(|policy| policy.all_rules().map(|rule| rule.id).chain([policy.name]));
    ensure!(!rules.is_empty(), unknown("policy or rule", name, names));

    let page = catalog::find(name).map(|entry| policy_page::standalone(entry.page));
    Ok(match format {
        CatalogueFormat::Text => {
            page.unwrap_or_else(|| Vec::from_iter(rules.iter().map(RulePage::text)).join("\n"))
        }
        CatalogueFormat::Json => serde_json::to_string_pretty(&Output { page, rules })? + "\n",
    })
}
