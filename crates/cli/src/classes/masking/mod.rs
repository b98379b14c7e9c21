//! Keeps credentials out of what `bulkhead render` prints.
//!
//! A patch can encode, cut or hash a credential, so searching the output for it is not enough. Instead the Cluster is
//! rendered again with decoys in place of its credentials, and only what comes out the same is shown.

mod decoys;
mod marks;

use std::collections::BTreeMap;

use kit::json::{Document, Json};
use serde_json::Value;

use self::decoys::{DECOYS, Schemas};
use self::marks::Masked;
pub use self::marks::{MASKED, MASKED_AND_CHANGED};
use super::rendering::{self, Place, Rendered};
use crate::input::credentials::Position;
use crate::input::credentials::holds_credential;
use crate::model::Tree;

/// A Cluster on one side of a change.
pub struct Side<'s, 'a> {
    pub tree: &'s Tree<'a>,
    pub cluster: Json<'a>,
    pub rendered: &'s mut Rendered,
}

/// Sets each template's `spec` for printing, with credentials masked.
pub fn mask<'a>(new: Side<'_, 'a>, old: Option<Side<'_, 'a>>) {
    let class_of = |side: &Side<'_, 'a>| rendering::class_of(side.tree, side.cluster);
    let schemas = Schemas::of(class_of(&new).into_iter().chain(old.as_ref().and_then(class_of)));
    let mut new_specs = masked_specs(&new, &schemas);
    if let Some(old) = old {
        let mut old_specs = masked_specs(&old, &schemas);
        for (place, new_spec) in &mut new_specs {
            let Some(old_spec) = old_specs.get_mut(place) else { continue };
            marks::share_masks(new_spec, old_spec);
            marks::mark_changes(
                Masked { shown: new_spec, real: &new.rendered.templates[place].spec },
                Masked { shown: old_spec, real: &old.rendered.templates[place].spec },
            );
        }
        store(old_specs, old.rendered);
    }
    store(new_specs, new.rendered);
}

fn masked_specs(
    Side { tree, cluster, rendered }: &Side<'_, '_>,
    schemas: &Schemas<'_>,
) -> BTreeMap<Place, Value> {
    let class = rendering::class_of(tree, *cluster).unwrap_or(Json::MISSING);
    let mut specs: BTreeMap<_, _> =
        rendered.templates.iter().map(|(place, template)| (place.clone(), template.spec.clone())).collect();
    for decoy in DECOYS {
        let (other_cluster, other_class) =
            (decoy.in_cluster(*cluster, schemas), decoy.in_class(class, schemas));
        if other_cluster.is_none() && other_class.is_none() {
            continue;
        }
        let witness = rendering::render_with_class(
            tree,
            other_cluster.as_ref().map_or(*cluster, Document::root),
            other_class.as_ref().map_or(class, Document::root),
        );
        for (place, spec) in &mut specs {
            marks::keep_common(spec, witness.templates.get(place).map_or(&Value::Null, |it| &it.spec));
        }
    }
    specs.values_mut().for_each(mask_literals);
    specs
}

/// Masks the credentials that a template or a patch spells out itself.
fn mask_literals(spec: &mut Value) {
    Position::default().for_each_credential(spec, &mut |credential, position| match credential {
        // In a script, only the lines with credentials are masked.
        Value::String(text) if !position.is_secret() => {
            let mut is_in_key = false;
            marks::mask_lines(text, |line| {
                let is_secret = is_in_key || holds_credential(line);
                is_in_key = (is_in_key || line.contains("PRIVATE KEY-----")) && !line.contains("-----END");
                is_secret
            });
        }
        _ => marks::mask(credential),
    });
}

fn store(mut specs: BTreeMap<Place, Value>, rendered: &mut Rendered) {
    for (place, template) in &mut rendered.templates {
        template.masked_spec = specs.remove(place).filter(|masked| *masked != template.spec);
    }
}
