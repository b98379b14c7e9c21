//! The files that follow from the declarations.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use handlebars::{Handlebars, handlebars_helper, no_escape};
use kit::Policy;
use serde_json::{Value, json};

use crate::{chart, confirmations, explanations, model, providers};

/// The lines around the generated part of a file that is otherwise written by hand.
const MARKDOWN_MARKS: [&str; 2] = ["<!-- `make generate` writes from here -->\n", "<!-- to here -->\n"];
const TOML_MARKS: [&str; 2] = ["# `make generate` writes from here\n", "# to here\n"];

const CATALOG: &str = "crates/catalog";

/// The files of an example, in the order in which a page shows them.
const EXAMPLE_FILES: [(&str, &str); 7] = [
    ("settings.yaml", "With these settings:"),
    ("context.yaml", "With this in the cluster:"),
    ("refused.yaml", "This is refused:"),
    ("refused-delete.yaml", "Deleting this is refused:"),
    ("repaired.yaml", "This is repaired:"),
    ("accepted.yaml", "This is accepted:"),
    ("accepted-delete.yaml", "Deleting this is accepted:"),
];

/// Writes the list of policies. This program sees a new policy only once it is compiled again with that list.
pub fn write_list(root: &Path) -> Result<()> {
    let files = list(root)?;
    for entry in fs::read_dir(root.join(CATALOG).join("examples"))? {
        let path = entry?.path();
        if !files.iter().any(|(known, _)| *known == path) {
            fs::remove_file(&path)?;
            println!("removed {}", path.display());
        }
    }
    save(stale(files))
}

pub fn write(root: &Path) -> Result<()> {
    save(stale(declared(root)?))
}

fn save(files: Vec<(PathBuf, String)>) -> Result<()> {
    for (path, text) in files {
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// Keeps the files that do not yet hold their text.
fn stale(mut files: Vec<(PathBuf, String)>) -> Vec<(PathBuf, String)> {
    files.retain(|(path, text)| fs::read_to_string(path).ok().as_ref() != Some(text));
    files
}

/// Gives the files that follow from the names of the folders in `policies/`.
fn list(root: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("policies"))? {
        let entry = entry?;
        if entry.path().is_dir() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort_unstable();
    let policies = names.iter().map(|name| json!({"name": name, "crate": name.replace('-', "_")}));
    let (folder, data) = (root.join(CATALOG), json!({"policies": Vec::from_iter(policies)}));
    let mut files = vec![
        fill(folder.join("Cargo.toml"), include_str!("../templates/modules.toml.hbs"), &data)?,
        (folder.join("src/entries.rs"), render(include_str!("../templates/entries.rs.hbs"), &data)?),
    ];
    for name in names {
        let module = render(include_str!("../templates/module.rs.hbs"), &json!(name.replace('-', "_")))?;
        files.push((folder.join(format!("examples/{name}.rs")), module));
    }
    Ok(files)
}

/// Gives the files that follow from the linked policies and from the explanations of their rules.
fn declared(root: &Path) -> Result<Vec<(PathBuf, String)>> {
    let explained = explanations::read(root)?;
    let json = serde_json::to_string_pretty(&explained)? + "\n";
    let mut files = vec![(root.join(CATALOG).join("explanations.json"), json)];
    for policy in catalog::policies() {
        let folder = root.join("policies").join(policy.name);
        let metadata = render(include_str!("../templates/metadata.yml.hbs"), &model::policy(policy))?;
        files.push((folder.join("metadata.yml"), metadata));
        let rules =
            policy.rules.iter().map(|rule| explanations::for_page(rule, &explained[policy.name][rule.id]));
        let page = json!({"policy": model::policy(policy), "examples": examples(root, policy), "rules": Vec::from_iter(rules)});
        files.push(fill(folder.join("README.md"), include_str!("../templates/page.md.hbs"), &page)?);
    }
    let catalogue = json!({
        "policies": catalog::policies().map(model::policy).collect::<Vec<_>>(),
        "common": kit::rules::COMMON.iter().map(model::rule).collect::<Vec<_>>(),
        "accounts": accounts(),
    });
    let chart = chart::data();
    for (file, template) in chart::FILES {
        files.push((root.join(chart::FOLDER).join(file), render(template, &chart)?));
    }
    for (page, template, data) in [
        ("docs/policies.md", include_str!("../templates/catalogue.md.hbs"), catalogue),
        ("docs/install.md", include_str!("../templates/places.md.hbs"), chart),
        ("crates/shapes/README.md", include_str!("../templates/providers.md.hbs"), providers::data()),
        ("policies/README.md", include_str!("../templates/evidence.md.hbs"), confirmations::data()?),
    ] {
        files.push(fill(root.join(page), template, &data)?);
    }
    Ok(files)
}

/// The guarded accounts, by the policies that guard them.
fn accounts() -> Value {
    let mut guards: Vec<(&str, Vec<String>)> = Vec::new();
    for policy in catalog::policies() {
        for pattern in policy.deleters.guarded_accounts().into_iter().flatten() {
            let name = format!("`{}`", policy.name);
            match guards.iter_mut().find(|(known, _)| *known == pattern) {
                Some((_, policies)) => policies.push(name),
                None => guards.push((pattern, vec![name])),
            }
        }
    }
    let row = |guards: &[(&str, Vec<String>)]| {
        let patterns: Vec<_> = guards.iter().map(|(pattern, _)| format!("`{pattern}`")).collect();
        json!({"patterns": patterns, "policies": guards[0].1})
    };
    guards.chunk_by(|one, other| one.1 == other.1).map(row).collect()
}

fn examples(root: &Path, policy: &Policy) -> Vec<Value> {
    let folder = root.join("examples").join(policy.name);
    let example = |(file, lead)| {
        Some(json!({"lead": lead, "text": fs::read_to_string(folder.join(file)).ok()?.trim_end()}))
    };
    EXAMPLE_FILES.into_iter().filter_map(example).collect()
}

/// Renews the generated part of a hand-written file.
fn fill(path: PathBuf, template: &str, data: &Value) -> Result<(PathBuf, String)> {
    let [begin, end] = if path.ends_with("Cargo.toml") { TOML_MARKS } else { MARKDOWN_MARKS };
    let file = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let around = file.split_once(begin).and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
    let (before, after) =
        around.with_context(|| format!("{} needs these two lines:\n{begin}{end}", path.display()))?;
    Ok((path, format!("{before}{begin}{}{end}{after}", render(template, data)?)))
}

fn render(template: &str, data: &Value) -> Result<String> {
    handlebars_helper!(as_json: |value: Json| value.to_string());
    handlebars_helper!(join: |items: array| items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", "));
    let mut registry = Handlebars::new();
    registry.set_strict_mode(true);
    registry.register_escape_fn(no_escape);
    registry.register_helper("json", Box::new(as_json));
    registry.register_helper("join", Box::new(join));
    Ok(registry.render_template(template, data)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_files_are_current() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let files = [list(&root).unwrap(), declared(&root).unwrap()].concat();
        let paths: Vec<_> = stale(files).into_iter().map(|(path, _)| path).collect();
        assert!(paths.is_empty(), "run `make generate`; these are stale: {paths:#?}");
    }

    #[test]
    fn each_page_opens_with_its_policy_s_summary() {
        for catalog::Entry { policy, page, .. } in catalog::ENTRIES {
            let opening = format!("# {}\n\n{}", policy.name, policy.summary);
            assert!(page.starts_with(&opening), "the page must open with:\n{opening}");
        }
    }
}
