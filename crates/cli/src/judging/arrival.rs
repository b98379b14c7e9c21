//! A tool sends a change one object at a time, so admission can refuse a request that is valid once the whole change is
//! applied. That would block the tool for good, so this module warns and says in which order to make the change.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use anyhow::Result;
use kit::json::{Document, Json};
use kit::{ObjectId, Request};
use serde_json::json;
use shapes::capi::{CLUSTER, CLUSTER_CLASS};
use shapes::holders::argo_cd;
use shapes::holders::flux::{self, Stage};
use typed_arena::Arena;

use super::doubts::Doubts;
use super::engine::Engine;
use super::judged::{Judged, Remark};
use super::state::{AsFiles, State};
use crate::input::fields::{group, is_kind, value_of};
use crate::input::{Manifest, Name};
use crate::model::named::named_class;
use crate::model::{Step, Write};

pub struct Arrivals<'s, 'a> {
    engine: &'s Engine,
    step: &'s Step<'s, 'a>,
    doubts: &'s Doubts<'s, 'a>,
    stamped: &'s Arena<Document>,
    written: OnceCell<HashMap<ObjectId, &'s Write<'a>>>,
    /// What is stored when each of Flux's stages begins.
    states: [OnceCell<State<'s>>; 3],
    prunes_first: OnceCell<bool>,
}

impl<'s, 'a> Arrivals<'s, 'a> {
    pub fn new(
        engine: &'s Engine,
        step: &'s Step<'s, 'a>,
        doubts: &'s Doubts<'s, 'a>,
        stamped: &'s Arena<Document>,
    ) -> Self {
        let (written, states, prunes_first) = Default::default();
        Self { engine, step, doubts, stamped, written, states, prunes_first }
    }

    /// Flux applies the fewest other objects before it tries this one, so its stages are the worst case for all tools.
    pub fn add_order_of_write(&self, write: &Write<'a>, judged: &mut Judged) -> Result<()> {
        let change = self.step.change;
        if !change.is_whole || change.writes.len() < 2 || self.has_ambiguous_class(write.0.json()) {
            return Ok(());
        }
        for mut remark in further(self.denials(write, Stage::of(&judged.id.kind))?, judged) {
            let first = match &remark.finding.blocker {
                None => "the objects that this one relies on".to_owned(),
                Some(blocker) => {
                    let Some(fix) = self.written().get(blocker) else { continue };
                    if !self.denials(fix, Stage::Definitions)?.is_empty() {
                        remark.soften(format!(
                            "This change fixes that in {blocker}, but admission refuses each of the two until the \
                             other has changed. Go through a state that suits both, or annotate this object with \
                             bulkhead/skip: {}.",
                            remark.finding.rule
                        ));
                        judged.remarks.push(remark);
                        continue;
                    }
                    blocker.to_string()
                }
            };
            let caveat = if is_kind(write.0.json(), &CLUSTER_CLASS) {
                " Leave out of the first change any variable or worker class that only the new ClusterClass has."
            } else {
                ""
            };
            remark.soften(format!(
                "This change fixes that too, but admission may get this object first and refuse it, which stops a \
                 sync. Safe order: {first} first, in a change of its own, then this.{caveat}"
            ));
            judged.remarks.push(remark);
        }
        Ok(())
    }

    /// Whether the object is or names a ClusterClass that has differing copies, so that the stored one is unknown.
    fn has_ambiguous_class(&self, object: Json<'a>) -> bool {
        let class = named_class(object).map_or_else(|| Name::of(object), |(_, class)| class);
        class.is(&CLUSTER_CLASS) && self.step.after.has_differing_copies(class)
    }

    /// Argo CD prunes before it applies, and applies nothing once a deletion is refused.
    pub fn add_order_of_deletion(
        &self,
        manifest: &Manifest,
        object: Json<'_>,
        judged: &mut Judged,
    ) -> Result<()> {
        // Cluster API gives an owner to each template in use, and Argo CD prunes nothing that has an owner.
        let is_pruned = !judged.id.kind.ends_with("Template");
        if !is_pruned || self.step.change.writes.is_empty() || !self.is_pruned_first(manifest.json()) {
            return Ok(());
        }
        let denials = self.ask(&Request::delete(object), manifest, None, Stage::Definitions)?;
        for mut remark in further(denials.into_iter().flat_map(|it| it.remarks).collect(), judged) {
            if let Some(user) = remark.finding.blocker.as_ref().filter(|it| self.written().contains_key(it)) {
                remark.soften(format!(
                    "This change fixes that too, but Argo CD prunes before it applies, and stops at the refusal. \
                     Safe order: {user} first, in a change of its own, then this deletion. Or give the \
                     Application the sync option {}.",
                    argo_cd::PRUNE_LAST
                ));
                judged.remarks.push(remark);
            }
        }
        Ok(())
    }

    /// Whether the input shows an Argo CD that would delete the object before it writes the others.
    fn is_pruned_first(&self, object: Json<'_>) -> bool {
        let prunes_last = |json: Json<'_>| json.source().contains(argo_cd::PRUNE_LAST);
        let applications_prune_first = || {
            let context = self.step.after.surroundings.context.iter().copied();
            let objects = context.chain(self.step.change.staying()).map(Manifest::json);
            let is_application =
                |it: &Json<'_>| group(*it) == argo_cd::GROUP && it.text_at("kind").starts_with("Application");
            // It is not known which Application has the object, so the option on any of them counts.
            let applications = Vec::from_iter(objects.filter(is_application));
            !applications.is_empty()
                && !applications.iter().any(|application| prunes_last(application.get("spec")))
        };
        !prunes_last(object.at("metadata.annotations"))
            && *self.prunes_first.get_or_init(applications_prune_first)
    }

    /// Returns the denials that the write gets if it arrives at the start of the stage.
    fn denials(&self, (new, old): &Write<'a>, stage: Stage) -> Result<Vec<Remark>> {
        let object = self.stamp(new.json(), false);
        let request = old.map_or_else(|| Request::create(object), |old| Request::update(object, old.json()));
        let Some(mut judged) = self.ask(&request, new, Some(new.json()), stage)? else {
            return Ok(Vec::new());
        };
        judged.remarks.retain(Remark::is_denial);
        self.doubts.apply(&mut judged, new.json(), request.old_object);
        Ok(judged.remarks)
    }

    fn ask(
        &self,
        request: &Request<'_>,
        manifest: &Manifest,
        written: Option<Json<'_>>,
        stage: Stage,
    ) -> Result<Option<Judged>> {
        let state = self.states[stage as usize].get_or_init(|| self.state_before(stage));
        let cluster = AsFiles { state, step: self.step, written, filled: Arena::new() };
        // A rule that asks who sends the request does so to recognise Argo CD's pruning.
        let request = Request { user: argo_cd::CONTROLLER, ..*request };
        self.engine.judge_by(
            |policy| policy != shapes::budget::POLICY_NAME,
            &request,
            &manifest.origin,
            &cluster,
        )
    }

    fn state_before(&self, stage: Stage) -> State<'s> {
        let (change, surroundings) = (self.step.change, self.step.after.surroundings);
        let others =
            surroundings.context.iter().chain(&change.unchanged).chain(&change.kept).chain(&change.deletes);
        let written = change.writes.iter().filter_map(|(new, old)| {
            let has_arrived = Stage::of(new.json().text_at("kind")) < stage;
            let stored = if has_arrived { new } else { old.as_ref()? };
            Some(self.stamp(stored.json(), !has_arrived))
        });
        State::new(others.map(|manifest| manifest.json()).chain(written), surroundings.live)
    }

    fn written(&self) -> &HashMap<ObjectId, &'s Write<'a>> {
        let writes = self.step.change.writes.iter();
        self.written.get_or_init(|| writes.map(|write| (ObjectId::of(write.0.json()), write)).collect())
    }

    /// Returns the object as one Flux Kustomization would have applied it, since some rules only warn within a single
    /// Kustomization. A Cluster of the base counts as running, though Git holds no status.
    fn stamp(&self, object: Json<'s>, is_of_base: bool) -> Json<'s> {
        let mut value = value_of(object);
        let Some(metadata) = value.get_mut("metadata").and_then(|it| it.as_object_mut()) else {
            return object;
        };
        let mut labels = metadata.get("labels").and_then(|it| it.as_object()).cloned().unwrap_or_default();
        labels.entry(flux::NAME_LABEL).or_insert("sync".into());
        metadata.insert("labels".to_owned(), labels.into());
        if is_of_base && is_kind(object, &CLUSTER) && object.get("status").is_null() {
            let initialization = json!({"infrastructureProvisioned": true, "controlPlaneInitialized": true});
            value["status"] = json!({"initialization": initialization});
        }
        Document::parse(value.to_string()).map_or(object, |stamped| self.stamped.alloc(stamped).root())
    }
}

/// The denials that the request does not have already.
fn further(mut remarks: Vec<Remark>, judged: &Judged) -> Vec<Remark> {
    let identity =
        |it: &Remark| (it.finding.rule.clone(), it.finding.path.clone(), it.finding.blocker.clone());
    remarks.retain(Remark::is_denial);
    if !remarks.is_empty() {
        let known: HashSet<_> = judged.remarks.iter().map(identity).collect();
        remarks.retain(|remark| !known.contains(&identity(remark)));
    }
    remarks
}
