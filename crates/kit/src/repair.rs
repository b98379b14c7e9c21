//! Edits made in the object's own text, so that every other field stays exactly as it came.

use crate::json::{self, Document, Json};

/// `path` is dotted, and maps that are missing along it are made. `value` is JSON.
pub enum Edit {
    Set { path: &'static str, value: String },
    Append { path: &'static str, value: String },
}

/// The object with the edits made; `None` if an edit's value is not JSON.
pub(crate) fn apply<'e>(object: Json<'_>, edits: impl Iterator<Item = &'e Edit>) -> Option<String> {
    let mut edited = Document::parse(object.source()).ok()?;
    for edit in edits {
        let root = edited.root();
        let text = match edit {
            Edit::Set { path, value } => replace(root, path, value),
            Edit::Append { path, value } => {
                let items: Vec<_> = root.at(path).items().map(Json::source).chain([value.as_str()]).collect();
                replace(root, path, &format!("[{}]", items.join(",")))
            }
        };
        drop(edited);
        edited = Document::parse(text).ok()?;
    }
    Some(edited.root().source().to_owned())
}

/// Recurses once for each segment of a path that is written in a policy's source.
fn replace(map: Json<'_>, path: &str, value: &str) -> String {
    let (key, inner) = match path.split_once('.') {
        Some((key, rest)) => (key, replace(map.get(key), rest, value)),
        None => (path, value.to_owned()),
    };
    let mut text = String::from("{");
    for (other, kept) in map.members().filter(|(other, _)| *other != key) {
        text.extend([&json::string(other), ":", kept.source(), ","]);
    }
    text.extend([&json::string(key), ":", &inner, "}"]);
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_fields_keep_their_spelling() {
        let object =
            Document::parse(r#"{"big":123456789012345678901234567890,"a":{"x":1.10,"l":[null]}}"#).unwrap();
        let edits = [
            Edit::Append { path: "a.l", value: "{}".into() },
            Edit::Set { path: "b.c", value: "\"d\"".into() },
        ];
        assert_eq!(
            apply(object.root(), edits.iter()).unwrap(),
            r#"{"big":123456789012345678901234567890,"a":{"x":1.10,"l":[null,{}]},"b":{"c":"d"}}"#
        );
    }
}
