//! What an update changes in an object's spec, and whether the object's provider accepts that.

use std::collections::{BTreeSet, HashMap};

use kit::json::{Json, Type};
use kit::push_key;
use shapes::providers::{EVERYTHING, Edits, edits_of};

use crate::unknowns::is_open;

/// kubeadm gives a node its own taints only if this list is absent, so an empty one is a value.
const MEANT_WHEN_EMPTY: &str = "taints";

pub struct Edit<'a> {
    /// The provider's rules for edits, or `None` for an unknown kind.
    pub row: Option<&'static Edits>,
    pub differences: Vec<Difference<'a>>,
}

pub struct Difference<'a> {
    /// The path of a finding.
    pub path: String,
    /// The path as the provider's rules spell it.
    pub field: String,
    new: Json<'a>,
    old: Json<'a>,
}

impl<'a> Edit<'a> {
    /// Each API version has its own schema, so the provider's rules are not applied across versions.
    pub fn of(new: Json<'a>, old: Json<'a>) -> Self {
        let (api_version, kind) = (new.text_at("apiVersion"), new.text_at("kind"));
        let row = if api_version == old.text_at("apiVersion") { edits_of(api_version, kind) } else { None };
        let is_template =
            kind.ends_with("Template") && [new, old].iter().any(|it| it.at("spec.template").exists());
        let body = if is_template { "spec.template.spec" } else { "spec" };
        let mut edit = Self { row, differences: Vec::new() };
        if old.exists() {
            edit.compare(Difference {
                path: body.to_owned(),
                field: String::new(),
                new: new.at(body),
                old: old.at(body),
            });
        }
        edit
    }

    fn compare(&mut self, at: Difference<'a>) {
        let Difference { new, old, .. } = at;
        let both_are = |sort| [new, old].iter().all(|it| it.is_null() || it.value_type() == sort);
        if new.source() == old.source() {
        } else if both_are(Type::Map) {
            let mut earlier: HashMap<_, _> = old.members().collect();
            for (key, new) in new.members() {
                self.compare(at.member(key, new, earlier.remove(key).unwrap_or(Json::MISSING)));
            }
            for (key, old) in old.members().filter(|(key, _)| earlier.contains_key(key)) {
                self.compare(at.member(key, Json::MISSING, old));
            }
        } else if both_are(Type::List)
            && !new.is_null()
            && !old.is_null()
            && new.items().count() == old.items().count()
        {
            for (index, (new, old)) in new.items().zip(old.items()).enumerate() {
                self.compare(Difference {
                    path: format!("{}[{index}]", at.path),
                    field: at.field.clone(),
                    new,
                    old,
                });
            }
        } else if !(new.equals(old)
            || self.is_as_if_absent(new, &at.field) && self.is_as_if_absent(old, &at.field))
        {
            self.differences.push(at);
        }
    }

    fn is_as_if_absent(&self, value: Json<'_>, field: &str) -> bool {
        let is_at = |end: &str| field.strip_suffix(end).is_some_and(|it| it.is_empty() || it.ends_with('.'));
        let mut defaults = self.row.into_iter().flat_map(|row| row.defaults);
        value.is_null()
            || value.as_str() == Some("")
            || value.value_type() == Type::List && value.items().next().is_none() && !is_at(MEANT_WHEN_EMPTY)
            || defaults.any(|(end, default)| is_at(end) && value.source() == *default)
    }

    /// Finds a difference that the provider's webhook is sure to refuse.
    pub fn refused(&self) -> Option<&Difference<'a>> {
        let row = self.row?;
        self.differences.iter().filter(|it| it.is_sure()).find(|it| {
            let is_set = |value: Json<'_>| !self.is_as_if_absent(value, &it.field) && value.source() != "0";
            row.covers(row.refused, &it.field) && !it.is_between_zeros()
                || row.covers(row.fixed, &it.field) && is_set(it.new) && is_set(it.old)
        })
    }

    /// Whether the provider is known to accept this edit, as opposed to not being known to refuse it.
    pub fn is_accepted(&self) -> bool {
        let may_be_refused = |row: &Edits, it: &Difference<'_>| {
            row.refused == EVERYTHING || row.fixed == EVERYTHING || row.covers(row.fixed, &it.field)
        };
        self.row.is_some_and(|row| !self.differences.iter().any(|it| may_be_refused(row, it)))
    }
}

impl<'a> Difference<'a> {
    fn member(&self, key: &str, new: Json<'a>, old: Json<'a>) -> Self {
        let mut path = self.path.clone();
        push_key(&mut path, key);
        let field = if self.field.is_empty() { key.to_owned() } else { format!("{}.{key}", self.field) };
        Self { path, field, new, old }
    }

    /// A difference is not certain if either value is unknown, since the two may turn out equal.
    pub fn is_sure(&self) -> bool {
        [self.new, self.old].iter().filter_map(|it| it.as_str()).all(|it| !is_open(it))
            && (self.new.is_null() || self.old.is_null() || variables_in(self.new) == variables_in(self.old))
    }

    fn is_between_zeros(&self) -> bool {
        is_zero(self.new) && is_zero(self.old)
    }

    /// Whether a controller is sure to see it. A feature gate that is `false` differs from one that is absent.
    pub fn is_noticed(&self) -> bool {
        self.is_sure() && (!self.is_between_zeros() || self.field.contains("featureGates"))
    }

    /// Whether it only writes out or drops a plain value, which may be the field's default.
    pub fn may_be_default(&self) -> bool {
        let is_plain = |it: Json<'_>| ![Type::List, Type::Map].contains(&it.value_type());
        (self.new.is_null() || self.old.is_null()) && is_plain(self.new) && is_plain(self.old)
    }
}

/// Go reads an absent boolean or number as `false` or 0, unless the field is a pointer.
fn is_zero(value: Json<'_>) -> bool {
    value.is_null() || ["false", "0"].contains(&value.source())
}

/// Lists the names of the `${VARIABLES}` in a text.
fn variables_in(value: Json<'_>) -> BTreeSet<&str> {
    value.as_str().unwrap_or_default().split("${").skip(1).filter_map(|rest| rest.split('}').next()).collect()
}
