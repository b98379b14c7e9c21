//! An object and its metadata. The API server checks metadata, so it is read without noting wrong types.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::field::{MAX_ENTRIES, Trail};
use crate::json::{Json, Type};
use crate::text::shown;
use crate::{Field, Kind, NAMESPACE, split_api_version};

pub const SKIP_ANNOTATION: &str = "bulkhead/skip";
/// What `clusterctl move` puts on each object before it deletes it from the source.
pub const MOVE_ANNOTATION: &str = "clusterctl.cluster.x-k8s.io/delete-for-move";
pub const RESTORE_LABEL: &str = "velero.io/restore-name";

/// A Kubernetes object. It dereferences to its root [`Field`], and prints as `Kind namespace/name`.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    root: Field<'a>,
    metadata: Json<'a>,
    group: &'a str,
    kind: &'a str,
    namespace: &'a str,
    name: &'a str,
}

impl<'a> Object<'a> {
    /// `default_namespace` is for an object that gives none of its own, and `None` for a cluster-scoped kind.
    pub(crate) fn new(
        root: Field<'a>,
        group: &'a str,
        kind: &'a str,
        default_namespace: Option<&'a str>,
    ) -> Self {
        let metadata = root.json().get("metadata");
        let text = |key| metadata.get(key).as_str().filter(|text| !text.is_empty());
        let namespace = default_namespace.map_or("", |default| text("namespace").unwrap_or(default));
        Self { root, metadata, group, kind, namespace, name: text("name").unwrap_or_default() }
    }

    /// Reads a manifest outside any request.
    pub fn inspect<T>(json: Json<'_>, read: impl FnOnce(&Object<'_>) -> T) -> T {
        let (trail, group) = (Trail::default(), split_api_version(json.text_at("apiVersion")).0);
        read(&Object::new(trail.start(json), group, json.text_at("kind"), Some("")))
    }

    pub fn group(&self) -> &'a str {
        self.group
    }

    pub fn kind(&self) -> &'a str {
        self.kind
    }

    pub fn is(&self, kind: &Kind) -> bool {
        kind.is(self.group, self.kind)
    }

    pub fn api_version(&self) -> &'a str {
        self.root.json().text_at("apiVersion")
    }

    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Empty for a cluster-scoped kind.
    pub fn namespace(&self) -> &'a str {
        self.namespace
    }

    /// Empty in a manifest that was never stored.
    pub fn uid(&self) -> &'a str {
        self.metadata.text_at("uid")
    }

    pub fn label(&self, key: &str) -> Option<&'a str> {
        scalar_text(self.metadata.get("labels").get(key))
    }

    pub fn annotation(&self, key: &str) -> Option<&'a str> {
        scalar_text(self.metadata.get("annotations").get(key))
    }

    pub fn finalizers(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.metadata.get("finalizers").items().take(MAX_ENTRIES).filter_map(Json::as_str)
    }

    pub fn has_finalizer(&self, name: &str) -> bool {
        self.finalizers().any(|finalizer| finalizer == name)
    }

    /// The finalizers that stand for a controller's work. The garbage collector's two finalizers are left out.
    pub fn pending_finalizers(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.finalizers().filter(|finalizer| !matches!(*finalizer, "foregroundDeletion" | "orphan"))
    }

    pub fn is_terminating(&self) -> bool {
        !self.metadata.get("deletionTimestamp").is_null()
    }

    /// Whether the object is terminating and no controller has work left on it. A Namespace stays until it is empty.
    pub fn is_finished(&self) -> bool {
        self.is_terminating()
            && !self.is(&NAMESPACE)
            && (self.annotation(MOVE_ANNOTATION).is_some() || self.pending_finalizers().next().is_none())
    }

    pub fn owners(&self) -> impl Iterator<Item = Owner<'a>> + use<'a> {
        self.metadata.get("ownerReferences").items().take(MAX_ENTRIES).map(Owner)
    }

    /// The first owner of this kind.
    pub fn owner(&self, kind: &Kind) -> Option<Owner<'a>> {
        self.owners().find(|owner| owner.is(kind))
    }

    pub fn controller(&self) -> Option<Owner<'a>> {
        self.owners().find(|owner| owner.0.get("controller").as_bool() == Some(true))
    }

    /// Returns `Kind namespace/name`, escaped for use in a message.
    pub fn describe(&self) -> String {
        describe(self.kind, self.namespace, self.name)
    }

    pub fn id(&self) -> ObjectId {
        ObjectId {
            group: self.group.to_owned(),
            kind: self.kind.to_owned(),
            namespace: self.namespace().to_owned(),
            name: self.name().to_owned(),
        }
    }
}

/// A label or annotation as text. In a hand-written manifest it may be an unquoted `true`, or empty.
pub(crate) fn scalar_text(value: Json<'_>) -> Option<&str> {
    match value.value_type() {
        Type::String => value.as_str(),
        Type::Bool | Type::Number => Some(value.source()),
        Type::Null | Type::List | Type::Map => value.exists().then_some(""),
    }
}

impl<'a> Deref for Object<'a> {
    type Target = Field<'a>;

    fn deref(&self) -> &Field<'a> {
        &self.root
    }
}

impl fmt::Display for Object<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe())
    }
}

impl Kind {
    /// Returns `Kind namespace/name`, escaped for use in a message.
    pub fn describe(&self, namespace: &str, name: &str) -> String {
        describe(self.name, if self.namespaced { namespace } else { "" }, name)
    }
}

fn describe(kind: &str, namespace: &str, name: &str) -> String {
    let separator = if namespace.is_empty() { "" } else { "/" };
    [&shown(kind), " ", &shown(namespace), separator, &shown(name)].concat()
}

/// An entry of `metadata.ownerReferences`.
#[derive(Clone, Copy)]
pub struct Owner<'a>(Json<'a>);

impl<'a> Owner<'a> {
    pub fn group(&self) -> &'a str {
        split_api_version(self.text("apiVersion")).0
    }

    pub fn kind(&self) -> &'a str {
        self.text("kind")
    }

    pub fn name(&self) -> &'a str {
        self.text("name")
    }

    pub fn uid(&self) -> &'a str {
        self.text("uid")
    }

    pub fn is(&self, kind: &Kind) -> bool {
        kind.is(self.group(), self.kind())
    }

    /// Whether the owner is this very object, and not an earlier one of the same name. Manifests may lack uids.
    pub fn is_object(&self, object: &Object<'_>) -> bool {
        let uids = [self.text("uid"), object.uid()];
        (self.group(), self.kind(), self.name()) == (object.group, object.kind, object.name())
            && (uids[0] == uids[1] || uids.contains(&""))
    }

    fn text(&self, key: &str) -> &'a str {
        self.0.get(key).as_str().unwrap_or_default()
    }
}

/// Names an object whatever its version. The namespace is empty for a cluster-scoped one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId {
    pub group: String,
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

impl ObjectId {
    /// Reads the id from the object's own type and metadata.
    pub fn of(object: Json<'_>) -> Self {
        let text = |path| object.text_at(path);
        Self {
            group: split_api_version(text("apiVersion")).0.to_owned(),
            kind: text("kind").to_owned(),
            namespace: text("metadata.namespace").to_owned(),
            name: text("metadata.name").to_owned(),
        }
    }
}

impl fmt::Display for ObjectId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&describe(&self.kind, &self.namespace, &self.name))
    }
}
