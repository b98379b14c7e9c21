//! `bulkhead check`, from arguments to report.

use std::path::Path;

use anyhow::{Result, ensure};
use kit::Request;
use typed_arena::Arena;

use super::args::CheckArgs;
use super::check_files::judge_files;
use crate::applied::{Evidence, Input, States, Unread};
use crate::cluster::Live;
use crate::input::problem::{Problem, counted};
use crate::input::{Manifest, Origin};
use crate::judging::upgrade::{self, Upgrade};
use crate::judging::{self, Doubts, Engine, Judged, State, settings};
use crate::model::links::kinds_with_unknown_credentials;
use crate::model::{Change, Step, Surroundings};
use crate::report::{Account, Report};
use crate::sources::STDIN;

pub fn check(args: &CheckArgs) -> Result<Report> {
    let chosen = if args.target_version.is_some() { &[upgrade::POLICY.to_owned()][..] } else { &args.policy };
    let policies = settings::select(chosen, args.settings.as_deref())?;
    let engine = Engine::new(policies, args.modules.as_deref())?;
    let live = Live::of(&args.sources)?;
    let live = live.as_ref();

    let mut states = States::read(&args.sources, live.map(Live::namespace), !args.delete)?;
    states.input.backups.iter_mut().try_for_each(judging::prepare)?;
    let States { input, base, context } = &states;
    ensure!(
        input.backups.is_empty() || !args.delete && base.is_none(),
        "a backup cannot be combined with --delete or --base; to treat its objects as existing, pass it with --context"
    );
    let mut report = Report::new(account_of(&states, args));
    ensure!(
        input.backups.is_empty() || args.target_version.is_none(),
        "a backup cannot be combined with --target-version"
    );
    report.upgrade = args.target_version.as_deref().map(Upgrade::to);
    let is_rendered =
        args.sources.render_with.is_some() || args.sources.paths.iter().any(|path| is_stream(path));
    let is_empty_render = is_rendered && input.objects().next().is_none();
    ensure!(
        base.is_none() || !is_empty_render || args.allow_empty || !report.account.problems.is_empty(),
        "the input is empty, so the renderer may have failed; if you removed every object on purpose, pass \
         --allow-empty"
    );

    let context: Vec<_> = context.objects().collect();
    let mut judged = match live {
        Some(live) if args.sources.paths.is_empty() => scan(live, &engine, &context, &mut report)?,
        _ => judge_files(args, &states, &engine, &context, live, &mut report)?,
    };
    if !input.backups.is_empty() {
        judged.extend(restore(args, input, &engine, &context, live, &mut report)?);
    }

    report.account.add_unseen(live);
    let has_objects = |it: &Input| {
        let mut outlines = it.contents().flat_map(|it| &it.outlines);
        it.objects().next().is_some() || outlines.any(|it| it.evidence > Evidence::None)
    };
    // A change to a folder that holds only Helm values files is not an error, although it has no objects.
    let has_values = base.is_some() && input.skipped.iter().any(|it| !it.is_named);
    let is_of_fleet = report.upgrade.is_some() && args.sources.paths.is_empty();
    let found_objects =
        report.checked > 0 || is_of_fleet || has_values || [input].into_iter().chain(base).any(has_objects);
    if !found_objects && report.account.problems.is_empty() && !args.allow_empty {
        report.account.problems.push(Problem::general(match args.sources.paths.is_empty() {
            true => "found no objects in the cluster that a policy watches",
            false => "found no Kubernetes objects to check",
        }));
    }
    report.add(judged);
    Ok(report)
}

/// Whether the path is standard input or a pipe, such as a renderer's output.
fn is_stream(path: &Path) -> bool {
    path == Path::new(STDIN) || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// Collects the notes on input that was skipped or cannot be checked.
fn account_of(states: &States, args: &CheckArgs) -> Account {
    let (input, mut account) = (&states.input, Account::of_reading(states, &args.sources));
    account.note_each(kinds_with_unknown_credentials(input.objects().map(Manifest::json)), |kinds| {
        format!(
            "bulkhead does not know which credentials are used by {}, so it cannot stop their deletion",
            kit::text::printable(&kinds, 1_000)
        )
    });
    account
}

/// Replays the backups in turn, into a cluster that has the context and the input's manifests.
fn restore(
    args: &CheckArgs,
    input: &Input,
    engine: &Engine,
    context: &[&Manifest],
    live: Option<&Live>,
    report: &mut Report,
) -> Result<Vec<Judged>> {
    let (priorities, store) = (args.restore_resource_priorities.as_deref(), Arena::new());
    let mut state = State::new(context.iter().copied().chain(input.manifests()).map(Manifest::json), live);
    let mut judged = Vec::new();
    for backup in &input.backups {
        let replay = judging::replay(backup, priorities, engine, &mut state, &store)?;
        report.checked += backup.manifests.len() + backup.others - replay.existing;
        judged.extend(replay.judged);
        if replay.existing > 0 {
            let existing = counted(replay.existing, "object");
            report.account.notes.push(format!("Velero would skip {existing} that the cluster already has"));
        }
    }
    Ok(judged)
}

/// Judges what the cluster holds as if it were created again, or as if it were upgraded.
fn scan(live: &Live, engine: &Engine, context: &[&Manifest], report: &mut Report) -> Result<Vec<Judged>> {
    if let Some(upgrade) = &mut report.upgrade {
        let (change, unread) = (Change::default(), Unread::default());
        let step = Step::new(&change, Surroundings::plain(context, Some(live), &unread));
        let judged = upgrade.add(engine, &step, &Doubts::new(&[], None, &step))?;
        report.checked += judged.len();
        return Ok(judged);
    }
    let state = State::new(context.iter().map(|manifest| manifest.json()), Some(live));
    let mut judged = Vec::new();
    for object in engine.created_kinds().into_iter().flat_map(|kind| live.all(kind)) {
        report.checked += 1;
        judged.extend(engine.judge(&Request::create(object), &Origin::Cluster, &state)?);
    }
    Ok(judged)
}
