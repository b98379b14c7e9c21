//! Checks a ClusterClass that is created or updated.

use kit::{Fault, Review};
use topology::{Class, Issue, IssueKind, MAX_STEPS};

use crate::fleet::Runner;
use crate::rollout::RollCount;
use crate::wording::{await_template, partial, patch};
use crate::{
    ALWAYS_FAILS, AWAITS_CHANGE, MAY_FAIL, NEVER_ENABLED, PATH_MISSING, PRINTS_NO_VALUE, TEMPLATE_IN_VALUE,
    UNDECLARED_VARIABLE, fleet, grounds, templates,
};

const STOPS: &str = ", so its Clusters could not be created, scaled or upgraded";

pub fn check(review: &Review<'_>) {
    if review.keeps(&["spec"]) {
        return;
    }
    let object = review.object();
    let class = Class::read(object.json());
    // A response has room for few warnings, so those about real Clusters and about limits come first.
    if let Some(old) = review.previous() {
        check_update(review, &class, &Class::read(old.json()));
    }
    if class.has_patches() {
        let issues = topology::inspect(&class, &|slot| templates::get(review, object.namespace(), slot));
        let (limits, faults): (Vec<_>, Vec<_>) =
            issues.iter().partition(|it| it.kind == IssueKind::TooComplex);
        limits.into_iter().take(1).chain(faults).for_each(|issue| review.report(fault(review, issue)));
    }
}

/// The search for broken Clusters may use up the work limit, so the count of rollouts gets a small share first.
fn check_update<'c, 'a: 'c>(review: &'c Review<'a>, class: &'c Class<'c>, old: &'c Class<'c>) {
    let runner = &mut Runner::new(review);
    let mut count = RollCount::new(review, class, old);
    if let Some(count) = &mut count {
        count.advance(runner, MAX_STEPS);
    }
    fleet::check(runner, class, old);
    if let Some(count) = count {
        count.finish(runner);
    }
}

fn fault(review: &Review<'_>, issue: &Issue<'_>) -> Fault {
    let patch = patch(issue);
    // A builtin can be neither declared nor given a default.
    let (if_unset, if_unknown) = match issue.is_about_builtin {
        true => (
            "Test the builtin in `enabledIf` or with `if`.",
            "Use a builtin that Cluster API gives to the templates that the patch selects.",
        ),
        false => (
            "Test the variable in `enabledIf` or with `if`, or give it a default.",
            "Correct the name, or declare it in `spec.variables`.",
        ),
    };
    let awaited =
        templates::may_be_fixed_next(review, review.object().namespace(), issue).map(await_template);
    let (rule, problem, remedy) = match issue.kind {
        IssueKind::PathMissing if let Some(remedy) = &awaited => (
            &AWAITS_CHANGE,
            format!("{patch} fails on the template as it is stored: {issue}"),
            remedy.as_str(),
        ),
        IssueKind::Fails => {
            (&ALWAYS_FAILS, format!("{patch} always fails{STOPS}: {issue}"), "Fix the patch.")
        }
        IssueKind::PathMissing => (
            &PATH_MISSING,
            format!("{patch} always fails{STOPS}: {issue}"),
            "Put what is missing into the template, or `add` it in an earlier operation.",
        ),
        IssueKind::MayFail if issue.is_about_path() => (
            &MAY_FAIL,
            format!("{patch} may fail: {issue}"),
            "Unless the provider's defaults make it, put what is missing into the template or `add` it first.",
        ),
        IssueKind::MayFail if issue.is_about_variable_path() => {
            (&MAY_FAIL, format!("{patch} fails if it runs when {issue}"), if_unset)
        }
        IssueKind::MayFail => {
            let when = issue.example.as_ref().map_or("may fail".to_owned(), |it| format!("fails when {it}"));
            (&MAY_FAIL, format!("{patch} {when}: {issue}"), if_unset)
        }
        IssueKind::Undeclared => {
            (&UNDECLARED_VARIABLE, format!("{patch} reads a name that is never set: {issue}"), if_unknown)
        }
        IssueKind::PrintsNoValue => {
            (&PRINTS_NO_VALUE, format!("{patch} prints a variable that may be unset: {issue}"), if_unset)
        }
        IssueKind::NeverEnabled => (
            &NEVER_ENABLED,
            format!("{patch} never runs, since its `enabledIf` {}", issue.message),
            "Have it print `true`, as `{{ if .name }}true{{ end }}` does.",
        ),
        IssueKind::TemplateInValue => (
            &TEMPLATE_IN_VALUE,
            format!("{patch} has a template under `value`, which is copied as it is: {issue}"),
            "Move it to `valueFrom.template`.",
        ),
        IssueKind::TooComplex => {
            return partial(
                review,
                issue.path(),
                format!("{patch} and others may be checked only in part: {issue}"),
            );
        }
    };
    let fault = rule.fault(issue.path(), problem, remedy).identified_by(issue.identity()).within("");
    let fault = grounds::of_issue(fault, &review.object(), None, issue);
    match issue.line {
        Some(line) => fault.on_line(line as u32),
        None => fault,
    }
}
