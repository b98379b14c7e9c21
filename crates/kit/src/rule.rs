//! A rule: one sort of fault that a policy reports, with its severity.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Deny,
    Warn,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Deny => "deny",
            Self::Warn => "warn",
        }
    }
}

#[derive(Debug)]
pub struct Rule {
    /// Stable, kebab-case, and named after the fault.
    pub id: &'static str,
    pub severity: Severity,
    /// The fault, in one sentence that stands alone: `explain` and SARIF show it by itself.
    pub summary: &'static str,
    /// Whether the rule warns on every UPDATE. Other rules stay silent about a fault that the old object already had.
    pub repeats: bool,
    /// Whether the rule denies even during an import (a Velero restore or `clusterctl move`), when other rules only
    /// warn.
    pub denies_imports: bool,
}

impl Rule {
    pub const fn deny(id: &'static str, summary: &'static str) -> Self {
        Self { id, severity: Severity::Deny, summary, repeats: false, denies_imports: false }
    }

    pub const fn warn(id: &'static str, summary: &'static str) -> Self {
        Self { severity: Severity::Warn, ..Self::deny(id, summary) }
    }

    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub const fn even_on_import(self) -> Self {
        Self { denies_imports: true, ..self }
    }
}
