//! Reads the rules' explanations, and holds them against the policies and their cases.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use casebook::{Case, Scene};
use catalog::explanation::{COMMON, Example, Explanation, Explanations, File};
use kit::Rule;
use serde::Deserialize;
use serde_json::{Value, json};

/// This folder has one file for each policy that only the command line has.
const COMMAND_LINE: &str = "crates/cli/rules";

/// These keys of a case are for its test, and are not part of the request.
const TEST_KEYS: [&str; 6] = ["about", "policy", "expect", "mentions", "spares", "patched"];

#[derive(Deserialize)]
#[serde(untagged, expecting = "the name of a case, or a map with `about`, `files`, `command` and `message`")]
enum Declared {
    /// The name is `<case>`, or `<policy>/<case>` for a rule that every policy has.
    Case(String),
    /// The tests of the command line run this example.
    Inline(Example),
}

pub fn read(root: &Path) -> Result<Explanations> {
    let mut files = vec![(COMMON.to_owned(), "crates/kit/rules.yaml".to_owned(), Some(kit::rules::COMMON))];
    for policy in catalog::policies() {
        files.push((
            policy.name.to_owned(),
            format!("policies/{}/rules.yaml", policy.name),
            Some(policy.rules),
        ));
    }
    // The command line is not linked here, so its own tests compare these files with its rules.
    for entry in fs::read_dir(root.join(COMMAND_LINE))? {
        let name = entry?.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        files.push((name.clone(), format!("{COMMAND_LINE}/{name}.yaml"), None));
    }
    let mut explanations = Explanations::new();
    for (owner, file, rules) in files {
        let text = fs::read_to_string(root.join(&file))
            .with_context(|| format!("cannot read {file}, which must explain each rule of {owner}"))?;
        let explained = explain(root, &owner, &text, rules).context(file)?;
        explanations.insert(owner, explained);
    }
    Ok(explanations)
}

/// Gives a rule's explanation as data for its policy's page.
pub fn for_page(rule: &Rule, explanation: &Explanation) -> Value {
    let case = |example: &Example| {
        let name = Path::new(&example.files[0].name).file_stem().unwrap_or_default().to_string_lossy();
        json!({"about": example.about, "name": name})
    };
    json!({
        "id": rule.id,
        "isDenial": rule.severity == kit::Severity::Deny,
        "why": explanation.why,
        "limits": explanation.limits,
        "reports": Vec::from_iter(explanation.reports.iter().map(|url| format!("[{}]({url})", title(url)))),
        "releases": explanation.releases,
        "refused": case(&explanation.refused),
        "accepted": case(&explanation.accepted),
    })
}

/// Names a report as GitHub does, such as `cluster-api#4105`.
fn title(url: &str) -> String {
    match url.split('/').collect::<Vec<_>>()[..] {
        [_, _, "github.com", _, repository, "issues" | "pull", number] => format!("{repository}#{number}"),
        [_, _, "github.com", _, repository, "commit", hash] => format!("{repository}@{hash}"),
        _ => url.trim_start_matches("https://").to_owned(),
    }
}

fn explain(
    root: &Path,
    owner: &str,
    text: &str,
    rules: Option<&[Rule]>,
) -> Result<BTreeMap<String, Explanation>> {
    let declared: BTreeMap<String, Explanation<Declared>> = serde_saphyr::from_str(text)?;
    for Rule { id, .. } in rules.unwrap_or_default() {
        ensure!(
            declared.contains_key(*id),
            "the rule {id} has no entry; add one with `why`, `reports`, `releases`, `refused` and `accepted`"
        );
    }
    let mut explained = BTreeMap::new();
    for (id, Explanation { why, limits, reports, releases, refused, accepted }) in declared {
        let rule = rules.unwrap_or_default().iter().find(|rule| rule.id == id);
        ensure!(rules.is_none() || rule.is_some(), "{owner} has no rule {id}");
        ensure!(
            why.ends_with('.') && releases.ends_with('.'),
            "{id}: `why` and `releases` must be sentences"
        );
        ensure!(
            reports.iter().all(|url| url.starts_with("https://")),
            "{id}: each report must be an https URL"
        );
        let example = |declared| match (declared, rule) {
            (Declared::Case(name), Some(rule)) => from_case(root, owner, &name, rule),
            (Declared::Case(_), None) => bail!("{owner} has no cases, so its examples must be inline"),
            (Declared::Inline(example), _) => {
                ensure!(catalog::find(owner).is_none(), "name one of the policy's cases");
                ensure!(example.command.is_some(), "an inline example needs a `command`");
                Ok(example)
            }
        };
        let refused = example(refused).with_context(|| format!("{id}: `refused`"))?;
        let accepted = example(accepted).with_context(|| format!("{id}: `accepted`"))?;
        ensure!(refused.message.is_some(), "{id}: `refused` gets no message from the rule");
        ensure!(accepted.message.is_none(), "{id}: `accepted` gets a message from the rule");
        explained.insert(id, Explanation { why, limits, reports, releases, refused, accepted });
    }
    Ok(explained)
}

fn from_case(root: &Path, owner: &str, name: &str, rule: &Rule) -> Result<Example> {
    let (policy, name) = match name.split_once('/') {
        Some(both) if owner == COMMON => both,
        _ => (owner, name),
    };
    let policy = catalog::find(policy).with_context(|| format!("there is no policy {policy}"))?.policy;
    let file = format!("policies/{}/cases/{name}.yaml", policy.name);
    let text = fs::read_to_string(root.join(&file)).with_context(|| format!("cannot read {file}"))?;
    let case: Case = serde_saphyr::from_str(&text).with_context(|| file.clone())?;
    let verdict = Scene::new(policy, &case).linked();
    let finding = verdict.findings.iter().find(|finding| finding.rule == rule.id);
    // The pages introduce an example as refused, warned of or accepted, and that must be true of it.
    match finding {
        Some(finding) => {
            ensure!(finding.severity == rule.severity, "{name} does not get the rule's default severity")
        }
        None => ensure!(!verdict.is_denied(), "{name} is denied by another rule"),
    }
    Ok(Example {
        about: case.about.trim().to_owned(),
        files: vec![File { name: file, text: request_of(&text) }],
        command: None,
        message: finding.map(|finding| format!("{}. {}", finding.located_problem(), finding.remedy)),
    })
}

/// Cuts the test's keys out of a case's text. Writing the YAML anew would lose its order and its layout.
fn request_of(case: &str) -> String {
    let mut is_shown = true;
    let lines = case.split_inclusive('\n').filter(|line| {
        if line.starts_with(|first: char| first.is_ascii_alphabetic())
            && let Some((key, value)) = line.split_once(':')
        {
            is_shown = !TEST_KEYS.contains(&key) && value.trim() != "[]";
        }
        is_shown
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_in_a_declaration_is_named() {
        let rules = &catalog::find("paused-deletion").unwrap().policy.rules[..1];
        let outcome = |text: &str| explain(&casebook::root(), "paused-deletion", text, Some(rules));
        let sound = "cluster-paused: {why: A., releases: B., refused: paused-field, accepted: unpaused}";
        assert!(outcome(sound).is_ok());
        for (text, cause) in [
            ("{}".to_owned(), "the rule cluster-paused has no entry"),
            (format!("{sound}\n{}", sound.replace("cluster-paused", "other")), "has no rule other"),
            (sound.replace("why: A.", "why: ''"), "must be sentences"),
            (sound.replace("why:", "reports: [../a.md], why:"), "must be an https URL"),
            (
                sound.replace("paused-field", "absent"),
                "cannot read policies/paused-deletion/cases/absent.yaml",
            ),
            (sound.replace("paused-field", "unpaused"), "`refused` gets no message"),
            (sound.replace("unpaused", "paused-field"), "`accepted` gets a message"),
        ] {
            let error = format!("{:#}", outcome(&text).err().unwrap());
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn an_example_from_a_case_holds_its_whole_request_and_none_of_its_test() {
        let explanations = read(&casebook::root()).unwrap();
        let examples =
            explanations.values().flat_map(BTreeMap::values).flat_map(|it| [&it.refused, &it.accepted]);
        for File { name, text } in examples.filter(|it| it.command.is_none()).flat_map(|it| &it.files) {
            let parse = |text: &str| serde_saphyr::from_str::<BTreeMap<String, Value>>(text).expect(name);
            let mut case = parse(&fs::read_to_string(casebook::root().join(name)).unwrap());
            case.retain(|key, value| !TEST_KEYS.contains(&key.as_str()) && *value != json!([]));
            assert_eq!(parse(text), case, "{name}");
        }
    }
}
