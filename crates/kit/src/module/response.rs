//! A verdict as the policy server wants it. The SDK's helpers cannot carry warnings, and its response type
//! would take a repaired object through a `Value`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::json::Json;
use crate::text::shown;
use crate::verdict::SHOWN_FINDINGS;
use crate::{Finding, Policy, SKIP_ANNOTATION, Severity, Verdict};

#[derive(Debug, Default, Serialize)]
pub struct Response {
    pub accepted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub audit_annotations: BTreeMap<&'static str, String>,
    /// Already JSON.
    #[serde(skip)]
    pub mutated_object: Option<String>,
}

impl Response {
    /// Our failure must not be the cluster's.
    pub(super) fn unreadable(policy: &Policy) -> Self {
        let warning = format!("{}: the request is not JSON, so it was not checked", policy.name);
        Self { accepted: true, warnings: vec![warning], ..Self::default() }
    }

    pub fn to_json(&self) -> String {
        let mut json = serde_json::to_string(self).unwrap_or_default();
        if let Some(object) = &self.mutated_object {
            json.pop();
            json.extend([",\"mutated_object\":", object, "}"]);
        }
        json
    }
}

impl From<Verdict> for Response {
    fn from(verdict: Verdict) -> Self {
        let denials: Vec<_> =
            verdict.findings.iter().filter(|finding| finding.severity == Severity::Deny).collect();
        let message = (!denials.is_empty()).then(|| {
            let way_out = verdict.way_out.iter();
            let hint = way_out.map(|value| {
                format!("To go ahead anyway, annotate the object with {SKIP_ANNOTATION}: {value}")
            });
            lines(&denials).into_iter().chain(hint).collect::<Vec<_>>().join("\n")
        });
        Self {
            accepted: message.is_none(),
            code: message.as_ref().map(|_| 400),
            message,
            // Denials too: in monitor mode the server drops the message and keeps these.
            warnings: lines(&verdict.findings.iter().collect::<Vec<_>>()),
            audit_annotations: audit_annotations(&verdict),
            mutated_object: verdict.repaired,
        }
    }
}

fn lines(findings: &[&Finding]) -> Vec<String> {
    let rest = findings.len().saturating_sub(SHOWN_FINDINGS);
    let spelt_out = findings.iter().take(SHOWN_FINDINGS).map(ToString::to_string);
    spelt_out.chain((rest > 0).then(|| format!("... and {rest} more"))).collect()
}

fn audit_annotations(verdict: &Verdict) -> BTreeMap<&'static str, String> {
    let rules = |severity| {
        let findings = verdict.findings.iter().filter(|finding| finding.severity == severity);
        let ids: BTreeSet<_> = findings.map(|finding| finding.rule.as_str()).collect();
        Vec::from_iter(ids).join(",")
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
pub(super) fn log_event(policy: &Policy, request: Json<'_>, verdict: &Verdict) -> Option<String> {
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
