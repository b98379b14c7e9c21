//! What a policy says about itself, once. Metadata, chart, RBAC and docs are generated from this.

use serde::{Deserialize, Serialize};

use crate::kind::DEFINITIONS;
use crate::{Kind, Operation, Place, Review, Setting, rules};

pub struct Policy {
    pub name: &'static str,
    /// One sentence, for lists.
    pub summary: &'static str,
    pub watches: &'static [Watch],
    pub reads: &'static [Read],
    pub rules: &'static [Rule],
    /// Its own; every policy also has `allowSkip` and `severity`.
    pub settings: &'static [Setting],
    /// Keep requests that can never be at fault from being sent at all.
    pub conditions: &'static [Condition],
    pub mutating: bool,
    /// Whether Kubewarden's audit scanner gives true results. It replays stored objects as CREATE, and
    /// only for rules that name served versions, so the watched kinds must have one version each.
    pub auditable: bool,
    /// Reports what is wrong with [`Review::object`].
    pub check: fn(&Review<'_>),
    /// Says why a CREATE that would be denied is an import, which only earns warnings. Velero's
    /// restores are recognised without it.
    pub import: fn(&Review<'_>) -> Option<&'static str>,
}

impl Policy {
    /// The defaults, for `..Policy::BASE`.
    pub const BASE: Self = Self {
        name: "",
        summary: "",
        watches: &[],
        reads: &[],
        rules: &[],
        settings: &[],
        conditions: &[],
        mutating: false,
        auditable: false,
        check: |_| {},
        import: |_| None,
    };

    /// The declared kind, if the policy judges this operation on it.
    pub fn watched(&self, operation: Operation, group: &str, kind: &str) -> Option<&'static Kind> {
        let watches = self.watches.iter().filter(|watch| watch.operations.contains(&operation));
        watches.flat_map(|watch| watch.kinds).find(|watched| watched.is(group, kind))
    }

    /// Its own rules, then the common ones.
    pub fn all_rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        self.rules.iter().chain(rules::COMMON)
    }

    /// Everything that it must be granted: its reads, and the definitions that say which are served.
    pub fn all_reads(&self) -> impl Iterator<Item = &'static Read> + use<> {
        self.reads.iter().chain(self.reads.iter().any(|read| read.kind.is_custom()).then_some(&DEFINITIONS))
    }

    /// Where it belongs: wherever a kind that it watches or reads lives.
    pub fn places(&self) -> Vec<Place> {
        let watched =
            self.watches.iter().flat_map(|watch| watch.kinds.iter().map(|kind| watch.place.or(kind.place)));
        let mut places: Vec<_> = watched.chain(self.reads.iter().map(|read| read.place)).flatten().collect();
        places.sort();
        places.dedup();
        places
    }
}

/// Requests that a policy is sent.
pub struct Watch {
    pub operations: &'static [Operation],
    pub kinds: &'static [Kind],
    /// Narrows a kind that every cluster has to the one place where it matters.
    pub place: Option<Place>,
}

impl Watch {
    pub const fn creates(kinds: &'static [Kind]) -> Self {
        Self { operations: &[Operation::Create], kinds, place: None }
    }

    pub const fn writes(kinds: &'static [Kind]) -> Self {
        Self { operations: &[Operation::Create, Operation::Update], kinds, place: None }
    }

    pub const fn updates(kinds: &'static [Kind]) -> Self {
        Self { operations: &[Operation::Update], kinds, place: None }
    }

    pub const fn deletes(kinds: &'static [Kind]) -> Self {
        Self { operations: &[Operation::Delete], kinds, place: None }
    }

    pub const fn only_in(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

/// A kind that a policy looks up.
#[derive(Clone, Copy, Debug)]
pub struct Read {
    pub kind: Kind,
    /// The field masks. Metadata always comes too.
    pub fields: &'static [&'static str],
    /// Whether it needs `list` and `watch` besides `get`.
    pub listed: bool,
    /// Where it is needed; `None` is wherever the policy runs.
    pub place: Option<Place>,
}

impl Read {
    /// The masks that keep nothing but metadata. An empty list would keep everything.
    pub const METADATA: &'static [&'static str] = &["metadata"];

    pub const fn get(kind: Kind, fields: &'static [&'static str]) -> Self {
        Self { kind, fields, listed: false, place: kind.place }
    }

    pub const fn list(kind: Kind, fields: &'static [&'static str]) -> Self {
        Self { listed: true, ..Self::get(kind, fields) }
    }

    pub const fn only_in(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

/// One of the webhook's `matchConditions`: a request is sent only if the CEL expression holds.
pub struct Condition {
    pub name: &'static str,
    pub expression: &'static str,
}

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
    /// The fault, in one sentence.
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
