//! What a check reports, before the common rules decide what becomes of it.

use crate::{Edit, Object, ObjectId, Rule};

#[must_use]
pub struct Fault {
    pub(crate) rule: &'static Rule,
    pub(crate) path: String,
    pub(crate) problem: String,
    pub(crate) remedy: String,
    identity: Option<String>,
    pub(crate) line: Option<u32>,
    pub(crate) blocker: Option<ObjectId>,
    pub(crate) edits: Vec<Edit>,
}

impl Rule {
    /// `at` is a [`crate::Field`] or a path; empty for the object as a whole. `problem` is a clause that
    /// starts in lower case and has no full stop, `remedy` a whole sentence. Text from an object goes
    /// through [`crate::text`] first.
    pub fn fault(
        &'static self,
        at: impl Into<String>,
        problem: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Fault {
        Fault {
            rule: self,
            path: at.into(),
            problem: problem.into(),
            remedy: remedy.into(),
            identity: None,
            line: None,
            blocker: None,
            edits: Vec::new(),
        }
    }
}

impl Fault {
    /// What makes this the same fault before and after an update. It is never shown. Without one, two
    /// faults of a rule are the same if their paths differ only in list indices.
    pub fn identified_by(self, identity: impl Into<String>) -> Self {
        Self { identity: Some(identity.into()), ..self }
    }

    /// Adds to the identity, for a field that can have several faults of one rule.
    pub fn distinguished_by(self, detail: &str) -> Self {
        let (_, identity) = self.identity();
        self.identified_by([identity.as_str(), detail].join(" "))
    }

    /// The line inside the field's text, from 1.
    pub fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The object in the way of a deletion: once it has gone, so has the fault.
    pub fn blocked_by(self, blocker: &Object<'_>) -> Self {
        Self { blocker: Some(blocker.id()), ..self }
    }

    /// Applied if the fault ends as a warning and the request is allowed.
    pub fn repaired_by(self, edits: Vec<Edit>) -> Self {
        Self { edits, ..self }
    }

    /// Equal for two reports of the same fault.
    pub fn identity(&self) -> (&'static str, String) {
        let identity = self.identity.clone().unwrap_or_else(|| {
            let mut in_index = false;
            let outside_index = |character: &char| {
                let digit = in_index && character.is_ascii_digit();
                in_index = digit || *character == '[';
                !digit
            };
            self.path.chars().filter(outside_index).collect()
        });
        (self.rule.id, identity)
    }
}
