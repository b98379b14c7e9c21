//! The references in a manifest, as far as its variables and its ClusterClass's patches leave them known.

use std::collections::BTreeSet;

use kit::json::Json;
use kit::unfilled::is_unknown;
use shapes::capi::INFRASTRUCTURE;
use shapes::providers::{CredentialUser, credential_user_of, credential_users};
use shapes::references::{self, Role, references};

use super::class;
use super::named::name_of;
use super::tree::Tree;
use crate::input::Name;

/// A [`references::Link`] whose target a tree can find.
pub struct Link<'a> {
    pub path: String,
    pub target: Name<'a>,
    pub also_in: Option<&'a str>,
    pub ignored_namespace: Option<&'a str>,
    pub role: Role,
}

impl<'a> Link<'a> {
    /// `own` is the namespace of the object with the reference.
    fn new(link: references::Link<'a>, own: &'a str) -> Self {
        let references::Link { path, target, also_in, ignored_namespace, role } = link;
        let ignored_namespace = ignored_namespace.filter(|namespace| !is_unknown(namespace));
        Self { path, target: name_of(target, own), also_in, ignored_namespace, role }
    }

    pub fn targets(&self) -> impl Iterator<Item = Name<'a>> {
        std::iter::once(self.target).chain(self.also_in.map(|namespace| Name { namespace, ..self.target }))
    }
}

/// Returns the references whose target is known.
pub fn links<'a>(tree: &Tree<'a>, object: Json<'a>) -> Vec<Link<'a>> {
    let own = Name::of(object);
    let mut links = references(object, tree.surroundings.credential_settings);
    if let Some(class_path) = links.iter().find(|link| link.role == Role::Class).map(|link| link.path.clone())
    {
        links.extend(credentials_of_class(tree, object, &class_path));
    }
    let is_known = |link: &references::Link<'_>| {
        let references::Target { kind, namespace, name, .. } = link.target;
        let may_be_other_credentials = link.role == Role::Credentials
            && (namespace != own.namespace && is_unknown(namespace)
                || credential_user_of(own.group, own.kind)
                    .is_some_and(|user| has_unknown_need(user, object)));
        !(is_unknown(name) || is_unknown(kind) || may_be_other_credentials)
    };
    links.into_iter().filter(is_known).map(|link| Link::new(link, own.namespace)).collect()
}

/// Returns the references to a provider's infrastructure, control planes and templates.
pub fn links_to_parts(object: Json<'_>) -> Vec<Link<'_>> {
    let own = object.text_at("metadata.namespace");
    references::parts(object).into_iter().map(|link| Link::new(link, own)).collect()
}

/// Whether a variable stands for a field that says if the credentials are read, such as a GitRepo's `repoType`.
fn has_unknown_need(user: &CredentialUser, object: Json<'_>) -> bool {
    user.read.fields.iter().any(|field| is_unknown(object.text_at(field)))
}

/// Returns the credentials that a ClusterClass's templates will name in the Cluster's namespace, each at `path`.
fn credentials_of_class<'a>(tree: &Tree<'a>, cluster: Json<'a>, path: &str) -> Vec<references::Link<'a>> {
    let (namespace, settings) =
        (cluster.text_at("metadata.namespace"), tree.surroundings.credential_settings);
    let mut links = Vec::new();
    for part in class::parts_with_credentials(tree, cluster) {
        let named = references::credentials(part.user, part.body, namespace, settings);
        let unpatched = named.into_iter().filter(|link| !part.is_patched(&link.path));
        links.extend(unpatched.map(|link| references::Link { path: path.to_owned(), ..link }));
    }
    links
}

/// The kinds of infrastructure cluster among these objects whose credentials no policy guards.
pub fn kinds_with_unknown_credentials<'a>(objects: impl Iterator<Item = Json<'a>>) -> BTreeSet<&'a str> {
    const NEED_NONE: [&str; 2] = ["DockerCluster", "DevCluster"];
    let of_providers = objects.map(Name::of).filter(|name| name.group.ends_with(INFRASTRUCTURE.name));
    let mut kinds: BTreeSet<_> =
        of_providers.map(|name| name.kind.strip_suffix("Template").unwrap_or(name.kind)).collect();
    kinds.retain(|kind| {
        // A managed cluster's credentials are named by its control plane.
        let control_plane = kind.replace("Cluster", "ControlPlane");
        kind.ends_with("Cluster")
            && !NEED_NONE.contains(kind)
            && !credential_users().any(|user| [kind, control_plane.as_str()].contains(&user.read.kind.name))
    });
    kinds
}
