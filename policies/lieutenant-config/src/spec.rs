//! The faults of a Cluster's or Tenant's spec, whether it is an object's own or a template for others.

use kit::{Fault, Object, Review};
use shapes::lieutenant::REPOSITORY_TEMPLATE;
use templating::{Grader, Wording, cluster_template};

use crate::parent::{CLUSTER_REPOSITORY, unless_unmanaged};
use crate::{BROKEN_TEMPLATE, lifetime, variables};

pub fn of_cluster<'a>(review: &Review<'a>, cluster: Object<'a>) -> Vec<Fault> {
    let repository = cluster.at(REPOSITORY_TEMPLATE);
    unless_unmanaged(
        review,
        &cluster,
        repository,
        CLUSTER_REPOSITORY,
        variables::broken(repository, "cluster", &[]),
    )
}

/// The faults that a Tenant or TenantTemplate passes on to the repositories of Clusters.
pub fn of_cluster_template<'a>(review: &Review<'a>, tenant: Object<'a>) -> Vec<Fault> {
    let repository = tenant.at(CLUSTER_REPOSITORY);
    unless_unmanaged(
        review,
        &tenant,
        repository,
        CLUSTER_REPOSITORY,
        variables::broken(repository, "cluster", &[]),
    )
}

/// The faults of a Tenant's or a TenantTemplate's spec.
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
        .chain(of_cluster_template(review, tenant))
        .chain(lifetime::of_template(&tenant))
        .chain(variables::of_tenant(review, &tenant))
        .collect()
}
