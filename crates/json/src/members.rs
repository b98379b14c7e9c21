//! Finds a map's member by its key.

use std::ops::Range;
use std::sync::Mutex;

use super::{ESCAPED, Json, Type};

/// A map with more nodes in it than this has its searches remembered. A rule may ask for one key again and
/// again, and without this a request with 200,000 keys in one map would pay for all of them each time.
const LARGE: usize = 4_096;
/// This is more than the number of distinct keys that the rules ask for.
const REMEMBERED: usize = 128;

#[derive(Debug)]
pub(super) struct Searches(Mutex<Vec<Search>>);

impl Searches {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }
}

#[derive(Debug)]
struct Search {
    map: u32,
    key: Box<str>,
    ignores_case: bool,
    /// The node of the key.
    found: Option<u32>,
}

impl<'a> Json<'a> {
    /// The member of a map with this key.
    pub fn get(self, key: &str) -> Self {
        self.search::<false>(key).map_or(Json::MISSING, |index| Json { index: index + 1, ..self })
    }

    /// The last member whose key is this one in any case, and the key as it is spelt.
    pub fn get_ignoring_case(self, key: &str) -> Option<(&'a str, Self)> {
        let index = self.search::<true>(key)?;
        Some((Json { index, ..self }.as_str()?, Json { index: index + 1, ..self }))
    }

    fn search<const IGNORE_CASE: bool>(self, key: &str) -> Option<u32> {
        let inside = self.inside(Type::Map);
        if inside.len() > LARGE {
            self.search_large::<IGNORE_CASE>(key)
        } else {
            self.walk::<IGNORE_CASE>(inside, key)
        }
    }

    #[cold]
    fn search_large<const IGNORE_CASE: bool>(self, key: &str) -> Option<u32> {
        let mut searches = self.document.searches.0.lock().ok()?;
        let is_this = |search: &&Search| {
            search.map == self.index && search.ignores_case == IGNORE_CASE && *search.key == *key
        };
        if let Some(search) = searches.iter().find(is_this) {
            return search.found;
        }
        let found = self.walk::<IGNORE_CASE>(self.inside(Type::Map), key);
        if searches.len() < REMEMBERED {
            searches.push(Search { map: self.index, key: key.into(), ignores_case: IGNORE_CASE, found });
        }
        found
    }

    fn walk<const IGNORE_CASE: bool>(
        self,
        Range { start: mut index, end }: Range<u32>,
        key: &str,
    ) -> Option<u32> {
        let nodes = self.document.nodes.get(..end as usize)?;
        let mut found = None;
        while let Some([name, value, ..]) = nodes.get(index as usize..) {
            // Comparing lengths rules out most keys without reading their text.
            if (name.end - name.start) as usize == key.len() + 2 || name.tag >= ESCAPED {
                let name = Json { index, ..self }.as_str()?;
                if !IGNORE_CASE && name == key {
                    return Some(index);
                }
                if IGNORE_CASE && name.eq_ignore_ascii_case(key) {
                    found = Some(index);
                }
            }
            index = value.after;
        }
        found
    }
}
