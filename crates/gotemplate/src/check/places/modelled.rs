//! The fields and items of data that a [`Model`] describes.

use super::{Entry, Place, Places, one_of};
use crate::check::logic::{Logic, When};
use crate::check::value::{Cases, Content, Shape, Value};
use crate::model::{Model, Object, Presence};
use crate::types::{DICT, FLOAT, LIST, STRING};
use crate::{Data, cost};

pub(super) struct Modelled {
    model: Model,
    /// The condition under which the value has everything that its model may require.
    is_full: When,
    /// For each key of an object, the condition under which it is present. They are created together, since they decide
    /// whether the object is empty.
    presences: Vec<When>,
    /// For each index that was asked about, the condition under which a non-empty list is long enough to have it.
    reaches: Vec<(usize, When)>,
    /// The keys or items that have been read, by position.
    read: Vec<(usize, Place)>,
}

/// What an object has under a name.
pub enum Member {
    Listed(Value, Presence),
    Unlisted,
}

impl Places<'_> {
    /// The root is taken to be an object that is never empty.
    pub fn modelled(logic: &mut Logic, model: &Model) -> Self {
        let mut places = Self::new(Data::of(&DICT));
        places.complete = logic.choice();
        places.describe_by(logic, Place::ROOT, model);
        places
    }

    pub fn object(&self, place: Place) -> Option<&Object> {
        if let Model::Object(object) = self.model(place)? { Some(object) } else { None }
    }

    fn model(&self, place: Place) -> Option<&Model> {
        Some(&self.entries.get(place.0)?.modelled.as_ref()?.model)
    }

    /// `None` unless the place is an object.
    pub fn key(&mut self, logic: &mut Logic, owner: Place, name: &str) -> Option<Member> {
        let keys = &self.object(owner)?.keys;
        logic.budget.spend_on_search(keys.len());
        let Some((position, key)) = keys.iter().enumerate().find(|(_, key)| *key.name == *name) else {
            return Some(Member::Unlisted);
        };
        let (presence, model) = (key.presence, key.model.clone());
        let is_there = *self.entries.get(owner.0)?.modelled.as_ref()?.presences.get(position)?;
        Some(Member::Listed(self.child(logic, owner, (position, name), is_there, &model)?, presence))
    }

    /// Returns the condition under which a non-empty list has this item, and the item's value. `None` unless the place
    /// is a list.
    pub fn item(&mut self, logic: &mut Logic, list: Place, index: usize) -> Option<(When, Value)> {
        let Model::List { items, at_least } = self.model(list)?.clone() else { return None };
        let Modelled { reaches, is_full, .. } = self.entries.get_mut(list.0)?.modelled.as_deref_mut()?;
        logic.budget.spend(reaches.len());
        let is_there = match reaches.iter().find(|(known, _)| *known == index) {
            Some((_, when)) => *when,
            None => {
                let free = surely_if(logic, if index < at_least.max(1) { When::ALWAYS } else { *is_full });
                // A list that has an item has all those before it.
                let when = reaches.iter().fold(free, |when, &(other, has_other)| {
                    if other < index { logic.and(when, has_other) } else { logic.or(when, has_other) }
                });
                reaches.push((index, when));
                when
            }
        };
        Some((is_there, self.child(logic, list, (index, &index.to_string()), When::ALWAYS, &items)?))
    }

    fn child(
        &mut self,
        logic: &mut Logic,
        owner: Place,
        (position, name): (usize, &str),
        is_there: When,
        model: &Model,
    ) -> Option<Value> {
        let read = &self.entries.get(owner.0)?.modelled.as_ref()?.read;
        if let Some((_, place)) = read.iter().find(|(known, _)| *known == position) {
            return self.entries.get(place.0)?.value.clone();
        }
        let (place, path) = (Place(self.entries.len()), self.member_path(owner, name));
        logic.budget.spend(cost::NEW_PLACE + path.len() / cost::PLACE_PATH_BYTES_PER_STEP);
        self.entries.push(Entry { path, ..Entry::default() });
        let present = self.describe_by(logic, place, model);
        let mut cases = Cases::default();
        cases.add(logic, is_there, &present);
        cases.push(!is_there, Shape::absent());
        let value = cases.finish(logic);
        self.entries.get_mut(place.0)?.value = Some(value.clone());
        self.entries.get_mut(owner.0)?.modelled.as_mut()?.read.push((position, place));
        Some(value)
    }

    fn describe_by(&mut self, logic: &mut Logic, place: Place, model: &Model) -> Value {
        let (model, is_full) = match model {
            Model::Narrowed(inner) => (&**inner, self.complete),
            _ => (model, When::NEVER),
        };
        let mut unless = |is_sure: bool| surely_if(logic, if is_sure { When::ALWAYS } else { is_full });
        let mut presences = Vec::new();
        let (ty, content, is_set) = match model {
            Model::Any | Model::Narrowed(_) => return Value::unknown(),
            Model::Map => return Shape::unknown(&DICT).into(),
            Model::Bool => return Value::bool(logic.choice()),
            Model::OneOf(texts) => {
                logic.budget.spend(
                    texts.iter().map(|text| cost::ENUM_CHOICE + text.len() / cost::NAME_BYTES_PER_STEP).sum(),
                );
                return one_of(logic, &STRING, &Vec::from_iter(texts.iter().map(|text| &**text)), None);
            }
            Model::Number { may_be_zero } => (&FLOAT, Content::NonZero, unless(!may_be_zero)),
            Model::Text { may_be_empty } => (&STRING, Content::NonZero, unless(!may_be_empty)),
            Model::List { at_least, .. } => (&LIST, Content::At(place), unless(*at_least > 0)),
            Model::Object(object) => {
                presences.extend(object.keys.iter().map(|key| match key.presence {
                    Presence::Elsewhere => When::NEVER,
                    Presence::Certain => When::ALWAYS,
                    Presence::Optional => logic.choice(),
                    Presence::Narrowed => surely_if(logic, self.complete),
                }));
                logic.budget.spend(presences.len());
                let is_never_empty = object.may_have_others || presences.contains(&When::ALWAYS);
                let has_any =
                    presences.iter().fold(When::constant(is_never_empty), |any, it| logic.or(any, *it));
                (&DICT, Content::At(place), has_any)
            }
        };
        if let Some(entry) = self.entries.get_mut(place.0) {
            let (model, reaches, read) = (model.clone(), Vec::new(), Vec::new());
            entry.modelled = Some(Box::new(Modelled { model, is_full, presences, reaches, read }));
        }
        Value::either(is_set, Shape::new(ty, content), Shape::zero(ty))
    }
}

/// Returns a condition that always holds under `when`, and may or may not hold otherwise.
fn surely_if(logic: &mut Logic, when: When) -> When {
    let free = if when == When::ALWAYS { when } else { logic.choice() };
    logic.or(when, free)
}
