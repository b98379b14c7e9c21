//! A cluster made of objects at hand, in whatever versions they come.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::json::Json;
use crate::lookup::namespace_of;
use crate::{Answer, Cluster, Key, Kind, Query, Read, split_api_version};

/// Every kind counts as installed. Each sort of query is indexed when first asked, so judging all the
/// objects against each other takes linear time.
#[derive(Default)]
pub struct Index<'a> {
    /// By group and kind, then by namespace and name.
    kinds: HashMap<Pair<'a>, HashMap<Pair<'a>, Json<'a>>>,
    tables: RefCell<HashMap<Shape, Table<'a>>>,
}

type Pair<'a> = (&'a str, &'a str);

/// A query without its values: group and kind, whether it names a namespace, and its key.
type Shape = (Pair<'static>, bool, Option<Key>);

/// By namespace and key value, each empty where the shape has none.
type Table<'a> = HashMap<Pair<'a>, Vec<Json<'a>>>;

impl<'a> Index<'a> {
    /// Adds an object, in place of any earlier copy.
    pub fn insert(&mut self, object: Json<'a>) {
        let text = |path| object.at(path).as_str().unwrap_or_default();
        let kind = (split_api_version(text("apiVersion")).0, text("kind"));
        let name = (namespace_of(object), text("metadata.name"));
        let tables = self.tables.get_mut();
        if self.kinds.entry(kind).or_default().insert(name, object).is_some() {
            return tables.retain(|shape, _| shape.0 != kind);
        }
        // Extending the tables keeps it linear to add and judge objects in turn, as a restore does.
        for (shape, table) in tables.iter_mut().filter(|(shape, _)| shape.0 == kind) {
            enter(table, *shape, object);
        }
    }

    /// The namespace is empty for a cluster-scoped kind.
    pub fn find(&self, kind: &Kind, namespace: &str, name: &str) -> Option<Json<'_>> {
        self.kinds.get(&(kind.group, kind.name))?.get(&(namespace, name)).copied()
    }

    fn table(&self, shape: Shape) -> Table<'a> {
        let mut table = Table::new();
        for &object in self.kinds.get(&shape.0).into_iter().flat_map(HashMap::values) {
            enter(&mut table, shape, object);
        }
        table
    }
}

fn enter<'a>(table: &mut Table<'a>, (_, by_namespace, key): Shape, object: Json<'a>) {
    if let Some(value) = key.map_or(Some(""), |key| key.of(object)) {
        table.entry((if by_namespace { namespace_of(object) } else { "" }, value)).or_default().push(object);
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
    fn get(&self, read: &'static Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        self.find(&read.kind, namespace, name).map_or(Answer::Absent, Answer::Found)
    }

    fn list(&self, query: &Query<'_>) -> Answer<Vec<Json<'_>>> {
        let kind = (query.read.kind.group, query.read.kind.name);
        let shape = (kind, query.namespace.is_some(), query.having.map(|(key, _)| key));
        let mut tables = self.tables.borrow_mut();
        let table = tables.entry(shape).or_insert_with(|| self.table(shape));
        let values = (query.namespace.unwrap_or_default(), query.having.map_or("", |(_, value)| value));
        Answer::Found(table.get(&values).cloned().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CONFIG_MAP;
    use crate::json::Document;

    #[test]
    fn a_query_sees_what_was_added_or_replaced_since_it_was_first_asked() {
        static READ: Read = Read::list(CONFIG_MAP, &[]);
        let documents = [("a", "gold"), ("b", "gold"), ("a", "lead")].map(|(name, tier)| {
            let metadata = format!(r#"{{"name":"{name}","labels":{{"tier":"{tier}"}}}}"#);
            Document::parse(format!(r#"{{"apiVersion":"v1","kind":"ConfigMap","metadata":{metadata}}}"#))
                .unwrap()
        });
        let mut index = Index::default();
        let counts = documents.each_ref().map(|document| {
            index.insert(document.root());
            index.list(&Query::all(&READ).having(Key::Label("tier"), "gold")).found().unwrap().len()
        });
        assert_eq!(counts, [1, 2, 1]);
    }
}
