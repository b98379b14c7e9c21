//! One way in which a kind can name credentials: how to find the objects that do, and whether they need them.

use kit::{Answer, Fault, Field, Key, Object, Query, Read, Review};
use shapes::capi::{self, CLUSTER_NAME_LABEL, GET_CLUSTER};
use shapes::holders::argo_cd;
use shapes::providers::{CredentialReference, CredentialUser, Name, Namespace, PROVIDERS, Provider, Role};

use crate::{IN_USE, MIRRORED, key_references};

#[derive(Clone, Copy)]
pub struct Link {
    pub provider: &'static Provider,
    pub user_kind: &'static CredentialUser,
    pub reference: &'static CredentialReference,
}

impl Link {
    /// Every link that leads to the target's kind.
    pub fn all_to(target: &Object<'_>) -> Vec<Self> {
        let mut links = Vec::new();
        for provider in PROVIDERS {
            for user_kind in provider.credential_users {
                let references = user_kind.references.iter().filter(|reference| target.is(&reference.target));
                links.extend(references.map(|reference| Self { provider, user_kind, reference }));
            }
        }
        links
    }

    /// The key by which objects are found from the name that they give.
    pub fn key(self) -> Option<Key> {
        match self.reference.name {
            Name::At(path) => Some(Key::Field(path)),
            Name::InItems { key, .. } => Some(Key::Derived(key)),
            Name::AnyKeyReference => Some(key_references::NAMES),
            // Only Seeds name credentials this way, and there are too few of them to need a key.
            Name::InEach(..) => None,
        }
    }

    /// Finds every object that may give the target's bare name, and few others. `None` if none can.
    pub fn query<'q>(self, review: &Review<'_>, read: &'q Read, target: &'q Object<'_>) -> Option<Query<'q>> {
        let (all, namespace) = (Query::all(read), target.namespace());
        let Some(key) = self.key() else { return Some(all) };
        let naming = all.having(key, target.name());
        match self.reference.namespace {
            _ if !self.reference.target.namespaced => Some(naming),
            _ if matches!(self.reference.name, Name::AnyKeyReference) => {
                Some(naming.also_having(key_references::NAMESPACES, namespace))
            }
            Namespace::Own | Namespace::PrefixOrOwn(_) => Some(naming.in_namespace(namespace)),
            Namespace::At(path) => Some(naming.also_having(Key::Field(path), namespace)),
            Namespace::AtOrOwn(path) | Namespace::AtAndOwn(path) => {
                Some(naming.also_having(Key::NamespaceAtOrOwn(path), namespace))
            }
            Namespace::Controller(setting) => {
                (review.settings().text(setting) == namespace).then_some(naming)
            }
        }
    }

    /// The field in which `user`, the referring object, names the target, if it does and still needs it.
    pub fn need<'a>(self, review: &Review<'a>, user: Object<'a>, target: &Object<'a>) -> Option<Field<'a>> {
        let field = self.reference.find_map(&*user, user.namespace(), review.settings(), |named| {
            named.is(target).then_some(named.field)
        })?;
        (self.user_kind.is_in_need(&user)
            && !self.has_released(review, &user, target)
            && !user.is_malformed())
        .then_some(field)
    }

    /// Whether the provider is at a step that it could never retry.
    pub fn is_past_retrying(self, target: &Object<'_>) -> bool {
        self.reference.deleted_last
            && target.owner(&self.user_kind.read.kind).is_some()
            && !self.is_held(target)
    }

    /// `route` names the identities between the referring object and the deleted object. The last argument says whether
    /// one Argo CD Application applies both.
    pub fn fault(
        self,
        user: &Object<'_>,
        field: Field<'_>,
        route: &str,
        is_in_same_application: bool,
    ) -> Fault {
        let (path, is_machine_token) = match self.reference.name {
            Name::At(path) => (path.to_owned(), false),
            Name::AnyKeyReference => (field.path(), key_references::is_token(field)),
            Name::InEach(..) | Name::InItems { .. } => (field.path(), false),
        };
        let rule = if self.reference.is_mirrored { &MIRRORED } else { &IN_USE };
        let consequence = if is_machine_token {
            "unless machine-controller has a token in its environment, it could then never be deleted"
        } else {
            self.reference.harm
        };
        let problem = [&user.describe(), " still uses this (", &path, route, "); ", consequence].concat();
        rule.fault("", problem, self.remedy(user, is_in_same_application)).blocked_by(user)
    }

    /// Adds the fields that decide whether the user needs the target.
    pub fn with_grounds(self, mut fault: Fault, user: &Object<'_>, field: Field<'_>) -> Fault {
        if matches!(self.reference.name, Name::AnyKeyReference) {
            fault = fault.rests_on(user, field.at_ignoring_case("key"));
        }
        // If the Cluster is paused and the referring object has taken its finalizer off the target, a move may be under
        // way.
        if !self.reference.finalizers.is_empty()
            && let Some(cluster) = user.owner(&capi::CLUSTER)
        {
            fault = fault.rests_on(capi::CLUSTER.id(user.namespace(), cluster.name()), "spec.paused");
        }
        // An annotation on the target may tell the provider to delete it as its last step.
        if user.is_terminating() {
            fault = fault.rests_on_own("metadata.annotations");
        }
        self.user_kind.switches.iter().fold(fault, |fault, path| fault.rests_on(user, *path))
    }

    /// A running Cluster's infrastructure or control plane cannot be deleted alone, so the advice is to delete the
    /// Cluster.
    fn remedy(self, user: &Object<'_>, is_in_same_application: bool) -> String {
        if user.is_terminating() {
            return "Try again when what uses it has gone.".to_owned();
        }
        let is_part = self.user_kind.role == Role::ClusterPart
            || self.user_kind.role == Role::Machine && user.label(CLUSTER_NAME_LABEL).is_some();
        let first = if is_part { "Delete the Cluster first" } else { "Delete what uses it first" };
        let mut remedy =
            [first, ", or name other credentials there. To rotate these, update them in place."].concat();
        // The request looks the same when the whole cluster is pruned, so it cannot be let through.
        if is_in_same_application {
            remedy.extend([
                " To replace them in one Argo CD sync, use the sync option ",
                argo_cd::PRUNE_LAST,
                ".",
            ]);
        }
        remedy
    }

    fn is_held(self, target: &Object<'_>) -> bool {
        self.reference.finalizers.iter().any(|finalizer| target.has_finalizer(finalizer))
    }

    /// Providers remove their finalizer and delete the Secret while their cluster still names it, and so does
    /// `clusterctl move` before v1.5. A refusal would block either for ever.
    fn has_released(self, review: &Review<'_>, user: &Object<'_>, target: &Object<'_>) -> bool {
        let may_be_moving = || {
            user.owner(&capi::CLUSTER).is_some_and(|owner| {
                match review.get_beside(user, &GET_CLUSTER, owner.name()) {
                    Answer::Found(cluster) => capi::is_paused(&cluster),
                    answer => answer.is_failed(),
                }
            })
        };
        let has_let_go = !self.reference.finalizers.is_empty()
            && !self.is_held(target)
            && target.owners().any(|owner| owner.is_object(user));
        if user.is_terminating() {
            has_let_go || (self.reference.is_last_step)(user, target)
        } else {
            has_let_go && may_be_moving()
        }
    }
}
