//! Judges the files of `bulkhead check`, one management cluster at a time.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use globset::{Glob, GlobSet};
use kit::{ObjectId, Operation};

use super::args::CheckArgs;
use crate::applied::{Evidence, States};
use crate::classes::masking::MASKED;
use crate::cluster::Live;
use crate::input::{Manifest, Name};
use crate::judging::{self, Engine, Judged, Losses};
use crate::model::pruning::{self, Pruning};
use crate::model::{Change, Sides, Sites, Step, Surroundings, forcing};
use crate::plan::{Plan, Witnesses};
use crate::report::Report;
use crate::rules::unseen_cluster::CLUSTER_HOLDERS;
use crate::rules::{FLEET_CHANGES, SCHEMAS, faults_of};
use crate::schemas::{Definitions, note_on_missing, unheld_definitions};

pub fn judge_files(
    args: &CheckArgs,
    states: &States,
    engine: &Engine,
    context: &[&Manifest],
    live: Option<&Live>,
    report: &mut Report,
) -> Result<Vec<Judged>> {
    let sides = Sides::of(states);
    let (sites, has_base) = (Sites::of(&sides), states.base.is_some());
    let generated = states.input.contents().flat_map(|it| &it.generated).map(String::as_str).collect();
    let is_context_inside = is_inside(&args.sources.context, &args.sources.paths);
    let in_context = if is_context_inside {
        context.iter().map(|it| Name::of(it.json())).collect()
    } else {
        Default::default()
    };
    let pruning = Pruning { sides: &sides, prunes: !args.no_prune, in_context, generated: &generated };
    let change_of = |site| match has_base {
        true => pruning.change_of(site),
        false if args.delete => Change::deleting(&site.after),
        false => Change::creating(&site.after),
    };
    let changes = Vec::from_iter(sites.all.iter().map(change_of));
    report.account.add_notes(&pruning::notes(&changes));
    if changes.iter().any(|it| !it.deletes.is_empty()) && states.input.objects().next().is_none() {
        report
            .account
            .notes
            .push("the new state holds no objects, so all of the base counts as deleted".to_owned());
    }
    report.plan = has_base.then(Plan::default);
    report.losses = args.delete.then(Losses::default);

    let surroundings = Surroundings {
        context,
        live,
        credential_settings: engine.settings_of("credentials-in-use"),
        guesses_namespace: args.sources.namespace.is_none() && live.is_none(),
        generated: &generated,
        unread: &states.input.unread(),
        implied: &states.implied(),
        forced: &forcing::by_holders(&states.input),
        has_unseen_clusters: states
            .input
            .contents()
            .flat_map(|it| &it.outlines)
            .any(|it| it.evidence > Evidence::None),
    };
    let (mut judged, mut left_out, mut differing) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let (unheld, mut coverage) = (unheld_definitions(&states.input), Vec::new());
    for (site, change) in sites.all.iter().zip(&changes) {
        let has_requests = !change.writes.is_empty() || !change.deletes.is_empty();
        if !has_requests && change.departures.is_empty() && sides.are_plain() {
            continue;
        }
        let neighbours = if has_requests && !args.delete { sites.neighbours(site) } else { Vec::new() };
        let context = Vec::from_iter(context.iter().copied().chain(neighbours));
        let step = Step::new(change, Surroundings { context: &context, ..surroundings });
        report.plan.iter_mut().for_each(|plan| plan.add_site(&sides, site.id, &step));
        if !has_requests {
            continue;
        }
        let doubts = judging::Doubts::new(&site.patches, has_base.then_some(&site.base_patches), &step);
        let definitions =
            Definitions::of(&step.after, &unheld, engine.has(SCHEMAS.name), site.id.label().is_none());
        judged.extend(match &mut report.upgrade {
            Some(upgrade) => upgrade.add(engine, &step, &doubts)?,
            None => judging::judge(engine, &step, faults_of(&step, &definitions), &doubts)?,
        });
        coverage.extend(definitions.coverage());
        let named =
            |(rule, id)| if args.sources.verbose { format!("{id} ({rule})") } else { format!("{id}") };
        left_out.extend(doubts.left_out().into_iter().map(named));
        differing.extend(step.after.with_differing_copies().map(|name| name.to_string()));
        report.checked += change.counts().iter().sum::<usize>();
        let settings = engine.settings_of(shapes::protection::POLICY_NAME);
        report.losses.iter_mut().for_each(|losses| losses.add(&step, settings));
    }
    if let Some((plan, base)) = report.plan.as_mut().zip(states.base.as_ref()) {
        let held = |holder: &Manifest| {
            live.map(|live| judging::clusters_held_by(live, Name::of(holder.json()))).unwrap_or_default()
        };
        plan.finish(
            &sides,
            &sites,
            &Witnesses { named: cluster_holders(engine)?, live: &held, prunes: !args.no_prune },
        );
        soften_for_dormant(&mut judged, &base.dormant);
        judged.extend(judging::judge_plan(engine, plan));
    }
    judged.extend(if args.delete { Vec::new() } else { judging::judge_values(engine, states) });
    mask_secrets(states, &mut judged, report.plan.as_mut());
    report.account.notes.extend(note_on_missing(&coverage, args.sources.verbose));
    report.account.note_each(report.losses.iter().flat_map(|losses| &losses.absent), |objects| {
        format!("the cluster does not have these, so deleting them deletes no Cluster: {objects}")
    });
    report.account.note_each(left_out, |objects| {
        format!("some checks of these objects were left out, because they depend on variables, encrypted values or \
            patches: {objects}")
    });
    report.account.note_each(differing, |objects| {
        format!("these objects have copies that differ, so checks that need them may be left out: {objects}")
    });
    Ok(judged)
}

fn cluster_holders(engine: &Engine) -> Result<GlobSet> {
    let patterns = engine.settings_of(FLEET_CHANGES.name).list(&CLUSTER_HOLDERS).into_iter();
    let globs: Vec<_> =
        patterns.map(Glob::new).collect::<Result<_, _>>().context("the setting clusterHolders")?;
    Ok(GlobSet::new(globs)?)
}

/// A person may have applied these objects before a tool took them over, and a fault that is already stored does not
/// block an update.
fn soften_for_dormant(judged: &mut [Judged], dormant: &HashSet<ObjectId>) {
    let created =
        judged.iter_mut().filter(|it| it.operation == Operation::Create && dormant.contains(&it.id));
    for remark in created.flat_map(|it| &mut it.remarks).filter(|it| it.is_denial()) {
        let remedy = &remark.finding.remedy;
        remark.soften(format!(
            "{remedy} The base has this object too, and admission accepts it if it was applied by hand."
        ));
    }
}

/// Whether `inner` is not empty, and each of its paths lies inside one of `outer`.
fn is_inside(inner: &[PathBuf], outer: &[PathBuf]) -> bool {
    let is_in_one =
        |path: PathBuf| outer.iter().flat_map(|it| it.canonicalize()).any(|it| path.starts_with(it));
    !inner.is_empty() && inner.iter().all(|path| path.canonicalize().is_ok_and(is_in_one))
}

/// A chart or a variable may put a Secret's text into a field that a finding or the plan quotes. Names stay readable.
fn mask_secrets(states: &States, judged: &mut [Judged], plan: Option<&mut Plan>) {
    let contents = [&states.input].into_iter().chain(&states.base).flat_map(|it| it.contents());
    let secrets: BTreeSet<_> = contents.flat_map(|it| it.maskable_secrets()).collect();
    let effects = plan.into_iter().flat_map(|it| &mut it.clusters).flat_map(|it| &mut it.changes);
    for value in effects.flat_map(|it| [&mut it.from, &mut it.to]) {
        value.take_if(|it| secrets.iter().any(|secret| it.contains(secret)));
    }
    for Judged { id, remarks, .. } in judged.iter_mut().filter(|it| !it.remarks.is_empty()) {
        for secret in secrets.iter().filter(|it| !id.name.contains(**it) && !id.namespace.contains(**it)) {
            let texts = remarks.iter_mut().flat_map(|it| [&mut it.finding.problem, &mut it.finding.remedy]);
            texts.filter(|it| it.contains(secret)).for_each(|it| *it = it.replace(secret, MASKED));
        }
    }
}
