//! Changes to a JSON map that leave its other members as they are written.

use kit::json::{self, Json};

/// The map without some members and with others, whose values are JSON.
pub fn edited(map: Json<'_>, removed: &[&str], set: &[(&str, &str)]) -> String {
    let is_kept = |key: &str| !removed.contains(&key) && set.iter().all(|(replaced, _)| *replaced != key);
    let kept = map.members().filter(|(key, _)| is_kept(key)).map(|(key, value)| (key, value.source()));
    let members: Vec<_> = kept
        .chain(set.iter().copied())
        .map(|(key, value)| format!("{}:{value}", json::string(key)))
        .collect();
    format!("{{{}}}", members.join(","))
}
