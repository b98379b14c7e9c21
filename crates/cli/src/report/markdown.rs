//! Prints findings as Markdown, for a comment on a pull request or a job's summary.

use super::findings::Report;
use super::losses::{self, Deletion};
use super::plan;
use super::upgrade;
use crate::plan::{Action, ClusterPlan, Effect};

/// A comment on GitHub holds 65,536 characters, and there are four lists.
const MAX_LIST_BYTES: usize = 15_000;

pub fn render(report: &Report) -> String {
    let mut text = "## bulkhead\n\n".to_owned();
    if let Some(plan) = &report.plan {
        text += &format!("{}Plan: {}.\n\n", table(&plan.clusters), plan::counts(plan));
    }
    text += &format!("{}\n", escape(report.summary().trim_end()));
    let problems = report.account.problems.iter().map(|problem| escape(&problem.to_string()));
    text += &section("Could not check", problems);
    let findings = report.remarks().map(|(subject, remark)| {
        let finding = &remark.finding;
        let place = subject.file().map(|file| format!(" in {}", file.at(remark.line()))).unwrap_or_default();
        format!(
            "**{}** `{}`: {}\n  {}",
            if remark.is_denial() { "Denied" } else { "Warning" },
            finding.rule,
            escape(&format!("{}{place}", subject.request())) + "\\",
            escape(&format!("{}. {}", finding.located_problem(), finding.remedy)),
        )
    });
    text += &section("Findings", findings);
    text += &section("Notes", report.account.notes.iter().map(|note| escape(note)));
    if let Some(deletion) = Deletion::of(report) {
        let clusters = list(deletion.clusters.iter().map(|loss| escape(&losses::line(loss))));
        text += &format!("\n### Clusters\n\n{}\n{clusters}", deletion.headline());
        text.extend(deletion.caveat().map(|caveat| format!("\n{caveat}\n")));
    }
    if let Some(upgrade) = &report.upgrade {
        text += "\n### Clusters\n";
        for section in upgrade::sections(upgrade) {
            let clusters = list(section.clusters.iter().map(|(title, _)| escape(title)));
            text += &format!("\n{}\n{clusters}", section.headline);
        }
    }
    text
}

fn table(clusters: &[ClusterPlan]) -> String {
    if clusters.is_empty() {
        return "No cluster changes.\n\n".to_owned();
    }
    let mut text = "| Cluster | Change | Cause |\n|---|---|---|\n".to_owned();
    for (shown, row) in clusters.iter().map(row).enumerate() {
        if text.len() + row.len() > MAX_LIST_BYTES {
            text += &format!("| and {} more | `--format json` lists them. | |\n", clusters.len() - shown);
            break;
        }
        text += &row;
    }
    text + "\n"
}

fn row(cluster: &ClusterPlan) -> String {
    let change = |effect: &Effect| match escape(&plan::effect(effect)) {
        words if plan::is_grave(effect) => format!("**{words}**"),
        words => words,
    };
    let title = cluster.title();
    let site = cluster.management_cluster.as_ref().map(|it| format!(" (in {it})")).unwrap_or_default();
    let chain = Some(plan::chain(cluster).join(" → ")).filter(|it| !it.is_empty());
    let is_unexplained =
        cluster.changes[0].action == Action::Destroyed && cluster.holders.iter().all(|it| !it.removed);
    let reason = cluster.reason.as_deref().or(is_unexplained.then_some("it is no longer applied"));
    let causes = Vec::from_iter(chain.as_deref().into_iter().chain(reason));
    format!(
        "| {} | {} | {} |\n",
        escape(&format!("{}{site}", title.strip_prefix("Cluster ").unwrap_or(&title))),
        Vec::from_iter(cluster.changes.iter().map(change)).join("; "),
        escape(&causes.join(": ")),
    )
}

fn section(title: &str, items: impl Iterator<Item = String>) -> String {
    Some(list(items))
        .filter(|list| !list.is_empty())
        .map(|list| format!("\n### {title}\n{list}"))
        .unwrap_or_default()
}

fn list(mut items: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    while let Some(item) = items.next() {
        if text.len() + item.len() > MAX_LIST_BYTES {
            text += &format!("\n- and {} more, which `--format json` lists", 1 + items.count());
            break;
        }
        text += &format!("\n- {item}");
    }
    if text.is_empty() { text } else { text + "\n" }
}

/// A backslash does not stop GitHub or GitLab from making a link, a mention or an emoji, so an invisible character
/// breaks those up.
fn escape(text: &str) -> String {
    const WORD_JOINER: &str = "&#8288;";
    let mut escaped = String::new();
    for (index, character) in text.char_indices() {
        let rest = &text[index + character.len_utf8()..];
        let is_line_number = character == ':' && rest.starts_with(|it: char| it.is_ascii_digit());
        let is_before_word = !rest.starts_with(' ') && !is_line_number;
        let starts_block = index == 0 && character.is_ascii_punctuation()
            || ".)".contains(character) && text[..index].parse::<u64>().is_ok();
        if starts_block || r"\`*_[]<>#|~&$!".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        if is_before_word && ("@#:".contains(character) || character == '.' && text[..index].ends_with("www"))
        {
            escaped += WORD_JOINER;
        }
    }
    escaped
}
