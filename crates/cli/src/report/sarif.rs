//! SARIF 2.1.0, for code scanning.

use std::collections::BTreeSet;

use kit::Severity;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{FileName, Report, Subject};
use crate::judging::Remark;
use crate::policies::all_policies;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ESCAPED_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub fn render(report: &Report) -> String {
    let reported: BTreeSet<_> =
        report.remarks().map(|(_, it)| (&*it.finding.policy, &*it.finding.rule)).collect();
    let all_rules = all_policies().flat_map(|policy| policy.all_rules().map(move |rule| (policy.name, rule)));
    let rules =
        all_rules.filter(|(policy, rule)| reported.contains(&(*policy, rule.id))).map(|(policy, rule)| {
            json!({
                "id": format!("{policy}/{}", rule.id),
                "shortDescription": {"text": rule.summary},
                "help": {"text": format!("{} For more, run `bulkhead explain {policy}`.", rule.summary)},
                "defaultConfiguration": {"level": level(rule.severity)},
            })
        });
    let errors = report.problems.iter().map(|problem| {
        let place =
            physical_location(problem.file.as_ref(), problem.line.map(|line| json!({"startLine": line})));
        let locations = Vec::from_iter(place.map(|place| json!({"physicalLocation": place})));
        json!({"level": "error", "message": message(&problem.to_string()), "locations": locations})
    });
    let notes = report.notes.iter().map(|note| json!({"level": "note", "message": message(note)}));
    super::json::pretty(&json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "bulkhead", "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(rules)}},
            "invocations": [{
                "executionSuccessful": report.problems.is_empty(),
                "toolExecutionNotifications": Vec::from_iter(errors.chain(notes)),
            }],
            "columnKind": "unicodeCodePoints",
            "results": Vec::from_iter(report.remarks().map(result)),
        }],
    }))
}

fn result((subject, remark): (&Subject, &Remark)) -> Value {
    let finding = &remark.finding;
    let mut location =
        json!({"logicalLocations": [{"fullyQualifiedName": subject.id.to_string(), "kind": "resource"}]});
    let region = remark.location.as_ref().map(|at| json!({"startLine": at.line, "startColumn": at.column}));
    if let Some(place) = physical_location(subject.file.as_ref(), region) {
        location["physicalLocation"] = place;
    }
    json!({
        "ruleId": format!("{}/{}", finding.policy, finding.rule),
        "level": level(finding.severity),
        "message": message(&subject.sentence(finding)),
        "locations": [location],
    })
}

fn physical_location(file: Option<&FileName>, region: Option<Value>) -> Option<Value> {
    let path = file?.path()?.replace(std::path::MAIN_SEPARATOR, "/");
    let scheme = if path.starts_with('/') { "file://" } else { "" };
    let mut place = json!({"artifactLocation": {"uri": format!("{scheme}{}", utf8_percent_encode(&path, ESCAPED_IN_PATH))}});
    if let Some(region) = region {
        place["region"] = region;
    }
    Some(place)
}

/// In a SARIF message `{0}` is a placeholder and `[text](target)` a link.
fn message(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}").replace("](", "\\](")})
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Deny => "error",
        Severity::Warn => "warning",
    }
}
