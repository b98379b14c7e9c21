//! Sends a change to the policies, as the requests that a GitOps sync would make.

use std::cell::OnceCell;
use std::collections::HashSet;

use anyhow::Result;
use kit::json::Json;
use kit::{ObjectId, Operation, Request};
use shapes::budget::POLICY_NAME as BUDGET;
use shapes::capi::MACHINE;
use typed_arena::Arena;

use super::arrival::Arrivals;
use super::budget;
use super::doubts::Doubts;
use super::engine::Engine;
use super::judged::Judged;
use super::order::{self, Departures};
use super::protection::{self, heeds_marks};
use super::state::{AsFiles, State};
use super::stored::{Stored, can_lose_machines};
use crate::classes::made_objects;
use crate::input::Manifest;
use crate::input::fields::{is_cluster, is_kind};
use crate::model::cascade::taken_by_clusters;
use crate::model::{Step, Surroundings, Write};
use crate::rules::Faults;

struct Sync<'s, 'a> {
    engine: &'s Engine,
    step: &'s Step<'s, 'a>,
    doubts: &'s Doubts<'s, 'a>,
    stored: &'s Stored<'a>,
    faults: Faults,
    arrivals: Arrivals<'s, 'a>,
    lifts_a_mark: bool,
    with_earlier_marks: OnceCell<State<'s>>,
}

/// A sync applies first and prunes afterwards, so each request sees all the written objects, and all that are yet to be
/// deleted.
pub fn judge<'a>(
    engine: &Engine,
    step: &Step<'_, 'a>,
    faults: Faults,
    doubts: &Doubts<'_, 'a>,
) -> Result<Vec<Judged>> {
    let (change, surroundings @ Surroundings { context, live, .. }) = (step.change, step.after.surroundings);
    let (stamped, stored) = (Arena::new(), &Stored::new(surroundings));
    let mut sync = Sync {
        engine,
        step,
        doubts,
        stored,
        faults,
        arrivals: Arrivals::new(engine, step, doubts, &stamped),
        lifts_a_mark: protection::lifts_a_mark(step),
        with_earlier_marks: OnceCell::new(),
    };
    let deleted: Vec<_> = change.deletes.iter().map(|it| stored.copy_of(it)).collect();
    // A live cluster already has the objects that ClusterClasses make.
    let made = if deleted.is_empty() || live.is_some() { Vec::new() } else { made_objects(&step.after) };
    let context = || context.iter().map(|manifest| manifest.json());
    let told = if deleted.is_empty() {
        Vec::new()
    } else {
        change.writes.iter().filter_map(|it| stored.with_status(it)).collect()
    };
    let staying: Vec<_> = (made.iter().map(|document| document.root()))
        .chain(change.unchanged.iter().chain(&change.kept).map(|it| stored.copy_of(it)))
        .chain(change.writes.iter().map(|(manifest, _)| manifest.json()))
        .chain(told.iter().copied())
        .collect();
    let others = || context().chain(staying.iter().copied());
    let known_statuses: HashSet<_> = told.iter().map(|object| ObjectId::of(*object)).collect();
    let during = State {
        known_statuses: known_statuses.clone(),
        ..State::new(others().chain(deleted.iter().copied()), live)
    };
    if deleted.is_empty() {
        let judged = change.writes.iter().map(|write| sync.write(write, &during, None));
        return judged.filter_map(Result::transpose).collect();
    }

    let gone: HashSet<_> = deleted.iter().map(|object| ObjectId::of(*object)).collect();
    let remaining =
        context().filter(|object| !gone.contains(&ObjectId::of(*object))).chain(staying.iter().copied());
    let after = State { at_hand: remaining.collect(), live, gone, known_statuses };
    let mut judged = Vec::new();
    for write in &change.writes {
        judged.extend(sync.write(write, &after, Some(&during))?);
    }
    let is_budgeted = engine.has(BUDGET) && deleted.iter().any(|it| can_lose_machines(*it));
    let under_way =
        is_budgeted.then(|| budget::state_with_all_under_way(&during, others(), &deleted, stored)).flatten();
    let mut for_budget = Some(under_way.as_ref().unwrap_or(&during));
    let mut deletions = Vec::new();
    for (manifest, &object) in change.deletes.iter().zip(&deleted) {
        if let Some(deletion) = sync.delete(manifest, object, &during, &after, for_budget)? {
            for_budget.take_if(|_| budget::has_objected(&deletion));
            deletions.push(deletion);
        }
    }
    let taken = taken_by_clusters(change, surroundings.context);
    order::soften(&mut deletions, &Departures::new(&after.gone, others(), taken, live));
    judged.extend(deletions);
    Ok(judged)
}

impl<'a> Sync<'_, 'a> {
    /// Asks the policies whose names pass the test.
    fn ask(
        &self,
        is_asked: impl Fn(&str) -> bool,
        request: &Request<'_>,
        manifest: &'a Manifest,
        state: &State<'_>,
    ) -> Result<Option<Judged>> {
        let mut judged = self.verdicts(is_asked, request, manifest, state)?;
        judged.iter_mut().for_each(|it| self.doubts.apply(it, manifest.json(), request.old_object));
        Ok(judged)
    }

    /// Works like [`Self::ask`], and adds the faults that the checks of the whole tree found in the object.
    fn ask_first(
        &mut self,
        is_asked: impl Fn(&str) -> bool,
        request: &Request<'_>,
        manifest: &'a Manifest,
        state: &State<'_>,
    ) -> Result<Option<Judged>> {
        let mut judged = self.verdicts(is_asked, request, manifest, state)?;
        self.engine.grade(request, &manifest.origin, self.faults.take(manifest), &mut judged);
        judged.iter_mut().for_each(|it| self.doubts.apply(it, manifest.json(), request.old_object));
        Ok(judged)
    }

    fn verdicts(
        &self,
        is_asked: impl Fn(&str) -> bool,
        request: &Request<'_>,
        manifest: &Manifest,
        state: &State<'_>,
    ) -> Result<Option<Judged>> {
        let written = (request.operation != Operation::Delete).then(|| manifest.json());
        let cluster = AsFiles { state, step: self.step, written, filled: Arena::new() };
        self.engine.judge_by(is_asked, request, &manifest.origin, &cluster)
    }

    fn add_earlier_marks(
        &self,
        request: &Request<'_>,
        manifest: &'a Manifest,
        judged: &mut Judged,
    ) -> Result<()> {
        let state = self.with_earlier_marks.get_or_init(|| protection::state_before(self.step, self.stored));
        // What is deleted exists, so a Cluster without a status counts as running even where there is no base.
        if let Some(earlier) =
            self.ask(heeds_marks, &Request { is_whole_change: true, ..*request }, manifest, state)?
        {
            protection::add_further(judged, earlier, self.lifts_a_mark);
        }
        Ok(())
    }

    /// A write is judged against the final state. A denial that ends with the deletions is only a matter of order.
    fn write(
        &mut self,
        write @ (new, old): &Write<'a>,
        after: &State<'_>,
        during: Option<&State<'_>>,
    ) -> Result<Option<Judged>> {
        if new.is_implied() {
            return Ok(None);
        }
        let request =
            old.map_or_else(|| Request::create(new.json()), |old| Request::update(new.json(), old.json()));
        let request = Request { is_whole_change: self.step.change.is_whole, ..request };
        let Some(mut judged) = self.ask_first(|_| true, &request, new, after)? else { return Ok(None) };
        let lasting: HashSet<_> =
            judged.remarks.iter().map(|it| (it.finding.rule.clone(), it.finding.path.clone())).collect();
        let before_pruning =
            during.map(|during| self.ask(|_| true, &request, new, during)).transpose()?.flatten();
        for mut remark in before_pruning.into_iter().flat_map(|it| it.remarks) {
            if remark.is_denial()
                && !lasting.contains(&(remark.finding.rule.clone(), remark.finding.path.clone()))
            {
                if remark.may_yield_to_order() {
                    remark.soften(
                        "This change deletes what is in the way, but a sync applies before it prunes. Safe order: \
                         the deletions first, in a change of their own, then this."
                            .to_owned(),
                    );
                }
                judged.remarks.push(remark);
            }
        }
        // A pool of a topology is removed by an update.
        if self.lifts_a_mark && old.is_some() && is_cluster(new.json()) {
            self.add_earlier_marks(&request, new, &mut judged)?;
        }
        self.arrivals.add_order_of_write(write, &mut judged)?;
        judged.compare_with_file(new);
        Ok(Some(judged))
    }

    /// `for_budget` is `None` once the budget has objected to the change.
    fn delete(
        &mut self,
        manifest: &'a Manifest,
        object: Json<'_>,
        during: &State<'_>,
        after: &State<'_>,
        for_budget: Option<&State<'_>>,
    ) -> Result<Option<Judged>> {
        let request = Request { is_whole_change: self.step.change.is_whole, ..Request::delete(object) };
        // A Cluster that was already deleted by hand may be removed from the files with its protection mark still on.
        let is_at_stake = can_lose_machines(object) && !self.stored.lacks(object);
        let is_about_order = |policy: &str| policy != BUDGET && !heeds_marks(policy);
        let is_asked = |policy: &str| is_about_order(policy) || is_at_stake && heeds_marks(policy);
        let Some(mut deletion) = self.ask_first(is_asked, &request, manifest, during)? else {
            return Ok(None);
        };
        // A policy may name only the first blocker, and hide another that is not deleted. Machines that are all deleted
        // also count each other as survivors at first.
        if deletion.is_denied() || is_kind(object, &MACHINE) {
            let named: HashSet<_> =
                deletion.remarks.iter().filter_map(|it| it.finding.blocker.clone()).collect();
            let later =
                self.ask(is_about_order, &request, manifest, after)?.into_iter().flat_map(|it| it.remarks);
            deletion
                .remarks
                .extend(later.filter(|it| it.finding.blocker.as_ref().is_some_and(|id| !named.contains(id))));
        }
        if is_at_stake {
            self.add_earlier_marks(&request, manifest, &mut deletion)?;
        }
        if is_at_stake
            && let Some(state) = for_budget
            && let Some(counted) = self.ask(|it| it == BUDGET, &request, manifest, state)?
        {
            deletion.remarks.extend(counted.remarks);
            deletion.silenced.extend(counted.silenced);
        }
        self.arrivals.add_order_of_deletion(manifest, object, &mut deletion)?;
        Ok(Some(deletion))
    }
}
