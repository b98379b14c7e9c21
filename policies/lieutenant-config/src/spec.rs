//! The faults of a Cluster's or Tenant's spec, whether it is an object's own or a template for others.

use kit::text::quoted;
use kit::{Fault, Field, Object, Review};
use shapes::lieutenant::is_bad_lifetime;
use templating::{Grader, Wording, cluster_template};

use crate::{BAD_LIFETIME, BROKEN_TEMPLATE, variables};

const LIFETIME: &str = "tokenLifeTime";

pub fn of_cluster(spec: Field<'_>, is_template: bool) -> Vec<Fault> {
    let mut faults = variables::broken(spec.key("gitRepoTemplate"), "cluster");
    let lifetime = spec.key(LIFETIME);
    if !(is_template && lifetime.text().contains("{{")) {
        faults.extend(bad_lifetime(lifetime));
    }
    faults
}

fn bad_lifetime(field: Field<'_>) -> Option<Fault> {
    let lifetime = Some(field.text()).filter(|lifetime| is_bad_lifetime(lifetime))?;
    let problem =
        format!("{} is not a Go duration, so the Cluster would get no bootstrap token", quoted(lifetime));
    let remedy = "Use the units h, m and s: a week is 168h.";
    Some(BAD_LIFETIME.fault(field, problem, remedy).identified_by(lifetime))
}

/// The faults that a Cluster may take over when the operator merges its Tenant's template into it.
pub fn of_merge(template: Field<'_>, old: Field<'_>, new: Field<'_>) -> Vec<Fault> {
    let mut faults = of_cluster(template, true);
    // A lifetime is rendered first, and fills only an empty one. By then the token has been made.
    if template.key(LIFETIME).text().contains("{{") && old.key(LIFETIME).text().is_empty() {
        faults.extend(bad_lifetime(new.key(LIFETIME)));
    }
    faults
}

/// Of a Tenant or a TenantTemplate.
pub fn of_tenant<'a>(review: &Review<'a>, tenant: Object<'a>) -> Vec<Fault> {
    let template = tenant.at("spec.clusterTemplate");
    let mut grader = Grader::new(review);
    let remedy = "Use only Go's built-in functions, and Go's field names such as .Name and .Spec.Facts.";
    let broken = cluster_template::faults(template).into_iter().filter_map(|(field, fault)| {
        let wording = Wording {
            identity: &field.path_without_indices(),
            audience: "Clusters",
            consequence: "; that stops every reconcile and deletion of the Tenant's Clusters",
            ..Wording::of(field, &BROKEN_TEMPLATE, remedy)
        };
        grader.grade(&fault, &wording)
    });
    broken
        .chain(of_cluster(template, true))
        .chain(variables::broken(tenant.at("spec.gitRepoTemplate"), "tenant"))
        .chain(variables::pipeline_conflicts(review, tenant))
        .collect()
}
