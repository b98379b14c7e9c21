//! An admission test case, as it is read from its file.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use kit::{Answer, Failure, Operation, Policy, Verdict};
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Case {
    /// The file's name without its extension.
    #[serde(skip)]
    pub name: String,
    pub about: String,
    pub policy: String,
    pub operation: Operation,
    pub expect: Expectation,
    #[serde(default)]
    pub mentions: Vec<String>,
    /// The rules that this case resembles and must not trip.
    #[serde(default)]
    pub spares: Vec<String>,
    pub user: Option<String>,
    /// The pod whose token the requester holds.
    pub pod: Option<String>,
    #[serde(default)]
    pub settings: Value,
    #[serde(default)]
    pub options: Value,
    #[serde(default)]
    pub dry_run: bool,
    #[serde(default)]
    pub object: Value,
    #[serde(default)]
    pub old_object: Value,
    #[serde(default)]
    pub context: Vec<Value>,
    /// Objects that lists still show although they have since changed or been deleted.
    #[serde(default)]
    pub stale: Vec<Value>,
    /// The look-ups that fail. The key is a kind, or `get <kind>` to fail its gets and leave its lists working.
    #[serde(default)]
    pub failures: BTreeMap<String, Outage>,
    /// The fields that the policy's repair must add to the object.
    #[serde(default)]
    pub patched: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expectation {
    Allow,
    Warn,
    Deny,
    Repair,
}

impl Expectation {
    pub fn of(verdict: &Verdict) -> Self {
        match verdict {
            _ if verdict.is_denied() => Self::Deny,
            Verdict { repaired: Some(_), .. } => Self::Repair,
            _ if verdict.findings.is_empty() => Self::Allow,
            _ => Self::Warn,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outage {
    NotInstalled,
    Forbidden,
    ServerError,
    NoConnection,
    UnknownVersions,
}

impl Outage {
    pub(crate) fn answer<T>(self) -> Answer<T> {
        match self {
            Self::NotInstalled => Answer::Unavailable,
            Self::Forbidden => Answer::Failed(Failure::Status(403)),
            Self::ServerError => Answer::Failed(Failure::Status(500)),
            Self::NoConnection => Answer::Failed(Failure::NoConnection),
            Self::UnknownVersions => Answer::Failed(Failure::UnknownVersions),
        }
    }
}

impl Case {
    /// The policy's cases, by name.
    pub fn all(policy: &Policy) -> Result<Vec<Self>> {
        let folder = crate::root().join("policies").join(policy.name).join("cases");
        let mut cases = Vec::new();
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))? {
            let path = entry?.path();
            let place = path.display();
            ensure!(path.extension().is_some_and(|extension| extension == "yaml"), "{place} is not a case");
            let case: Self =
                serde_saphyr::from_str(&fs::read_to_string(&path)?).with_context(|| place.to_string())?;
            ensure!(case.policy == policy.name, "{place} is a case of {}", case.policy);
            cases.push(Self {
                name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
                ..case
            });
        }
        cases.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(cases)
    }
}
