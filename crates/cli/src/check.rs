//! `bulkhead check`, from arguments to report.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use kit::Request;
use typed_arena::Arena;

use crate::args::CheckArgs;
use crate::change::{self, Change};
use crate::cluster::Live;
use crate::files::Files;
use crate::input::{Manifest, Origin, STDIN};
use crate::judging::{self, Engine, Judged, State, Unknowns};
use crate::plan::Plan;
use crate::problem::{Problem, counted};
use crate::report::Report;
use crate::settings;
use crate::tree::{self, Name, Step, Surroundings};

pub fn check(args: &CheckArgs) -> Result<Report> {
    let policies = settings::select(&args.policy, args.settings.as_deref())?;
    let engine = Engine::new(policies, args.modules.as_deref())?;
    let connect = || Live::connect(args.kubeconfig.as_deref(), args.kube_context.clone());
    let live = args.cluster.then(connect).transpose()?;
    let live = live.as_ref();

    let mut files =
        Files::read(args, args.namespace.as_deref().or(live.map(Live::namespace)).unwrap_or("default"))?;
    files.input.backups.iter_mut().try_for_each(judging::prepare)?;
    let Files { input, base, context, .. } = &files;
    ensure!(
        input.backups.is_empty() || !args.delete && base.is_none(),
        "a backup is judged as a restore, so it does not go with --delete or --base; it may be the --context"
    );
    let mut report = account_of(&files, args);
    let is_rendered = |path: &Path| {
        path == Path::new(STDIN) || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
    };
    let is_empty_render = input.objects().next().is_none() && args.paths.iter().any(|path| is_rendered(path));
    ensure!(
        base.is_none() || !is_empty_render || args.allow_empty || !report.problems.is_empty(),
        "the input is empty, as from a renderer that failed; --allow-empty takes that as deleting all of the base"
    );

    let context: Vec<_> = context.objects().collect();
    let mut judged = match live.filter(|_| args.paths.is_empty()) {
        Some(live) => scan(live, &engine, &context, &mut report)?,
        None => judge_files(args, &files, &engine, &context, live, &mut report)?,
    };
    if !input.backups.is_empty() {
        let store = Arena::new();
        let mut state = State::new(context.iter().copied().chain(&input.manifests).map(Manifest::json), live);
        for backup in &input.backups {
            let replay = judging::replay(
                backup,
                args.restore_resource_priorities.as_deref(),
                &engine,
                &mut state,
                &store,
            )?;
            report.checked += backup.manifests.len() + backup.others - replay.existing;
            judged.extend(replay.judged);
            if replay.existing > 0 {
                report.notes.push(format!(
                    "Velero would leave out {} that exist",
                    counted(replay.existing, "object")
                ));
            }
        }
    }

    if let Some((notes, problems)) = live.map(Live::account) {
        report.notes.extend(notes);
        report.problems.extend(problems);
    }
    let found_objects =
        report.checked > 0 || [input].into_iter().chain(base).any(|it| it.objects().next().is_some());
    if !found_objects && report.problems.is_empty() && !args.allow_empty {
        report.problems.push(Problem::general(match args.paths.is_empty() {
            true => "found no objects in the cluster that a policy watches",
            false => "found no Kubernetes objects to check",
        }));
    }
    report.add(judged);
    Ok(report)
}

/// A report of what was not read.
fn account_of(files: &Files, args: &CheckArgs) -> Report {
    let Files { input, base, context, .. } = files;
    let mut report = Report::default();
    report.skip(input.skipped.clone(), args.verbose);
    for read in [input, context].into_iter().chain(base) {
        report.problems.extend(read.problems.iter().cloned());
        report.notes.extend(read.notes.iter().cloned());
    }
    report.problems.extend(input.broken.iter().chain(&context.broken).cloned());
    let old_faults = base.iter().flat_map(|base| &base.broken);
    report.notes.extend(old_faults.map(|problem| format!("what the base has here counts as new: {problem}")));
    if !args.context.is_empty() && context.objects().next().is_none() {
        report.notes.push("--context holds no objects".to_owned());
    }
    report.note_each(files.changed_kustomizations(), args.verbose, |files| {
        format!("what a changed kustomization or its patches do is judged only with --kustomize: {files}")
    });
    report.note_each(
        tree::kinds_with_unknown_credentials(input.objects().map(Manifest::json)),
        args.verbose,
        |kinds| {
            format!(
                "no policy knows the credentials of {}, so nothing guards those",
                kit::text::printable(&kinds, 1_000)
            )
        },
    );
    report
}

fn judge_files(
    args: &CheckArgs,
    files: &Files,
    engine: &Engine,
    context: &[&Manifest],
    live: Option<&Live>,
    report: &mut Report,
) -> Result<Vec<Judged>> {
    let units = files.units();
    let mut changes: Vec<_> = (units.iter())
        .map(|unit| match files.base {
            Some(_) => Change::between(&unit.before, &unit.after),
            None if args.delete => Change::deleting(&unit.after),
            None => Change::creating(&unit.after),
        })
        .collect();
    if files.base.is_some() {
        settle_deletions(args, files, &mut changes, report);
        report.plan = Some(Plan::default());
    }
    let surroundings = Surroundings {
        context,
        live,
        credential_settings: engine.settings_of("credentials-in-use"),
        may_move_namespaces: files.may_move_namespaces(),
        guesses_namespace: args.namespace.is_none() && live.is_none(),
        generated: &files.generated_names(),
    };
    let (mut judged, mut has_left_out) = (Vec::new(), false);
    for change in changes.iter().filter(|change| !change.writes.is_empty() || !change.deletes.is_empty()) {
        let step = Step::new(change, surroundings);
        let unknowns = Unknowns::new(&files.patches, &step.after);
        judged.extend(judging::judge(engine, &step, &unknowns)?);
        has_left_out |= unknowns.has_left_out_any();
        report.checked += change.counts().iter().sum::<usize>();
        report.plan.iter_mut().for_each(|plan| plan.add(&step));
    }
    if has_left_out {
        report.notes.push(
            "some checks were left out: they rest on variables, encrypted values or patches".to_owned(),
        );
    }
    Ok(judged)
}

/// Of what has left the tree, keeps what no sync deletes, and what may only seem to have left.
fn settle_deletions(args: &CheckArgs, files: &Files, changes: &mut [Change<'_>], report: &mut Report) {
    let created = changes.iter().flat_map(|change| &change.writes).filter(|(_, old)| old.is_none());
    let arrived: HashSet<_> = created.map(|(new, _)| Name::of(new.json())).collect();
    for change in changes.iter_mut() {
        change.keep(|old| arrived.contains(&Name::of(old.json())));
    }
    // What may be in a template is not known to go, and not known to stay in another deletion's way either.
    let unread =
        changes.iter_mut().flat_map(|it| it.deletes.extract_if(.., |old| files.input.unread.may_hold(old)));
    let count = unread.filter(|old| !old.is_implied()).count();
    let note =
        format!("not judged as deleted, because a skipped template may hold: {}", counted(count, "object"));
    report.notes.extend((count > 0).then_some(note));

    // Charts put Helm's mark on every part as a matter of course, and neither Flux nor Argo CD heeds it. So it
    // does not excuse a part that the new tree still names.
    let links = files.input.objects().flat_map(|manifest| tree::links_to_parts(manifest.json()));
    let named = LazyCell::new(|| links.map(|link| link.target).collect::<HashSet<_>>());
    let is_marked = |old: &Manifest| {
        change::is_kept_by_sync(old) || change::is_kept_by_helm(old) && !named.contains(&Name::of(old.json()))
    };
    let mut keep = |stays: &dyn Fn(&Manifest) -> bool, note: &str| {
        let count: usize = changes.iter_mut().map(|change| change.keep(stays)).sum();
        report.notes.extend((count > 0).then(|| format!("{note}: {}", counted(count, "object"))));
    };
    let input = &files.input;
    keep(&is_marked, "not judged as deleted, because Flux, Argo CD or Helm is told to keep");
    keep(&|_| args.no_prune, "gone from the tree, and left in the cluster by --no-prune");
    let is_incomplete = !input.problems.is_empty() || !input.broken.is_empty();
    keep(&|_| is_incomplete, "deletions were not judged, since what could not be read may hold");

    if changes.iter().any(|change| !change.deletes.is_empty()) {
        if input.objects().next().is_none() {
            report
                .notes
                .push("the new state holds no objects, so all of the base counts as deleted".to_owned());
        } else if files.has_sync_that_does_not_prune() {
            report.notes.push(
                "a Flux Kustomization has prune: false; if it syncs these files, add --no-prune".to_owned(),
            );
        }
    }
}

/// Judges what the cluster holds as if it were created again.
fn scan(live: &Live, engine: &Engine, context: &[&Manifest], report: &mut Report) -> Result<Vec<Judged>> {
    let state = State::new(context.iter().map(|manifest| manifest.json()), Some(live));
    let mut judged = Vec::new();
    for object in engine.created_kinds().into_iter().flat_map(|kind| live.all(kind)) {
        report.checked += 1;
        judged.extend(engine.judge(&Request::create(object), &Origin::Cluster, &state)?);
    }
    Ok(judged)
}
