//! Runs a policy's check, and applies the rules that every policy keeps (see `docs/policies.md`).

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use typed_arena::Arena;

use crate::context::RequestContext;
use crate::field::{Mistyped, Trail, describe};
use crate::json::{Json, Type};
use crate::rules::{LOOKUP_FAILED, TOO_LARGE, WRONG_TYPE};
use crate::skips::Skips;
use crate::text::{MAX_SENTENCE, distinct, printable};
use crate::{
    Cause, Cluster, Failure, Fault, Finding, MOVE_ANNOTATION, Object, Operation, Policy, RESTORE_LABEL,
    Request, Review, SKIP_ANNOTATION, Settings, Severity, Verdict, repair,
};

pub fn judge(
    policy: &Policy,
    request: &Request<'_>,
    settings: Settings<'_>,
    cluster: &dyn Cluster,
) -> Verdict {
    let watches = (policy.watches)();
    let watched = watches.iter().find_map(|watch| watch.find(request.operation, request.group, request.kind));
    let Some(watched) = watched else { return Verdict::default() };
    if policy.deleters.leave_alone(request, settings) {
        return Verdict::default();
    }
    let (embedded, trail) = (&Arena::new(), &Trail::default());
    let (gets, counted_gets) = Default::default();
    let context =
        RequestContext { request: *request, watched, settings, cluster, trail, embedded, gets, counted_gets };
    let object = context.object(request.subject());
    let old = Some(request.old_object)
        .filter(|old| request.operation == Operation::Update && !old.is_null())
        .map(|old| context.object(old));

    // An object that `clusterctl move` has marked is not checked. The move sets the mark in an update that replaces
    // every other annotation, and then deletes the object.
    let moved = request.operation != Operation::Create && object.annotation(MOVE_ANNOTATION).is_some();
    let terminating = object.is_terminating() || old.is_some_and(|old| old.is_terminating());
    if moved || terminating || object.json().value_type() != Type::Map {
        return Verdict::default();
    }
    let skips = Skips::of(object.annotation(SKIP_ANNOTATION), settings);
    if skips.lists(policy.name) {
        return Verdict { skipped: vec![policy.name.to_owned()], ..Verdict::default() };
    }

    let review = Review::new(&context, object, old);
    let faults = run(policy, &review);
    let verdict =
        if faults.is_empty() { Verdict::default() } else { grade(policy, &context, &review, &skips, faults) };
    let failed_lookups = review.failures.borrow().keys().map(|kind| (*kind).to_owned()).collect();
    Verdict { failed_lookups, ..verdict }
}

/// Grades faults that a caller found without a [`Review`]. Only [`Fault::allowed_because`], the settings and the skip
/// annotation apply.
pub fn grade_alone(policy: &Policy, object: Json<'_>, settings: Settings<'_>, faults: Vec<Fault>) -> Verdict {
    let skips = Skips::of(object.at("metadata.annotations").get(SKIP_ANNOTATION).as_str(), settings);
    let graded = faults.into_iter().filter_map(|mut fault| {
        let severity = settings.severity(fault.rule)?;
        let (Severity::Deny, Some(reason)) = (severity, &fault.excuse) else {
            return Some((severity, fault));
        };
        fault.remedy = format!("{} Allowed because {reason}.", fault.remedy);
        Some((Severity::Warn, fault))
    });
    let (skipped, graded): (Vec<_>, Vec<_>) =
        graded.partition(|(_, fault)| skips.lists(policy.name) || skips.lists(fault.rule.id));
    let denied = graded.iter().filter(|(severity, _)| *severity == Severity::Deny);
    Verdict {
        way_out: skips.extended(denied.map(|(_, fault)| fault.rule.id)),
        skipped: skipped.into_iter().map(|(_, fault)| fault.rule.id.to_owned()).collect(),
        findings: graded.into_iter().map(|graded| finding(policy, &skips, graded)).collect(),
        ..Verdict::default()
    }
}

/// Decides what becomes of each fault.
fn grade<'a>(
    policy: &Policy,
    context: &'a RequestContext<'a>,
    review: &Review<'a>,
    skips: &Skips<'_>,
    mut faults: Vec<Fault>,
) -> Verdict {
    drop_follow_ons(&mut faults);
    let inherited = review.previous().map(|old| Inherited::of(policy, context, old)).unwrap_or_default();
    let migration = LazyCell::new(|| migration_reason(context, review));
    let open_migration = LazyCell::new(|| match review.operation() {
        Operation::Create => (context.watched.group.migration?.open_ground)(review),
        Operation::Update | Operation::Delete => None,
    });
    let leniency = |fault: &Fault| {
        if inherited.may_have(fault) {
            Some("too little of the old object was checked to tell if this is new")
        } else if fault.rule.denies_imports {
            None
        } else {
            *migration
        }
    };

    let (mut skipped, mut edits, mut graded) = (Vec::new(), Vec::new(), Vec::new());
    for mut fault in faults.into_iter().filter(|fault| fault.rule.repeats || !inherited.has(fault)) {
        let severity = context.settings.severity(fault.rule);
        if skips.lists(fault.rule.id) {
            skipped.extend(severity.map(|_| fault.rule.id));
            continue;
        }
        edits.append(&mut fault.edits);
        let Some(mut severity) = severity else { continue };
        if fault.rule.repeats && review.previous().is_some() {
            severity = Severity::Warn;
        }
        if severity == Severity::Deny
            && let Some(reason) = fault.excuse.as_deref().or_else(|| leniency(&fault))
        {
            severity = Severity::Warn;
            fault.remedy = format!("{} Allowed because {reason}.", fault.remedy);
        }
        if severity == Severity::Deny && !fault.rule.denies_imports {
            fault.grounds.extend(open_migration.clone());
        }
        graded.push((severity, fault));
    }

    let (denials, warnings): (Vec<_>, Vec<_>) =
        graded.into_iter().partition(|(severity, _)| *severity == Severity::Deny);
    let is_repaired = denials.is_empty() && !edits.is_empty();
    Verdict {
        repaired: if is_repaired { repair::apply(review.object().json(), edits) } else { None },
        way_out: skips.extended(denials.iter().map(|(_, fault)| fault.rule.id)),
        skipped: distinct(skipped).into_iter().map(str::to_owned).collect(),
        findings: denials.into_iter().chain(warnings).map(|graded| finding(policy, skips, graded)).collect(),
        failed_lookups: Vec::new(),
    }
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
        faults.push(TOO_LARGE.fault("", problem, "Split the object up so that all of it is checked."));
    }
    if object.json().source().len() > repair::MAX_REPAIRED_BYTES
        && faults.iter().any(|it| !it.edits.is_empty())
    {
        faults.iter_mut().for_each(|fault| fault.edits.clear());
        faults.push(TOO_LARGE.fault("", "the object is too large to be repaired", "Fix it yourself."));
    }
    // One cause, such as a lost connection, is one finding however many kinds it hides.
    let mut kinds_by_reason: BTreeMap<Failure, Vec<&str>> = BTreeMap::new();
    let failures = review.failures.borrow();
    for (kind, reason) in failures.iter().filter_map(|(kind, reason)| Some((*kind, (*reason)?))) {
        kinds_by_reason.entry(reason).or_default().push(kind);
    }
    faults.extend(kinds_by_reason.into_iter().map(|(reason, kinds)| {
        let problem = format!("could not look up {}: {reason}", kinds.join(", "));
        LOOKUP_FAILED
            .fault("", problem, format!("The checks that need this were left out; {}.", reason.remedy()))
            .caused_by(Cause::LookupFailed)
    }));
    faults
}

fn wrong_types(object: &Object<'_>) -> impl Iterator<Item = Fault> + use<> {
    let mut seen = FxHashSet::default();
    let mistyped = object.all_mistyped().into_iter().filter(move |field| seen.insert(field.path.clone()));
    mistyped.map(|Mistyped { path, expected, found }| {
        let problem =
            format!("this should be {expected} but is {}, so the controller cannot read it", describe(found));
        WRONG_TYPE.fault(path, problem, format!("Make it {expected}.")).caused_by(Cause::WrongType)
    })
}

/// A field of the wrong type reads as empty. Saying that it is empty too would mislead.
fn drop_follow_ons(faults: &mut Vec<Fault>) {
    let is_mistyped = |fault: &Fault| matches!(fault.cause, Some(Cause::WrongType));
    let mistyped: FxHashSet<_> =
        faults.iter().filter(|fault| is_mistyped(fault)).map(|fault| fault.path.clone()).collect();
    if !mistyped.is_empty() {
        faults.retain(|fault| {
            let path = fault.path.as_str();
            let parents = path.match_indices(['.', '[']).filter_map(|(end, _)| path.get(..end));
            is_mistyped(fault) || !parents.chain([path]).any(|field| mistyped.contains(field))
        });
    }
}

/// The faults that an update's old object had already.
#[derive(Default)]
struct Inherited {
    identities: FxHashSet<(&'static str, String)>,
    is_truncated: bool,
    partly_checked: FxHashSet<String>,
}

impl Inherited {
    /// Rechecks the old object, so that its faults are not reported again.
    ///
    /// `compared` is the old object as it was read by the rules that compare it with the new one. Those rules do not
    /// run in the recheck, so wrong types in fields that only they read are taken from `compared`.
    fn of<'a>(policy: &Policy, context: &'a RequestContext<'a>, compared: Object<'a>) -> Self {
        let review = Review::new(context, context.object(compared.json()), None);
        let faults = run(policy, &review).into_iter().chain(wrong_types(&compared));
        Self {
            identities: faults.map(|fault| fault.identity()).collect(),
            is_truncated: review.object().is_truncated(),
            partly_checked: review.partly_checked.take().into_iter().collect(),
        }
    }

    /// Whether the old object's check may have stopped short of this fault.
    fn may_have(&self, fault: &Fault) -> bool {
        let is_partial = |part: &str| {
            !self.partly_checked.is_empty() && (part.is_empty() || self.partly_checked.contains(part))
        };
        self.is_truncated || fault.part.as_deref().is_some_and(is_partial)
    }

    fn has(&self, fault: &Fault) -> bool {
        !self.identities.is_empty() && self.identities.contains(&fault.identity())
    }
}

/// Why the request is a create by a tool that carries objects from one cluster to another.
fn migration_reason(context: &RequestContext<'_>, review: &Review<'_>) -> Option<&'static str> {
    if review.operation() != Operation::Create {
        return None;
    }
    if review.object().label(RESTORE_LABEL).is_some() {
        return Some("Velero is restoring it and would not retry");
    }
    (context.watched.group.migration?.migration_reason)(review)
}

fn finding(policy: &Policy, skips: &Skips<'_>, (severity, fault): (Severity, Fault)) -> Finding {
    let fault = skips.ground(fault);
    let cleaned = |text: String| match printable(&text, MAX_SENTENCE) {
        Cow::Borrowed(_) => text,
        Cow::Owned(changed) => changed,
    };
    Finding {
        policy: policy.name.to_owned(),
        rule: fault.rule.id.to_owned(),
        severity,
        path: cleaned(fault.path),
        line: fault.line,
        problem: cleaned(fault.problem),
        remedy: cleaned(fault.remedy),
        blocker: fault.blocker,
        grounds: fault.grounds,
        cause: fault.cause,
    }
}
