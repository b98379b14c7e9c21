//! The values of the data's fields. Each is created when it is first read, and later templates see the same value.

pub use self::modelled::Member;
use super::logic::{Logic, When};
use super::value::{Case, Cases, Content, MAX_CASES, Shape, Value};
use crate::types::{Kind, Type};
use crate::{Data, Fact, cost};

mod modelled;

/// Bounds a description whose facts or types refer to each other in a circle.
const MAX_DEPTH: usize = 16;

/// A field of the data, or the root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place(usize);

impl Place {
    pub const ROOT: Self = Self(0);
}

#[derive(Default)]
struct Entry {
    path: String,
    members: Vec<(&'static str, Place)>,
    /// `None` for a field that is missing.
    value: Option<Value>,
    modelled: Option<Box<modelled::Modelled>>,
}

pub struct Places<'d> {
    data: Data<'d>,
    entries: Vec<Entry>,
    depth: usize,
    /// The condition under which the data has everything that a [narrowed](crate::model::Model::Narrowed) model may
    /// require.
    pub complete: When,
}

impl<'d> Places<'d> {
    pub fn new(data: Data<'d>) -> Self {
        Self { data, entries: vec![Entry::default()], depth: 0, complete: When::ALWAYS }
    }

    pub fn root(&self) -> Value {
        let ty = self.data.root;
        Shape::new(ty, if ty.is_any() { Content::Unknown } else { Content::At(Place::ROOT) }).into()
    }

    pub fn path(&self, place: Place) -> &str {
        self.entries.get(place.0).map_or("", |entry| &entry.path)
    }

    pub fn fact(&self, owner: Place, name: &str) -> Option<Fact<'d>> {
        self.data.fact(&self.member_path(owner, name))
    }

    fn member_path(&self, owner: Place, name: &str) -> String {
        let owner = self.path(owner);
        String::with_capacity(owner.len() + 1 + name.len()) + owner + "." + name
    }

    /// Returns a member that has been read before, which avoids a search through its owner's type.
    pub fn known_member(&self, owner: Place, name: &str) -> Option<Value> {
        let (_, place) = self.entries.get(owner.0)?.members.iter().find(|(known, _)| *known == name)?;
        self.entries.get(place.0)?.value.clone()
    }

    pub fn member(
        &mut self,
        logic: &mut Logic,
        owner: Place,
        name: &'static str,
        ty: &'static Type,
    ) -> Option<Value> {
        if let Some(value) = self.known_member(owner, name) {
            return Some(value);
        }
        let path = self.member_path(owner, name);
        logic.budget.spend(cost::NEW_PLACE + path.len() / cost::PLACE_PATH_BYTES_PER_STEP);
        let fact = self.data.fact(&path);
        if matches!(fact, Some(Fact::Missing)) {
            return None;
        }
        if self.depth == MAX_DEPTH {
            return Some(Shape::unknown(ty).into());
        }
        let place = Place(self.entries.len());
        self.entries.push(Entry { path, ..Entry::default() });
        self.depth += 1;
        let value = self.describe(logic, place, ty, fact);
        self.depth -= 1;
        self.entries.get_mut(place.0)?.value = Some(value.clone());
        self.entries.get_mut(owner.0)?.members.push((name, place));
        Some(value)
    }

    fn describe(
        &mut self,
        logic: &mut Logic,
        place: Place,
        ty: &'static Type,
        fact: Option<Fact<'d>>,
    ) -> Value {
        let is_set = match fact {
            _ if ty.is_any() => return Value::unknown(),
            Some(Fact::OneOf(texts)) => return one_of(logic, ty, texts, None),
            Some(Fact::Like(texts)) => return one_of(logic, ty, texts, Some(Content::NonZero)),
            Some(Fact::SameAs(path)) => return self.copy(logic, path, ty),
            Some(Fact::Zero | Fact::Missing) => When::NEVER,
            Some(Fact::Set) => When::ALWAYS,
            Some(Fact::SetWithAny(paths)) => paths.iter().fold(When::NEVER, |so_far, path| {
                let is_set = self.when_at(logic, path, &|shape| shape.truth() == Some(true));
                logic.or(so_far, is_set)
            }),
            Some(Fact::ZeroUnless(path, texts)) => {
                let is_among = |shape: &Shape| shape.as_text().is_some_and(|text| texts.contains(&text));
                let (may_be_set, chosen) = (self.when_at(logic, path, &is_among), logic.choice());
                logic.and(may_be_set, chosen)
            }
            None if matches!(ty.kind, Kind::Struct(_)) => When::ALWAYS,
            None => logic.choice(),
        };
        let (set, zero) = match ty.kind {
            Kind::Bool => (Content::Bool(true), Shape::zero(ty)),
            Kind::Pointer(_) => (Content::At(place), Shape::new(ty, Content::Nil(place))),
            Kind::Struct(_) | Kind::Slice(_) | Kind::Map(_) => (Content::At(place), Shape::zero(ty)),
            _ => (Content::NonZero, Shape::zero(ty)),
        };
        Value::either(is_set, Shape::new(ty, set), zero)
    }

    /// The cases of the field at a path. They leave out the data that has a nil pointer on the way.
    fn cases_at(&mut self, logic: &mut Logic, path: &str) -> Vec<Case> {
        let mut cases = self.root().cases().to_vec();
        for name in path.split('.').skip(1) {
            let owner = cases.iter().find_map(|case| match case.shape.content {
                Content::At(place) => Some((case.when, place, case.shape.ty.target().field(name)?)),
                _ => None,
            });
            let Some((when, place, field)) = owner else { return Vec::new() };
            let Some(value) = self.member(logic, place, field.name, field.ty) else { return Vec::new() };
            cases = value.cases().to_vec();
            cases.iter_mut().for_each(|case| case.when = logic.and(when, case.when));
        }
        cases
    }

    fn when_at(&mut self, logic: &mut Logic, path: &str, test: &dyn Fn(&Shape) -> bool) -> When {
        let cases = self.cases_at(logic, path);
        cases
            .iter()
            .filter(|case| test(&case.shape))
            .fold(When::NEVER, |so_far, case| logic.or(so_far, case.when))
    }

    fn copy(&mut self, logic: &mut Logic, path: &str, ty: &'static Type) -> Value {
        let mut copy = Cases::default();
        for case in self.cases_at(logic, path) {
            copy.push(case.when, Shape::new(ty, case.shape.content));
        }
        copy.push_otherwise(logic, Shape::zero(ty));
        copy.finish(logic)
    }

    /// Describes some data for which `when` holds. It names only the fields that still matter once `said` is assumed.
    pub fn example(&self, logic: &mut Logic, mut when: When, mut said: When) -> Option<String> {
        const MOST_FIELDS: usize = 3;
        let mut parts = Vec::new();
        for entry in &self.entries {
            let cases = entry.value.as_ref().map_or(&[][..], Value::cases);
            logic.budget.spend(cost::EXAMPLE_FIELD);
            let matters =
                cases.iter().any(|case| logic.overlap(said, case.when) && !logic.overlap(when, case.when));
            let fitting =
                if matters { cases.iter().find(|case| logic.overlap(when, case.when)) } else { None };
            if let Some(case) = fitting {
                (when, said) = (logic.and(when, case.when), logic.and(said, case.when));
                parts.push(format!("{} is {}", entry.path, state(&case.shape)));
            }
        }
        (1..=MOST_FIELDS).contains(&parts.len()).then(|| parts.join(" and "))
    }
}

fn state(shape: &Shape) -> String {
    match &shape.content {
        Content::Bool(value) => value.to_string(),
        Content::Text(text) if !text.is_empty() => crate::fault::quote(text),
        Content::Nil(_) => "nil".to_owned(),
        Content::Absent => "not set".to_owned(),
        _ if shape.truth() == Some(false) => "empty".to_owned(),
        _ => "set".to_owned(),
    }
}

fn one_of(logic: &mut Logic, ty: &'static Type, texts: &[&str], other: Option<Content>) -> Value {
    if texts.is_empty() || texts.len() >= MAX_CASES {
        return Shape::unknown(ty).into();
    }
    // Halving keeps each case's condition to a handful of atoms.
    let atoms: Vec<When> = (0..texts.len().next_power_of_two().ilog2()).map(|_| logic.choice()).collect();
    let listed = if other.is_some() { logic.choice() } else { When::ALWAYS };
    let mut cases = Vec::with_capacity(texts.len() + 1);
    for (index, text) in texts.iter().enumerate() {
        let mut when = When::ALWAYS;
        for (bit, &atom) in atoms.iter().enumerate() {
            let (step, low) = (1 << bit, index % (1 << bit));
            if low + step < texts.len() {
                when = logic.and(when, if index & step == 0 { atom } else { !atom });
            }
        }
        cases.push(Case {
            when: logic.and(when, listed),
            shape: Shape::new(ty, Content::Text((*text).into())),
        });
    }
    cases.extend(other.map(|content| Case { when: !listed, shape: Shape::new(ty, content) }));
    match cases.as_slice() {
        [only] => only.shape.clone().into(),
        _ => Value::Many(cases.into()),
    }
}
