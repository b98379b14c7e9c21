//! Runs a policy's check, and applies the rules that every policy keeps (see `docs/policies.md`).

use std::cell::{LazyCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use typed_arena::Arena;

use crate::field::{Mistyped, Trail, describe};
use crate::json::Type;
use crate::review::Shared;
use crate::rules::{LOOKUP_FAILED, TOO_LARGE, WRONG_TYPE};
use crate::text::printable;
use crate::{
    ALLOW_SKIP, Cluster, Failure, Fault, Finding, MOVE_ANNOTATION, Object, Operation, Policy, RESTORE_LABEL,
    Request, Review, SKIP_ANNOTATION, Settings, Severity, Verdict, repair,
};

/// A backstop for text that a check did not cut short itself, in bytes.
const MAX_SENTENCE: usize = 1_000;

pub fn judge(
    policy: &Policy,
    request: &Request<'_>,
    settings: Settings<'_>,
    cluster: &dyn Cluster,
) -> Verdict {
    let Some(kind) = policy.watched(request.operation, request.group, request.kind) else {
        return Verdict::default();
    };
    let (embedded, trail) = (Arena::new(), Trail::default());
    let gets = RefCell::default();
    let shared =
        Shared { request: *request, kind, settings, cluster, trail: &trail, embedded: &embedded, gets };
    let object = shared.object(request.subject());
    let old = Some(request.old_object)
        .filter(|old| request.operation == Operation::Update && !old.is_null())
        .map(|old| shared.object(old));

    let moved = request.operation == Operation::Delete && object.annotation(MOVE_ANNOTATION).is_some();
    let terminating = object.is_terminating() || old.is_some_and(|old| old.is_terminating());
    if moved || terminating || object.json().value_type() != Type::Map {
        return Verdict::default();
    }
    let skips = Skips::of(&object, settings);
    if skips.lists(policy.name) {
        return Verdict { skipped: vec![policy.name.to_owned()], ..Verdict::default() };
    }

    let review = Review::new(&shared, object, old);
    let mut faults = run(policy, &review);
    if faults.is_empty() {
        return Verdict::default();
    }
    drop_follow_ons(&mut faults);
    let (inherited, leniency) = match old {
        Some(old) => inherited(policy, &shared, old),
        None => (BTreeSet::new(), None),
    };
    let import =
        LazyCell::new(|| (request.operation == Operation::Create).then(|| import(policy, &review)).flatten());

    let mut skipped = BTreeSet::new();
    let mut graded = Vec::new();
    for mut fault in faults {
        let is_old = !inherited.is_empty() && inherited.contains(&fault.identity());
        let Some(mut severity) = settings.severity(fault.rule).filter(|_| !is_old || fault.rule.repeats)
        else {
            continue;
        };
        if skips.lists(fault.rule.id) {
            skipped.insert(fault.rule.id);
            continue;
        }
        if fault.rule.repeats && old.is_some() {
            severity = Severity::Warn;
        }
        if severity == Severity::Deny
            && let Some(reason) = leniency.or_else(|| (!fault.rule.denies_imports).then(|| *import).flatten())
        {
            severity = Severity::Warn;
            fault.remedy = format!("{} Allowed because {reason}.", fault.remedy);
        }
        graded.push((severity, fault));
    }
    let skipped = skipped.into_iter().map(str::to_owned).collect();
    let failed_lookups = review.failures.borrow().keys().map(|kind| (*kind).to_owned()).collect();
    Verdict { skipped, failed_lookups, ..conclude(policy, &object, &skips, graded) }
}

/// The check's own faults, and those that `kit` noticed while it ran.
fn run(policy: &Policy, review: &Review<'_>) -> Vec<Fault> {
    (policy.check)(review);
    let object = review.object();
    let mut faults = review.faults.take();
    if review.operation() != Operation::Delete {
        faults.extend(wrong_types(&object));
    }
    if object.is_truncated() {
        let problem = "the object has more entries to check than a policy reads, and the rest were left out";
        faults.push(TOO_LARGE.fault("", problem, "Split it up to have all of it checked."));
    }
    // One cause, such as a lost connection, is one finding however many kinds it hides.
    let mut kinds_by_reason: BTreeMap<Failure, Vec<&str>> = BTreeMap::new();
    let failures = review.failures.borrow();
    failures.iter().for_each(|(kind, reason)| kinds_by_reason.entry(*reason).or_default().push(kind));
    faults.extend(kinds_by_reason.into_iter().map(|(reason, kinds)| {
        let problem = format!("could not look up {}: {reason}", kinds.join(", "));
        LOOKUP_FAILED.fault("", problem, "The checks that need this were left out; see the policy's access.")
    }));
    faults
}

fn wrong_types(object: &Object<'_>) -> impl Iterator<Item = Fault> + use<> {
    let mut seen = BTreeSet::new();
    let mistyped = object.all_mistyped().into_iter().filter(move |field| seen.insert(field.path.clone()));
    mistyped.map(|Mistyped { path, expected, found }| {
        let problem =
            format!("this should be {expected} but is {}, so the controller cannot read it", describe(found));
        WRONG_TYPE.fault(path, problem, format!("Make it {expected}."))
    })
}

/// A field of the wrong type reads as empty. Saying that it is empty too would mislead.
fn drop_follow_ons(faults: &mut Vec<Fault>) {
    let is_mistyped = |fault: &Fault| fault.rule.id == WRONG_TYPE.id;
    let mistyped: BTreeSet<_> =
        faults.iter().filter(|fault| is_mistyped(fault)).map(|fault| fault.path.clone()).collect();
    if !mistyped.is_empty() {
        faults.retain(|fault| {
            let path = fault.path.as_str();
            let parents = path.match_indices(['.', '[']).filter_map(|(end, _)| path.get(..end));
            is_mistyped(fault) || !parents.chain([path]).any(|field| mistyped.contains(field))
        });
    }
}

/// The old object's faults, and why nothing may be denied if not all of them could be found.
///
/// `compared` is that object as the rules about a change have read it. They do not run on it alone, so a
/// wrong type in a field that only they read is found there.
fn inherited<'a>(
    policy: &Policy,
    shared: &'a Shared<'a>,
    compared: Object<'a>,
) -> (BTreeSet<(&'static str, String)>, Option<&'static str>) {
    let alone = shared.object(compared.json());
    let faults = run(policy, &Review::new(shared, alone, None)).into_iter().chain(wrong_types(&compared));
    let partial = alone.is_truncated().then_some("the old object is too large to tell if this is new");
    (faults.map(|fault| fault.identity()).collect(), partial)
}

fn import(policy: &Policy, review: &Review<'_>) -> Option<&'static str> {
    let restored = review.object().label(RESTORE_LABEL).map(|_| "Velero is restoring it and would not retry");
    restored.or_else(|| (policy.import)(review))
}

fn conclude(
    policy: &Policy,
    object: &Object<'_>,
    skips: &Skips<'_>,
    graded: Vec<(Severity, Fault)>,
) -> Verdict {
    let (denials, warnings): (Vec<_>, Vec<_>) =
        graded.into_iter().partition(|(severity, _)| *severity == Severity::Deny);
    let mut edits = warnings.iter().flat_map(|(_, fault)| &fault.edits).peekable();
    let repaired =
        (denials.is_empty() && edits.peek().is_some()).then(|| repair::apply(object.json(), edits));
    let way_out = skips.extended(denials.iter().map(|(_, fault)| fault.rule.id).collect());
    let finding = |(severity, fault): (Severity, Fault)| Finding {
        policy: policy.name.to_owned(),
        rule: fault.rule.id.to_owned(),
        severity,
        path: printable(&fault.path, MAX_SENTENCE).into_owned(),
        line: fault.line,
        problem: printable(&fault.problem, MAX_SENTENCE).into_owned(),
        remedy: printable(&fault.remedy, MAX_SENTENCE).into_owned(),
        blocker: fault.blocker,
    };
    let findings = denials.into_iter().chain(warnings).map(finding).collect();
    Verdict { findings, repaired, way_out, ..Verdict::default() }
}

/// The names in the skip annotation; `None` if the settings close that way out.
struct Skips<'a>(Option<Vec<&'a str>>);

impl<'a> Skips<'a> {
    /// More than there are policies and rules.
    const MAX_NAMES: usize = 200;

    fn of(object: &Object<'a>, settings: Settings<'_>) -> Self {
        let names = || object.annotation(SKIP_ANNOTATION).unwrap_or_default().split(',').map(str::trim_ascii);
        let is_name = |name: &&str| (1..64).contains(&name.len());
        Self(settings.flag(&ALLOW_SKIP).then(|| names().take(Self::MAX_NAMES).filter(is_name).collect()))
    }

    fn lists(&self, name: &str) -> bool {
        self.0.as_ref().is_some_and(|names| names.contains(&name))
    }

    /// The annotation's value with these rules added, so that following the hint undoes no earlier skip.
    fn extended(&self, rules: BTreeSet<&'a str>) -> Option<String> {
        let listed = self.0.as_ref().filter(|_| !rules.is_empty())?;
        let names: Vec<_> = listed.iter().copied().chain(rules).collect();
        Some(printable(&names.join(","), MAX_SENTENCE).into_owned())
    }
}
