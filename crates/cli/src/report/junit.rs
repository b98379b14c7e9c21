//! JUnit XML: a test case for each watched object, and one for each error.

use super::{Problem, Report, Subject};
use crate::judging::Remark;

pub fn render(report: &Report) -> String {
    let failures =
        report.subjects.iter().filter(|subject| subject.remarks.iter().any(Remark::is_denial)).count();
    let errors = report.problems.len();
    let totals = format!(
        r#"name="bulkhead" tests="{}" failures="{failures}" errors="{errors}""#,
        report.subjects.len() + errors
    );
    let cases: String =
        report.subjects.iter().map(judged_case).chain(report.problems.iter().map(error_case)).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {totals}>\n  <testsuite {totals}>\n{cases}  </testsuite>\n</testsuites>\n"
    )
}

fn judged_case(subject: &Subject) -> String {
    let file = subject.file.as_ref().map_or_else(|| "cluster".to_owned(), ToString::to_string);
    let (denials, warnings): (Vec<_>, Vec<_>) = subject.remarks.iter().partition(|remark| remark.is_denial());
    let lines = |remarks: &[&Remark]| {
        let line = |remark: &&Remark| {
            let number = remark.line().map(|line| format!(":{line}")).unwrap_or_default();
            escape(&format!("{file}{number}: {}: {}", remark.finding.severity.name(), remark.finding))
        };
        remarks.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    let mut body = String::new();
    if let Some(Remark { finding, .. }) = denials.first() {
        let (rule, problem) = (escape(&finding.rule), escape(&finding.problem));
        body +=
            &format!("      <failure type=\"{rule}\" message=\"{problem}\">{}</failure>\n", lines(&denials));
    }
    if !warnings.is_empty() {
        body += &format!("      <system-out>{}</system-out>\n", lines(&warnings));
    }
    case(&file, &subject.request(), &body)
}

fn error_case(problem: &Problem) -> String {
    let file = problem.file.as_ref().map_or_else(|| "bulkhead".to_owned(), ToString::to_string);
    let name = problem
        .line
        .map_or_else(|| "could not check".to_owned(), |line| format!("could not check line {line}"));
    case(&file, &name, &format!("      <error message=\"{}\"/>\n", escape(&problem.to_string())))
}

fn case(file: &str, name: &str, body: &str) -> String {
    let attributes = format!(r#"classname="{}" name="{}""#, escape(file), escape(name));
    match body {
        "" => format!("    <testcase {attributes}/>\n"),
        _ => format!("    <testcase {attributes}>\n{body}    </testcase>\n"),
    }
}

/// The last two are not control characters, yet XML has no way to write them.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
