//! An in-memory cluster made of the given objects, each in the API version in which it was given.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::json::Json;
use crate::{Answer, Cluster, Collection, Kind, Matches, Query, Read, full_name, split_api_version};

/// Every kind counts as installed.
#[derive(Default)]
pub struct Index<'a> {
    /// By group and kind.
    kinds: HashMap<(&'a str, &'a str), OfKind<'a>>,
}

#[derive(Default)]
struct OfKind<'a> {
    collection: Collection<'a>,
    /// Where each object is in the collection, by namespace and name.
    positions: HashMap<(&'a str, &'a str), usize>,
}

impl<'a> Index<'a> {
    /// Adds an object, in place of any earlier copy.
    pub fn insert(&mut self, object: Json<'a>) {
        let text = |key| object.get(key).as_str().unwrap_or_default();
        let kind = (split_api_version(text("apiVersion")).0, text("kind"));
        let OfKind { collection, positions } = self.kinds.entry(kind).or_default();
        match positions.entry(full_name(object)) {
            Entry::Occupied(position) => collection.replace(*position.get(), object),
            Entry::Vacant(position) => {
                position.insert(collection.objects().len());
                collection.push(object);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    /// The namespace is empty for a cluster-scoped kind.
    pub fn find(&self, kind: &Kind, namespace: &str, name: &str) -> Option<Json<'_>> {
        let OfKind { collection, positions } = self.kinds.get(&(kind.group.name, kind.name))?;
        collection.objects().get(*positions.get(&(namespace, name))?).copied()
    }
}

impl<'a> FromIterator<Json<'a>> for Index<'a> {
    fn from_iter<I: IntoIterator<Item = Json<'a>>>(objects: I) -> Self {
        let mut index = Self::default();
        objects.into_iter().for_each(|object| index.insert(object));
        index
    }
}

impl Cluster for Index<'_> {
    fn get(&self, read: &Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        self.find(&read.kind, namespace, name).map_or(Answer::Absent, Answer::Found)
    }

    fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>> {
        let Kind { group, name, .. } = query.read.kind;
        let of_kind = self.kinds.get(&(group.name, name));
        Answer::Found(of_kind.map(|it| it.collection.list(query)).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::Document;
    use crate::{CONFIG_MAP, Key};

    #[test]
    fn a_query_sees_what_was_added_or_replaced_since_it_was_first_asked() {
        static READ: Read = Read::list_all(CONFIG_MAP, &[]);
        let documents = [("b", "gold"), ("a", "gold"), ("a", "lead")].map(|(name, tier)| {
            let metadata = format!(r#"{{"name":"{name}","labels":{{"tier":"{tier}"}}}}"#);
            Document::parse(format!(r#"{{"apiVersion":"v1","kind":"ConfigMap","metadata":{metadata}}}"#))
                .unwrap()
        });
        let mut index = Index::default();
        let names = documents.each_ref().map(|document| {
            index.insert(document.root());
            let gold = index.list(&Query::all(&READ).having(Key::Label("tier"), "gold")).found().unwrap();
            gold.iter().map(|object| full_name(*object).1).collect::<String>()
        });
        assert_eq!(names, ["b", "ab", "b"]);
    }
}
