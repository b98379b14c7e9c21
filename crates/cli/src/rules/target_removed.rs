//! A change removes what something that stays still names.

use std::collections::{BTreeMap, HashMap, HashSet};

use kit::text::quoted;
use kit::unfilled::is_unknown;
use kit::{Fault, Rule};
use shapes::capi::class::POOLS;
use shapes::capi::{CLUSTER, CLUSTER_CLASS};
use shapes::references::Role;

use super::faults::Faults;
use crate::input::Name;
use crate::input::fields::{address_of, is_kind};
use crate::model::Step;
use crate::model::cascade::taken_by_clusters;
use crate::model::class::{defines, own_class_of, worker_classes};
use crate::model::links::{Link, links};
use crate::model::named::named_class;

pub const TARGET_REMOVED: Rule = Rule::deny(
    "target-removed",
    "A change removes a Cluster, a ClusterClass, a worker class or a template that a remaining object still refers to.",
);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    if step.change.is_whole && !step.change.deletes.is_empty() {
        check_objects(step, faults);
    }
    check_worker_classes(step, faults);
}

fn check_worker_classes(step: &Step<'_, '_>, faults: &mut Faults) {
    let updates = step.writes().filter(|(_, new, old)| is_kind(*new, &CLUSTER_CLASS) && old.exists());
    let rewritten: HashMap<_, _> =
        updates.map(|(manifest, new, old)| (address_of(new), (manifest, old))).collect();
    if rewritten.is_empty() {
        return;
    }
    // Each removed worker class has the Clusters that use it, and the place of the first one's pool.
    let mut stranded: BTreeMap<_, (Vec<_>, usize)> = BTreeMap::new();
    for cluster in step.after.all_of(&CLUSTER) {
        let Some(class) = own_class_of(&step.after, cluster) else { continue };
        let Some((_, old)) = rewritten.get(&address_of(class)) else { continue };
        for (_, list) in POOLS {
            let is_removed =
                |name| !is_unknown(name) && defines(*old, list, name) && !defines(class, list, name);
            for (index, name) in
                worker_classes(cluster.at("spec.topology"), list).filter(|(_, it)| is_removed(it))
            {
                let (users, _) =
                    stranded.entry((address_of(class), list, name)).or_insert((Vec::new(), index));
                users.push(Name::of(cluster));
            }
        }
    }
    for ((class, list, name), (mut users, index)) in stranded {
        users.dedup();
        let what = format!("the worker class {}, which this change removes", quoted(name));
        let fault = removal(&format!("spec.workers.{list}"), &what, &users)
            .rests_on(users[0].id(), format!("spec.topology.workers.{list}[{index}].class"));
        faults.report(rewritten[&class].0, fault);
    }
}

/// Checks the deletions that no admission policy judges.
fn check_objects(step: &Step<'_, '_>, faults: &mut Faults) {
    let classes_in_use: HashSet<_> =
        step.after.all_of(&CLUSTER).into_iter().filter_map(named_class).map(|(_, class)| class).collect();
    let departed: HashSet<_> = step.change.departures.iter().map(|(old, _)| old.id).collect();
    let taken = taken_by_clusters(step.change, step.after.surroundings.context);
    let in_tree = step.change.staying().map(|manifest| (manifest, !departed.contains(&manifest.id)));
    let in_context = step.after.surroundings.context.iter().map(|manifest| (*manifest, false));
    let mut users: BTreeMap<Name<'_>, Vec<Name<'_>>> = BTreeMap::new();
    for (manifest, is_in_tree) in in_tree.chain(in_context) {
        let user = Name::of(manifest.json());
        let is_current = step.after.manifest(user).is_some_and(|current| current.id == manifest.id);
        if !is_current
            || taken.contains_key(&user)
            || user.is(&CLUSTER_CLASS) && classes_in_use.contains(&user)
        {
            continue;
        }
        let matters = |link: &Link<'_>| match link.role {
            // An object that only belongs to a Cluster is deleted with that Cluster, unless the sync still applies the
            // object.
            Role::OwnCluster => is_in_tree,
            Role::GuardedPart | Role::Credentials => false,
            Role::UnguardedPart | Role::Class => true,
        };
        for link in links(&step.after, manifest.json()).into_iter().filter(matters) {
            let namespace = match link.ignored_namespace {
                Some(spelt_out) if step.after.surroundings.guesses_namespace_of(manifest) => spelt_out,
                _ => link.target.namespace,
            };
            users.entry(Name { namespace, ..link.target }).or_default().push(user);
        }
    }
    for &manifest in &step.change.deletes {
        let removed = Name::of(manifest.json());
        if let Some(users) = users.get_mut(&removed)
            && !step.after.is_possibly_there(removed)
        {
            users.dedup();
            // As with the blocker of a deletion that a policy refuses, a variable in this name leaves a warning.
            faults.report(manifest, removal("", "this", users).rests_on_name_of(users[0].id()));
        }
    }
}

/// `users` is not empty.
fn removal(path: &str, what: &str, users: &[Name<'_>]) -> Fault {
    let problem = match users.len() {
        1 => format!("{} stays and still names {what}", users[0]),
        count => format!("{} and {} more stay and still name {what}", users[0], count - 1),
    };
    let remedy = "Keep it, or remove or update the references to it in the same change.";
    TARGET_REMOVED.fault(path, problem, remedy)
}
