//! A verdict as the policy server wants it. The SDK's `accept_request` and its like cannot carry warnings.

use std::collections::BTreeMap;

use kit::json::Json;
use kit::text::{distinct, shown};
use kit::{
    CONTROLLER_ACCOUNTS, Operation, POLICY_MODE, Policy, Request, SKIP_ANNOTATION, Settings, Severity,
    Verdict, full_name,
};
use kubewarden_policy_sdk::response::ValidationResponse;

use crate::message::lines;

const LEAD: &str = "bulkhead: ";

/// HTTP's "Failed Dependency", for a request that is admitted although a look-up failed. The API server ignores it,
/// and the policy server counts it in its metrics, where the chart's alert finds it.
const LOOKUP_FAILED_CODE: u16 = 424;

pub fn response(
    policy: &Policy,
    request: &Request<'_>,
    settings: Settings<'_>,
    verdict: &Verdict,
) -> ValidationResponse {
    if *verdict == Verdict::default() {
        return allowed_with(Vec::new());
    }
    let denied = verdict.findings.iter().take_while(|finding| finding.severity == Severity::Deny).count();
    let (denials, others) = verdict.findings.split_at_checked(denied).unwrap_or_default();
    let (subject, denials) = (subject(request), lines(denials));
    let message = (!denials.is_empty()).then(|| {
        [LEAD, &subject, &denials.join("\n"), &ways_out(policy, request, settings, verdict)].concat()
    });

    // In monitor mode the server drops the message and the repair, and keeps only the warnings.
    let (denial_lead, lead) = match (settings.text(&POLICY_MODE), verdict.repaired.is_some()) {
        ("protect", true) => (None, "bulkhead has repaired this: "),
        ("monitor", true) => (None, "bulkhead would repair this, but only monitors: "),
        (_, true) => (None, "bulkhead has repaired this (in monitor mode it is left unchanged): "),
        ("protect", false) => (None, LEAD),
        ("monitor", false) => (Some("bulkhead would refuse this, but only monitors: "), LEAD),
        (_, false) => (Some("bulkhead refuses this (in monitor mode it is allowed): "), LEAD),
    };
    let mut warnings = Vec::new();
    for (lead, lines) in [(denial_lead, denials), (Some(lead), lines(others))] {
        warnings.extend(lines.iter().filter_map(|line| Some([lead?, &subject, line].concat())));
    }
    let annotations = Some(audit_annotations(verdict)).filter(|annotations| !annotations.is_empty());
    ValidationResponse {
        accepted: message.is_none(),
        code: match (&message, verdict.failed_lookups.is_empty()) {
            (Some(_), _) => Some(400),
            (None, false) => Some(LOOKUP_FAILED_CODE),
            (None, true) => None,
        },
        message,
        audit_annotations: annotations
            .map(|annotations| annotations.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()),
        mutated_object: verdict.repaired.as_ref().and_then(|object| serde_json::from_str(object).ok()),
        ..allowed_with(warnings)
    }
}

/// Names what is deleted, since kubectl does not when it deletes several objects at once.
fn subject(request: &Request<'_>) -> String {
    if request.operation != Operation::Delete {
        return String::new();
    }
    let (namespace, name) = full_name(request.subject());
    let slash = if namespace.is_empty() { "" } else { "/" };
    [&*shown(request.kind), " ", &shown(namespace), slash, &shown(name), ": "].concat()
}

/// The closing lines of a denial, which tell the requester how to get past it.
fn ways_out(policy: &Policy, request: &Request<'_>, settings: Settings<'_>, verdict: &Verdict) -> String {
    let mut lines = String::new();
    let (account, is_deletion) = (request.account(), request.operation == Operation::Delete);
    if is_deletion && request.pod.is_some() && !policy.deleters.guard(account, settings) {
        let setting = CONTROLLER_ACCOUNTS.name;
        lines += &format!(
            "\nIf this pod is a controller, exempt it by adding {} to bulkhead's Helm value {setting}.",
            shown(account)
        );
    }
    if let Some(value) = &verdict.way_out {
        lines += &format!("\nTo go ahead anyway, annotate the object with {SKIP_ANNOTATION}: {value}");
    }
    lines
}

/// Allows, with a warning, when the request cannot be parsed.
pub fn unreadable(policy: &Policy) -> ValidationResponse {
    allowed_with(vec![format!("{LEAD}the request is not JSON, so {} did not check it", policy.name)])
}

pub fn allowed_with(warnings: Vec<String>) -> ValidationResponse {
    ValidationResponse {
        accepted: true,
        code: None,
        message: None,
        warnings: Some(warnings).filter(|warnings| !warnings.is_empty()),
        audit_annotations: None,
        mutated_object: None,
    }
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
        // The chart makes the server log only warnings and above, so an event at a lower level would be dropped.
        ("level", "warning".to_owned()),
        ("message", "bulkhead verdict".to_owned()),
        ("policy", policy.name.to_owned()),
        ("operation", text(request.get("operation"))),
        ("user", text(request.at("userInfo.username"))),
        ("kind", text(request.at("kind.kind"))),
        ("namespace", text(subject.at("metadata.namespace"))),
        ("name", text(subject.at("metadata.name"))),
    ]);
    if request.get("dryRun").as_bool() == Some(true) {
        event.insert("dryRun", "true".to_owned());
    }
    serde_json::to_string(&event).ok()
}
