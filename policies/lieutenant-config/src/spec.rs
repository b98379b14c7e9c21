//! The faults of a Cluster's or Tenant's spec, whether it is an object's own or a template for others.

use kit::text::quoted;
use kit::{Fault, Field, Object, Review};
use shapes::lieutenant::{is_bad_lifetime, template_faults};

use crate::{BAD_LIFETIME, BROKEN_TEMPLATE, variables};

pub fn of_cluster(spec: Field<'_>, is_template: bool) -> Vec<Fault> {
    let mut faults = variables::broken(spec.key("gitRepoTemplate"), "cluster");
    let field = spec.key("tokenLifeTime");
    let lifetime = field.text();
    if !(is_template && lifetime.contains("{{")) && is_bad_lifetime(lifetime) {
        let problem =
            format!("{} is not a Go duration, so the Cluster would get no bootstrap token", quoted(lifetime));
        let remedy = "Use the units h, m and s: a week is 168h.";
        faults.push(BAD_LIFETIME.fault(field, problem, remedy).identified_by(lifetime));
    }
    faults
}

/// Of a Tenant or a TenantTemplate.
pub fn of_tenant<'a>(review: &Review<'a>, tenant: Object<'a>) -> Vec<Fault> {
    let template = tenant.at("spec.clusterTemplate");
    let broken = template_faults(template).into_iter().map(|(field, fault)| {
        let problem = format!(
            "this does not render: {fault}; that stops every reconcile and deletion of the Tenant's Clusters"
        );
        let remedy = "Use only Go's built-in functions, and Go's field names such as .Name and .Spec.Facts.";
        let line = u32::try_from(fault.line).unwrap_or(1);
        BROKEN_TEMPLATE.fault(field, problem, remedy).on_line(line).distinguished_by(&fault.message)
    });
    broken
        .chain(of_cluster(template, true))
        .chain(variables::broken(tenant.at("spec.gitRepoTemplate"), "tenant"))
        .chain(variables::pipeline_conflicts(review, tenant))
        .collect()
}
