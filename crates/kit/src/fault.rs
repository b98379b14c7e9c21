//! What a check reports, before the common rules decide what becomes of it.

use crate::field::without_indices;
use crate::{Cause, Edit, Ground, Kind, Object, ObjectId, Rule};

#[must_use]
pub struct Fault {
    pub(crate) rule: &'static Rule,
    pub(crate) path: String,
    pub(crate) problem: String,
    pub(crate) remedy: String,
    identity: Option<String>,
    pub(crate) part: Option<String>,
    pub(crate) line: Option<u32>,
    pub(crate) blocker: Option<ObjectId>,
    pub(crate) grounds: Vec<Ground>,
    pub(crate) cause: Option<Cause>,
    pub(crate) edits: Vec<Edit>,
    pub(crate) excuse: Option<String>,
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
            part: None,
            line: None,
            blocker: None,
            grounds: Vec::new(),
            cause: None,
            edits: Vec::new(),
            excuse: None,
        }
    }
}

impl Fault {
    /// Sets the identity by which a fault is matched before and after an update. It is never shown. Without one, two
    /// faults of a rule are the same if their paths differ only in list indices.
    pub fn identified_by(self, identity: impl Into<String>) -> Self {
        Self { identity: Some(identity.into()), ..self }
    }

    /// Adds to the identity, for a field that can have several faults of one rule.
    pub fn distinguished_by(self, detail: &str) -> Self {
        let (_, identity) = self.identity();
        self.identified_by([identity.as_str(), detail].join(" "))
    }

    /// The part of the object whose check found this, as [`crate::Review::mark_partial`] names it. Empty
    /// if the check of any part may find it.
    pub fn within(self, part: &str) -> Self {
        Self { part: Some(part.to_owned()), ..self }
    }

    /// The line inside the field's text, from 1.
    pub fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Moves a fault of a generated object to a field of the object that it is generated from. `origin` is a clause
    /// that says which generated object is meant.
    pub fn traced_to(self, path: &str, origin: &str) -> Self {
        let problem = format!("{origin}, at {}: {}", self.path, self.problem);
        self.rule.fault(path, problem, self.remedy).caused_by(Cause::Structure)
    }

    /// Names the object that blocks the request. A response names a few such objects for each rule, and counts the
    /// rest.
    pub fn blocked_by(self, blocker: &Object<'_>) -> Self {
        Self { blocker: Some(blocker.id()), ..self }
    }

    /// Records that a different value in this field of `object` could remove the fault, which is what "rests on" means.
    /// Every fault implicitly rests on the field at its own path, and a refused deletion on the name of its blocker.
    pub fn rests_on(self, object: impl Into<ObjectId>, field: impl Into<String>) -> Self {
        self.with_ground(Ground::Field(object.into(), field.into()))
    }

    /// Records that a different value in this field of `object` could turn the denial into a warning, but not lift it.
    pub fn severity_rests_on(self, object: impl Into<ObjectId>, field: impl Into<String>) -> Self {
        self.with_ground(Ground::Severity(object.into(), field.into()))
    }

    /// Records that a different name or namespace of `object` could remove the fault. Use it for an object that claims
    /// the same thing, or that blocks a deletion. It is not needed for an object that a write merely refers to.
    pub fn rests_on_name_of(self, object: impl Into<ObjectId>) -> Self {
        self.with_ground(Ground::Name(object.into()))
    }

    /// Records that a different value in this field of the written or deleted object could lift the fault.
    pub fn rests_on_own(self, field: impl Into<String>) -> Self {
        self.with_ground(Ground::Own(field.into()))
    }

    /// Says that the fault depends on all that the Go template in this field prints, and not only on its actions.
    pub fn rests_on_output_of(self, field: impl Into<String>) -> Self {
        self.with_ground(Ground::Output(field.into()))
    }

    /// Records that a different value in this field of an update's old object could lift the fault.
    pub fn rests_on_previous(self, field: impl Into<String>) -> Self {
        self.with_ground(Ground::Previous(field.into()))
    }

    /// Says that the fault would go if this object existed.
    pub fn rests_on_absence_of(self, object: ObjectId) -> Self {
        self.with_ground(Ground::Absence(object))
    }

    /// Says that the fault would go if one more object of this kind and namespace matched by this field.
    pub fn rests_on_all(self, kind: &Kind, namespace: &str, field: &str) -> Self {
        self.with_ground(Ground::FieldOfAll(kind.id(namespace, ""), field.to_owned()))
    }

    pub fn caused_by(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }

    fn with_ground(mut self, ground: Ground) -> Self {
        self.grounds.push(ground);
        self
    }

    /// Attaches edits that fix the fault. They are applied if the request is allowed, even with the rule switched off.
    /// The skip annotation stops them.
    pub fn repaired_by(self, edits: Vec<Edit>) -> Self {
        Self { edits, ..self }
    }

    /// Turns a denial into a warning, whatever the settings say. `reason` is a clause with no full stop.
    pub fn allowed_because(self, reason: impl Into<String>) -> Self {
        Self { excuse: Some(reason.into()), ..self }
    }

    pub fn rule(&self) -> &'static Rule {
        self.rule
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// Returns a key that is equal for two reports of the same fault.
    pub fn identity(&self) -> (&'static str, String) {
        let identity = self.identity.clone().unwrap_or_else(|| without_indices(&self.path));
        (self.rule.id, identity)
    }
}
