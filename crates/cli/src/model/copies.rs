//! Objects of Cluster API that several files define, as a folder of flavours or of environments does.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::Path;

use kit::json::Json;
use shapes::capi::CLUSTER;

use crate::input::fields::address_of;
use crate::input::{Manifest, Name, Origin};

/// The copies of each name that the input has more than once.
#[derive(Default)]
pub struct Copies<'a> {
    by_name: HashMap<Name<'a>, OfName<'a>>,
}

struct OfName<'a> {
    /// The copies are in the order of the input.
    all: Vec<&'a Manifest>,
    differ: bool,
    index: OnceCell<Index<'a>>,
}

/// The copies of one name, indexed by file and folder to avoid a linear search.
struct Index<'a> {
    by_address: HashMap<usize, &'a Manifest>,
    last_in_file: HashMap<Option<&'a Path>, &'a Manifest>,
    /// The copy that each folder agrees on, if any. The key `None` stands for the whole input.
    agreed_in_folder: HashMap<Option<&'a Path>, Option<&'a Manifest>>,
}

impl<'a> OfName<'a> {
    fn index(&self) -> &Index<'a> {
        self.index.get_or_init(|| {
            let mut agreed_in_folder = HashMap::new();
            for &copy in self.all.iter().rev() {
                for folder in [folder_of(copy), None] {
                    let last = agreed_in_folder.entry(folder).or_insert(Some(copy));
                    last.take_if(|last| file(copy) != file(last) && !are_same(copy, last));
                }
            }
            Index {
                by_address: self.all.iter().map(|&copy| (address_of(copy.json()), copy)).collect(),
                last_in_file: self.all.iter().map(|&copy| (file(copy), copy)).collect(),
                agreed_in_folder,
            }
        })
    }
}

impl<'a> Copies<'a> {
    pub fn add(&mut self, name: Name<'a>, earlier: &'a Manifest, later: &'a Manifest) {
        if name.group.ends_with(CLUSTER.group.name) {
            let copies = self.by_name.entry(name).or_insert_with(|| OfName {
                all: vec![earlier],
                differ: false,
                index: OnceCell::new(),
            });
            copies.all.push(later);
            copies.differ = copies.differ || !are_same(earlier, later);
        }
    }

    pub fn differing(&self) -> impl Iterator<Item = Name<'a>> {
        self.by_name.iter().filter(|(_, copies)| copies.differ).map(|(name, _)| *name)
    }

    pub fn differ(&self, name: Name<'_>) -> bool {
        self.of(name).is_some_and(|copies| copies.differ)
    }

    /// Returns `None` if the input has this name at most once.
    pub fn all(&self, name: Name<'a>) -> Option<&[&'a Manifest]> {
        self.by_name.get(&name).map(|copies| copies.all.as_slice())
    }

    /// Finds the copy that `user` means: the last in its own file, or the one that its folder agrees on.
    pub fn meant_by(&self, user: Option<&Manifest>, name: Name<'_>) -> Option<&'a Manifest> {
        let Index { last_in_file, agreed_in_folder, .. } = self.of(name)?.index();
        let own = user.and_then(file);
        let agreed_on = |folder| agreed_in_folder.get(&folder).copied().flatten();
        let near = last_in_file.get(&own).copied().or_else(|| agreed_on(own.and_then(Path::parent)));
        near.or_else(|| agreed_on(None))
    }

    pub fn manifest_of(&self, object: Json<'_>) -> Option<&'a Manifest> {
        self.of(Name::of(object))?.index().by_address.get(&address_of(object)).copied()
    }

    fn of<'s>(&'s self, name: Name<'s>) -> Option<&'s OfName<'a>> {
        let copies: &HashMap<Name<'s>, OfName<'a>> = &self.by_name;
        copies.get(&name)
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
