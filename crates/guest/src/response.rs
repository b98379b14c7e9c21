//! A verdict as the policy server wants it. The SDK's `accept_request` and its like cannot carry warnings.

use std::collections::BTreeMap;

use kit::json::Json;
use kit::text::{distinct, shown};
use kit::{POLICY_MODE, Policy, SKIP_ANNOTATION, Settings, Severity, Verdict};
use kubewarden_policy_sdk::response::ValidationResponse;

use crate::message::lines;

const LEAD: &str = "bulkhead: ";

pub fn response(verdict: &Verdict, settings: Settings<'_>) -> ValidationResponse {
    let denied = verdict.findings.iter().take_while(|finding| finding.severity == Severity::Deny).count();
    let (denials, others) = verdict.findings.split_at_checked(denied).unwrap_or_default();
    let denials = lines(denials);
    let message = (!denials.is_empty()).then(|| {
        let hint =
            |value| format!("\nTo go ahead anyway, annotate the object with {SKIP_ANNOTATION}: {value}");
        [LEAD, &denials.join("\n"), &verdict.way_out.as_ref().map(hint).unwrap_or_default()].concat()
    });

    // In monitor mode the server drops the message and the repair, and keeps only the warnings.
    let (denial_lead, lead) = match settings.text(&POLICY_MODE) {
        "protect" => (None, LEAD),
        "monitor" if verdict.repaired.is_some() => (None, "bulkhead would repair this, but only monitors: "),
        "monitor" => (Some("bulkhead would refuse this, but only monitors: "), LEAD),
        _ => (Some("bulkhead refuses this, unless it only monitors: "), LEAD),
    };
    let mut warnings = Vec::new();
    for (lead, lines) in [(denial_lead, denials), (Some(lead), lines(others))] {
        warnings.extend(lines.iter().filter_map(|line| Some([lead?, line].concat())));
    }
    let annotations = Some(audit_annotations(verdict)).filter(|annotations| !annotations.is_empty());
    ValidationResponse {
        accepted: message.is_none(),
        code: message.as_ref().map(|_| 400),
        message,
        warnings: Some(warnings).filter(|warnings| !warnings.is_empty()),
        audit_annotations: annotations
            .map(|annotations| annotations.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()),
        mutated_object: verdict.repaired.as_ref().and_then(|object| serde_json::from_str(object).ok()),
    }
}

/// Allows, with a warning, when the request cannot be parsed.
pub fn unreadable(policy: &Policy) -> ValidationResponse {
    allowed_with(vec![format!("{LEAD}the request is not JSON, so {} did not check it", policy.name)])
}

pub fn allowed_with(warnings: Vec<String>) -> ValidationResponse {
    ValidationResponse { warnings: Some(warnings), ..response(&Verdict::default(), Settings::DEFAULT) }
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

/// The audit annotations with the object that they are about and who asked, for the server's log.
pub fn log_event(policy: &Policy, request: Json<'_>, verdict: &Verdict) -> Option<String> {
    let mut event = Some(audit_annotations(verdict)).filter(|annotations| !annotations.is_empty())?;
    let subject =
        Some(request.get("object")).filter(|object| !object.is_null()).unwrap_or(request.get("oldObject"));
    let text = |value: Json<'_>| shown(value.as_str().unwrap_or_default()).into_owned();
    event.extend([
        // The chart has the server log nothing milder, which keeps its lines short.
        ("level", "warning".to_owned()),
        ("message", "bulkhead verdict".to_owned()),
        ("policy", policy.name.to_owned()),
        ("operation", text(request.get("operation"))),
        ("user", text(request.at("userInfo.username"))),
        ("kind", text(request.at("kind.kind"))),
        ("namespace", text(subject.at("metadata.namespace"))),
        ("name", text(subject.at("metadata.name"))),
    ]);
    serde_json::to_string(&event).ok()
}
