//! A verdict as the policy server wants it. The SDK's `accept_request` and its like cannot carry warnings.

use std::collections::BTreeMap;

use kit::json::Json;
use kit::text::{distinct, shown};
use kit::{Policy, SKIP_ANNOTATION, Severity, Verdict};
use kubewarden_policy_sdk::response::ValidationResponse;

use crate::message::lines;

pub fn response(verdict: &Verdict) -> ValidationResponse {
    let denials = verdict.findings.iter().take_while(|finding| finding.severity == Severity::Deny).count();
    let message = verdict.findings.get(..denials).filter(|denials| !denials.is_empty()).map(|denials| {
        let hint = |value| format!("To go ahead anyway, annotate the object with {SKIP_ANNOTATION}: {value}");
        lines(denials).into_iter().chain(verdict.way_out.as_ref().map(hint)).collect::<Vec<_>>().join("\n")
    });
    let annotations = Some(audit_annotations(verdict)).filter(|annotations| !annotations.is_empty());
    ValidationResponse {
        accepted: message.is_none(),
        code: message.as_ref().map(|_| 400),
        message,
        // Denials too: in monitor mode the server drops the message and keeps these.
        warnings: Some(lines(&verdict.findings)).filter(|warnings| !warnings.is_empty()),
        audit_annotations: annotations
            .map(|annotations| annotations.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()),
        mutated_object: verdict.repaired.as_ref().and_then(|object| serde_json::from_str(object).ok()),
    }
}

/// Allows, with a warning, when the request cannot be parsed.
pub fn unreadable(policy: &Policy) -> ValidationResponse {
    let warning = format!("{}: the request is not JSON, so it was not checked", policy.name);
    ValidationResponse { warnings: Some(vec![warning]), ..response(&Verdict::default()) }
}

fn audit_annotations(verdict: &Verdict) -> BTreeMap<&'static str, String> {
    let rules = |severity| {
        let findings = verdict.findings.iter().filter(|finding| finding.severity == severity);
        distinct(findings.map(|finding| finding.rule.as_str())).join(",")
    };
    let mut annotations = BTreeMap::new();
    for (key, value) in [
        ("denied", rules(Severity::Deny)),
        ("warned", rules(Severity::Warn)),
        ("skipped", verdict.skipped.join(",")),
        ("failed-lookups", verdict.failed_lookups.join(",")),
    ] {
        if !value.is_empty() {
            annotations.insert(key, value);
        }
    }
    annotations
}

/// The audit annotations and the object that they are about, for the server's log.
pub fn log_event(policy: &Policy, request: Json<'_>, verdict: &Verdict) -> Option<String> {
    let mut event = Some(audit_annotations(verdict)).filter(|annotations| !annotations.is_empty())?;
    let level = if verdict.is_denied() || !verdict.failed_lookups.is_empty() { "warning" } else { "info" };
    let subject =
        Some(request.get("object")).filter(|object| !object.is_null()).unwrap_or(request.get("oldObject"));
    let text = |value: Json<'_>| shown(value.as_str().unwrap_or_default()).into_owned();
    event.extend([
        ("level", level.to_owned()),
        ("message", "bulkhead verdict".to_owned()),
        ("policy", policy.name.to_owned()),
        ("operation", text(request.get("operation"))),
        ("kind", text(request.at("kind.kind"))),
        ("namespace", text(subject.at("metadata.namespace"))),
        ("name", text(subject.at("metadata.name"))),
    ]);
    serde_json::to_string(&event).ok()
}
