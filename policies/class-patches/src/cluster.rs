//! Checks a Cluster that is created or updated.

use kit::{Object, Review};
use rustc_hash::FxHashSet;
use shapes::capi::class::{GET_CLASS, class_name, class_namespace};
use shapes::holders::{self, Tool};
use topology::{Budget, Class, Cluster, Issue, IssueKind, MAX_STEPS};

use crate::wording::{await_template, partial, patch};
use crate::{AWAITS_CHANGE, DOES_NOT_RENDER, MAY_FAIL, PRINTS_NO_VALUE, grounds, templates};

const AT: &str = "spec.topology";

pub fn inputs<'a>(cluster: &Object<'a>) -> Cluster<'a> {
    Cluster { spec: cluster.json().get("spec"), namespace: cluster.namespace(), name: cluster.name() }
}

pub fn check(review: &Review<'_>) {
    let cluster = review.object();
    let Some(name) = class_name(cluster.json()) else { return };
    if review.keeps(&[AT, "spec.clusterNetwork"]) {
        return;
    }
    let namespace = class_namespace(cluster.json()).unwrap_or(cluster.namespace());
    let Some(stored) = review.get(&GET_CLASS, namespace, name).found() else { return };
    let (class, budget) = (Class::read(stored.json()), &mut Budget::of(MAX_STEPS));
    if !class.has_patches() {
        return;
    }
    // Cluster API's webhook reports variables that do not fit.
    let Ok(targets) = class.targets(inputs(&cluster), budget) else { return };
    let (mut reported, mut is_partial) = (FxHashSet::default(), false);
    for target in &targets {
        let rendering =
            topology::render(&class, target, &|slot| templates::get(review, namespace, slot), budget);
        for issue in rendering.issues {
            is_partial |= issue.kind == IssueKind::TooComplex;
            if issue.kind != IssueKind::TooComplex && reported.insert((issue.is_failure(), issue.identity()))
            {
                report(review, &stored, target.pool, &issue);
            }
        }
        if budget.is_spent() {
            break;
        }
    }
    if is_partial || budget.is_spent() {
        review.report(partial(
            review,
            AT.to_owned(),
            format!("the patches of {stored} were tried only in part"),
        ));
    }
}

fn report<'a>(review: &Review<'a>, class: &Object<'a>, pool: &str, issue: &Issue<'_>) {
    let subject =
        if pool.is_empty() { "this Cluster".to_owned() } else { format!("pool {}", kit::text::quoted(pool)) };
    let awaited = awaited_change(review, class, issue);
    let (rule, outcome, remedy) = match issue.kind {
        IssueKind::PrintsNoValue => {
            (&PRINTS_NO_VALUE, format!("prints a variable that {subject} does not set"), "Set the variable.")
        }
        IssueKind::MayFail => (
            &MAY_FAIL,
            format!("may fail for {subject}"),
            "Unless the provider's defaults make it, put what is missing into the template.",
        ),
        _ if let Some(remedy) = &awaited => (&AWAITS_CHANGE, format!("fails for {subject}"), remedy.as_str()),
        _ => (
            &DOES_NOT_RENDER,
            format!("fails for {subject}, so the Cluster could not be created, scaled or upgraded"),
            "Change the Cluster's variables, or fix the ClusterClass.",
        ),
    };
    let problem = format!("{} of {class} {outcome}: {issue}", patch(issue));
    let fault = rule.fault(AT, problem, remedy).identified_by(issue.identity()).within("");
    review.report(grounds::of_issue(fault, class, Some(&review.object()), issue));
}

/// The remedy, if the tool that writes the Cluster may be about to change the template or the ClusterClass as well.
fn awaited_change<'a>(review: &Review<'a>, class: &Object<'a>, issue: &Issue<'_>) -> Option<String> {
    if let Some(holder) = templates::may_be_fixed_next(review, class.namespace(), issue) {
        return Some(await_template(holder));
    }
    // Flux has applied the commit's ClusterClass by now. Helm and Argo CD may send the Cluster first.
    let holder = holders::may_change_next(review, class).filter(|holder| holder.tool != Tool::Flux)?;
    Some(format!(
        "Unless the same {} is about to change the ClusterClass, change the Cluster's variables or fix the class.",
        holder.kind()
    ))
}
