//! A fault that a policy knows, and how hard it is taken.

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
    /// The exception to "only new faults": on UPDATE it warns whether or not the old object had the fault.
    pub repeats: bool,
    /// The exception to "restores pass".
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
