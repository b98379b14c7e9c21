//! Compares two JSON values by their meaning.

use rustc_hash::FxHashMap;

use super::{Json, Type};

impl Json<'_> {
    /// The order of keys, white space and escapes do not count. A missing value equals `null`.
    pub fn equals(self, other: Json<'_>) -> bool {
        if self.source() == other.source() {
            return true;
        }
        // A list of what is left to compare, since recursion would let nesting overflow a module's stack.
        let mut unsettled = vec![(self, other)];
        while let Some((one, other)) = unsettled.pop() {
            if !may_be_equal(one, other, &mut unsettled) {
                return false;
            }
        }
        true
    }
}

/// Compares the outermost level, and adds what is inside it to `unsettled`.
fn may_be_equal<'a>(one: Json<'a>, other: Json<'a>, unsettled: &mut Vec<(Json<'a>, Json<'a>)>) -> bool {
    match (one.value_type(), other.value_type()) {
        (Type::List, Type::List) => {
            unsettled.extend(one.items().zip(other.items()));
            one.items().count() == other.items().count()
        }
        (Type::Map, Type::Map) => {
            let mut others: FxHashMap<_, _> = other.members().collect();
            for (key, one) in one.members() {
                let Some(other) = others.remove(key) else { return false };
                unsettled.push((one, other));
            }
            others.is_empty()
        }
        (Type::String, Type::String) => one.as_str() == other.as_str(),
        _ => one.source() == other.source(),
    }
}
