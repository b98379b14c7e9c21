//! A Lieutenant Tenant's `clusterTemplate`, each string of which the operator renders as a Go template.

use std::collections::VecDeque;

use gotemplate::{Checker, Dialect, TemplateFault};
use kit::{Field, json};

use crate::cluster_data;

/// This is deeper than the CRD's schema goes, and the API server prunes anything below that.
const MAX_DEPTH: usize = 8;

/// These have string types of their own, which the operator does not render.
const ENUMS: [&str; 3] = ["creationPolicy", "deletionPolicy", "repoType"];

/// Each fault, with the string that has it.
pub fn faults(cluster_template: Field<'_>) -> Vec<(Field<'_>, TemplateFault)> {
    let mut checker = Checker::new(Dialect::BUILTINS, cluster_data::data());
    let mut faults = Vec::new();
    let mut unread: VecDeque<_> = rendered_members(cluster_template).map(|member| (member, 1)).collect();
    while let Some(((key, field), depth)) = unread.pop_front() {
        let deeper = |entry| (entry, depth + 1);
        match field.json().value_type() {
            json::Type::String if field.text().contains("{{") => {
                faults.extend(checker.check(field.text()).into_iter().map(|fault| (field, fault)));
            }
            _ if depth == MAX_DEPTH => {}
            json::Type::Map if (key, depth) == ("gitRepoTemplate", 1) => {
                unread.extend(rendered_members(field).map(deeper))
            }
            json::Type::Map => unread.extend(field.members().map(deeper)),
            json::Type::List => unread.extend(field.items().map(|item| deeper(("", item)))),
            _ => {}
        }
    }
    faults
}

fn rendered_members(spec: Field<'_>) -> impl Iterator<Item = (&str, Field<'_>)> {
    spec.members().filter(|(key, _)| !ENUMS.contains(key))
}
