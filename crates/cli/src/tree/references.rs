//! References that lead nowhere.

use std::collections::{BTreeMap, HashSet};

use kit::json::Json;
use kit::text::shown;
use kit::{Answer, Fault, ObjectId};
use shapes::capi::{CLUSTER, CLUSTER_CLASS};

use super::links::{Link, Sort, links};
use super::{Faults, Name, Step, Tree, class};
use crate::input::Manifest;
use crate::tree_rules::{REFERENCE_BROKEN, REFERENCES, TARGET_MISSING, TARGET_REMOVED};

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes() {
        // As in what Helm renders, where only the references spell the release's namespace out.
        let may_be_anywhere = step.after.surroundings.guesses_namespace && manifest.lacks_namespace();
        let may_hold = |link: &Link<'_>| {
            holds(&step.after, link)
                || may_be_anywhere && step.after.near_misses().in_another_namespace(link.target).is_some()
        };
        let dangling = links(&step.after, new).into_iter().filter(|link| !may_hold(link));
        let mut told = HashSet::new();
        for link in dangling.filter(|link| told.insert(link.target)) {
            if let Some(fault) = leading_nowhere(step, &link, old) {
                faults.report(manifest, &REFERENCES, fault);
            }
        }
    }
    if step.change.is_whole && !step.change.deletes.is_empty() {
        check_removals(step, faults);
    }
    for manifest in step.change.deletes.iter().filter(|_| !step.unmet_needs.is_empty()) {
        let Some(user) = step.unmet_needs.get(&ObjectId::of(manifest.json())) else { continue };
        let ObjectId { group, kind, namespace, name } = user;
        if step.after.find(Name { group, kind, namespace, name }).is_none() {
            let problem =
                format!("{user}, of another kustomization, names this, and no kustomization has it any more");
            faults.report(
                manifest,
                &REFERENCES,
                TARGET_MISSING.fault("", problem, "If both go to one cluster, keep it."),
            );
        }
    }
}

fn holds(tree: &Tree<'_>, link: &Link<'_>) -> bool {
    link.targets().any(|target| tree.find(target).is_some() || tree.is_possibly_there(target))
}

fn leading_nowhere<'a>(step: &Step<'_, 'a>, link: &Link<'a>, old: Json<'a>) -> Option<Fault> {
    let (target, old_links) = (link.target, links(&step.before, old));
    // It is an old fault, or the fault of the target's deletion.
    if old_links.iter().any(|old| old.target == target) || holds(&step.before, link) {
        return None;
    }
    let answers: Vec<_> = (step.after.surroundings.live.into_iter())
        .flat_map(|live| link.targets().map(|target| live.look_up(&target.id())))
        .collect();
    if answers.iter().any(|answer| matches!(answer, Answer::Found(_))) {
        return None;
    }
    let is_confirmed = !answers.is_empty() && answers.iter().all(Answer::is_absent);
    // A new version of the API moves the field, and a new entry its list.
    let is_same_field = |old: &&Link<'_>| old.path == link.path || old.target.kind == target.kind;
    let held = old_links.iter().filter(is_same_field).min_by_key(|old| old.path != link.path);
    let held = held.filter(|old| holds(&step.before, old));
    let earlier = held.map(|old| old.target).filter(|old| step.after.find(*old).is_some());
    let near_miss = step.after.near_misses().of(target, earlier).map(|near| match near.to_string() {
        same if same == target.to_string() => format!("the one in the group {}", shown(near.group)),
        other => other,
    });

    let absent = format!("{target} is not in the input{}", if is_confirmed { " or the cluster" } else { "" });
    match near_miss {
        Some(near_miss) if held.is_some_and(|old| old.path == link.path) => Some(REFERENCE_BROKEN.fault(
            &link.path,
            format!("this reference held before the change, but {absent}"),
            format!("Did you mean {near_miss}? If the target is kept elsewhere, give it with --context or --cluster."),
        )),
        Some(near_miss) => Some(TARGET_MISSING.fault(&link.path, absent, format!("Did you mean {near_miss}?"))),
        None if is_confirmed => Some(TARGET_MISSING.fault(&link.path, absent, "Check the name, or add it.")),
        None if link.sort.is_routinely_elsewhere() => None,
        None => Some(TARGET_MISSING.fault(
            &link.path,
            absent,
            "Check the name, or add it. If it is kept elsewhere, give it with --context or --cluster.",
        )),
    }
}

/// Those that no admission policy judges.
fn check_removals(step: &Step<'_, '_>, faults: &mut Faults) {
    let classes_in_use: HashSet<_> =
        step.after.all_of(&CLUSTER).into_iter().filter_map(class::named_by).map(|(_, class)| class).collect();
    let in_tree = step.change.staying().map(|manifest| (manifest, true));
    let in_context = step.after.surroundings.context.iter().map(|manifest| (*manifest, false));
    let mut users: BTreeMap<Name<'_>, Vec<Name<'_>>> = BTreeMap::new();
    for (manifest, is_in_tree) in in_tree.chain(in_context) {
        let user = Name::of(manifest.json());
        let is_current = step.after.manifest(user).is_some_and(|current| std::ptr::eq(current, manifest));
        if !is_current || user.is(&CLUSTER_CLASS) && classes_in_use.contains(&user) {
            continue;
        }
        // What only belongs to a Cluster goes with it, unless the sync keeps applying it.
        let matters =
            |link: &Link<'_>| !link.sort.is_guarded() && (is_in_tree || link.sort != Sort::OwnCluster);
        for link in links(&step.after, manifest.json()).into_iter().filter(matters) {
            users.entry(link.target).or_default().push(user);
        }
    }
    for &manifest in &step.change.deletes {
        let removed = Name::of(manifest.json());
        if let Some(users) = users.get_mut(&removed).filter(|_| !step.after.is_possibly_there(removed)) {
            users.dedup();
            report_removal(manifest, "", "this", users, faults);
        }
    }
}

/// `users` is not empty.
pub fn report_removal(manifest: &Manifest, path: &str, what: &str, users: &[Name<'_>], faults: &mut Faults) {
    let problem = match users.len() {
        1 => format!("{} stays in the tree and still names {what}", users[0]),
        count => format!("{} and {} more stay in the tree and still name {what}", users[0], count - 1),
    };
    let remedy = "Keep it, or in the same change remove what names it or point that elsewhere.";
    faults.report(manifest, &REFERENCES, TARGET_REMOVED.fault(path, problem, remedy));
}
