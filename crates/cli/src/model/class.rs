//! What a ClusterClass in the input means for its Clusters.

use std::collections::HashMap;

use kit::json::Json;
use kit::unfilled::is_unknown;
use shapes::capi::CLUSTER_CLASS;
use shapes::capi::class::{POOLS, Slot};
use shapes::providers::{CredentialUser, credential_user_of};
use shapes::references::{Link, class_templates};

use super::named::{name_of, named_class};
use super::tree::Tree;
use crate::applied::patch::{Keys, keys_of_pointer, overlap};
use crate::input::Name;
use crate::input::fields::all_at;

pub fn class_of<'a>(tree: &Tree<'a>, cluster: Json<'_>) -> Option<Json<'a>> {
    tree.find(named_class(cluster)?.1)
}

/// Unlike [`class_of`], returns `None` if the input has several copies and it is unclear which one the Cluster uses.
pub fn own_class_of<'a>(tree: &Tree<'a>, cluster: Json<'_>) -> Option<Json<'a>> {
    tree.find_for(cluster, named_class(cluster)?.1)
}

/// Each template of a ClusterClass, with the path that names it.
pub fn templates(class: Json<'_>) -> impl Iterator<Item = (String, Name<'_>)> {
    let links = class_templates(class).filter_map(|slot| slot.template);
    links.map(move |link| (link.path, name_of(link.target, class.text_at("metadata.namespace"))))
}

/// The fields that a ClusterClass may write in its templates of a kind. An external patch may write any.
fn patched_fields(class: Json<'_>, kind: &str) -> Vec<Keys> {
    let definitions = all_at(class, "spec.patches.definitions").into_iter().map(|(_, definition)| definition);
    let operations = definitions
        .filter(|it| it.text_at("selector.kind") == kind)
        .flat_map(|it| it.get("jsonPatches").items());
    let external = all_at(class, "spec.patches.external").into_iter().map(|_| Keys::new());
    operations.map(|operation| keys_of_pointer(operation.text_at("path"))).chain(external).collect()
}

/// The fields that any ClusterClass may write in each of its templates.
pub fn patched_templates<'a>(tree: &Tree<'a>) -> HashMap<Name<'a>, Vec<Keys>> {
    let mut patched: HashMap<_, Vec<_>> = HashMap::new();
    for class in tree.all_of(&CLUSTER_CLASS) {
        for (_, template) in templates(class) {
            patched.entry(template).or_default().extend(patched_fields(class, template.kind));
        }
    }
    patched
}

/// An object that a ClusterClass will make for a Cluster, of a kind that names credentials.
pub struct PlannedCredentialUser<'a> {
    pub user: &'static CredentialUser,
    pub template: Json<'a>,
    /// The value that holds the `spec`.
    pub body: Json<'a>,
    patched: Vec<Keys>,
}

impl PlannedCredentialUser<'_> {
    /// Whether a patch may write this field, or one beside it that says where the reference leads.
    pub fn is_patched(&self, path: &str) -> bool {
        let field = self.user.read.fields.iter().find(|field| path.starts_with(**field)).unwrap_or(&path);
        let in_template: Vec<_> = ["spec", "template"].into_iter().chain(field.split('.')).collect();
        self.patched.iter().any(|written| overlap(written, &in_template))
    }
}

pub fn parts_with_credentials<'a>(tree: &Tree<'a>, cluster: Json<'a>) -> Vec<PlannedCredentialUser<'a>> {
    let Some(class) = class_of(tree, cluster) else { return Vec::new() };
    let is_used = |slot: &Slot<'_, _>| {
        let pools = POOLS.into_iter().find(|(role, _)| *role == slot.role);
        pools.is_none_or(|(_, list)| {
            worker_classes(cluster.at("spec.topology"), list).any(|(_, name)| name == slot.worker_class)
        })
    };
    let part = |slot: Slot<'a, Link<'a>>| {
        let name = name_of(slot.template.as_ref()?.target, class.text_at("metadata.namespace"));
        let user = credential_user_of(name.group, name.kind.strip_suffix("Template")?)?;
        if !is_used(&slot) {
            return None;
        }
        let template = tree.find(name)?;
        Some(PlannedCredentialUser {
            user,
            template,
            body: template.at("spec.template"),
            patched: patched_fields(class, name.kind),
        })
    };
    class_templates(class).filter_map(part).collect()
}

/// Lists the worker classes in a ClusterClass's spec or a Cluster's topology, with their positions.
pub fn worker_classes<'j>(holder: Json<'j>, list: &str) -> impl Iterator<Item = (usize, &'j str)> + use<'j> {
    holder.get("workers").get(list).items().map(|entry| entry.text_at("class")).enumerate()
}

pub fn defines(class: Json<'_>, list: &str, wanted: &str) -> bool {
    worker_classes(class.get("spec"), list).any(|(_, name)| name == wanted || is_unknown(name))
}
