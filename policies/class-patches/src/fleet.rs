//! An update of a class, against the Clusters that it has.

use kit::json::Json;
use kit::{Confirmations, Object, Query, Read, Review};
use rustc_hash::FxHashMap;
use shapes::capi::class::{CLASS_NAME, CLASS_NAMESPACE};
use shapes::capi::{CLUSTER, is_paused};
use topology::{Budget, Class, Cluster, MAX_STEPS, Slot};

use crate::cluster::inputs;
use crate::wording::patch;
use crate::{BREAKS_CLUSTER, STRANDS_CLUSTER, TOO_COMPLEX, templates};

/// A Cluster in any namespace may name a class.
pub const CLUSTERS: Read = Read::list_all(CLUSTER, &["spec.topology", "spec.clusterNetwork", "spec.paused"]);

/// At most some two billion instructions, which is half of what the default timeout allows.
const MAX_FLEET_STEPS: usize = 20 * MAX_STEPS;

struct Trial<'t, 'a> {
    review: &'t Review<'a>,
    class: &'t Class<'a>,
    old: &'t Class<'a>,
    /// Those that the update cannot have changed anything for.
    untouched: &'t [Slot<'a>],
    budget: Budget,
    /// Whether some Cluster took more than its share of the budget.
    is_partial: bool,
    /// By the text of a Cluster's topology and network: whether any Cluster with those renders, whatever its name.
    is_sound: FxHashMap<[&'a str; 2], bool>,
}

enum Outcome {
    Renders,
    /// No failure is known, but not all was seen.
    Unsure,
    CutShort,
    /// What follows the Cluster's name in a sentence.
    Fails(String),
}

pub fn check<'a>(review: &Review<'a>, class: &Class<'a>, old: Json<'a>) {
    let object = review.object();
    let has_same_schemas = object.json().at("spec.variables").equals(old.at("spec.variables"));
    let (old, mut budget) = (Class::read(old), Budget::of(MAX_FLEET_STEPS));
    let keeps_variables = has_same_schemas && class.variable_extensions().eq(old.variable_extensions());
    let mut untouched = class.slots().to_vec();
    untouched.retain(|slot| keeps_variables && class.agrees_on(slot, &old, &mut budget));
    if keeps_variables && (untouched.len() == class.slots().len() || !class.has_patches()) {
        return;
    }
    let mut trial = Trial {
        review,
        class,
        old: &old,
        untouched: &untouched,
        budget,
        is_partial: false,
        is_sound: FxHashMap::default(),
    };
    let query = Query::all(&CLUSTERS)
        .having(CLASS_NAME, object.name())
        .also_having(CLASS_NAMESPACE, object.namespace());
    let mut confirmations = Confirmations::default();
    for listed in review.listed(query) {
        let harm = trial.harm(listed).and_then(|harm| {
            let as_it_is = |now: Object<'a>| trial.harm(now).filter(|_| query.matches(now.json()));
            confirmations.confirm(review, &CLUSTERS, (listed, harm), as_it_is)
        });
        if let Some((cluster, harm)) = harm {
            let (rule, at, remedy) = match keeps_variables {
                true => (&BREAKS_CLUSTER, "spec.patches", "Mend the patch, or change the Cluster first."),
                false => (
                    &STRANDS_CLUSTER,
                    "spec.variables",
                    "Update the Cluster next, or give the variable a default.",
                ),
            };
            let problem = format!("{cluster} could no longer be scaled or upgraded: {harm}");
            review.report(rule.fault(at, problem, remedy).blocked_by(&cluster));
        }
        if trial.budget.is_spent() {
            return report_limit(
                review,
                &format!(
                    "the work limit was reached at {listed}, so the update was not tried on all Clusters"
                ),
            );
        }
    }
    if trial.is_partial {
        report_limit(
            review,
            "the update was tried only in part on some Clusters, which reached the work limit",
        );
    }
}

fn report_limit(review: &Review<'_>, problem: &str) {
    let fault =
        TOO_COMPLEX.fault("spec.patches", problem.to_owned(), "Try it with `bulkhead render --cluster`.");
    review.report(fault.identified_by("fleet"));
}

impl<'a> Trial<'_, 'a> {
    /// What the update does to a Cluster that had no failure.
    fn harm(&mut self, cluster: Object<'a>) -> Option<String> {
        let named = inputs(&cluster);
        let key = ["topology", "clusterNetwork"].map(|key| named.spec.get(key).source());
        self.budget.spend(16 + named.spec.source().len() / 16);
        if is_paused(&cluster) || cluster.is_terminating() {
            return None;
        }
        let is_sound = self.is_sound.get(&key).copied().unwrap_or_else(|| {
            let nameless = Cluster { name: "", namespace: "", ..named };
            matches!(self.outcome(self.class, nameless, self.untouched), Outcome::Renders)
        });
        self.is_sound.insert(key, is_sound);
        if is_sound {
            return None;
        }
        let Outcome::Fails(harm) = self.outcome(self.class, named, self.untouched) else { return None };
        matches!(self.outcome(self.old, named, &[]), Outcome::Renders | Outcome::Unsure).then_some(harm)
    }

    /// A Cluster gets no more steps than when it is written, which bounds the memory too.
    fn outcome(&mut self, class: &Class<'a>, cluster: Cluster<'a>, skipped: &[Slot<'a>]) -> Outcome {
        let share = self.budget.left().min(MAX_STEPS);
        let budget = &mut Budget::of(share);
        let outcome = render_all(self.review, class, cluster, skipped, budget);
        self.budget.spend(share - budget.left());
        self.is_partial |= matches!(outcome, Outcome::CutShort);
        outcome
    }
}

fn render_all<'a>(
    review: &Review<'a>,
    class: &Class<'a>,
    cluster: Cluster<'a>,
    skipped: &[Slot<'a>],
    budget: &mut Budget,
) -> Outcome {
    let targets = match class.targets(cluster, budget) {
        Ok(targets) => targets,
        Err(refusal) => return Outcome::Fails(format!("it {refusal}")),
    };
    let templates = |slot: &Slot<'_>| templates::get(review, review.object().namespace(), slot);
    let mut is_complete = true;
    for target in &targets {
        if budget.spend_on_search(skipped.len()) && !skipped.contains(&target.slot) {
            let rendering = topology::render(class, target, &templates, budget);
            if let Some(issue) = rendering.issues.iter().find(|issue| issue.is_failure()) {
                return Outcome::Fails(format!("{} fails: {issue}", patch(issue)));
            }
            is_complete &= rendering.is_complete;
        }
    }
    match (budget.is_spent(), is_complete) {
        (true, _) => Outcome::CutShort,
        (false, true) => Outcome::Renders,
        (false, false) => Outcome::Unsure,
    }
}
