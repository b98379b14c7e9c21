//! Field masks, as the policy server applies them.

use kit::json::{Json, Type, string};

/// The object cut down to these dotted paths, its type and its metadata. An empty list keeps all of it.
pub fn masked(object: Json<'_>, masks: &[String]) -> String {
    if masks.is_empty() {
        return object.source().to_owned();
    }
    let paths: Vec<_> = masks.iter().map(String::as_str).chain(["apiVersion", "kind", "metadata"]).collect();
    keep(object, &paths)
}

fn keep(value: Json<'_>, paths: &[&str]) -> String {
    match value.value_type() {
        _ if paths.is_empty() => value.source().to_owned(),
        Type::List => {
            // A list in a list is kept whole, so only the paths set how deep this goes.
            let item = |item: Json<'_>| keep(item, if item.value_type() == Type::Map { paths } else { &[] });
            format!("[{}]", value.items().map(item).collect::<Vec<_>>().join(","))
        }
        Type::Map => {
            let member = |(key, member): (&str, Json<'_>)| {
                let below: Vec<_> =
                    paths.iter().filter_map(|path| path.strip_prefix(key)?.strip_prefix('.')).collect();
                (!below.is_empty() || paths.contains(&key))
                    .then(|| format!("{}:{}", string(key), keep(member, &below)))
            };
            format!("{{{}}}", value.members().filter_map(member).collect::<Vec<_>>().join(","))
        }
        _ => value.source().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use kit::json::Document;

    use super::*;

    #[test]
    fn masks_pass_through_lists_and_the_longer_path_wins() {
        let object =
            Document::parse(r#"{"metadata":{"name":"n"},"spec":{"a":[{"x":1,"y":2}],"ab":3},"status":{}}"#)
                .unwrap();
        let masks = ["spec".to_owned(), "spec.a.x".to_owned()];
        assert_eq!(masked(object.root(), &masks), r#"{"metadata":{"name":"n"},"spec":{"a":[{"x":1}]}}"#);
    }
}
