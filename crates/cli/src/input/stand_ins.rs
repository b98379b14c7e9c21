//! A SealedSecret or an ExternalSecret stands for the Secret that its controller makes.

use std::collections::BTreeSet;

use kit::json::{Document, Json};
use serde_json::{Map, Value, json};

use super::fields::{address_of, group};
use super::manifest::Manifest;

/// The objects that no file spells out, for code that holds an object without its manifest.
pub struct Implied(BTreeSet<usize>);

impl Implied {
    pub const NONE: Self = Self(BTreeSet::new());

    pub fn among<'m>(manifests: impl Iterator<Item = &'m Manifest>) -> Self {
        Self(manifests.filter(|it| it.is_implied()).map(|it| address_of(it.json())).collect())
    }

    pub fn contains(&self, object: Json<'_>) -> bool {
        self.0.contains(&address_of(object))
    }
}

pub fn secret_of(object: Json<'_>) -> Option<Document> {
    let own_name = object.text_at("metadata.name");
    let annotations = object.at("metadata.annotations");
    let (name, template, is_left_behind) = match (object.text_at("kind"), group(object)) {
        ("SealedSecret", "bitnami.com") => {
            let has_no_owner = annotations.get("sealedsecrets.bitnami.com/skip-set-owner-references");
            (own_name, object.at("spec.template"), has_no_owner.as_str() == Some("true"))
        }
        ("ExternalSecret", "external-secrets.io") => {
            let name =
                Some(object.text_at("spec.target.name")).filter(|name| !name.is_empty()).unwrap_or(own_name);
            let is_owned = ["", "Owner"].contains(&object.text_at("spec.target.creationPolicy"));
            (name, object.at("spec.target.template"), !is_owned)
        }
        _ => return None,
    };
    // The annotations and labels that keep the object, or exempt it from a rule, apply to its Secret too.
    let texts = |map: Json<'_>| -> Map<String, Value> {
        map.members().filter_map(|(key, value)| Some((key.to_owned(), value.as_str()?.into()))).collect()
    };
    let mut annotations = texts(annotations);
    if is_left_behind {
        annotations.insert("helm.sh/resource-policy".to_owned(), "keep".into());
    }
    let (namespace, labels) = (object.text_at("metadata.namespace"), texts(object.at("metadata.labels")));
    let metadata =
        json!({"name": name, "namespace": namespace, "labels": labels, "annotations": annotations});
    let secret =
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "type": template.text_at("type")});
    Document::parse(secret.to_string()).ok()
}
