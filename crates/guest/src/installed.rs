//! The list of every CRD, in which one is found by its name without parsing the others.

use std::ops::Range;

use kit::json::Json;
use memchr::{memchr, memmem};

use crate::listing::Listing;

const NAME_KEY: &[u8] = b"\"name\"";

pub struct Installed<'a> {
    listing: Listing<'a>,
    /// The position of the value of each `name` key in the reply. The name of each CRD is among them.
    names: Vec<Range<usize>>,
}

impl<'a> Installed<'a> {
    pub fn new(listing: Listing<'a>) -> Self {
        let reply = listing.reply();
        let value_after = |key: usize| {
            let rest = reply.get(key + NAME_KEY.len()..)?.trim_ascii_start().strip_prefix(b":")?;
            let value = rest.trim_ascii_start().strip_prefix(b"\"")?;
            // Most `name` keys belong to versions. Skipping names that short makes every search faster.
            let length = memchr(b'"', value).filter(|length| *length > "v1alpha1".len())?;
            let start = reply.len() - value.len();
            Some(start..start + length)
        };
        let names = memmem::find_iter(reply, NAME_KEY).filter_map(value_after).collect();
        Self { listing, names }
    }

    pub fn find(&self, name: &str) -> Option<Json<'a>> {
        let is_it = |at: &&Range<usize>| {
            at.len() == name.len() && self.listing.reply().get(at.start..at.end) == Some(name.as_bytes())
        };
        let mut mentioning = self.names.iter().filter(is_it).filter_map(|at| self.listing.item_at(at.start));
        mentioning.find(|item| item.at("metadata.name").as_str() == Some(name))
    }
}
