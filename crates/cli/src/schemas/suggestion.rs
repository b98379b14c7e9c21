//! Guesses what was meant by a field that the schema lacks.

use std::collections::VecDeque;

use kit::json::Json;
use kit::text::{first_few, nearest, quoted, shown};

use crate::model::near_miss::distance;

/// A misplaced field is looked for this many levels up or down from where it stands.
const REACH: usize = 3;
const SIBLINGS_NAMED: usize = 12;

/// `keys` leads to the unknown field.
pub fn suggestion(root: Json<'_>, other_versions: &[(&str, Json<'_>)], keys: &[&str]) -> String {
    let Some((unknown, parents)) = keys.split_last() else { return String::new() };
    let siblings = || fields_at(root, parents).members().map(|(key, _)| key);
    let nearest = nearest(unknown, siblings());
    if let Some(near_miss) = nearest.filter(|it| distance(unknown, it).is_some()) {
        return format!("Did you mean {}?", quoted(near_miss));
    }
    if let Some((version, _)) =
        other_versions.iter().rfind(|(_, it)| fields_at(*it, parents).get(unknown).exists())
    {
        let here = first_few(
            Vec::from_iter(siblings().map(|it| shown(it).into_owned())).into_iter(),
            SIBLINGS_NAMED,
        );
        return format!("It is a field of {}. Here this API version has {here}.", shown(version));
    }
    match (home_of(root, parents, unknown), nearest) {
        (Some(home), _) if home.is_empty() => {
            "It belongs at the top of the object. Check its indentation.".to_owned()
        }
        (Some(home), _) => format!(
            "It may belong under {}. Check its indentation and the API version.",
            shown(&home.join("."))
        ),
        (None, Some(nearest)) => {
            format!("Remove it, or check the API version. The nearest name is {}.", quoted(nearest))
        }
        (None, None) => "Remove it, or check its indentation.".to_owned(),
    }
}

/// Finds the nearest place that has a field of this name, other than in the status.
fn home_of<'k>(root: Json<'k>, start: &[&'k str], name: &str) -> Option<Vec<&'k str>> {
    let ancestors = (0..=start.len()).rev().take(REACH + 1);
    let mut places =
        VecDeque::from_iter(ancestors.map(|length| (start[..length].to_vec(), start.len() - length)));
    while let Some((place, distance)) = places.pop_front() {
        let fields = fields_at(root, &place);
        if fields.get(name).exists() {
            return Some(place);
        }
        let inner = fields.members().filter(|(key, _)| distance < REACH && *key != "status");
        places.extend(inner.map(|(key, _)| ([&place[..], &[key]].concat(), distance + 1)));
    }
    None
}

fn fields_at<'a>(root: Json<'a>, keys: &[&str]) -> Json<'a> {
    let step = |node: Json<'a>, key: &&str| {
        let field = node.get("properties").get(key);
        let field = if field.exists() { field } else { node.get("additionalProperties") };
        std::iter::successors(Some(field), |it| Some(it.get("items")).filter(|it| it.exists()))
            .last()
            .unwrap_or(field)
    };
    keys.iter().fold(root, step).get("properties")
}
