//! The reply to a list, of which only the items that a query can match are parsed.

use std::cell::{Cell, OnceCell, RefCell};

use kit::json::{Document, Json, Type};
use kit::{Collection, Key, Kind, Matches, Query};
use memchr::memmem::Finder;
use memchr::memrchr_iter;
use typed_arena::Arena;

/// After this many searches it is cheaper to parse every item once. The same is true once the searches have parsed
/// `1 / MAX_SEARCHES` of the reply.
const MAX_SEARCHES: usize = 8;
/// The longest name that Kubernetes allows. Preparing a search costs in proportion to what is sought.
const MAX_SEARCHED_BYTES: usize = 253;

pub struct Listing<'a> {
    reply: Vec<u8>,
    kind: Kind,
    /// Whether the list covers just one namespace, which is then the namespace of every query on it.
    is_of_one_namespace: bool,
    documents: &'a Arena<Document>,
    /// The items that mention each value, under the label if one is given.
    searches: RefCell<Vec<(Option<&'static str>, String, Collection<'a>)>>,
    parsed_bytes: Cell<usize>,
    whole: OnceCell<Collection<'a>>,
}

impl<'a> Listing<'a> {
    /// Returns `None` if the reply is clearly not a list.
    pub fn new(
        reply: Vec<u8>,
        kind: &Kind,
        is_of_one_namespace: bool,
        documents: &'a Arena<Document>,
    ) -> Option<Self> {
        let (searches, parsed_bytes, whole) = Default::default();
        let is_map = matches!(reply.trim_ascii(), [b'{', .., b'}']);
        is_map.then_some(Self {
            reply,
            kind: *kind,
            is_of_one_namespace,
            documents,
            searches,
            parsed_bytes,
            whole,
        })
    }

    pub fn list(&self, query: &Query<'_>) -> Matches<'a> {
        if let Some(whole) = self.whole.get() {
            return whole.list(query);
        }
        if let Some((label, value)) = self.searchable_value(query) {
            let is_this = |search: &(Option<&str>, String, _)| search.0 == label && search.1 == value;
            let mut searches = self.searches.borrow_mut();
            let is_worth_searching =
                searches.len() < MAX_SEARCHES && self.parsed_bytes.get() < self.reply.len() / MAX_SEARCHES;
            if is_worth_searching && !searches.iter().any(is_this) {
                let items: Vec<_> = self.items_mentioning(label, value).collect();
                self.parsed_bytes
                    .update(|bytes| bytes + items.iter().map(|item| item.source().len()).sum::<usize>());
                searches.push((label, value.to_owned(), Collection::new(items)));
            }
            if let Some((_, _, items)) = searches.iter().find(|search| is_this(search)) {
                return items.list(query);
            }
        }
        self.whole.get_or_init(|| Collection::new(self.all_items().collect())).list(query)
    }

    pub fn has_any(&self, query: &Query<'_>) -> bool {
        match self.searchable_value(query) {
            Some((label, value)) => self.items_mentioning(label, value).any(|item| query.matches(item)),
            None => !self.list(query).is_empty(),
        }
    }

    pub fn reply(&self) -> &[u8] {
        &self.reply
    }

    /// The item that holds this position of the reply.
    pub fn item_at(&self, position: usize) -> Option<Json<'a>> {
        self.item_around(&self.reply, position).map(|(item, _)| self.documents.alloc(item).root())
    }

    /// A value that every matching item contains, and that has only one usual spelling in JSON. A label's value comes
    /// with its key.
    fn searchable_value<'q>(&self, query: &Query<'q>) -> Option<(Option<&'static str>, &'q str)> {
        let is_plain = |(_, value): &(_, &str)| {
            (1..=MAX_SEARCHED_BYTES).contains(&value.len())
                && value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._:".contains(&byte))
        };
        let namespace = if self.is_of_one_namespace { None } else { query.namespace };
        let having = query.having.map(|(key, value)| match key {
            Key::Label(label) => (Some(label), value),
            _ => (None, value),
        });
        having.into_iter().chain(namespace.map(|namespace| (None, namespace))).find(is_plain)
    }

    fn all_items(&self) -> impl Iterator<Item = Json<'a>> {
        let list = crate::parse(&self.reply).map_or(Json::MISSING, |list| self.documents.alloc(list).root());
        list.get("items").items()
    }

    fn items_mentioning(&self, label: Option<&'static str>, value: &str) -> impl Iterator<Item = Json<'a>> {
        // In a manifest that the command line hands over, a label may be an unquoted number or boolean.
        let may_be_bare = matches!(value, "true" | "false")
            || value.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit());
        let needle = if may_be_bare { value.to_owned() } else { ["\"", value, "\""].concat() };
        let finder = Finder::new(&needle).into_owned();
        let mut unread = self.reply.as_slice();
        std::iter::from_fn(move || {
            loop {
                // An add-on may have its name in every item of a fleet, and parsing them all would cost ten times as much.
                let is_wanted = |at: &usize| label.is_none_or(|label| follows_key(unread, *at, label));
                let mention = finder.find_iter(unread).find(is_wanted)?;
                let found = self.item_around(unread, mention);
                unread = unread.get(found.as_ref().map_or(mention + 1, |(_, end)| *end)..)?;
                if let Some((item, _)) = found {
                    return Some(self.documents.alloc(item).root());
                }
            }
        })
    }

    /// The list's item that holds this position, and where it ends.
    ///
    /// Finding it from the list's start would take a pass over all before it. Instead each map that opens in
    /// a list is tried, nearest first. Text inside a string cannot pass for an item, as its quotes are escaped.
    fn item_around(&self, bytes: &[u8], position: usize) -> Option<(Document, usize)> {
        memrchr_iter(b'{', bytes.get(..position)?).find_map(|start| {
            let (before, rest) = bytes.split_at_checked(start)?;
            before.trim_ascii_end().last().filter(|byte| matches!(byte, b'[' | b','))?;
            let map = Document::parse_leading(rest)?;
            let end = start + map.root().source().len();
            (end > position && self.is_item(map.root())).then_some((map, end))
        })
    }

    /// Only items of built-in kinds lack a `kind`, and those contain no nested objects that could be mistaken for
    /// items.
    fn is_item(&self, map: Json<'_>) -> bool {
        map.get("metadata").get("name").value_type() == Type::String
            && map.get("kind").as_str().map_or(!self.kind.is_custom(), |kind| kind == self.kind.name)
    }
}

/// Whether the value that starts at this position, or just inside its quote, is that of the key.
fn follows_key(bytes: &[u8], position: usize, key: &str) -> bool {
    let before = bytes.get(..position).unwrap_or_default();
    let before = before.strip_suffix(b"\"").unwrap_or(before).trim_ascii_end().strip_suffix(b":");
    let before = before.and_then(|it| it.trim_ascii_end().strip_suffix(b"\""));
    before.is_some_and(|it| it.ends_with(key.as_bytes()))
}
