//! Prints findings as JSON, for scripts.

use kit::{Operation, Severity};
use serde::Serialize;

use super::findings::Report;
use super::losses::Deletion;
use crate::judging::upgrade::Upgrade;
use crate::plan::Plan;

#[derive(Serialize)]
struct Output<'a> {
    checked: usize,
    skipped: usize,
    #[serde(rename = "skippedFiles", skip_serializing_if = "Vec::is_empty")]
    skipped_files: Vec<Skipped>,
    findings: Vec<Finding<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<&'a Plan>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deletion: Option<Deletion<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    upgrade: Option<&'a Upgrade>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<Error<'a>>,
}

#[derive(Serialize)]
struct Finding<'a> {
    policy: &'a str,
    rule: &'a str,
    severity: Severity,
    operation: Operation,
    object: Object<'a>,
    path: &'a str,
    message: String,
    file: Option<String>,
    line: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Object<'a> {
    api_version: &'a str,
    kind: &'a str,
    namespace: &'a str,
    name: &'a str,
}

#[derive(Serialize)]
struct Skipped {
    file: String,
    line: Option<u32>,
    reason: &'static str,
}

#[derive(Serialize)]
struct Error<'a> {
    message: &'a str,
    file: Option<String>,
    line: Option<u32>,
}

pub fn render(report: &Report) -> String {
    let findings = report.remarks().map(|(subject, remark)| Finding {
        policy: &remark.finding.policy,
        rule: &remark.finding.rule,
        severity: remark.finding.severity,
        operation: subject.operation,
        object: Object {
            api_version: &subject.api_version,
            kind: &subject.id.kind,
            namespace: &subject.id.namespace,
            name: &subject.id.name,
        },
        path: &remark.finding.path,
        message: remark.finding.message(),
        file: subject.file().map(ToString::to_string),
        line: remark.line(),
    });
    let errors = report.account.problems.iter().map(|problem| Error {
        message: &problem.message,
        file: problem.file.as_ref().map(ToString::to_string),
        line: problem.line,
    });
    pretty(&Output {
        checked: report.checked,
        skipped: report.account.skipped_files(),
        skipped_files: (report.account.skipped.iter())
            .map(|it| Skipped { file: it.file.to_string(), line: it.line, reason: it.reason.text() })
            .collect(),
        plan: report.plan.as_ref(),
        deletion: Deletion::of(report),
        upgrade: report.upgrade.as_ref(),
        findings: findings.collect(),
        errors: errors.collect(),
    })
}

pub fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("every key is a string") + "\n"
}
