//! A reference leads nowhere. Whether it held before the change decides which of the two rules reports it.

use std::collections::HashSet;

use kit::json::Json;
use kit::text::{nearest, quoted, shown};
use kit::unfilled::is_unknown;
use kit::{Answer, Fault, Rule};
use shapes::capi::CLUSTER;
use shapes::capi::class::POOLS;
use shapes::references::Role;

use super::faults::Faults;
use crate::input::Name;
use crate::input::fields::is_kind;
use crate::model::class::{class_of, defines, own_class_of, worker_classes};
use crate::model::links::{Link, links};
use crate::model::near_miss::distance;
use crate::model::{Step, Tree};

pub const REFERENCE_BROKEN: Rule = Rule::deny(
    "reference-broken",
    "A change breaks a reference while the input has an object with a similar name.",
);

pub const TARGET_MISSING: Rule = Rule::warn(
    "target-missing",
    "A reference's target is not in the input. A missing Secret, cloud identity or ClusterClass is reported only if \
     a similar name exists, or with --cluster.",
);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes() {
        let may_be_anywhere = step.after.surroundings.guesses_namespace_of(manifest);
        let may_hold = |link: &Link<'_>| {
            holds(&step.after, link)
                || may_be_anywhere && step.after.in_another_namespace(link.target).is_some()
        };
        let dangling = links_as_written(&step.after, new).into_iter().filter(|link| !may_hold(link));
        let mut told = HashSet::new();
        for link in dangling.filter(|link| told.insert(link.target)) {
            if let Some(fault) = leading_nowhere(step, &link, old) {
                faults.report(manifest, fault.rests_on_absence_of(link.target.id()));
            }
        }
        if let Some(class) = own_class_of(&step.after, new)
            && is_kind(new, &CLUSTER)
        {
            unknown_worker_classes(step, class, new, old).for_each(|fault| faults.report(manifest, fault));
        }
    }
}

/// Returns the references with the namespaces that they spell out. Even where the controller ignores one, its author
/// meant the target to be there, and some webhooks refuse a namespace that differs.
fn links_as_written<'a>(tree: &Tree<'a>, object: Json<'a>) -> Vec<Link<'a>> {
    let mut links = links(tree, object);
    for link in &mut links {
        link.target.namespace = link.ignored_namespace.unwrap_or(link.target.namespace);
    }
    links
}

fn holds(tree: &Tree<'_>, link: &Link<'_>) -> bool {
    link.targets().any(|target| tree.find(target).is_some() || tree.is_possibly_there(target))
}

fn leading_nowhere<'a>(step: &Step<'_, 'a>, link: &Link<'a>, old: Json<'a>) -> Option<Fault> {
    let (target, old_links) = (link.target, links_as_written(&step.before, old));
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
    let nearest = step.near_misses().of(&step.after, target, earlier);
    let near_miss = nearest.map(|near| match near.to_string() {
        same if same == target.to_string() => format!("the one in the group {}", shown(near.group)),
        other => other,
    });

    let absent = format!("{target} is not in the input{}", if is_confirmed { " or the cluster" } else { "" });
    let fault = match near_miss {
        Some(near_miss) if held.is_some_and(|old| old.path == link.path) => Some(REFERENCE_BROKEN.fault(
            &link.path,
            format!("this reference held before the change, but {absent}"),
            format!("Did you mean {near_miss}? If the target is kept elsewhere, give it with --context or --cluster."),
        )),
        Some(near_miss) => Some(TARGET_MISSING.fault(&link.path, absent, format!("Did you mean {near_miss}?"))),
        None if is_confirmed => Some(TARGET_MISSING.fault(&link.path, absent, "Check the name, or add it.")),
        // These are routinely kept elsewhere.
        None if matches!(link.role, Role::Credentials | Role::Class) => None,
        None => Some(TARGET_MISSING.fault(
            &link.path,
            absent,
            "Check the name, or add it. If it is kept elsewhere, give it with --context or --cluster.",
        )),
    }?;
    // A patch may give the near miss the name that is missing.
    Some(nearest.into_iter().fold(fault, |fault, near| fault.rests_on(near.id(), "metadata.name")))
}

fn unknown_worker_classes<'a>(
    step: &Step<'_, 'a>,
    class: Json<'a>,
    cluster: Json<'a>,
    old: Json<'a>,
) -> impl Iterator<Item = Fault> {
    let old_class = class_of(&step.before, old);
    let is_same_class = old_class.is_some_and(|old_class| Name::of(old_class) == Name::of(class));
    let pools = POOLS.into_iter().flat_map(move |(_, list)| {
        cluster.at("spec.topology.workers").get(list).items().enumerate().map(move |pool| (list, pool))
    });
    let earlier_definition = step.before.find(Name::of(class));
    pools.filter_map(move |(list, (index, pool))| {
        let wanted = pool.text_at("class");
        let old_pool = old
            .at("spec.topology.workers")
            .get(list)
            .items()
            .find(|it| it.text_at("name") == pool.text_at("name"));
        let before = old_pool.map(|old_pool| old_pool.text_at("class"));
        let is_old_or_removed = is_same_class && before == Some(wanted)
            || earlier_definition.is_some_and(|earlier| defines(earlier, list, wanted));
        if wanted.is_empty() || is_unknown(wanted) || defines(class, list, wanted) || is_old_or_removed {
            return None;
        }
        let held = before.zip(old_class).is_some_and(|(before, old_class)| defines(old_class, list, before));
        let defined = worker_classes(class.get("spec"), list).map(|(_, name)| name);
        let near_miss = nearest(wanted, defined).filter(|nearest| distance(wanted, nearest).is_some());
        let rule = if held && near_miss.is_some() { &REFERENCE_BROKEN } else { &TARGET_MISSING };
        Some(
            rule.fault(
                format!("spec.topology.workers.{list}[{index}].class"),
                format!(
                    "{} has no worker class {}, so Cluster API refuses this",
                    Name::of(class),
                    quoted(wanted)
                ),
                near_miss.map_or("Name one that it has.".to_owned(), |name| {
                    format!("Did you mean {}?", quoted(name))
                }),
            )
            // A patch may add the worker class. Any entry stands for all, since a patch's place in a list is not kept.
            .rests_on(Name::of(class).id(), format!("spec.workers.{list}[0].class")),
        )
    })
}
