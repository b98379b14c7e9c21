//! Objects of one kind, indexed for queries.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::json::Json;
use crate::{Key, Matches, Query, full_name};

/// Each sort of query is indexed when first asked, so judging all the objects against each other takes
/// linear time.
#[derive(Default)]
pub struct Collection<'a> {
    objects: Vec<Json<'a>>,
    tables: RefCell<Vec<Table<'a>>>,
}

/// The form of a query: whether it names a namespace, and which keys it uses.
type Shape = (bool, [Option<Key>; 2]);

struct Table<'a> {
    shape: Shape,
    /// The objects by namespace and key values. A value that the query does not use is empty.
    rows: FxHashMap<[&'a str; 3], Row<'a>>,
}

#[derive(Default)]
struct Row<'a> {
    objects: RefCell<Matches<'a>>,
    /// Most rows are never asked for, so a row is sorted only on first use.
    is_sorted: Cell<bool>,
}

impl<'a> Collection<'a> {
    pub fn new(objects: Vec<Json<'a>>) -> Self {
        Self { objects, tables: RefCell::default() }
    }

    pub(crate) fn objects(&self) -> &[Json<'a>] {
        &self.objects
    }

    /// The existing tables are extended, so that adding and checking objects in turn, as in a restore, takes linear
    /// time.
    pub(crate) fn push(&mut self, object: Json<'a>) {
        self.objects.push(object);
        self.tables.get_mut().iter_mut().for_each(|table| table.enter(object));
    }

    pub(crate) fn replace(&mut self, index: usize, object: Json<'a>) {
        self.objects.get_mut(index).into_iter().for_each(|old| *old = object);
        self.tables.get_mut().clear();
    }

    pub fn list(&self, query: &Query<'_>) -> Matches<'a> {
        if self.objects.is_empty() {
            return Matches::default();
        }
        let keys = [query.having, query.also_having];
        let shape = (query.namespace.is_some(), keys.map(|having| having.map(|(key, _)| key)));
        let mut tables = self.tables.borrow_mut();
        let index = tables.iter().position(|table| table.shape == shape).unwrap_or_else(|| {
            let mut table = Table { shape, rows: FxHashMap::default() };
            table.rows.reserve(self.objects.len());
            self.objects.iter().for_each(|object| table.enter(*object));
            tables.push(table);
            tables.len() - 1
        });
        let [first, second] = keys.map(|having| having.map_or("", |(_, value)| value));
        let rows: Option<&FxHashMap<[&str; 3], Row<'a>>> = tables.get(index).map(|table| &table.rows);
        let row = rows.and_then(|rows| rows.get(&[query.namespace.unwrap_or_default(), first, second]));
        row.map(Row::sorted).unwrap_or_default()
    }
}

impl<'a> Table<'a> {
    fn enter(&mut self, object: Json<'a>) {
        let (by_namespace, [first, second]) = self.shape;
        let namespace = if by_namespace { full_name(object).0 } else { "" };
        let for_each_value = |key: Option<Key>, act: &mut dyn FnMut(&'a str)| match key {
            Some(key) => key.for_each_value(object, act),
            None => act(""),
        };
        for_each_value(first, &mut |first| {
            for_each_value(second, &mut |second| {
                self.rows.entry([namespace, first, second]).or_default().add(object)
            });
        });
    }
}

impl<'a> Row<'a> {
    /// Adds the object only once, even if a multi-valued key repeats a value.
    fn add(&mut self, object: Json<'a>) {
        let objects = Rc::make_mut(self.objects.get_mut());
        let end = if self.is_sorted.get() {
            objects.partition_point(|other| full_name(*other) <= full_name(object))
        } else {
            objects.len()
        };
        if objects.get(end.wrapping_sub(1)).is_none_or(|last| !std::ptr::eq(last.source(), object.source())) {
            objects.insert(end, object);
        }
    }

    fn sorted(&self) -> Matches<'a> {
        let mut objects = self.objects.borrow_mut();
        if !self.is_sorted.replace(true) && objects.len() > 1 {
            let mut named: Vec<_> = objects.iter().map(|object| (full_name(*object), *object)).collect();
            named.sort_unstable_by_key(|(name, _)| *name);
            *objects = Rc::new(named.into_iter().map(|(_, object)| object).collect());
        }
        Rc::clone(&objects)
    }
}
