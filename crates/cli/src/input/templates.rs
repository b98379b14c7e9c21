//! Tells a template from a manifest, whether or not that manifest is valid.

use std::path::Path;

use kit::json::Json;

use super::yaml::{self, Reader};

/// Objects of these kinds contain templates, so braces do not make their file a template, and their errors are
/// reported.
const MADE_OF_TEMPLATES: [&str; 3] =
    ["OperatingSystemProfile", "CustomOperatingSystemProfile", "ClusterClass"];
const OPENINGS: [&str; 3] = ["{{", "{%", "{#"];

/// Whether the file is written in a language that makes manifests, such as Jsonnet.
pub fn is_program(file: &Path) -> bool {
    file.extension().is_some_and(|it| ["jsonnet", "libsonnet", "cue"].iter().any(|known| it == *known))
}

/// Whether the name is like `pool.yaml.j2`.
pub fn has_template_suffix(file: &Path) -> bool {
    let has = |path: &Path, known: &[&str]| {
        path.extension().is_some_and(|it| known.iter().any(|known| it == *known))
    };
    has(file, &["j2", "jinja", "jinja2", "tmpl", "tpl", "gotmpl"])
        && has(&file.with_extension(""), &["yaml", "yml"])
}

/// ytt's templates and overlays are valid YAML, with the code in comments. Returns the first line of such code.
pub fn first_ytt_line(text: &str) -> Option<u32> {
    let is_ytt =
        |line: &str| line.strip_prefix("#@").is_some_and(|it| is_ytt_annotation(it) || is_starlark(it));
    text.contains("#@")
        .then(|| (1..).zip(text.lines()).find(|(_, line)| is_ytt(line)))?
        .map(|(number, _)| number)
}

/// Only ytt's own names count, since a comment may mention `@team` or `@organisation/team`.
fn is_ytt_annotation(comment: &str) -> bool {
    let name = comment.split(char::is_whitespace).next().unwrap_or_default();
    let Some((module, name)) = name.split_once('/') else { return false };
    let names: &[&str] = match module {
        "assert" => &["validate"],
        "data" => &["values", "values-schema"],
        "library" => &["ref"],
        "overlay" => {
            &["append", "assert", "insert", "match", "match-child-defaults", "merge", "remove", "replace"]
        }
        "schema" => &["default", "deprecated", "desc", "examples", "nullable", "title", "type", "validation"],
        "yaml" => &["map-key-override", "text-templated-strings"],
        _ => &[],
    };
    names.contains(&name)
}

/// Whether the comment is a statement of ytt's language rather than prose: a call, an assignment, or part of a block.
fn is_starlark(comment: &str) -> bool {
    let Some(code) = comment.strip_prefix([' ', '\t']).map(str::trim) else { return false };
    let rest = code.trim_start_matches(|it: char| it.is_alphanumeric() || "_./".contains(it));
    match &code[..code.len() - rest.len()] {
        "" => false,
        "end" => rest.is_empty(),
        "if/end" | "for/end" => true,
        "def" | "if" | "for" => rest.split('#').next().is_some_and(|it| it.trim_end().ends_with(':')),
        _ => rest.starts_with('(') || rest.trim_start().starts_with('='),
    }
}

/// A name cannot contain braces, so a file with such a name is a template, even if quotes make it valid YAML.
pub fn has_action_for_name(object: Json<'_>) -> bool {
    ["metadata.name", "metadata.namespace"].into_iter().any(|path| object.text_at(path).contains("{{"))
}

/// If a document that could not be read is a template, how many of its lines come before the first action.
pub fn first_action(document: &str) -> Option<usize> {
    let is_made_of_templates = |line: &str| {
        let kind = line.strip_prefix("kind:").and_then(|rest| rest.split_whitespace().next());
        kind.is_some_and(|kind| MADE_OF_TEMPLATES.contains(&kind.trim_matches(['"', '\''])))
    };
    if document.lines().any(is_made_of_templates) {
        return None;
    }
    let has_action = |line: &str| OPENINGS.iter().any(|opening| line.contains(opening));
    let control = control_line(document);
    let first = document.lines().position(has_action).into_iter().chain(control).min()?;
    (control.is_some() || is_yaml(&blanked(document))).then_some(first)
}

/// The first line that starts with an action or a variable, and is not part of a block of text.
fn control_line(document: &str) -> Option<usize> {
    let mut text_block: Option<usize> = None;
    document.lines().position(|line| {
        let (content, depth) = (line.trim(), line.len() - line.trim_start().len());
        if content.is_empty() || text_block.is_some_and(|key_depth| depth > key_depth) {
            return false;
        }
        let header = content.rsplit(' ').next().unwrap_or_default();
        text_block = (header.len() <= 3 && header.starts_with(['|', '>'])).then_some(depth);
        OPENINGS.iter().chain(&["${", "$("]).any(|opening| content.starts_with(opening))
    })
}

/// Replaces each `{{ ... }}` with a plain word.
fn blanked(document: &str) -> String {
    let mut parts = document.split("{{");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| match part.split_once("}}") {
        Some((_, rest)) => text + "x" + rest,
        None => text + "{{" + part,
    })
}

fn is_yaml(text: &str) -> bool {
    let mut reader = Reader::new(text);
    yaml::chunks(text).into_iter().all(|chunk| reader.read(chunk, &mut |_| {}).is_ok())
}
