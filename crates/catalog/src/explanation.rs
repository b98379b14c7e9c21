//! What `bulkhead explain` says of a rule. It is kept out of `kit::Rule` so that the Wasm modules do not carry it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// `make generate` writes these [`Explanations`] as JSON. Unlike source, a stale copy cannot stop it from compiling.
pub static JSON: &str = include_str!("../explanations.json");

/// The rules that every policy has are kept under this name.
pub const COMMON: &str = "common";

/// The outer key is a policy's name, and the inner key is a rule's id.
pub type Explanations = BTreeMap<String, BTreeMap<String, Explanation>>;

/// A declaration has its own type of example, because it may name a case instead of spelling it out.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Explanation<E = Example> {
    /// This says what goes wrong without the rule.
    pub why: String,
    /// This says where the rule is silent or takes a fault less hard, if no policy's page does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limits: Option<String>,
    /// These are the URLs of public reports of the fault.
    #[serde(default)]
    pub reports: Vec<String>,
    /// This names the upstream project, and the releases that the rule concerns or the commit that was read.
    pub releases: String,
    pub refused: E,
    pub accepted: E,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub about: String,
    pub files: Vec<File>,
    /// This shell command checks the files. An admission case has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// This is the rule's finding, so an accepted example has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub name: String,
    pub text: String,
}
