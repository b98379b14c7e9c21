//! Checks an update of a ClusterClass against the Clusters that use it.

use kit::{Confirmations, Fault, Object, Query, Review};
use shapes::capi::class::{CLUSTERS_OF_CLASSES, clusters_of};
use shapes::capi::is_paused;
use shapes::holders::Holder;
use topology::{Budget, Class, Cluster, Failure, MAX_STEPS, Outcome, Refusal, Trial};

use crate::cluster::inputs;
use crate::wording::{await_template, patch};
use crate::{AWAITS_CHANGE, BREAKS_CLUSTER, STRANDS_CLUSTER, TOO_COMPLEX, grounds, templates};

/// This is about two billion instructions, which is half of what the default timeout allows.
const MAX_FLEET_STEPS: usize = 20 * MAX_STEPS;
/// The work limit for deciding which operations a trial runs.
const MAX_PLANNING_STEPS: usize = 4 * MAX_STEPS;

/// What an update does to a Cluster, from the gravest to the mildest.
#[derive(Clone, Copy)]
enum Harm<'h> {
    Breaks(&'h Failure<'h>),
    /// Cluster API accepts a changed variable only once the ClusterClass has it, so the Cluster cannot be fixed first.
    Strands(&'h Failure<'h>),
    Refuses(Refusal<'h>),
    AwaitsTemplate(&'h Failure<'h>, Holder<'h>),
}

struct Fleet<'r, 'c, 'a> {
    runner: &'r mut Runner<'c, 'a>,
    class: &'c Class<'c>,
    old: &'c Class<'c>,
    /// What can newly fail under the new ClusterClass.
    update: Trial<'c>,
    /// Two trials of the old ClusterClass: a quick one of what the update replaces, and then a full one.
    before: [Option<Trial<'c>>; 2],
}

/// Runs trials within the work that one request may do.
pub struct Runner<'c, 'a> {
    pub review: &'c Review<'a>,
    pub budget: Budget,
    /// Whether some Cluster took more than its share of the budget.
    is_partial: bool,
}

pub fn check<'c, 'a: 'c>(runner: &mut Runner<'c, 'a>, class: &'c Class<'c>, old: &'c Class<'c>) {
    let review = runner.review;
    let update = runner.within(MAX_PLANNING_STEPS, |budget| Trial::of_difference(class, old, budget));
    if update.is_empty() {
        return;
    }
    let mut fleet = Fleet { runner, class, old, update, before: [None, None] };
    let problem = match fleet.try_all(clusters_of(&review.object())) {
        Err(cluster) => {
            format!("the work limit was reached at {cluster}, so the update was not tried on all Clusters")
        }
        Ok(()) if fleet.runner.is_partial => {
            "the update was tried only in part on some Clusters, which reached the work limit".to_owned()
        }
        Ok(()) => return,
    };
    let remedy = "Try it with `bulkhead check --base` or `bulkhead render --cluster`.";
    review.report(TOO_COMPLEX.fault("spec.patches", problem, remedy).identified_by("fleet"));
}

impl<'c, 'a: 'c> Fleet<'_, 'c, 'a> {
    /// Tries the update on every Cluster. Work that grows with their number comes last, so that each group of similar
    /// Clusters is tried first. The error is the Cluster at which the budget ran out.
    fn try_all(&mut self, query: Query<'_>) -> Result<(), Object<'a>> {
        let review = self.runner.review;
        let (mut denied, mut warned) = (Confirmations::default(), Confirmations::default());
        let (mut by_name, mut to_count) = (Vec::new(), Vec::new());
        for cluster in review.listed(query).filter(is_reconciled) {
            let outcome = self.runner.run(&mut self.update, nameless(&cluster));
            match gravest(review, &outcome) {
                Some(Harm::Breaks(_)) if denied.are_enough() => to_count.push(cluster),
                Some(Harm::Breaks(_)) => self.report(cluster, query, [&mut denied, &mut warned]),
                _ if outcome.depends_on_name => by_name.push(cluster),
                Some(_) if warned.are_enough() => to_count.push(cluster),
                Some(_) => self.report(cluster, query, [&mut denied, &mut warned]),
                None => {}
            }
            if self.runner.budget.is_spent() {
                return Err(cluster);
            }
        }
        for cluster in by_name.into_iter().chain(to_count) {
            self.report(cluster, query, [&mut denied, &mut warned]);
            if self.runner.budget.is_spent() {
                return Err(cluster);
            }
        }
        Ok(())
    }

    fn report(&mut self, listed: Object<'a>, query: Query<'_>, [denied, warned]: [&mut Confirmations; 2]) {
        let review = self.runner.review;
        let Some((fault, is_denial)) = self.fault(&listed) else { return };
        let as_it_is = |now: Object<'a>| {
            if is_reconciled(&now) && query.matches(now.json()) { Some(self.fault(&now)?.0) } else { None }
        };
        let confirmations = if is_denial { denied } else { warned };
        if let Some((cluster, fault)) =
            confirmations.confirm(review, &CLUSTERS_OF_CLASSES, (listed, fault), as_it_is)
        {
            review.report(fault.blocked_by(&cluster).rests_on(&cluster, "spec.paused"));
        }
    }

    /// What the update does to a Cluster that had no failure, and whether that breaks it.
    fn fault(&mut self, cluster: &Object<'a>) -> Option<(Fault, bool)> {
        let outcome = self.runner.run_with_name(&mut self.update, cluster);
        let harm = gravest(self.runner.review, &outcome)?;
        let class = self.runner.review.object();
        self.was_sound(cluster).then(|| (harm.fault(&class, cluster), matches!(harm, Harm::Breaks(_))))
    }

    fn was_sound(&mut self, cluster: &Object<'a>) -> bool {
        let Self { runner, class, old, before: [replaced, whole], .. } = self;
        let mut passes = |trial: &mut Option<Trial<'c>>, plan: &dyn Fn(&mut Budget) -> Trial<'c>| {
            let trial = trial.get_or_insert_with(|| runner.within(MAX_PLANNING_STEPS, plan));
            let outcome = runner.run_with_name(trial, cluster);
            !outcome.fails() && !outcome.is_partial
        };
        passes(replaced, &|budget| Trial::of_difference(old, class, budget))
            && passes(whole, &|budget| Trial::of_everything(old, budget))
    }
}

impl<'c, 'a: 'c> Runner<'c, 'a> {
    pub fn new(review: &'c Review<'a>) -> Self {
        // The command line has no timeout.
        let steps = if review.is_at_admission() { MAX_FLEET_STEPS } else { usize::MAX };
        Self { review, budget: Budget::of(steps), is_partial: false }
    }

    pub fn within<T>(&mut self, steps: usize, work: impl FnOnce(&mut Budget) -> T) -> T {
        let share = self.budget.left().min(steps);
        let budget = &mut Budget::of(share);
        let result = work(budget);
        self.budget.spend(share - budget.left());
        result
    }

    /// Each Cluster gets the same work limit as when it is itself written, which also bounds memory.
    fn run(&mut self, trial: &mut Trial<'c>, cluster: Cluster<'c>) -> Outcome<'c> {
        let review = self.review;
        let outcome = self.within(MAX_STEPS, |budget| {
            trial.run(cluster, &|slot| templates::get(review, review.object().namespace(), slot), budget)
        });
        self.is_partial |= outcome.is_partial;
        outcome
    }

    /// A Cluster that is tried with its name cannot share a result with others, so the name is given only if it
    /// matters.
    fn run_with_name(&mut self, trial: &mut Trial<'c>, cluster: &Object<'a>) -> Outcome<'c> {
        let outcome = self.run(trial, nameless(cluster));
        if outcome.depends_on_name { self.run(trial, inputs(cluster)) } else { outcome }
    }
}

fn is_reconciled(cluster: &Object<'_>) -> bool {
    !is_paused(cluster) && !cluster.is_terminating()
}

fn nameless<'a>(cluster: &Object<'a>) -> Cluster<'a> {
    Cluster { name: "", namespace: "", ..inputs(cluster) }
}

fn gravest<'h, 'a: 'h>(review: &Review<'a>, outcome: &'h Outcome<'h>) -> Option<Harm<'h>> {
    let (mut strands, mut awaits) = (None, None);
    for failure in &outcome.failures {
        match templates::may_be_fixed_next(review, review.object().namespace(), &failure.issue) {
            Some(holder) => awaits = awaits.or(Some(Harm::AwaitsTemplate(failure, holder))),
            None if failure.reads_changed_variable => strands = strands.or(Some(Harm::Strands(failure))),
            None => return Some(Harm::Breaks(failure)),
        }
    }
    outcome.refusal.map(Harm::Refuses).or(strands).or(awaits)
}

impl Harm<'_> {
    fn fault(self, class: &Object<'_>, cluster: &Object<'_>) -> Fault {
        let cause = match self {
            Self::Refuses(refusal) => format!("it {refusal}"),
            Self::Breaks(failure) | Self::Strands(failure) | Self::AwaitsTemplate(failure, _) => {
                format!("{} fails: {}", patch(&failure.issue), failure.issue)
            }
        };
        let problem = format!("{cluster} could no longer be scaled or upgraded: {cause}");
        let fault = match self {
            Self::Breaks(_) => {
                BREAKS_CLUSTER.fault("spec.patches", problem, "Fix the patch, or change the Cluster first.")
            }
            Self::Strands(_) | Self::Refuses(_) => {
                let remedy = "Update the Cluster next, or give the variable a default.";
                STRANDS_CLUSTER.fault("spec.variables", problem, remedy)
            }
            Self::AwaitsTemplate(_, holder) => {
                AWAITS_CHANGE.fault("spec.patches", problem, await_template(holder))
            }
        };
        match self {
            Self::Refuses(refusal) => grounds::of_refusal(fault, class, cluster, refusal),
            Self::Breaks(failure) | Self::Strands(failure) | Self::AwaitsTemplate(failure, _) => {
                grounds::of_issue(fault, class, Some(cluster), &failure.issue)
            }
        }
    }
}
