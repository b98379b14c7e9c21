//! Finds the *users* of the deleted object: the objects that still need it, directly or through identities.

use std::rc::Rc;

use kit::{Access, Answer, ClusterType, Confirmations, Failure, Object, Query, Read, Review};
use rustc_hash::FxHashSet;
use shapes::capi::{CLUSTER_NAME_LABEL, CLUSTER_NAMES};
use shapes::holders::{self, Tool};
use shapes::providers::{CredentialUser, Namespace, Role};

use crate::link::Link;

/// An object whose users matter: the deleted one, or an identity that leads to it.
#[derive(Clone, Copy)]
struct Target<'a> {
    object: Object<'a>,
    /// The link by which this identity names the next target on the way, and that target's index.
    leads_to: Option<(Link, usize)>,
}

struct Search<'r, 'a> {
    review: &'r Review<'a>,
    targets: Vec<Target<'a>>,
    /// The links, cached by the target's kind, since thousands of identities may share a kind.
    links: Vec<(&'a str, Rc<[Link]>)>,
    /// The identities that were already visited. Role identities can form a chain, and even a cycle.
    seen: FxHashSet<[&'a str; 3]>,
    needing: Confirmations,
    mirroring: Confirmations,
    is_needed: bool,
    /// Whether Argo CD applies the deleted object. If not, no user's marks need to be read.
    is_of_argo_cd: bool,
    /// The links whose kind is served only in versions that this release does not know.
    too_new: Vec<Link>,
}

pub fn report_users(review: &Review<'_>) {
    let deleted = review.object();
    let mut search = Search {
        review,
        targets: vec![Target { object: deleted, leads_to: None }],
        links: Vec::new(),
        seen: FxHashSet::from_iter([id(&deleted)]),
        needing: Confirmations::default(),
        mirroring: Confirmations::default(),
        is_needed: false,
        is_of_argo_cd: holders::of(&deleted).any(|holder| holder.tool == Tool::ArgoCd),
        too_new: Vec::new(),
    };
    if search.links_to(&deleted).iter().any(|link| link.is_past_retrying(&deleted)) {
        return;
    }
    // Nearly every provider can name a Secret, and few can name anything else.
    if deleted.is(&kit::SECRET) {
        review.expect_many_kinds();
    }
    search.for_each_target(Search::among_small_kinds);
    // Machines are many and are deleted with their cluster, so they are searched only if nothing else needs the object.
    if !search.is_needed {
        search.for_each_target(Search::among_machines);
    }
    // A provider that is too new to read must not cause a warning on the Secrets of unrelated applications.
    if search.targets.len() == 1 && search.too_new.iter().all(|link| is_far_from(review, *link)) {
        search.too_new.iter().for_each(|link| review.excuse_failure(&link.user_kind.read));
    }
}

impl<'a> Search<'_, 'a> {
    /// Calls `visit` for each target, including those that it adds along the way.
    fn for_each_target(&mut self, visit: fn(&mut Self, Link, usize, &Object<'a>)) {
        let mut index = 0;
        while let Some(Target { object, .. }) = self.targets.get(index).copied() {
            self.links_to(&object).iter().for_each(|link| visit(self, *link, index, &object));
            index += 1;
        }
    }

    fn links_to(&mut self, target: &Object<'a>) -> Rc<[Link]> {
        if let Some((_, links)) = self.links.iter().find(|(kind, _)| *kind == target.kind()) {
            return Rc::clone(links);
        }
        let links: Rc<[Link]> = Link::all_to(target).into();
        self.links.push((target.kind(), Rc::clone(&links)));
        links
    }

    fn among_small_kinds(&mut self, link: Link, index: usize, target: &Object<'a>) {
        if link.user_kind.role == Role::Machine {
            return;
        }
        let read = &link.user_kind.read;
        if let Some(name) = link.reference.prefixed_name(target)
            && let Some(key) = link.key()
        {
            self.follow(link, index, target, Query::all(read).having(key, &name));
        }
        if let Some(query) = link.query(self.review, read, target) {
            self.follow(link, index, target, query);
        }
    }

    /// Listing machines in the namespace of every deleted Secret would start too many permanent watchers. So a
    /// Cluster's machines are listed only where their provider has some other object.
    fn among_machines(&mut self, link: Link, index: usize, target: &Object<'a>) {
        let (review, read) = (self.review, &link.user_kind.read);
        let is_machine = link.user_kind.role == Role::Machine;
        let Some(query) = is_machine.then(|| link.query(review, read, target)).flatten() else { return };
        if !link.reference.target.namespaced {
            return self.follow(link, index, target, query);
        }
        if has_objects_in(review, link, target.namespace()) {
            self.follow(link, index, target, query.in_namespace(target.namespace()));
        }
        let of_no_cluster = Read { access: Access::ListAll, ..read.without_label(CLUSTER_NAME_LABEL) };
        self.follow(link, index, target, Query { read: &of_no_cluster, ..query });
    }

    fn follow(&mut self, link: Link, index: usize, target: &Object<'a>, query: Query<'_>) {
        match self.review.list(query) {
            Answer::Found(users) => users.for_each(|user| self.consider(link, index, target, user)),
            Answer::Failed(Failure::UnknownVersions) => self.too_new.push(link),
            Answer::Unavailable => self.forget(link.user_kind),
            Answer::Absent | Answer::Failed(_) => {}
        }
    }

    /// Drops the links of a kind that is not installed, so that later identities do not ask for it again.
    fn forget(&mut self, user_kind: &CredentialUser) {
        for (_, links) in &mut self.links {
            *links = links.iter().filter(|link| !std::ptr::eq(link.user_kind, user_kind)).copied().collect();
        }
    }

    fn consider(&mut self, link: Link, index: usize, target: &Object<'a>, user: Object<'a>) {
        let review = self.review;
        let Some(field) = link.need(review, user, target) else { return };
        if !self.seen.insert(id(&user)) {
            return;
        }
        if link.user_kind.role == Role::Identity {
            return self.targets.push(Target { object: user, leads_to: Some((link, index)) });
        }
        let is_mirrored = link.reference.is_mirrored;
        let confirmations = if is_mirrored { &mut self.mirroring } else { &mut self.needing };
        let is_only_counted = confirmations.are_enough() && review.is_at_admission();
        // Identities are confirmed with a get only once they have a user, since there may be thousands of unused ones.
        let is_current = confirmations.are_enough()
            || route(&self.targets, index)
                .all(|(identity, link, next)| still_names(review, identity, link, &next));
        let needs_it_now = |now| link.need(review, now, target);
        let confirmed = is_current
            .then(|| confirmations.confirm(review, &link.user_kind.read, (user, field), needs_it_now));
        match confirmed.flatten() {
            Some((user, field)) => {
                let through = route(&self.targets, index)
                    .take_while(|_| !is_only_counted)
                    .map(|(identity, ..)| [", through ", &identity.describe()].concat());
                let is_in_same_application = self.is_of_argo_cd
                    && holders::may_change_next(review, &user).is_some_and(|it| it.tool == Tool::ArgoCd);
                let mut fault = link.fault(&user, field, &String::from_iter(through), is_in_same_application);
                // Only the command line reads grounds, and at admission a Secret may have thousands of users.
                if !review.is_at_admission() {
                    fault = route(&self.targets, index)
                        .fold(fault, |fault, (identity, ..)| fault.rests_on_name_of(&identity));
                    // The fault depends on `type` too, because Secrets of some types are never credentials.
                    fault = link.with_grounds(fault, &user, field).rests_on_own("type");
                }
                review.report(fault);
                self.is_needed |= !is_mirrored;
            }
            // The object may still need the deleted one through another link, so allow it to be visited again.
            None => _ = self.seen.remove(&id(&user)),
        }
    }
}

/// Yields each identity from this target to the deleted object, with its link and the object that it names.
fn route<'a>(
    targets: &[Target<'a>],
    mut index: usize,
) -> impl Iterator<Item = (Object<'a>, Link, Object<'a>)> {
    std::iter::from_fn(move || {
        let target = targets.get(index)?;
        let (link, next) = target.leads_to?;
        index = next;
        Some((target.object, link, targets.get(next)?.object))
    })
}

fn still_names<'a>(review: &Review<'a>, identity: Object<'a>, link: Link, next: &Object<'a>) -> bool {
    let names_it = |now| link.need(review, now, next).map(drop);
    Confirmations::default().confirm(review, &link.user_kind.read, (identity, ()), names_it).is_some()
}

/// Whether the deleted object is a Secret or ConfigMap in a namespace that has neither a Cluster nor the provider.
fn is_far_from(review: &Review<'_>, link: Link) -> bool {
    let deleted = review.object();
    deleted.group().is_empty()
        && link.user_kind.read.cluster_type == Some(ClusterType::ClusterApi)
        && !matches!(link.reference.namespace, Namespace::Controller(_))
        && review.has_any(Query::all(&CLUSTER_NAMES).in_namespace(deleted.namespace()))
            == Answer::Found(false)
}

fn has_objects_in(review: &Review<'_>, link: Link, namespace: &str) -> bool {
    let small = link
        .provider
        .credential_users
        .iter()
        .filter(|it| it.role != Role::Machine && it.read.kind.namespaced);
    small
        .map(|user_kind| Query::all(&user_kind.read).in_namespace(namespace))
        .any(|query| review.has_any(query) == Answer::Found(true))
}

/// The API group can be left out, since no two kinds that name credentials share both their name and their scope.
fn id<'a>(object: &Object<'a>) -> [&'a str; 3] {
    [object.kind(), object.namespace(), object.name()]
}
