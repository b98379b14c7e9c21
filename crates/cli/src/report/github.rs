//! GitHub Actions workflow commands, which become annotations on a pull request.

use super::findings::Report;
use crate::input::problem::FileName;

pub fn render(report: &Report) -> String {
    let errors = report.account.problems.iter().map(|problem| {
        command(
            "error",
            problem.file.as_ref(),
            problem.line,
            "bulkhead could not check",
            &problem.to_string(),
        )
    });
    let findings = report.remarks().map(|(subject, remark)| {
        let (level, finding) = (if remark.is_denial() { "error" } else { "warning" }, &remark.finding);
        let title = format!("{}/{}", finding.policy, finding.rule);
        command(level, subject.file(), remark.line(), &title, &subject.sentence(finding))
    });
    errors.chain(findings).chain([report.summary()]).collect()
}

fn command(level: &str, file: Option<&FileName>, line: Option<u32>, title: &str, message: &str) -> String {
    let file = file.filter(|file| file.path().is_some()).map(ToString::to_string);
    let line = if file.is_some() { line.map(|line| line.to_string()) } else { None };
    let properties = [("file", file), ("line", line), ("title", Some(title.to_owned()))]
        .into_iter()
        .filter_map(|(name, value)| {
            Some(format!("{name}={}", escape(&value?).replace(':', "%3A").replace(',', "%2C")))
        });
    format!("::{level} {}::{}\n", Vec::from_iter(properties).join(","), escape(message))
}

/// Printable text has no line breaks, which are the only other characters to escape.
fn escape(text: &str) -> String {
    text.replace('%', "%25")
}
