//! `bulkhead list` and `bulkhead explain`.

use anyhow::{Result, ensure};
use kit::{Policy, Rule, SKIP_ANNOTATION, rules};

use crate::catalogue::all_policies;
use crate::settings::unknown;

pub fn list() -> String {
    let width = all_policies().map(|policy| policy.name.len()).max().unwrap_or(0);
    all_policies().map(|policy| format!("{:width$}  {}\n", policy.name, policy.summary)).collect()
}

pub fn explain(name: &str) -> Result<String> {
    if let Some(entry) = catalog::find(name) {
        return Ok(without_comments(entry.page));
    }
    if let Some(rule) = rules::COMMON.iter().find(|rule| rule.id == name) {
        return Ok(format!(
            "{name} ({}), a rule of every policy\n\n{}\n",
            rule.severity.name(),
            rule.summary
        ));
    }
    let own_rules = || all_policies().flat_map(|policy| policy.rules.iter().map(move |rule| (policy, rule)));
    let found = own_rules().filter(|(policy, rule)| rule.id == name || policy.name == name);
    let pages: Vec<_> = found.map(|(policy, rule)| rule_page(policy, rule)).collect();
    let names = all_policies().flat_map(|policy| policy.all_rules().map(|rule| rule.id).chain([policy.name]));
    ensure!(!pages.is_empty(), unknown("policy or rule", name, names));
    Ok(pages.join("\n"))
}

fn rule_page(Policy { name, summary, .. }: &Policy, rule: &Rule) -> String {
    let id = rule.id;
    let mut page = format!(
        "{id} ({}), a rule of {name}\n\n{}\n\n{name}: {summary}\n\n\
         To turn it off for one object, annotate that with {SKIP_ANNOTATION}: {id}\n\
         To change it everywhere, set policies.{name}.settings.severity.{id} to deny, warn or off.\n",
        rule.severity.name(),
        rule.summary
    );
    if catalog::find(name).is_some() {
        page += &format!("For the reasons and examples: bulkhead explain {name}\n");
    }
    page
}

fn without_comments(page: &str) -> String {
    let paragraphs = page.split("\n\n").filter(|paragraph| !paragraph.starts_with("<!--"));
    paragraphs.collect::<Vec<_>>().join("\n\n").trim_end().to_owned() + "\n"
}
