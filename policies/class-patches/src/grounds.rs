//! Records which fields the findings on a ClusterClass's patches and variables depend on.

use std::rc::Rc;

use kit::{Cause, ClassCause, ClassFault, Fault, Object, ObjectId, Review, split_api_version};
use rustc_hash::FxHashSet;
use shapes::capi::class::slots;
use shapes::cursor::{Cursor, Located};
use topology::{Change, Content, Issue, Refusal, Roll, Slot};

/// `cluster` is the one that was tried, if the issue is not one of the ClusterClass alone.
pub fn of_issue(fault: Fault, class: &Object<'_>, cluster: Option<&Object<'_>>, issue: &Issue<'_>) -> Fault {
    let fault = fault.caused_by(Cause::Class(Box::new(ClassCause {
        class: class.id(),
        cluster: cluster.map(Object::id),
        sort: issue.sort,
        is_failure: issue.is_failure(),
        subject: issue.path(),
    })));
    let Some((slot, path)) = issue.lacking.zip(issue.missing_path) else { return fault };
    fault.rests_on(template_id(class, &slot), dotted(path))
}

pub fn of_refusal(fault: Fault, class: &Object<'_>, cluster: &Object<'_>, refusal: Refusal<'_>) -> Fault {
    fault.caused_by(Cause::Class(Box::new(ClassCause {
        class: class.id(),
        cluster: Some(cluster.id()),
        sort: ClassFault::VariableRefused,
        is_failure: true,
        subject: refusal.variable().to_owned(),
    })))
}

/// Records every field that causes the rollout of these Clusters as a ground of the fault.
pub fn of_rolls(mut fault: Fault, review: &Review<'_>, rolled: &[(Object<'_>, Roll<'_>)]) -> Fault {
    let mut changes = FxHashSet::default();
    for (cluster, roll) in rolled {
        if changes.insert(Rc::as_ptr(&roll.change)) {
            fault = of_change(fault, review, roll);
        }
        let paths = roll.inputs(cluster.json().get("spec")).into_iter().chain(["spec.paused".to_owned()]);
        fault = paths.fold(fault, |fault, path| fault.rests_on(cluster, path));
    }
    fault
}

fn of_change(mut fault: Fault, review: &Review<'_>, roll: &Roll<'_>) -> Fault {
    let class = review.object();
    let old_class = review.previous().unwrap_or(class);
    fault = fault.rests_on_own(path_of(&class, &roll.change));
    fault = variables_read(&class, roll).fold(fault, Fault::rests_on_own);
    fault = variables_read(&old_class, roll).fold(fault, Fault::rests_on_previous);
    match &*roll.change {
        Change::Reference { old, new, content } => {
            fault = fault.rests_on_previous(reference_path(&old_class, old));
            let Content::DiffersAt(pointer) = content else { return fault };
            [old, new]
                .into_iter()
                .fold(fault, |fault, slot| fault.rests_on(template_id(&class, slot), dotted(pointer)))
        }
        Change::Operations { old, new } => {
            fault = new.iter().map(|site| site.switch_path()).fold(fault, Fault::rests_on_own);
            old.iter()
                .flat_map(|site| [site.path(), site.switch_path()])
                .fold(fault, Fault::rests_on_previous)
        }
        Change::FailureDomain(_) => fault,
    }
}

/// The path of the change in the ClusterClass. It is empty if operations were only removed.
pub fn path_of(class: &Object<'_>, change: &Change<'_>) -> String {
    match change {
        Change::Reference { new, .. } => reference_path(class, new),
        Change::Operations { new, .. } => new.map(|site| site.path()).unwrap_or_default(),
        Change::FailureDomain(position) => {
            format!("spec.workers.machineDeployments[{position}].failureDomain")
        }
    }
}

fn variables_read(class: &Object<'_>, roll: &Roll<'_>) -> impl Iterator<Item = String> {
    let variables = class.json().at("spec.variables").items().enumerate();
    variables
        .filter(|(_, it)| roll.reads(it.text_at("name")))
        .map(|(index, _)| format!("spec.variables[{index}]"))
}

fn reference_path(class: &Object<'_>, wanted: &Slot<'_>) -> String {
    let place = (wanted.role, wanted.part, wanted.worker_class);
    let slot = slots(Located::root(class.json()).member("spec"))
        .find(|it| (it.role, it.part, it.worker_class) == place);
    slot.and_then(|it| it.template).map(|it| it.path).unwrap_or_default()
}

fn template_id(class: &Object<'_>, slot: &Slot<'_>) -> ObjectId {
    ObjectId {
        group: split_api_version(slot.api_version).0.to_owned(),
        kind: slot.kind.to_owned(),
        namespace: class.namespace().to_owned(),
        name: slot.name.to_owned(),
    }
}

/// A JSON pointer as a finding's path.
fn dotted(pointer: &str) -> String {
    let mut path = String::new();
    for token in pointer.split('/').skip(1) {
        if token.bytes().all(|byte| byte.is_ascii_digit()) {
            path.extend(["[", token, "]"]);
        } else {
            path.extend([if path.is_empty() { "" } else { "." }, token]);
        }
    }
    path
}
