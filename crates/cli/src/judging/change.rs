//! A set of writes and deletions that happen together.

use std::collections::HashSet;

use anyhow::Result;
use kit::json::Json;
use kit::{Cluster, ObjectId, Request};

use super::order::{self, Departures};
use super::{Engine, Judged, State};
use crate::cluster::Live;
use crate::input::Manifest;

#[derive(Default)]
pub struct Change<'a> {
    pub writes: Vec<Write<'a>>,
    pub deletes: Vec<&'a Manifest>,
    pub unchanged: Vec<&'a Manifest>,
    /// Gone from the tree, and left in the cluster.
    pub kept: Vec<&'a Manifest>,
    /// Whether it is the step between two whole trees, so that what it does not delete is known to stay.
    pub is_whole: bool,
}

impl<'a> Change<'a> {
    pub fn creating(manifests: &'a [Manifest]) -> Self {
        Self { writes: manifests.iter().map(|manifest| (manifest, None)).collect(), ..Self::default() }
    }

    pub fn deleting(manifests: &'a [Manifest]) -> Self {
        Self { deletes: manifests.iter().collect(), ..Self::default() }
    }

    /// A sync applies first and prunes afterwards, so each request meets all that is written, and all that
    /// is yet to be deleted.
    pub fn judge(
        &self,
        engine: &Engine,
        context: &[Json<'a>],
        live: Option<&'a Live>,
    ) -> Result<Vec<Judged<'a>>> {
        // The cluster's copy has the finalizers, owners and status that a manifest lacks.
        let stored = |manifest: &&'a Manifest| {
            live.and_then(|live| live.find(&ObjectId::of(manifest.json()))).unwrap_or(manifest.json())
        };
        let deleted: Vec<_> = self.deletes.iter().map(stored).collect();
        let staying: Vec<_> = (self.unchanged.iter().chain(&self.kept).map(stored))
            .chain(self.writes.iter().map(|(manifest, _)| manifest.json()))
            .collect();
        let during = State::new(context.iter().chain(&staying).chain(&deleted).copied(), live);
        if deleted.is_empty() {
            let judged =
                self.writes.iter().map(|write| engine.judge(&request(write), &write.0.origin, &during));
            return judged.filter_map(Result::transpose).collect();
        }

        let gone: HashSet<_> = deleted.iter().map(|object| ObjectId::of(*object)).collect();
        let remaining =
            context.iter().filter(|object| !gone.contains(&ObjectId::of(**object))).chain(&staying);
        let after = State { at_hand: remaining.copied().collect(), live, gone };
        let mut judged = Vec::new();
        for write in &self.writes {
            judged.extend(judge_write(engine, write, &during, &after)?);
        }

        let departures = Departures::new(&after.gone, context.iter().chain(&staying).copied(), live);
        let mut deletions = Vec::new();
        for (manifest, object) in self.deletes.iter().zip(deleted) {
            let request = Request { is_whole_change: self.is_whole, ..Request::delete(object) };
            let judge = |state| engine.judge(&request, &manifest.origin, state);
            let Some(mut deletion) = judge(&during)? else { continue };
            // A policy may name only the first object in the way, and one that stays may be behind it.
            if deletion.is_denied() {
                let named: HashSet<_> =
                    deletion.remarks.iter().filter_map(|it| it.finding.blocker.clone()).collect();
                let later = judge(&after)?.into_iter().flat_map(|judged| judged.remarks);
                deletion.remarks.extend(
                    later.filter(|it| it.finding.blocker.as_ref().is_some_and(|id| !named.contains(id))),
                );
            }
            deletions.push(deletion);
        }
        order::soften(&mut deletions, &departures);
        judged.extend(deletions);
        Ok(judged)
    }
}

/// An object, and the one that it replaces.
type Write<'a> = (&'a Manifest, Option<&'a Manifest>);

fn request<'a>((new, old): &Write<'a>) -> Request<'a> {
    old.map_or_else(|| Request::create(new.json()), |old| Request::update(new.json(), old.json()))
}

/// The state that the change leaves decides. A denial that lasts only until the deletions is a matter of order.
fn judge_write<'a>(
    engine: &Engine,
    write: &Write<'a>,
    during: &State<'_>,
    after: &State<'_>,
) -> Result<Option<Judged<'a>>> {
    let judge = |state: &dyn Cluster| engine.judge(&request(write), &write.0.origin, state);
    let Some(mut judged) = judge(after)? else { return Ok(None) };
    let lasting: HashSet<_> =
        judged.remarks.iter().map(|it| (it.finding.rule.clone(), it.finding.path.clone())).collect();
    for mut remark in judge(during)?.into_iter().flat_map(|it| it.remarks) {
        if remark.is_denial()
            && !lasting.contains(&(remark.finding.rule.clone(), remark.finding.path.clone()))
        {
            remark.soften(
                "This change deletes what is in the way, but a sync applies before it prunes. Safe order: \
                           the deletions first, in a change of their own, then this."
                    .to_owned(),
            );
            judged.remarks.push(remark);
        }
    }
    Ok(Some(judged))
}
