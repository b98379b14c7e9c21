//! Finds every object that one object refers to, and the role of each.
//!
//! A policy starts from the target instead and has a work limit, so it uses the function for just one role:
//! [`providers::CredentialReference::find_map`], [`providers::ControlPlane::needed_template`], [`capi::pool_need`] or
//! [`class::slots`].

use kit::json::Json;
use kit::unfilled::is_unknown;
use kit::{Kind, Object, Settings, split_api_version};

use crate::capi::{self, CLUSTER, CLUSTER_CLASS, CONTROL_PLANE, MACHINE, class};
use crate::cursor::{Cursor, Located};
use crate::providers::{self, CredentialUser, Name, control_planes, credential_user_of, first_named};

/// Where control planes name their machine template, in either version of Cluster API's contract.
const CONTRACT_TEMPLATE_PATHS: [&str; 2] =
    ["spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef"];

pub struct Link<'a> {
    /// The path of the field that holds the name.
    pub path: String,
    /// The object that the controller looks for.
    pub target: Target<'a>,
    /// A second namespace in which the controller also looks for the target.
    pub also_in: Option<&'a str>,
    /// Another namespace that the reference gives, and that the controller does not heed.
    pub ignored_namespace: Option<&'a str>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    /// This is empty for a cluster-scoped kind.
    pub namespace: &'a str,
    pub name: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Infrastructure, a control plane or a template, whose deletion an admission policy judges.
    GuardedPart,
    /// Infrastructure, a control plane or a template whose deletion admission may allow although it is needed.
    UnguardedPart,
    Credentials,
    Class,
    OwnCluster,
}

impl<'a> Link<'a> {
    fn new(path: String, role: Role, kind: &Kind, namespace: &'a str, name: &'a str) -> Self {
        let target = Target { group: kind.group.name, kind: kind.name, namespace, name };
        Self { path, target, also_in: None, ignored_namespace: None, role }
    }
}

/// Returns all that the object names and has a use for. The settings, which are those of `credentials-in-use`, say in
/// which namespaces the providers run.
pub fn references<'a>(object: Json<'a>, settings: Settings<'a>) -> Vec<Link<'a>> {
    let (group, kind, own) = identify(object);
    let mut links = parts(object);
    if CLUSTER.is(group, kind) {
        links.extend(cluster_class(object));
    } else if group == CLUSTER.group.name {
        let (path, name) = ("spec.clusterName", object.text_at("spec.clusterName"));
        if !name.is_empty() {
            links.push(Link::new(path.to_owned(), Role::OwnCluster, &CLUSTER, own, name));
        }
    } else if let Some(user) = credential_user_of(group, kind) {
        links.extend(credentials(user, object, own, settings));
    }
    if !links.is_empty() && Object::inspect(object, |it| it.is_finished()) {
        links.clear();
    }
    links
}

pub fn cluster_class(cluster: Json<'_>) -> Option<Link<'_>> {
    let name = class::class_name(cluster)?;
    let namespace = class::class_namespace(cluster).unwrap_or(cluster.text_at("metadata.namespace"));
    Some(Link::new(class::class_name_path(cluster).to_owned(), Role::Class, &CLUSTER_CLASS, namespace, name))
}

/// Returns the infrastructure, control planes and templates that the object names.
pub fn parts(object: Json<'_>) -> Vec<Link<'_>> {
    let ((group, kind, own), root) = (identify(object), Located::root(object));
    let at = |paths: [&'static str; 2], role| {
        paths.into_iter().filter_map(|path| part(root.descend(path), own, role)).collect()
    };
    if CLUSTER.is(group, kind) {
        at(capi::CLUSTER_REFERENCES, Role::GuardedPart)
    } else if CLUSTER_CLASS.is(group, kind) {
        class_templates(object).filter_map(|slot| slot.template).collect()
    } else if capi::POOL_KINDS.iter().any(|pool| pool.is(group, kind))
        && Object::inspect(object, capi::needs_its_parts)
    {
        at(capi::POOL_REFERENCES, Role::GuardedPart)
    } else if MACHINE.is(group, kind) {
        at(capi::MACHINE_REFERENCES, Role::UnguardedPart)
    } else if group == CONTROL_PLANE.name {
        Vec::from_iter(machine_template(&root, kind, own))
    } else {
        Vec::new()
    }
}

/// Returns each place in a ClusterClass, with the template that it names there.
pub fn class_templates(class: Json<'_>) -> impl Iterator<Item = class::Slot<'_, Link<'_>>> {
    let own = class.text_at("metadata.namespace");
    class::slots(Located::root(class).member("spec")).map(move |slot| class::Slot {
        role: slot.role,
        part: slot.part,
        worker_class: slot.worker_class,
        template: slot.template.and_then(|reference| part(reference, own, Role::UnguardedPart)),
    })
}

/// Returns the credentials that an object of the credential user's kind needs in namespace `own`. The object may also
/// be the body of a template.
pub fn credentials<'a>(
    user: &CredentialUser,
    object: Json<'a>,
    own: &'a str,
    settings: Settings<'a>,
) -> Vec<Link<'a>> {
    // A manifest has no finalizer yet, but gets it as soon as it is applied.
    let is_in_need =
        |it: &Object<'_>| if it.uid().is_empty() { (user.holds)(it) } else { user.is_in_need(it) };
    let (root, mut links) = (Located::root(object), Vec::new());
    if !Object::inspect(object, is_in_need) {
        return links;
    }
    for reference in user.references {
        reference.find_map(&root, own, settings, |named| {
            links.push(credentials_link(reference, named));
            None::<()>
        });
    }
    links
}

fn credentials_link<'a>(
    reference: &providers::CredentialReference,
    named: providers::Named<'a, Located<'a>>,
) -> Link<'a> {
    let field = match reference.name {
        Name::At(_) | Name::InItems { .. } => named.field,
        Name::AnyKeyReference | Name::InEach(..) => named.field.member_ignoring_case("name"),
    };
    Link {
        also_in: named.also_in,
        ..Link::new(field.path, Role::Credentials, &reference.target, named.namespace, named.name)
    }
}

fn machine_template<'a>(control_plane: &Located<'a>, kind: &str, own: &'a str) -> Option<Link<'a>> {
    let known = control_planes().find(|known| known.read.kind.name == kind);
    let link = match known {
        Some(known) if !Object::inspect(control_plane.json(), |it| known.needs_its_template(it)) => {
            return None;
        }
        Some(known) => part(known.template(control_plane)?, own, Role::GuardedPart)?,
        None => part(first_named(control_plane, &CONTRACT_TEMPLATE_PATHS)?, own, Role::UnguardedPart)?,
    };
    Some(match link.ignored_namespace {
        // Admission looks for control planes only in the template's own namespace.
        Some(namespace) if !is_unknown(namespace) && known.is_none_or(|known| known.honours_namespace) => {
            Link {
                target: Target { namespace, ..link.target },
                ignored_namespace: None,
                role: Role::UnguardedPart,
                ..link
            }
        }
        _ => link,
    })
}

/// Reads a reference with a group, a kind and a name, which Cluster API follows in the referrer's namespace.
fn part<'a>(reference: Located<'a>, own: &'a str, role: Role) -> Option<Link<'a>> {
    let capi::Reference { group, kind, name } = capi::Reference::read(reference.json())?;
    if name.is_empty() || group.is_empty() && reference.text_of("apiVersion").is_empty() {
        return None;
    }
    Some(Link {
        ignored_namespace: Some(reference.text_of("namespace")).filter(|given| !["", own].contains(given)),
        path: reference.path + ".name",
        target: Target { group, kind, namespace: own, name },
        also_in: None,
        role,
    })
}

/// Returns the object's group, kind and namespace.
fn identify(object: Json<'_>) -> (&str, &str, &str) {
    (
        split_api_version(object.text_at("apiVersion")).0,
        object.text_at("kind"),
        object.text_at("metadata.namespace"),
    )
}
