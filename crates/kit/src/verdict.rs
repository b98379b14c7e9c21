//! A policy's answer, as data.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cause, Ground, ObjectId, Severity};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub policy: String,
    pub rule: String,
    pub severity: Severity,
    /// The field's path, such as `spec.files[0]` or `metadata.labels["example.com/tier"]`, or empty for the whole
    /// object. It may lead to a missing field, or into JSON held in a string.
    pub path: String,
    /// The line inside the field's text, from 1.
    pub line: Option<u32>,
    pub problem: String,
    pub remedy: String,
    /// The object that blocks the request.
    pub blocker: Option<ObjectId>,
    /// What the finding depends on besides the field at its path.
    pub grounds: Vec<Ground>,
    pub cause: Option<Cause>,
}

impl Finding {
    /// What is wrong and what to do.
    pub fn message(&self) -> String {
        format!("{}. {}", self.problem, self.remedy)
    }

    /// What is wrong, after its path.
    pub fn located_problem(&self) -> String {
        [self.path.as_str(), if self.path.is_empty() { "" } else { ": " }, &self.problem].concat()
    }

    /// Groups the items whose findings are the same fault with different blockers, in order of first appearance.
    pub fn by_fault<'t, T>(items: &'t [T], finding: impl Fn(&'t T) -> &'t Self) -> Vec<Vec<&'t T>> {
        let mut faults: Vec<Vec<&T>> = Vec::new();
        let mut blocked: Vec<(_, usize)> = Vec::new();
        for item in items {
            let Self { policy, rule, severity, path, blocker, .. } = finding(item);
            let fault = blocker.as_ref().map(|_| (policy, rule, severity, path));
            let earlier = blocked.iter().find(|(known, _)| Some(*known) == fault);
            match earlier.and_then(|(_, index)| faults.get_mut(*index)) {
                Some(others) => others.push(item),
                None => {
                    blocked.extend(fault.map(|fault| (fault, faults.len())));
                    faults.push(vec![item]);
                }
            }
        }
        faults
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}. {} ({})", self.located_problem(), self.remedy, self.rule)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The findings, with denials first.
    pub findings: Vec<Finding>,
    /// The whole object after its repairs, as JSON.
    pub repaired: Option<String>,
    /// The policy, or the rules, that the skip annotation silenced.
    pub skipped: Vec<String>,
    /// The kinds that could not be read, even if the finding about it is switched off.
    pub failed_lookups: Vec<String>,
    /// On a denial, the value of the skip annotation that gets past it, unless skipping is closed.
    pub way_out: Option<String>,
}

impl Verdict {
    pub fn is_denied(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Deny)
    }
}
