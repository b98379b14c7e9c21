//! Checks what a reference names. Cluster API's webhooks check only that it is set.

mod cluster;

use kit::{Condition, Field, Object, Policy, Review, Rule, Watch};
use shapes::capi::{
    CLUSTER, CLUSTER_CLASS, CLUSTER_REFERENCES, CLUSTERS, MACHINE, MACHINE_DEPLOYMENT, MACHINE_POOL,
    MACHINE_REFERENCES, MACHINE_SET, POOL_REFERENCES, Reference,
};

pub static POLICY: Policy = Policy {
    name: "wrong-reference",
    summary: "Refuses a reference to another Cluster's infrastructure or control plane, or to the wrong sort of kind.",
    watches: || {
        vec![Watch::writes(&[CLUSTER, CLUSTER_CLASS, MACHINE, MACHINE_SET, MACHINE_DEPLOYMENT, MACHINE_POOL])]
    },
    reads: || vec![CLUSTERS, cluster::DEFINED_KIND],
    rules: &[
        PART_TAKEN,
        PART_LEAVING,
        PART_HANDED_OVER,
        TEMPLATE_AS_PART,
        TEMPLATE_IN_MANAGED_POOL,
        ONE_TEMPLATE_TWICE,
        PART_AS_TEMPLATE,
        UNKNOWN_KIND,
    ],
    conditions: || {
        let expression = "!(request.kind.kind in ['Machine', 'MachineSet']) || !has(object.metadata.ownerReferences) \
                          || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)";
        vec![Condition { name: "not-owned-by-a-controller", expression: expression.to_owned() }]
    },
    check,
    ..Policy::BASE
};

const PART_TAKEN: Rule = Rule::deny(
    "part-of-another-cluster",
    "A Cluster names infrastructure or a control plane that another live Cluster names.",
);
const PART_LEAVING: Rule = Rule::warn(
    "part-of-terminating-cluster",
    "A Cluster names infrastructure or a control plane that will be deleted with another Cluster.",
);
const PART_HANDED_OVER: Rule = Rule::warn(
    "part-may-be-handed-over",
    "A Cluster names infrastructure or a control plane that another Cluster names but has not brought up, and one tool applies both.",
);
const TEMPLATE_AS_PART: Rule = Rule::deny(
    "template-as-part",
    "A Cluster, Machine or MachinePool names a template where it needs an object of its own.",
);
const TEMPLATE_IN_MANAGED_POOL: Rule = Rule::warn(
    "template-in-managed-pool",
    "A MachinePool that the cloud manages, and that may need no bootstrap data, names a bootstrap template.",
);
const ONE_TEMPLATE_TWICE: Rule = Rule::deny(
    "one-template-in-both-roles",
    "A ClusterClass names one template as both its control plane and its infrastructure.",
);
const PART_AS_TEMPLATE: Rule =
    Rule::warn("part-as-template", "A MachineDeployment or MachineSet names a kind that is not a template.");
const UNKNOWN_KIND: Rule =
    Rule::warn("kind-not-installed", "A Cluster names a kind that no CustomResourceDefinition provides.");

const TEMPLATE: &str = "Template";

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&CLUSTER) {
        check_parts(review, &CLUSTER_REFERENCES);
        cluster::check(review);
    } else if object.is(&CLUSTER_CLASS) {
        check_class(review);
    } else if object.is(&MACHINE_POOL) {
        check_parts(review, needed(&object, &POOL_REFERENCES, "spec.template.spec.bootstrap.dataSecretName"));
    } else if object.is(&MACHINE_DEPLOYMENT) {
        check_templates(review);
    } else if review.is_or_was(|copy| copy.controller().is_some()) {
        // An object with a controller only copies its owner's fault, and that controller would retry a refusal for
        // ever.
    } else if object.is(&MACHINE_SET) {
        check_templates(review);
    } else {
        check_parts(review, needed(&object, &MACHINE_REFERENCES, "spec.bootstrap.dataSecretName"));
    }
}

/// Returns the references that the controller waits for. It ignores the bootstrap one once there is bootstrap data.
fn needed<'p>(object: &Object<'_>, paths: &'p [&'static str; 2], data: &'static str) -> &'p [&'static str] {
    let [infrastructure, _] = paths;
    if object.at(data).text().is_empty() { paths } else { std::slice::from_ref(infrastructure) }
}

/// Returns the references at those of the paths that are set.
fn references<'a>(
    object: Object<'a>,
    paths: &[&'static str],
) -> impl Iterator<Item = (Field<'a>, Reference<'a>)> {
    paths.iter().filter_map(move |path| Some((object.at(path), Reference::read(object.at(path))?)))
}

fn check_parts(review: &Review<'_>, paths: &[&'static str]) {
    let [infrastructure, bootstrap] = POOL_REFERENCES;
    let is_managed = review
        .object()
        .json()
        .at(infrastructure)
        .get("kind")
        .as_str()
        .is_some_and(|it| it.contains("Managed"));
    for (field, part) in references(review.object(), paths).filter(|(_, it)| it.kind.ends_with(TEMPLATE)) {
        let problem = format!(
            "{} is a template, which never becomes ready and would be deleted with this {}",
            part.describe(),
            review.object().kind()
        );
        let remedy = "Name an object of its own, of the kind without `Template`.";
        let is_of_pool = field.path() == bootstrap;
        let rule = if is_managed && is_of_pool { &TEMPLATE_IN_MANAGED_POOL } else { &TEMPLATE_AS_PART };
        let mut fault = rule.fault(field.key("kind"), problem, remedy).distinguished_by(&part.describe());
        if is_of_pool {
            fault = fault.rests_on_own([infrastructure, ".kind"].concat());
        }
        review.report(fault);
    }
}

fn check_templates(review: &Review<'_>) {
    let parts = references(review.object(), &POOL_REFERENCES).filter(|(_, it)| !it.kind.ends_with(TEMPLATE));
    for (field, part) in parts {
        let problem = format!(
            "{} is not a template, so each Machine would get an empty copy, or none",
            part.describe()
        );
        let fault =
            PART_AS_TEMPLATE.fault(field.key("kind"), problem, "Name a kind that ends in `Template`.");
        review.report(fault.distinguished_by(part.kind));
    }
}

fn check_class(review: &Review<'_>) {
    let template = |paths| references(review.object(), paths).next();
    let control_plane = template(&["spec.controlPlane.templateRef", "spec.controlPlane.ref"]);
    let infrastructure = template(&["spec.infrastructure.templateRef", "spec.infrastructure.ref"]);
    if let (Some((other_field, other)), Some((field, shared))) = (control_plane, infrastructure)
        && shared == other
    {
        let problem = format!(
            "{} is the control plane's template too; each role gets its own copy, so each Cluster would have two",
            shared.describe()
        );
        let remedy = "Name the provider's infrastructure template, such as that of its managed cluster.";
        review.report(ONE_TEMPLATE_TWICE.fault(field, problem, remedy).rests_on_own(other_field));
    }
}
