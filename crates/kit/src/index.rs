//! A cluster made of objects at hand, in whatever versions they come.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::json::Json;
use crate::lookup::namespace_of;
use crate::{Answer, Cluster, Key, Query, Read, split_api_version};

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
    /// Adds an object, in place of any earlier copy. That drops the tables of its kind.
    pub fn insert(&mut self, object: Json<'a>) {
        let text = |path| object.at(path).as_str().unwrap_or_default();
        let kind = (split_api_version(text("apiVersion")).0, text("kind"));
        self.kinds.entry(kind).or_default().insert((namespace_of(object), text("metadata.name")), object);
        self.tables.get_mut().retain(|shape, _| shape.0 != kind);
    }

    fn table(&self, (kind, by_namespace, key): Shape) -> Table<'a> {
        let mut table = Table::new();
        for (&(namespace, _), &object) in self.kinds.get(&kind).into_iter().flatten() {
            if let Some(value) = key.map_or(Some(""), |key| key.of(object)) {
                table.entry((if by_namespace { namespace } else { "" }, value)).or_default().push(object);
            }
        }
        table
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
        let objects = self.kinds.get(&(read.kind.group, read.kind.name));
        let found = objects.and_then(|objects| objects.get(&(namespace, name)).copied());
        found.map_or(Answer::Absent, Answer::Found)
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
