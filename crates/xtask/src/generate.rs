//! The files that follow from the declarations.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use handlebars::{Handlebars, handlebars_helper, no_escape};
use kit::Policy;
use serde_json::{Value, json};

use crate::{chart, confirmations, model, providers};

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

pub fn write(root: &Path) -> Result<()> {
    for entry in fs::read_dir(root.join(CATALOG).join("examples"))? {
        let path = entry?.path();
        if !catalog::policies().any(|policy| path.ends_with(format!("{}.rs", policy.name))) {
            fs::remove_file(&path)?;
            println!("removed {}", path.display());
        }
    }
    for (path, text) in stale(root)? {
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// Each file that does not hold what it should, with what that is.
fn stale(root: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut files = Vec::new();
    for policy in catalog::policies() {
        let folder = root.join("policies").join(policy.name);
        let metadata = render(include_str!("../templates/metadata.yml.hbs"), &model::policy(policy))?;
        files.push((folder.join("metadata.yml"), metadata));
        let module =
            render(include_str!("../templates/module.rs.hbs"), &json!(policy.name.replace('-', "_")))?;
        files.push((root.join(CATALOG).join(format!("examples/{}.rs", policy.name)), module));
        let page = json!({"policy": model::policy(policy), "examples": examples(root, policy)});
        files.push(fill(folder.join("README.md"), include_str!("../templates/page.md.hbs"), &page)?);
    }
    let catalogue = json!({
        "policies": catalog::policies().map(model::policy).collect::<Vec<_>>(),
        "common": kit::rules::COMMON.iter().map(model::rule).collect::<Vec<_>>(),
        "accounts": accounts(),
    });
    files.push(fill(
        root.join(CATALOG).join("Cargo.toml"),
        include_str!("../templates/modules.toml.hbs"),
        &catalogue,
    )?);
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
    files.retain(|(path, text)| fs::read_to_string(path).ok().as_ref() != Some(text));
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
        let paths: Vec<_> = stale(&root).unwrap().into_iter().map(|(path, _)| path).collect();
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
