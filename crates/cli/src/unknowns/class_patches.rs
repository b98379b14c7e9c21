//! Decides whether a fault in a ClusterClass's patches or variables holds for any values of the unknowns.

use kit::json::{Document, Json};
use kit::unfilled::{has_braced_variable, is_unknown, is_unknown_template, may_hold_unknown};
use kit::{ClassCause, ClassFault, split_api_version};
use topology::{Budget, Class, Cluster, Issue, Slot, Trial};

use super::masks::{STEPS, masked_class, masked_cluster_inputs};
use super::objects::{Objects, Subject};
use super::values::{holds_unknown, is_unknown_at, is_unknown_text};
use crate::input::Name;
use crate::input::fields::follow;

pub fn rests_on_variable(cause: &ClassCause, subject: Subject<'_>, objects: &dyn Objects) -> bool {
    let class_name = Name::from(&cause.class);
    let class_file = subject.find(objects, class_name);
    if class_file.is_some_and(|class| may_hold_unknown(class.source()) && is_class_unfilled(cause, class)) {
        return true;
    }
    let Some(cluster_name) = cause.cluster.as_ref().map(Name::from) else { return false };
    let files = [class_file, subject.find(objects, cluster_name)];
    if !files.iter().flatten().any(|file| may_hold_unknown(file.source())) {
        return false;
    }
    let [class_file, cluster_file] = files;
    let class = class_file.or_else(|| objects.in_cluster(class_name, None));
    let cluster = cluster_file.or_else(|| objects.in_cluster(cluster_name, None));
    let Some((class, cluster)) = class.zip(cluster) else { return false };
    let masks = [class_file.and_then(masked_class), cluster_file.and_then(masked_cluster_inputs)];
    let may_become_yaml = cause.sort == ClassFault::NotYaml;
    let [masked_class, masked_cluster] = masks.each_ref().map(|mask| mask.as_ref().map(Document::root));
    (may_become_yaml || masks.iter().any(Option::is_some))
        && !recurs(cause, masked_class.unwrap_or(class), masked_cluster.unwrap_or(cluster), objects)
}

/// Whether the Cluster still has the fault when everything that is yet to be filled in is treated as unknown.
fn recurs(cause: &ClassCause, class: Json<'_>, cluster: Json<'_>, objects: &dyn Objects) -> bool {
    let Name { namespace, name, .. } = Name::of(cluster);
    let (class, budget) = (Class::read(class), &mut Budget::of(STEPS));
    let inputs = Cluster { spec: cluster.get("spec"), namespace, name };
    let templates = |slot: &Slot<'_>| {
        let (group, namespace) = (split_api_version(slot.api_version).0, cause.class.namespace.as_str());
        let name = Name { group, kind: slot.kind, namespace, name: slot.name };
        objects.in_files(cluster, name).or_else(|| objects.in_cluster(name, Some(slot.api_version)))
    };
    let is_it = |issue: &Issue<'_>| {
        issue.sort == cause.sort
            && issue.is_failure() == cause.is_failure
            && !issue.has_unfilled_output
            && issue.path() == cause.subject
    };
    match class.targets(inputs, budget) {
        Ok(targets) => targets
            .iter()
            .any(|target| topology::render(&class, target, &templates, budget).issues.iter().any(is_it)),
        Err(refusal) if cause.sort == ClassFault::VariableRefused => refusal.variable() == cause.subject,
        // An update of the ClusterClass may both refuse a variable and break a patch, and a trial goes on past the
        // refusal.
        Err(_) => {
            let outcome = Trial::of_everything(&class, budget).run(inputs, &templates, budget);
            outcome.failures.iter().any(|failure| is_it(&failure.issue))
        }
    }
}

/// Whether unknowns in the ClusterClass alone put the fault in doubt, for any Cluster.
fn is_class_unfilled(cause: &ClassCause, class: Json<'_>) -> bool {
    let open = OpenVariables::of(class);
    if cause.sort == ClassFault::VariableRefused {
        return open.may_be_any || open.names.contains(&cause.subject.as_str());
    }
    // The path goes through a patch, and then through a definition and an operation unless it ends at `enabledIf`.
    let mut holders =
        cause.subject.match_indices(']').map(|(end, _)| follow(class, &cause.subject[..=end]).0);
    let (patch, operation) =
        (holders.next().unwrap_or(Json::MISSING), holders.nth(1).unwrap_or(Json::MISSING));
    let template = follow(class, &cause.subject).0.as_str().unwrap_or_default();
    is_unknown_template(patch.text_at("enabledIf"))
        || open.may_be_read_by(patch.get("enabledIf"))
        || open.may_be_read_by(operation.get("valueFrom"))
        || is_unknown_template(template)
        || is_unknown_text(operation.get("op"))
        || cause.cluster.is_none() && is_unknown_at(class, &cause.subject)
        || match cause.sort {
            ClassFault::PathMissing => may_be_added_earlier(class, operation, &open),
            ClassFault::NotYaml => cause.cluster.is_none() && has_braced_variable(template),
            ClassFault::Expression | ClassFault::VariableRefused => false,
        }
}

/// The variables of a ClusterClass for which it is unknown whether they are optional or have other fields.
struct OpenVariables<'c> {
    names: Vec<&'c str>,
    /// Whether even the list of variables is unknown.
    may_be_any: bool,
}

impl<'c> OpenVariables<'c> {
    fn of(class: Json<'c>) -> Self {
        let variables = class.at("spec.variables");
        let paths = ["required", "schema.openAPIV3Schema.x-kubernetes-preserve-unknown-fields"];
        let open =
            variables.items().filter(|variable| paths.iter().any(|path| is_unknown_at(*variable, path)));
        Self {
            names: open.map(|variable| variable.text_at("name")).collect(),
            may_be_any: is_unknown_text(variables) || variables.items().any(|it| is_unknown_at(it, "name")),
        }
    }

    /// `reader` is an `enabledIf` or a `valueFrom`. It is taken to read each variable whose name is in its text.
    fn may_be_read_by(&self, reader: Json<'_>) -> bool {
        reader.exists() && (self.may_be_any || self.names.iter().any(|name| reader.source().contains(name)))
    }
}

/// Whether an earlier operation may create the failing operation's path, once its unknowns are filled in.
fn may_be_added_earlier(class: Json<'_>, failing: Json<'_>, open: &OpenVariables<'_>) -> bool {
    let needed = failing.text_at("path");
    for patch in class.at("spec.patches").items() {
        if [patch, patch.get("definitions"), patch.get("external")].into_iter().any(is_unknown_text) {
            return true;
        }
        for definition in patch.get("definitions").items() {
            let operations = definition.get("jsonPatches");
            if is_unknown_text(definition) || is_unknown_text(operations) {
                return true;
            }
            let may_run = is_unknown_template(patch.text_at("enabledIf"))
                || open.may_be_read_by(patch.get("enabledIf"))
                || holds_unknown(definition.get("selector"));
            for operation in operations.items() {
                if std::ptr::eq(operation.source(), failing.source()) {
                    return false;
                }
                let path = operation.text_at("path");
                let has_unknown_value = holds_unknown(operation)
                    || open.may_be_read_by(operation.get("valueFrom"))
                    || is_unknown_template(operation.text_at("valueFrom.template"));
                if is_unknown_text(operation)
                    || is_unknown(path)
                    || needed.starts_with(path) && (may_run || has_unknown_value)
                {
                    return true;
                }
            }
        }
    }
    false
}
