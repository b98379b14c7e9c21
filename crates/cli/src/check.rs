//! `bulkhead check`, from arguments to report.

use std::path::Path;

use anyhow::{Result, ensure};
use kit::Request;
use kit::json::Json;
use typed_arena::Arena;

use crate::args::CheckArgs;
use crate::cluster::Live;
use crate::input::{Input, Manifest, Origin, STDIN};
use crate::judging::{self, Change, Engine, Judged, State};
use crate::policies;
use crate::report::{Problem, Report, counted};

pub fn check(args: &CheckArgs) -> Result<Report> {
    let all_paths = args.paths.iter().chain(&args.base).chain(&args.context);
    ensure!(
        all_paths.filter(|path| *path == Path::new(STDIN)).count() <= 1,
        "standard input (-) can be read only once"
    );
    let policies = policies::select(&args.policy, args.settings.as_deref())?;
    let engine = Engine::new(policies, args.modules.as_deref())?;
    let connect = || Live::connect(args.kubeconfig.as_deref(), args.kube_context.clone());
    let live = args.cluster.then(connect).transpose()?;
    let live = live.as_ref();

    let namespace = args.namespace.as_deref().or(live.map(Live::namespace)).unwrap_or("default");
    let mut input = Input::read(&args.paths, &[&args.base[..], &args.context].concat(), namespace);
    input.backups.iter_mut().try_for_each(judging::prepare)?;
    let base = Input::read(&args.base, &args.paths, namespace);
    let context = Input::read(&args.context, &[], namespace);
    ensure!(
        input.backups.is_empty() || !args.delete && args.base.is_empty(),
        "a backup is judged as a restore, so it does not go with --delete or --base; it may be the --context"
    );

    let mut report = Report { skipped: input.skipped, ..Report::default() };
    for read in [&input, &base, &context] {
        report.problems.extend(read.problems.iter().cloned());
        report.notes.extend(read.notes.iter().cloned());
    }
    if !args.context.is_empty() && context.objects().next().is_none() {
        report.notes.push("--context holds no objects".to_owned());
    }
    let store = Arena::new();
    let context: Vec<_> = context.objects().map(Manifest::json).collect();
    let mut judged = if let Some(live) = live.filter(|_| args.paths.is_empty()) {
        scan(live, &engine, &context, &mut report)?
    } else {
        let change = plan(args, &input, &base, &mut report);
        report.checked += change.writes.len() + change.deletes.len();
        change.judge(&engine, &context, live)?
    };
    if !input.backups.is_empty() {
        let existing = context.iter().copied().chain(input.manifests.iter().map(Manifest::json));
        let mut state = State::new(existing, live);
        let priorities = args.restore_resource_priorities.as_deref().unwrap_or(judging::DEFAULT_PRIORITIES);
        for backup in &input.backups {
            let replay = judging::replay(backup, priorities, &engine, &mut state, &store)?;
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

    if let Some(live) = live {
        live.account(&mut report);
    }
    let found_objects = report.checked > 0 || input.objects().chain(base.objects()).next().is_some();
    if !found_objects && report.problems.is_empty() {
        report.problems.push(Problem::general(match args.paths.is_empty() {
            true => "found no objects in the cluster that a policy watches".to_owned(),
            false => "found no Kubernetes objects to check".to_owned(),
        }));
    }
    report.add(judged);
    Ok(report)
}

fn plan<'a>(args: &CheckArgs, input: &'a Input, base: &'a Input, report: &mut Report) -> Change<'a> {
    if args.delete {
        return Change::deleting(&input.manifests);
    }
    if args.base.is_empty() {
        return Change::creating(&input.manifests);
    }
    let mut change = Change::between(base.objects(), &input.manifests);
    if !change.kept.is_empty() {
        let kept = counted(change.kept.len(), "object");
        report
            .notes
            .push(format!("not judged as deleted, because Flux, Argo CD or Helm is told to keep: {kept}"));
    }
    if !input.problems.is_empty() && !change.deletes.is_empty() {
        report.notes.push(
            "deletions were not judged: what seems deleted may be in what could not be read".to_owned(),
        );
        change.kept.append(&mut change.deletes);
    } else if input.manifests.is_empty() && !change.deletes.is_empty() {
        report.notes.push("the new state holds no objects, so all of --base counts as deleted".to_owned());
    }
    change
}

/// Judges what the cluster holds as if it were created again.
fn scan<'a>(
    live: &'a Live,
    engine: &Engine,
    context: &[Json<'a>],
    report: &mut Report,
) -> Result<Vec<Judged<'a>>> {
    let state = State::new(context.iter().copied(), Some(live));
    let mut judged = Vec::new();
    for object in engine.created_kinds().into_iter().flat_map(|kind| live.all(kind)) {
        report.checked += 1;
        judged.extend(engine.judge(&Request::create(object), &Origin::Cluster, &state)?);
    }
    Ok(judged)
}
