//! How a provider's kinds name their credentials.

use kit::{DerivedKey, Kind, Object, Read, SECRET, Setting, Settings};

use crate::cursor::Cursor;
use crate::kubermatic::find_key_reference;

/// A kind that refers to credentials.
pub struct CredentialUser {
    pub read: Read,
    pub role: Role,
    pub references: &'static [CredentialReference],
    /// Whether an object of this kind has any use for what it refers to.
    pub holds: fn(&Object<'_>) -> bool,
    /// The fields that `holds` reads as switches, which are on for all but a few values.
    pub switches: &'static [&'static str],
    /// A stored object needs the credentials only while it has this finalizer. A manifest is assumed to get the
    /// finalizer later.
    pub finalizer: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// An identity, which needs its credentials only while something else needs it. Its own deletion is checked too.
    Identity,
    /// The infrastructure or control plane of a Cluster, which is deleted with the Cluster.
    ClusterPart,
    /// A machine. There is one for each node, which is too many to list whenever a Secret is deleted.
    Machine,
    /// An object that is deleted on its own, not as part of a Cluster.
    Standalone,
}

impl CredentialUser {
    /// `fields` must cover all that the references and `holds` read.
    pub const fn new(
        role: Role,
        kind: Kind,
        fields: &'static [&'static str],
        references: &'static [CredentialReference],
    ) -> Self {
        let read = match role {
            Role::Machine => Read::list_per_namespace(kind, fields),
            Role::Identity | Role::ClusterPart | Role::Standalone => Read::list_all(kind, fields),
        };
        Self { read, role, references, holds: |_| true, switches: &[], finalizer: None }
    }

    pub const fn only_while(self, holds: fn(&Object<'_>) -> bool) -> Self {
        Self { holds, ..self }
    }

    pub const fn switched_by(self, switches: &'static [&'static str]) -> Self {
        Self { switches, ..self }
    }

    pub const fn only_with_finalizer(self, finalizer: &'static str) -> Self {
        Self { finalizer: Some(finalizer), ..self }
    }

    /// Whether the object, as it is stored now, needs what it refers to.
    pub fn is_in_need(&self, object: &Object<'_>) -> bool {
        self.finalizer.is_none_or(|finalizer| object.has_finalizer(finalizer)) && (self.holds)(object)
    }
}

#[derive(Clone, Copy)]
pub struct CredentialReference {
    pub target: Kind,
    pub name: Name,
    /// Ignored for a cluster-scoped target.
    pub namespace: Namespace,
    /// A field, and the values that it must have for the reference to count. An empty value stands for unset.
    pub condition: Option<(&'static str, &'static [&'static str])>,
    /// A list that must have an item for the reference to count.
    pub needs_items_in: Option<&'static str>,
    /// What the provider puts on the target while it needs it.
    pub finalizers: &'static [&'static str],
    /// Whether a terminating credential user, the first argument, has come to the step that deletes the target.
    pub is_last_step: fn(&Object<'_>, &Object<'_>) -> bool,
    /// The provider deletes the target when it can no longer retry, so that delete must never be refused.
    pub deleted_last: bool,
    /// Whether the credential user can still be deleted without the target, although it can no longer be reconciled.
    pub is_mirrored: bool,
    /// What happens to the credential user without the target, as a clause for the message.
    pub harm: &'static str,
}

#[derive(Clone, Copy)]
pub enum Name {
    At(&'static str),
    /// The name is in any `secretKeyRef` of a machine-controller Machine's cloud provider spec, with its own namespace.
    AnyKeyReference,
    /// The first path leads to a map. In each of its members, the second leads to a reference with `name` and
    /// `namespace`.
    InEach(&'static str, &'static str),
    /// The name is in this member of each item of the list. The key finds a credential user by those same values.
    InItems {
        list: &'static str,
        member: &'static str,
        key: &'static DerivedKey,
    },
}

#[derive(Clone, Copy)]
pub enum Namespace {
    Own,
    At(&'static str),
    AtOrOwn(&'static str),
    AtAndOwn(&'static str),
    Controller(&'static Setting),
    /// This namespace if the name is written as `namespace:name`, and the credential user's own for any other text.
    PrefixOrOwn(&'static str),
}

/// The credentials that one field names.
pub struct Named<'a, C> {
    /// For [`Name::At`] and [`Name::InItems`] this is the field with the name. For the others it is the map that has
    /// such a field.
    pub field: C,
    pub name: &'a str,
    /// This is empty for a cluster-scoped target.
    pub namespace: &'a str,
    /// A second namespace in which the provider looks.
    pub also_in: Option<&'a str>,
}

impl<C> Named<'_, C> {
    pub fn is(&self, target: &Object<'_>) -> bool {
        self.name == target.name()
            && (self.namespace == target.namespace() || self.also_in == Some(target.namespace()))
    }
}

impl CredentialReference {
    /// Calls `pick` on each target that the credential user names in this way, until it returns a value. `own` is the
    /// namespace of `user`.
    pub fn find_map<'a, C: Cursor<'a>, T>(
        &self,
        user: &C,
        own: &'a str,
        settings: Settings<'a>,
        mut pick: impl FnMut(Named<'a, C>) -> Option<T>,
    ) -> Option<T> {
        let mut offer = |field, name: &'a str, namespace: &'a str, also_in| {
            let is_complete = !name.is_empty() && namespace.is_empty() != self.target.namespaced;
            if is_complete { pick(Named { field, name, namespace, also_in }) } else { None }
        };
        let mut offer_text = |field: C| {
            let text = field.as_text();
            match self.split_prefix(text) {
                Some((namespace, name)) => offer(field, name, namespace, None),
                None => {
                    let (namespace, also_in) = self.namespaces(user, own, settings);
                    offer(field, text, namespace, also_in)
                }
            }
        };
        match self.name {
            _ if !self.counts_for(user) => None,
            Name::At(path) => offer_text(user.descend(path)),
            Name::InItems { list, member, .. } => {
                user.descend(list).into_items().find_map(|item| offer_text(item.member(member)))
            }
            Name::AnyKeyReference => {
                find_key_reference(user, |field, it| offer(field, it.name, it.namespace, None))
            }
            Name::InEach(map, path) => user.descend(map).into_members().find_map(|(_, member)| {
                let field = member.descend(path);
                let (name, namespace) = (field.text_of("name"), field.text_of("namespace"));
                offer(field, name, namespace, None)
            }),
        }
    }

    /// How a credential user in any namespace can name the target, if that is not by its bare name.
    pub fn prefixed_name(&self, target: &Object<'_>) -> Option<String> {
        let is_prefixed = matches!(self.namespace, Namespace::PrefixOrOwn(it) if it == target.namespace());
        is_prefixed.then(|| [target.namespace(), ":", target.name()].concat())
    }

    fn split_prefix<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let Namespace::PrefixOrOwn(wanted) = self.namespace else { return None };
        text.split_once(':').filter(|(prefix, _)| *prefix == wanted)
    }

    fn counts_for<'a>(&self, user: &impl Cursor<'a>) -> bool {
        self.condition.is_none_or(|(path, values)| values.contains(&user.text_below(path)))
            && self.needs_items_in.is_none_or(|list| user.json().at(list).items().next().is_some())
    }

    fn namespaces<'a>(
        &self,
        user: &impl Cursor<'a>,
        own: &'a str,
        settings: Settings<'a>,
    ) -> (&'a str, Option<&'a str>) {
        let at_or_own = |path| Some(user.text_below(path)).filter(|given| !given.is_empty()).unwrap_or(own);
        match self.namespace {
            _ if !self.target.namespaced => ("", None),
            Namespace::Own | Namespace::PrefixOrOwn(_) => (own, None),
            Namespace::At(path) => (user.text_below(path), None),
            Namespace::AtOrOwn(path) => (at_or_own(path), None),
            Namespace::AtAndOwn(path) => (at_or_own(path), Some(own)),
            Namespace::Controller(setting) => (settings.text(setting), None),
        }
    }

    pub const fn to(target: Kind, name: &'static str) -> Self {
        Self {
            target,
            name: Name::At(name),
            namespace: Namespace::Own,
            condition: None,
            needs_items_in: None,
            finalizers: &[],
            is_last_step: |_, _| false,
            deleted_last: false,
            is_mirrored: false,
            harm: "without this it could be neither reconciled nor deleted",
        }
    }

    pub const fn secret(name: &'static str) -> Self {
        Self::to(SECRET, name)
    }

    pub const fn within(self, namespace: Namespace) -> Self {
        Self { namespace, ..self }
    }

    pub const fn when(self, path: &'static str, values: &'static [&'static str]) -> Self {
        Self { condition: Some((path, values)), ..self }
    }

    pub const fn only_with_items_in(self, list: &'static str) -> Self {
        Self { needs_items_in: Some(list), ..self }
    }

    pub const fn held_by(self, finalizers: &'static [&'static str]) -> Self {
        Self { finalizers, ..self }
    }

    pub const fn released_when(self, is_last_step: fn(&Object<'_>, &Object<'_>) -> bool) -> Self {
        Self { is_last_step, ..self }
    }

    pub const fn deleted_last(self) -> Self {
        Self { deleted_last: true, ..self }
    }

    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
            .harmed_by_loss("it can be deleted without this, but no longer reconciled")
    }

    pub const fn harmed_by_loss(self, harm: &'static str) -> Self {
        Self { harm, ..self }
    }
}

pub(super) const IDENTITY_REF: &[&str] = &["spec.identityRef"];
pub(super) const IDENTITY_KIND: &str = "spec.identityRef.kind";
pub(super) const IDENTITY_NAME: &str = "spec.identityRef.name";
pub(super) const IDENTITY_NAMESPACE: &str = "spec.identityRef.namespace";
pub(super) const CREDENTIALS_REF: &[&str] = &["spec.credentialsRef"];
pub(super) const CREDENTIALS_NAME: &str = "spec.credentialsRef.name";
pub(super) const CREDENTIALS_NAMESPACE: &str = "spec.credentialsRef.namespace";
