//! Finds the ConfigMaps, Secrets and sources that a holder refers to.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use kit::json::Json;
use kit::text::shown;

use super::contents::Applied;
use super::values::{Values, texts_in};
use crate::input::{Manifest, Name, yaml};

const SOURCES: &str = "source.toolkit.fluxcd.io";
const ENCRYPTED: &str = "ENC[";

/// A kind, a namespace and a name.
type Key = [String; 3];

/// The objects as written in their files. They are the fallback for what a holder's own root does not apply.
#[derive(Default)]
pub struct Written(HashMap<Key, Vec<Arc<Manifest>>>);

/// The objects that one root has applied so far, by their cluster.
#[derive(Default)]
pub struct Known(HashMap<(String, Key), Arc<Manifest>>);

/// What one holder can refer to.
#[derive(Clone, Copy)]
pub struct Neighbours<'k> {
    pub written: &'k Written,
    pub known: &'k Known,
    /// The cluster that the holder is in.
    pub cluster: &'k str,
    pub holder: &'k Manifest,
}

fn key_of(manifest: &Manifest) -> Option<Key> {
    let Name { group, kind, namespace, name } = Name::of(manifest.json());
    let is_wanted = group == SOURCES || group.is_empty() && ["ConfigMap", "Secret"].contains(&kind);
    is_wanted
        .then(|| [kind, if manifest.lacks_namespace() { "" } else { namespace }, name].map(str::to_owned))
}

/// An object without a namespace may be applied to any namespace.
fn keys_for(kind: &str, namespace: &str, name: &str) -> [Key; 2] {
    [namespace, ""].map(|namespace| [kind, namespace, name].map(str::to_owned))
}

fn path_of(manifest: &Manifest) -> &Path {
    Path::new(manifest.place().and_then(|it| it.path()).unwrap_or_default())
}

impl Written {
    pub fn among<'m>(objects: impl Iterator<Item = &'m Applied>) -> Self {
        let mut written = Self::default();
        for Applied { manifest, .. } in objects {
            key_of(manifest)
                .into_iter()
                .for_each(|key| written.0.entry(key).or_default().push(Arc::clone(manifest)));
        }
        written
            .0
            .values_mut()
            .for_each(|copies| copies.sort_by(|one, other| path_of(one).cmp(path_of(other))));
        written
    }

    /// Of several copies, picks the one whose file shares the most folders with the holder's file.
    fn nearest(&self, key: &Key, holder: &Manifest) -> Option<&Arc<Manifest>> {
        let (copies, own) = (self.0.get(key)?, path_of(holder));
        let next = copies.partition_point(|it| path_of(it) < own);
        let shared = |copy: &&Arc<Manifest>| {
            path_of(copy).iter().zip(own).take_while(|(one, other)| one == other).count()
        };
        copies[next.saturating_sub(1)..].iter().take(2).max_by_key(shared)
    }
}

impl Known {
    pub fn add(&mut self, cluster: &str, objects: &[Applied]) {
        let keyed =
            objects.iter().filter_map(|it| Some(((cluster.to_owned(), key_of(&it.manifest)?), &it.manifest)));
        self.0.extend(keyed.map(|(key, manifest)| (key, Arc::clone(manifest))));
    }
}

impl<'k> Neighbours<'k> {
    /// Finds an object that the holder's own root applies. An empty namespace stands for the holder's.
    pub fn applied(&self, kind: &str, namespace: &str, name: &str) -> Option<&'k Arc<Manifest>> {
        let keys = keys_for(kind, self.namespace_or_own(namespace), name);
        keys.into_iter().find_map(|key| self.known.0.get(&(self.cluster.to_owned(), key)))
    }

    pub fn find(&self, kind: &str, namespace: &str, name: &str) -> Option<&'k Manifest> {
        let keys = keys_for(kind, self.namespace_or_own(namespace), name);
        let written = || keys.iter().find_map(|key| self.written.nearest(key, self.holder));
        self.applied(kind, namespace, name).or_else(written).map(Arc::as_ref)
    }

    /// Follows a reference with a kind, a name and perhaps a namespace.
    pub fn follow(&self, reference: Json<'_>) -> Option<Json<'k>> {
        let [kind, namespace, name] = ["kind", "namespace", "name"].map(|key| reference.text_at(key));
        self.find(kind, namespace, name).map(Manifest::json)
    }

    /// Reads a ConfigMap or a Secret. Returns `None` if it is not in the repository, or only a controller makes it.
    pub fn data(&self, kind: &str, namespace: &str, name: &str) -> Option<BTreeMap<String, String>> {
        let object = self.find(kind, namespace, name).filter(|it| !it.is_implied())?.json();
        let text = |value: Json<'_>| {
            let text = value.as_str().unwrap_or(value.source());
            let decoded = if kind == "Secret" { BASE64_STANDARD.decode(text).ok() } else { None };
            decoded.map_or_else(|| text.to_owned(), |bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        Some(object.get("data").members().map(|(key, value)| (key.to_owned(), text(value))).collect())
    }

    /// Adds the values under one key of a ConfigMap or a Secret: as a whole, or as one value if a path is given.
    pub fn add_values(&self, values: &mut Values, [kind, namespace, name, key]: [&str; 4], path: &str) {
        let source = format!("the {} {}", shown(kind), shown(name));
        let text = self.data(kind, namespace, name).and_then(|mut data| data.remove(key));
        let Some(text) = text.as_deref().filter(|it| !is_encrypted(it)) else {
            return values.add_unknown(&source, text);
        };
        if kind == "Secret" {
            let inner = if path.is_empty() { yaml::value(text) } else { None };
            values.secrets.extend(inner.map_or_else(|| vec![text.to_owned()], |it| texts_in(&it)));
        }
        let quoted = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
        match path {
            "" => values.add_text(text, &source),
            path => values.set(path, quoted.unwrap_or(text), quoted.is_some()),
        }
    }

    fn namespace_or_own<'n>(&'n self, namespace: &'n str) -> &'n str {
        if namespace.is_empty() { Name::of(self.holder.json()).namespace } else { namespace }
    }
}

pub fn is_encrypted(text: &str) -> bool {
    text.starts_with(ENCRYPTED)
}
