//! What `bulkhead explain` prints for one rule.

use catalog::explanation::{Example, Explanation};
use kit::{Rule, SKIP_ANNOTATION, Severity};
use serde::Serialize;

const WIDTH: usize = 100;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RulePage<'a> {
    id: &'static str,
    /// This is `None` for a rule that every policy has.
    policy: Option<&'static str>,
    severity: Severity,
    summary: &'static str,
    #[serde(flatten)]
    explanation: &'a Explanation,
    ways_out: WaysOut,
}

#[derive(Serialize)]
struct WaysOut {
    annotation: String,
    setting: String,
}

impl<'a> RulePage<'a> {
    pub fn new(policy: Option<&'static str>, rule: &Rule, explanation: &'a Explanation) -> Self {
        let Rule { id, severity, summary, .. } = *rule;
        let ways_out = WaysOut {
            annotation: format!("{SKIP_ANNOTATION}: {id}"),
            setting: format!("policies.{}.settings.severity.{id}", policy.unwrap_or("<policy>")),
        };
        Self { id, policy, severity, summary, explanation, ways_out }
    }

    /// The examples come last because they are long.
    pub fn text(&self) -> String {
        let Self { id, policy, severity, summary, explanation, ways_out } = self;
        let Explanation { why, limits, reports, releases, refused, accepted } = explanation;
        let mut paragraphs = vec![
            format!("{id} ({}), a rule of {}\n", severity.name(), policy.unwrap_or("every policy")),
            format!("{summary}\n"),
            format!("For example:\n{}", indented(refused.message.as_deref().unwrap_or_default())),
            format!("Why:\n{}", wrapped(why)),
        ];
        paragraphs.extend(limits.iter().map(|limits| format!("Limits:\n{}", wrapped(limits))));
        if !reports.is_empty() {
            paragraphs.push(format!("Reports:\n{}", indented(&reports.join("\n"))));
        }
        paragraphs.push(format!("Upstream versions:\n{}", wrapped(releases)));
        paragraphs.push(format!(
            "To turn this rule off for one object, annotate the object with {}\n\
             To change its severity everywhere, set {} to deny, warn or off.\n",
            ways_out.annotation, ways_out.setting
        ));
        paragraphs.extend(match severity {
            Severity::Deny => example("This is refused with the message above:", refused),
            Severity::Warn => example("This gets the warning above:", refused),
        });
        paragraphs.extend(example("This is accepted:", accepted));
        paragraphs.join("\n")
    }
}

fn example(lead: &str, example: &Example) -> Vec<String> {
    let mut paragraphs = vec![format!("{lead}\n{}", wrapped(&example.about))];
    paragraphs.extend(example.files.iter().map(|file| indented(&format!("# {}\n{}", file.name, file.text))));
    paragraphs.extend(example.command.iter().map(|command| indented(&format!("$ {command}"))));
    paragraphs
}

fn indented(text: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("  {line}\n") }).collect()
}

fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    indented(&lines.join("\n"))
}
