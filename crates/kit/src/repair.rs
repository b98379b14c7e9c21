//! Edits made in the object's own text, so that every other field stays exactly as it came.

use crate::json::{self, Json};

/// `path` is dotted, and maps that are missing along it are made. `value` is JSON.
pub enum Edit {
    Set { path: &'static str, value: String },
    Append { path: &'static str, value: String },
}

/// The object with the edits made.
pub(crate) fn apply<'e>(object: Json<'_>, edits: impl Iterator<Item = &'e Edit>) -> String {
    let located = |edit: &'e Edit| {
        let (Edit::Set { path, .. } | Edit::Append { path, .. }) = edit;
        (*path, edit)
    };
    rewrite(object, &edits.map(located).collect::<Vec<_>>())
}

/// Each edit comes with what is left of its path. This recurses once for each segment of that.
fn rewrite(value: Json<'_>, edits: &[(&str, &Edit)]) -> String {
    match edits.iter().find(|(path, _)| path.is_empty()) {
        Some((_, Edit::Set { value, .. })) => return value.clone(),
        Some((_, Edit::Append { value: item, .. })) => {
            let opening = value.items().next().and_then(|_| value.source().strip_suffix(']'));
            return opening.map_or_else(|| format!("[{item}]"), |opening| format!("{opening},{item}]"));
        }
        None => {}
    }
    let mut below: Vec<(&str, Vec<(&str, &Edit)>)> = Vec::new();
    for &(path, edit) in edits {
        let (key, rest) = path.split_once('.').unwrap_or((path, ""));
        match below.iter_mut().find(|(edited, _)| *edited == key) {
            Some((_, edits)) => edits.push((rest, edit)),
            None => below.push((key, vec![(rest, edit)])),
        }
    }
    let mut text = String::from("{");
    for (key, kept) in
        value.entries().filter(|(key, _)| below.iter().all(|(edited, _)| key.as_str() != Some(edited)))
    {
        text.extend([key.source(), ":", kept.source(), ","]);
    }
    for (key, edits) in &below {
        text.extend([&json::string(key), ":", &rewrite(value.get(key), edits), ","]);
    }
    text.pop();
    text + "}"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::Document;

    #[test]
    fn other_fields_keep_their_spelling() {
        let object =
            Document::parse(r#"{"big":123456789012345678901234567890,"a":{"x":1.10,"l":[null]}}"#).unwrap();
        let edits = [
            Edit::Append { path: "a.l", value: "{}".into() },
            Edit::Set { path: "b.c", value: "\"d\"".into() },
        ];
        assert_eq!(
            apply(object.root(), edits.iter()),
            r#"{"big":123456789012345678901234567890,"a":{"x":1.10,"l":[null,{}]},"b":{"c":"d"}}"#
        );
    }
}
