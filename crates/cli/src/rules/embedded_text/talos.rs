//! No webhook reads the patches of a Talos configuration, and one that fails leaves the machine without bootstrap data.

use kit::json::Json;
use kit::text::{nearest, quoted};
use kit::unfilled::{has_variable, is_unknown};
use kit::{Fault, Rule};
use serde_json::Value;
use shapes::providers::talos::{CONFIG_KEYS, NEVER_GENERATED, config_paths};

use crate::input::fields::all_at;
use crate::input::yaml;

pub const TALOS_PATCH_FAILS: Rule = Rule::warn(
    "talos-patch-fails",
    "A patch of a Talos configuration is malformed, or needs a path that is not there.",
);

/// From this minor version a generated configuration has several documents, to which no JSON patch applies.
const SEVERAL_DOCUMENTS: u32 = 12;

/// A clause, and a whole sentence.
type Problem = (String, String);

pub fn check(object: Json<'_>) -> Vec<Fault> {
    let mut faults = Vec::new();
    for path in config_paths(object.text_at("kind")) {
        let config = object.at(path);
        let strategic = all_at(config, "strategicPatches").into_iter();
        let strategic =
            strategic.filter_map(|(field, patch)| Some((field, of_strategic_patch(patch.as_str()?)?)));
        for (field, (problem, remedy)) in of_json_patches(config).into_iter().chain(strategic) {
            let fault = TALOS_PATCH_FAILS.fault(
                format!("{path}.{field}"),
                format!("{problem}, so the machine gets no configuration"),
                remedy,
            );
            faults.push(fault.distinguished_by(&problem));
        }
    }
    faults
}

fn of_json_patches(config: Json<'_>) -> Vec<(String, Problem)> {
    let (operations, is_generated) =
        (all_at(config, "configPatches"), config.text_at("generateType") != "none");
    let version = config.text_at("talosVersion").trim_start_matches('v').strip_prefix("1.");
    let minor = version.and_then(|it| it.split('.').next()?.parse::<u32>().ok());
    if is_generated && !operations.is_empty() && minor.is_some_and(|it| it >= SEVERAL_DOCUMENTS) {
        let problem = format!(
            "from Talos 1.{SEVERAL_DOCUMENTS} the configuration has several documents, and takes no JSON patch"
        );
        return vec![(
            "configPatches[0].op".to_owned(),
            (problem, "Move the patches to strategicPatches.".to_owned()),
        )];
    }
    let mut absent =
        if is_generated { Vec::from_iter(NEVER_GENERATED.split_whitespace()) } else { Vec::new() };
    let mut problems = Vec::new();
    for (field, operation) in operations {
        let (verb, pointer) = (operation.text_at("op"), operation.text_at("path"));
        let is_below =
            |outer: &str, inner: &str| inner.strip_prefix(outer).is_some_and(|it| it.starts_with('/'));
        let needed = absent.iter().find(|it| is_below(it, pointer) || verb == "remove" && **it == pointer);
        if !["add", "remove", "replace", "test"].contains(&verb) {
            let problem = format!("the provider cannot apply the operation {}", quoted(verb));
            problems.push((field + ".op", (problem, "Use add, replace or remove.".to_owned())));
        } else if !pointer.contains('/') && !pointer.is_empty() {
            problems.push((
                field + ".path",
                (
                    "this path is not a JSON pointer".to_owned(),
                    "Write it like /machine/install/disk.".to_owned(),
                ),
            ));
        } else if let Some(needed) = needed {
            let problem = format!("a generated configuration has no {needed}, and no earlier patch adds it");
            problems.push((
                field + ".path",
                (problem, format!("Add {needed} as a whole, or use strategicPatches.")),
            ));
        }
        absent.retain(|it| *it != pointer && !is_below(pointer, it) && !is_unknown(pointer));
    }
    problems
}

fn of_strategic_patch(text: &str) -> Option<Problem> {
    let documents: Option<Vec<_>> = text.split("\n---").map(yaml::value).collect();
    let Some(documents) = documents else {
        return (!has_variable(text))
            .then(|| ("this patch is not YAML".to_owned(), "Check its indentation and quotes.".to_owned()));
    };
    documents.iter().find_map(|document| match document {
        Value::Null => None,
        Value::Array(operations) if operations.iter().all(|it| it.get("op").is_some()) => None,
        // The other kinds of document differ from version to version.
        Value::Object(members) if members.contains_key("kind") => None,
        Value::Object(_) => unknown_key(document),
        _ if has_variable(text) => None,
        _ => {
            Some(("this patch is not a map".to_owned(), "Start it with `machine:` or `cluster:`.".to_owned()))
        }
    })
}

fn unknown_key(document: &Value) -> Option<Problem> {
    CONFIG_KEYS.iter().find_map(|(section, known)| {
        let members = if section.is_empty() { document } else { &document[section] }.as_object()?;
        let is_known =
            |key: &str| key == "$patch" || has_variable(key) || known.split_whitespace().any(|it| it == key);
        let key = members.keys().find(|key| !is_known(key))?;
        let place = if section.is_empty() { "at its top".to_owned() } else { format!("under {section}") };
        let home = CONFIG_KEYS.iter().find(|(_, known)| known.split_whitespace().any(|it| it == key));
        let remedy = match home {
            Some(("", _)) => "It belongs at the top. Check its indentation.".to_owned(),
            Some((home, _)) => format!("It belongs under {home}. Check its indentation."),
            None => format!(
                "Check its indentation. The nearest key there is {}.",
                quoted(nearest(key, known.split_whitespace())?)
            ),
        };
        Some((format!("a Talos configuration has no key {} {place}", quoted(key)), remedy))
    })
}
