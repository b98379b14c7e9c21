//! Checks that the selector of a MachineDeployment or MachineSet matches the Machines that it creates.

mod overlap;
mod selector;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use kit::text::{quoted, shown};
use kit::{Fault, Object, Policy, Read, Review, Rule, Watch};
use selector::Selector;
use shapes::capi::{DEPLOYMENT_NAME_LABEL, MACHINE_DEPLOYMENT, MACHINE_SET};

pub static POLICY: Policy = Policy {
    name: "runaway-selector",
    summary: "Refuses a selector with which a MachineDeployment or MachineSet would make Machines without end.",
    watches: || vec![Watch::writes(&[MACHINE_DEPLOYMENT, MACHINE_SET])],
    reads: || vec![DEPLOYMENTS],
    rules: &[UNSUPPORTED_EXPRESSION, MISSES_OWN_MACHINES, OVERLAP],
    check,
    ..Policy::BASE
};

const DEPLOYMENTS: Read = Read::list_per_namespace(
    MACHINE_DEPLOYMENT,
    &["spec.clusterName", "spec.selector", "spec.template.metadata.labels"],
);

const UNSUPPORTED_EXPRESSION: Rule = Rule::deny(
    "unsupported-selector-expression",
    "A selector has a `matchExpressions` entry that is anything but `In` with one value.",
);
const MISSES_OWN_MACHINES: Rule = Rule::deny(
    "selector-misses-own-machines",
    "The selector wants a `deployment-name` or `set-name` that the controller will not give its Machines.",
);
const OVERLAP: Rule = Rule::warn(
    "selectors-overlap",
    "Of two MachineDeployments in one Cluster, one selects the other's Machines.",
);

const SET_NAME_LABEL: &str = "cluster.x-k8s.io/set-name";

fn check(review: &Review<'_>) {
    let object = review.object();
    // A MachineSet copies its MachineDeployment's selector, so refusing it would only stall the MachineDeployment.
    if review.is_or_was(|set| set.controller().is_some_and(|owner| owner.is(&MACHINE_DEPLOYMENT))) {
        return;
    }
    let selector = Selector::of(&object);
    let unsupported = selector.unsupported.iter().map(|expression| {
        let problem = "the controller can flatten only In with one value, so it could neither run nor delete this object";
        let fault = UNSUPPORTED_EXPRESSION.fault(*expression, problem, "Use matchLabels.");
        fault.identified_by(expression.key("key").text())
    });
    let faults: Vec<_> = unsupported.chain(blind_spots(&object, &selector)).collect();
    if faults.is_empty() && object.is(&MACHINE_DEPLOYMENT) && !selector.terms.is_empty() {
        overlap::check(review, &object, &selector);
    }
    faults.into_iter().for_each(|fault| review.report(fault));
}

/// The terms on labels that the controller overwrites with something else.
fn blind_spots(object: &Object<'_>, selector: &Selector<'_>) -> Vec<Fault> {
    let is_set = object.is(&MACHINE_SET);
    let deployment = if is_set { object.label(DEPLOYMENT_NAME_LABEL) } else { Some(object.name()) };
    let set = is_set.then(|| label_value(object.name()));
    let fault = |term: &selector::Term<'_>| {
        let given = match term.key {
            DEPLOYMENT_NAME_LABEL => Some(deployment?),
            SET_NAME_LABEL => set.as_deref(),
            _ => return None,
        };
        let (actual, remedy) = match given {
            Some(given) if given == term.value => return None,
            Some(given) => {
                (quoted(given), format!("Make it {} here and in the template's labels.", quoted(given)))
            }
            None => (
                "the name of each MachineSet".to_owned(),
                "Remove it here and from the template's labels.".to_owned(),
            ),
        };
        let problem = format!(
            "this selects {}={}, but the Machines get {actual}, so they would never be counted and more would be made \
             without end",
            term.key,
            shown(term.value)
        );
        let fault = MISSES_OWN_MACHINES.fault(term.field, problem, remedy).identified_by(term.key);
        Some(match given {
            None => fault,
            Some(_) if is_set && term.key == DEPLOYMENT_NAME_LABEL => {
                fault.rests_on_own(object.at("metadata.labels").key(DEPLOYMENT_NAME_LABEL))
            }
            Some(_) => fault.rests_on_own("metadata.name"),
        })
    };
    selector.terms.iter().filter_map(fault).collect()
}

/// A name as Cluster API puts it in a label: hashed with FNV-1a if it is too long for one.
fn label_value(name: &str) -> String {
    if name.len() <= 63 {
        return name.to_owned();
    }
    let hash =
        name.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("hash_{}_z", BASE64_URL_SAFE_NO_PAD.encode(hash.to_be_bytes()))
}
