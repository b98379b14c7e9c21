//! kubeadm's bootstrap provider makes one Jinja template of a machine's files and commands. If that does not parse,
//! cloud-init drops all of it, and kubeadm never runs.

use kit::json::Json;
use kit::{Cause, Fault, Rule};
use shapes::providers::kubeadm;

use crate::input::fields::all_at;

pub const NOT_JINJA: Rule = Rule::warn(
    "not-jinja",
    "A file or a command of kubeadm's cloud-init has Go's braces or `${#`, which cloud-init cannot read as Jinja.",
);

pub fn check(object: Json<'_>) -> Vec<Fault> {
    let Some(path) = kubeadm::config_path(object.text_at("kind")) else { return Vec::new() };
    let config = object.at(path);
    let has_jinja = ["{{", "{#"].iter().any(|opening| config.source().contains(opening));
    if !has_jinja || config.text_at("format") == "ignition" {
        return Vec::new();
    }
    // An encoded file shows no braces, and Go renders one whose `contentFormat` is `Template` first.
    let is_verbatim =
        |file: &Json<'_>| file.text_at("encoding").is_empty() && file.text_at("contentFormat") != "Template";
    let files = all_at(config, "files").into_iter().filter(|(_, file)| is_verbatim(file));
    let files = files.map(|(path, file)| (path + ".content", file.get("content")));
    let commands = kubeadm::COMMANDS.iter().flat_map(|list| all_at(config, list));
    let texts = Vec::from_iter(files.chain(commands).filter_map(|(path, text)| Some((path, text.as_str()?))));
    let last_comment_end = texts.iter().rposition(|(_, text)| text.contains("#}"));
    let mut scanner = Scanner { is_raw: false };
    let mut faults = Vec::new();
    for (position, (field, text)) in texts.iter().enumerate() {
        let Some((offset, problem)) =
            scanner.first_fault(text, last_comment_end.is_some_and(|it| it > position))
        else {
            continue;
        };
        let line = text[..offset].matches('\n').count() as u32 + 1;
        let problem = format!(
            "cloud-init reads this as Jinja, where {problem}, so it would drop all of the machine's user data"
        );
        let remedy = "Put {% raw %} and {% endraw %} around it, or give the file in Base64.";
        let fault = NOT_JINJA
            .fault(format!("{path}.{field}"), problem, remedy)
            .on_line(line)
            .caused_by(Cause::Structure);
        faults.push(fault.identified_by(text[offset..].lines().next().unwrap_or_default()));
    }
    faults
}

struct Scanner {
    /// A raw block may span several texts.
    is_raw: bool,
}

impl Scanner {
    fn first_fault(&mut self, text: &str, is_comment_closed_later: bool) -> Option<(usize, &'static str)> {
        let (mut fault, mut next, last_comment_end) = (None, 0, text.rfind("#}"));
        for (offset, _) in text.match_indices('{') {
            let rest = &text[offset..];
            if offset < next {
            } else if let Some(tag) = rest.strip_prefix("{%").map(|it| it.trim_start_matches(['-', '+', ' ']))
            {
                self.is_raw = tag.starts_with("raw") || self.is_raw && !tag.starts_with("endraw");
            } else if self.is_raw {
            } else if let Some(inner) = rest.strip_prefix("{{") {
                let length = length_of_expression(inner);
                next = offset + 2 + length;
                fault = fault.or(is_go(&inner[..length]).then_some((offset, "Go's template is an error")));
            } else if rest.starts_with("{#") {
                match last_comment_end.filter(|end| *end > offset) {
                    Some(_) => next = offset + rest.find("#}").unwrap_or_default(),
                    None if is_comment_closed_later => break,
                    None => return fault.or(Some((offset, "`{#` opens a comment that never ends"))),
                }
            }
        }
        fault
    }
}

/// Finds the end of an expression, which may have braces in quotes.
fn length_of_expression(inner: &str) -> usize {
    let mut quote = None;
    let is_end = |&(offset, character): &(usize, char)| {
        quote = match quote {
            None => "'\"".contains(character).then_some(character),
            Some(open) => Some(open).filter(|open| *open != character),
        };
        quote.is_none() && inner[offset..].starts_with("}}")
    };
    inner.char_indices().find(is_end).map_or(inner.len(), |(offset, _)| offset)
}

/// Go starts a field with a dot and a variable with a dollar sign, and Jinja starts no word with either.
fn is_go(expression: &str) -> bool {
    let before_quotes = expression.split(['\'', '"']).next().unwrap_or_default();
    let mut words = before_quotes.trim_start_matches('-').split_whitespace();
    words.any(|word| word.starts_with('.') || word.starts_with('$') && !word.starts_with("${"))
}
