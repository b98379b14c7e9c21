//! Objects of Cluster API that several files define, as a folder of flavours or of environments does.

use std::collections::HashMap;
use std::path::Path;

use kit::json::Json;
use shapes::capi::CLUSTER;

use super::{Name, Tree};
use crate::input::{Manifest, Origin};

/// For each name that the input has more than once.
#[derive(Default)]
pub struct Copies<'a>(HashMap<Name<'a>, OfName<'a>>);

struct OfName<'a> {
    /// In the order of the input.
    all: Vec<&'a Manifest>,
    differ: bool,
}

impl<'a> Copies<'a> {
    pub fn add(&mut self, name: Name<'a>, earlier: &'a Manifest, later: &'a Manifest) {
        if name.group.ends_with(CLUSTER.group.name) {
            let copies = self.0.entry(name).or_insert_with(|| OfName { all: vec![earlier], differ: false });
            copies.all.push(later);
            copies.differ = copies.differ || !are_same(earlier, later);
        }
    }

    fn of<'s>(&'s self, name: Name<'s>) -> Option<&'s OfName<'a>> {
        let copies: &HashMap<Name<'s>, OfName<'a>> = &self.0;
        copies.get(&name)
    }
}

impl<'a> Tree<'a> {
    pub fn with_differing_copies(&self) -> impl Iterator<Item = Name<'a>> {
        self.copies.0.iter().filter(|(_, copies)| copies.differ).map(|(name, _)| *name)
    }

    pub fn has_differing_copies(&self, name: Name<'_>) -> bool {
        self.copies.of(name).is_some_and(|copies| copies.differ)
    }

    /// The copy that `user` means: the last in its own file, or the one that its folder agrees on. `None` also if
    /// there is no telling.
    pub fn find_for(&self, user: Json<'_>, name: Name<'_>) -> Option<Json<'a>> {
        let Some(OfName { all, differ: true }) = self.copies.of(name) else { return self.find(name) };
        let last_in = |wanted| all.iter().copied().rfind(|copy| file(copy) == wanted);
        let own = self.manifest_of(user).and_then(file);
        let agreed_on = |folder: Option<&Path>| {
            let mut near =
                all.iter().copied().filter(|copy| folder.is_none_or(|_| folder_of(copy) == folder));
            let last = near.next_back()?;
            near.all(|copy| file(copy) == file(last) || are_same(copy, last)).then_some(last)
        };
        let copy = last_in(own).or_else(|| agreed_on(own.and_then(Path::parent))).or_else(|| agreed_on(None));
        copy.map(Manifest::json)
    }

    fn manifest_of(&self, object: Json<'_>) -> Option<&'a Manifest> {
        let name = Name::of(object);
        let mut copies = self.copies.of(name).into_iter().flat_map(|copies| &copies.all).copied();
        copies.find(|copy| std::ptr::eq(copy.json().source(), object.source())).or(self.manifest(name))
    }
}

fn are_same(one: &Manifest, other: &Manifest) -> bool {
    one.json().source() == other.json().source() || one.json().equals(other.json())
}

fn file(manifest: &Manifest) -> Option<&Path> {
    let Origin::Text(source, _) = &manifest.origin else { return None };
    source.place.path().map(Path::new)
}

fn folder_of(manifest: &Manifest) -> Option<&Path> {
    file(manifest)?.parent()
}
