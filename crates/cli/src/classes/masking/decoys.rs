//! Copies of a Cluster and its ClusterClass in which each credential is replaced by an unrelated value.

use std::collections::HashMap;

use kit::json::{Document, Json};
use serde_json::Value;
use shapes::capi::class::POOLS;
use topology::UNKNOWN;

use crate::input::credentials::Position;
use crate::input::fields::value_of;

#[derive(Clone, Copy)]
pub struct Decoy {
    text: &'static str,
    number: u32,
}

/// They differ in length and share no character, so that no part of a credential can match both by chance.
pub const DECOYS: [Decoy; 2] =
    [Decoy { text: "q", number: 1 }, Decoy { text: "ZxZxZxZxZxZxZxZxZxZxZxZxZxZxZxZx", number: 98_765 }];

/// The schemas of each variable. Those of both sides of a change count, so that the change which marks a variable as a
/// password does not print its old value.
pub struct Schemas<'s>(HashMap<&'s str, Vec<Json<'s>>>);

impl<'s> Schemas<'s> {
    pub fn of(classes: impl IntoIterator<Item = Json<'s>>) -> Self {
        let mut schemas: HashMap<_, Vec<_>> = HashMap::new();
        for variable in classes.into_iter().flat_map(|class| class.at("spec.variables").items()) {
            schemas.entry(variable.text_at("name")).or_default().push(variable.at("schema.openAPIV3Schema"));
        }
        Self(schemas)
    }

    fn position_of(&self, variable: &Value) -> Position<'s> {
        let name = variable["name"].as_str().unwrap_or_default();
        Position::of_variable(name, self.0.get(name).cloned().unwrap_or_default())
    }
}

impl Decoy {
    /// Replaces the credentials among a Cluster's variables and overrides. Returns `None` if it has none.
    pub fn in_cluster(self, cluster: Json<'_>, schemas: &Schemas<'_>) -> Option<Document> {
        rewritten(cluster, "spec.topology", |topology| {
            let replace_in = |holder: &mut Value, pointer| {
                for variable in items_at(holder, pointer) {
                    let position = schemas.position_of(variable);
                    variable.get_mut("value").into_iter().for_each(|value| self.replace(value, &position));
                }
            };
            replace_in(topology, "/variables");
            replace_in(topology, "/controlPlane/variables/overrides");
            for (_, list) in POOLS {
                items_at(topology, &format!("/workers/{list}"))
                    .for_each(|pool| replace_in(pool, "/variables/overrides"));
            }
        })
    }

    /// Replaces the credentials among a ClusterClass's defaults. Returns `None` if it has none.
    pub fn in_class(self, class: Json<'_>, schemas: &Schemas<'_>) -> Option<Document> {
        rewritten(class, "spec.variables", |variables| {
            for variable in items_at(variables, "") {
                let position = schemas.position_of(variable);
                if let Some(schema) = variable.pointer_mut("/schema/openAPIV3Schema") {
                    self.replace_defaults(schema, &position);
                }
            }
        })
    }

    fn replace_defaults(self, schema: &mut Value, position: &Position<'_>) {
        for (keyword, value) in schema.as_object_mut().into_iter().flatten() {
            match keyword.as_str() {
                "default" => self.replace(value, position),
                "items" => self.replace_defaults(value, &position.of_item()),
                "additionalProperties" => self.replace_defaults(value, &position.of_member("")),
                "properties" => {
                    for (key, property) in value.as_object_mut().into_iter().flatten() {
                        self.replace_defaults(property, &position.of_member(key));
                    }
                }
                _ => {}
            }
        }
    }

    fn replace(self, value: &mut Value, position: &Position<'_>) {
        position.for_each_credential(value, &mut |credential, position| {
            *credential = match credential {
                Value::Number(_) => self.number.into(),
                // An `enum` would refuse the decoy, but accepts an unknown value.
                _ if position.has_choices() => UNKNOWN.to_string().into(),
                _ => self.text.into(),
            }
        });
    }
}

/// Returns the object with one field edited, or `None` if the edit changes nothing.
fn rewritten(object: Json<'_>, path: &str, edit: impl FnOnce(&mut Value)) -> Option<Document> {
    let original = value_of(object.at(path));
    let mut edited = original.clone();
    edit(&mut edited);
    if edited == original {
        return None;
    }
    let mut object = value_of(object);
    *path.split('.').fold(&mut object, |parent, key| &mut parent[key]) = edited;
    Some(Document::parse(object.to_string()).expect("serde_json writes JSON"))
}

fn items_at<'v>(value: &'v mut Value, pointer: &str) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}
