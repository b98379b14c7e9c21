//! How many running Clusters get new machines from an update of their ClusterClass.

use std::cell::Cell;

use kit::text::{first_few, quoted, shown};
use kit::{Confirmations, Fault, NAMED_BLOCKERS, Object, Review};
use shapes::capi::class::{CLUSTERS_OF_CLASSES, clusters_of};
use shapes::capi::{PAUSED_ANNOTATION, is_paused, is_running};
use topology::{Change, Class, Content, MAX_STEPS, Roll, Rollout, Slot};

use crate::cluster::inputs;
use crate::fleet::Runner;
use crate::{MAX_ROLLED_CLUSTERS, ROLLS_CLUSTERS, TOO_COMPLEX, grounds, templates};

/// The work limit for counting further Clusters once too many roll, which changes only the number in the message.
const MAX_COUNTING_STEPS: usize = 4 * MAX_STEPS;

pub struct RollCount<'c, 'a> {
    review: &'c Review<'a>,
    rollout: Rollout<'c>,
    limit: usize,
    untried: std::vec::IntoIter<Object<'a>>,
    rolled: Vec<(Object<'a>, Roll<'c>)>,
    confirmations: Confirmations,
    /// The Clusters that exceeded their share of the work limit, so they might roll too.
    undecided: usize,
    has_failed_lookup: Cell<bool>,
}

impl<'c, 'a: 'c> RollCount<'c, 'a> {
    /// `None` if too few Clusters can roll, whatever their values are.
    pub fn new(review: &'c Review<'a>, class: &'c Class<'c>, old: &'c Class<'c>) -> Option<Self> {
        let rollout = Rollout::of(class, old)?;
        let limit = review.settings().count(&MAX_ROLLED_CLUSTERS) as usize;
        let running =
            Vec::from_iter(review.listed(clusters_of(&review.object())).filter(|it| can_roll(review, it)));
        let (rolled, confirmations, undecided, has_failed_lookup) = Default::default();
        let untried = running.into_iter();
        (untried.len() > limit).then_some(Self {
            review,
            rollout,
            limit,
            untried,
            rolled,
            confirmations,
            undecided,
            has_failed_lookup,
        })
    }

    /// Tries further Clusters until it has taken this many steps.
    pub fn advance(&mut self, runner: &mut Runner<'c, 'a>, steps: usize) {
        let end = runner.budget.left().saturating_sub(steps);
        while runner.budget.left() > end && !self.untried.as_slice().is_empty() {
            self.try_next(runner);
        }
    }

    pub fn finish(mut self, runner: &mut Runner<'c, 'a>) {
        let was_warned_of_limit = runner.budget.is_spent();
        while self.rolled.len() <= self.limit && self.untried.len() > 0 && !runner.budget.is_spent() {
            self.try_next(runner);
        }
        self.advance(runner, MAX_COUNTING_STEPS);
        if self.has_failed_lookup.get() {
            return;
        }
        let (open, is_partial) = (self.undecided + self.untried.len(), self.rollout.is_partial);
        if self.rolled.len() > self.limit {
            self.fault(open == 0 && !is_partial).into_iter().for_each(|fault| self.review.report(fault));
        } else if (is_partial || self.rolled.len() + open > self.limit) && !was_warned_of_limit {
            let problem = "the work limit was reached before it was known how many Clusters get new machines";
            let remedy = "Try it with `bulkhead check --base` or `bulkhead render --cluster`.";
            self.review.report(TOO_COMPLEX.fault("spec.patches", problem, remedy).identified_by("rollout"));
        }
    }

    fn try_next(&mut self, runner: &mut Runner<'c, 'a>) {
        let Self { review, rollout, untried, rolled, confirmations, undecided, has_failed_lookup, .. } = self;
        let Some(listed) = untried.next() else { return };
        let template = |slot: &Slot<'_>| {
            let answer = templates::stored(review, review.object().namespace(), slot);
            has_failed_lookup.set(has_failed_lookup.get() || answer.is_failed());
            answer.found().map(|template| template.json())
        };
        let mut roll = |cluster: &Object<'a>| {
            runner.within(MAX_STEPS, |budget| {
                let roll = rollout.roll(inputs(cluster), &template, budget);
                *undecided += usize::from(budget.is_spent());
                roll
            })
        };
        let Some(as_listed) = roll(&listed) else { return };
        rolled.extend(confirmations.confirm(review, &CLUSTERS_OF_CLASSES, (listed, as_listed), |now| {
            (can_roll(review, &now) && clusters_of(&review.object()).matches(now.json()))
                .then(|| roll(&now))?
        }));
    }

    fn fault(&self, is_whole_count: bool) -> Option<Fault> {
        let (_, first) = self.rolled.first()?;
        let named = self.rolled.iter().map(|(cluster, roll)| {
            let part = if roll.pool.is_empty() {
                "control plane".to_owned()
            } else {
                format!("pool {}", quoted(roll.pool))
            };
            format!("{}/{} ({part})", shown(cluster.namespace()), shown(cluster.name()))
        });
        let (count, limit) = (self.rolled.len(), self.limit);
        let condition = match &*first.change {
            Change::Reference { old, new, content: Content::Unseen } => {
                format!(
                    "unless {} {} has the same content as {}, ",
                    shown(new.kind),
                    shown(new.name),
                    shown(old.name)
                )
            }
            _ => String::new(),
        };
        let problem = format!(
            "{condition}this update replaces machines in {}{count} running {} at once, and {} is {limit}: {}",
            if is_whole_count { "" } else { "at least " },
            if count == 1 { "Cluster" } else { "Clusters" },
            MAX_ROLLED_CLUSTERS.name,
            first_few(named, NAMED_BLOCKERS),
        );
        let remedy = "Make the change in a new ClusterClass, and move the Clusters to it a few at a time.";
        let fault =
            ROLLS_CLUSTERS.fault(grounds::path_of(&self.review.object(), &first.change), problem, remedy);
        // The fault needs only one Cluster more than the limit, so the rest are not recorded as grounds.
        Some(grounds::of_rolls(fault, self.review, self.rolled.get(..=limit)?))
    }
}

/// The topology controller also honours the paused annotation on a Cluster.
fn can_roll(review: &Review<'_>, cluster: &Object<'_>) -> bool {
    !is_paused(cluster) && cluster.annotation(PAUSED_ANNOTATION).is_none() && is_running(review, cluster)
}
