//! Compares the policy with Go's own verdicts: recorded ones always, and fresh ones under `make oracle`.
#![cfg(test)]

mod generate;
mod mutate;
mod oracle;
mod upstream;

use std::collections::BTreeMap;

use kit::json::Document;
use kit::{Finding, Index, Request, Settings, Severity};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const PROVIDERS: &[&str] = &[
    "alibaba",
    "anexia",
    "aws",
    "azure",
    "baremetal",
    "digitalocean",
    "edge",
    "external",
    "fake",
    "gce",
    "hetzner",
    "kubevirt",
    "linode",
    "nutanix",
    "opennebula",
    "openstack",
    "scaleway",
    "vmware-cloud-director",
    "vsphere",
];

/// An OperatingSystemProfile with one file, in the form that the oracle reads.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Sample {
    template: String,
    templates: BTreeMap<String, String>,
    os: String,
    providers: Vec<String>,
    thorough: bool,
}

/// The oracle's answer.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
struct Answer {
    verdict: String,
    line: u32,
    message: String,
    stage: String,
    fails: String,
    failed_in: Vec<String>,
}

#[derive(Deserialize)]
struct Recorded {
    id: String,
    tag: String,
    #[serde(flatten)]
    sample: Sample,
    #[serde(flatten)]
    answer: Answer,
}

impl Sample {
    fn findings(&self) -> Vec<Finding> {
        let listed: Vec<&str> = self.providers.iter().map(String::as_str).collect();
        let providers = if listed.is_empty() { PROVIDERS } else { &listed };
        findings(&json!({
            "apiVersion": "operatingsystemmanager.k8c.io/v1alpha1",
            "kind": "OperatingSystemProfile",
            "spec": {
                "osName": self.os,
                "supportedCloudProviders": providers.iter().map(|name| json!({"name": name})).collect::<Vec<_>>(),
                "provisioningConfig": {
                    "templates": self.templates,
                    "files": [{"path": "file", "content": {"inline": {"data": self.template}}}],
                },
            },
        }))
    }
}

fn findings(profile: &Value) -> Vec<Finding> {
    let profile = Document::parse(profile.to_string()).unwrap();
    let request = Request::create(profile.root());
    kit::judge(&osp_renderable::POLICY, &request, Settings::DEFAULT, &Index::default()).findings
}

impl Answer {
    fn is_ok(&self) -> bool {
        self.verdict == "ok"
    }

    /// Whether Go failed to parse the text as written, rather than a sub-template's output.
    fn is_syntax_error(&self) -> bool {
        self.verdict == "parse-error" && self.stage != "splice"
    }
}

fn gravest(findings: &[Finding]) -> Option<Severity> {
    findings.iter().map(|finding| finding.severity).min()
}

/// Describes a disagreement with Go that is never acceptable, if there is one.
fn blunder(findings: &[Finding], answer: &Answer) -> Option<&'static str> {
    let mut syntax_lines =
        findings.iter().filter(|finding| finding.rule == "template-syntax").map(|finding| finding.line);
    if answer.is_ok() && gravest(findings) == Some(Severity::Deny) {
        Some("false denial")
    } else if answer.is_syntax_error() {
        (!syntax_lines.any(|line| line == Some(answer.line)))
            .then_some("syntax error missed, or on another line")
    } else {
        // Go stops at a sub-template's fault, before it has parsed the rest.
        (answer.stage != "sub" && syntax_lines.next().is_some())
            .then_some("syntax error that Go does not see")
    }
}

fn recorded() -> Vec<Recorded> {
    let lines = include_str!("../../oracle/corpus.jsonl").lines();
    let mut recorded: Vec<Recorded> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    for Recorded { sample, answer, .. } in recorded.iter_mut().filter(|line| line.sample.os.is_empty()) {
        let scenario = answer.failed_in.first();
        sample.os = scenario.and_then(|scenario| scenario.split(' ').nth(1)).unwrap_or("ubuntu").to_owned();
    }
    recorded
}

#[test]
fn agrees_with_the_recorded_verdicts() {
    let disagrees = |Recorded { id, tag, sample, answer }: Recorded| {
        let findings = sample.findings();
        let is_acceptable = match gravest(&findings) {
            _ if tag == "value-error" => true,
            None => answer.is_ok(),
            Some(Severity::Warn) => tag == "dead-code" || answer.fails == "sometimes",
            Some(Severity::Deny) => !answer.is_ok(),
        };
        let problem = blunder(&findings, &answer).or((!is_acceptable).then_some("wrong verdict"))?;
        Some(format!("{id}: {problem}: {findings:?}"))
    };
    let disagreements: Vec<_> = recorded().into_iter().filter_map(disagrees).collect();
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}
