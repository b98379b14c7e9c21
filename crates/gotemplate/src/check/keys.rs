//! Reading the keys of an object, or the items of a list, that a [`Model`](crate::model::Model) describes.

use super::NoteKind;
use super::eval::is_read_from_dot;
use super::logic::When;
use super::places::{Member, Place};
use super::value::{Cases, Content, Shape, Value};
use super::walk::Walk;
use crate::fault::{nearest, quote};
use crate::model::Presence;

impl Walk<'_, '_> {
    /// The value under a name, on the part of the path where `when` holds. `None` unless the place is an object.
    pub fn key(&mut self, at: &str, when: When, owner: Place, name: &str) -> Option<Value> {
        let member = self.places.key(self.logic, owner, name)?;
        let path = |walk: &Self| [walk.places.path(owner), ".", name].concat();
        if let Member::Listed(value, presence) = member {
            if presence == Presence::Elsewhere && !self.is_testing {
                self.note(at, when, NoteKind::ForeignKey, &path(self), None);
            }
            return Some(value);
        }
        let object = self.places.object(owner)?;
        let value = if object.may_have_others { Value::unknown() } else { Shape::absent().into() };
        let mut suggestion =
            nearest(name, &mut object.keys.iter().map(|key| &*key.name), &mut self.logic.budget).map(quote);
        // Inside `with` and `range`, dot is no longer the root.
        if is_read_from_dot(at, name)
            && self.places.object(Place::ROOT)?.keys.iter().any(|key| *key.name == *name)
        {
            suggestion = Some(quote(&format!("$.{name}")));
        }
        self.note(at, when, NoteKind::UnlistedKey, &path(self), suggestion);
        Some(value)
    }

    /// `hasKey`, `get` or `index` with one constant, on the part of the path where `when` holds.
    pub fn look_up(&mut self, function: &str, when: When, shapes: &[&Shape]) -> Option<Value> {
        let [Shape { content: Content::At(owner), .. }, key] = shapes else { return None };
        match (function, &key.content) {
            _ if self.dicts_changed => None,
            ("index", Content::Int(index)) => self.look_up_item(when, *owner, usize::try_from(*index).ok()?),
            ("hasKey" | "get" | "index", Content::Text(name)) => self.look_up_key(function, *owner, name),
            _ => None,
        }
    }

    fn look_up_item(&mut self, when: When, list: Place, index: usize) -> Option<Value> {
        let inspector = self.inspector.as_mut()?;
        let (is_there, item) = self.places.item(self.logic, list, index)?;
        let reached = self.logic.and(self.here, when);
        let overrun = self.logic.and(reached, !is_there);
        inspector.overruns = self.logic.or(inspector.overruns, overrun);
        Some(item)
    }

    /// An author who looks a key up with a function expects it to be missing at times, so no note is made.
    fn look_up_key(&mut self, function: &str, owner: Place, name: &str) -> Option<Value> {
        let value = match self.places.key(self.logic, owner, name)? {
            Member::Listed(value, _) => value,
            Member::Unlisted if self.places.object(owner)?.may_have_others => return None,
            Member::Unlisted => Shape::absent().into(),
        };
        let mut cases = Cases::default();
        for case in value.cases() {
            let shape = match function {
                "hasKey" if case.shape.is_opaque() => Shape::unknown(&crate::types::BOOL),
                "hasKey" => Shape::bool(!case.shape.is_absent()),
                "get" if case.shape.is_absent() => Shape::text(""),
                _ => case.shape.clone(),
            };
            cases.push(case.when, shape);
        }
        Some(cases.finish(self.logic))
    }
}
