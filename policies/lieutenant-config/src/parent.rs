//! The parent from which the operator fills an object's empty fields: a Cluster's Tenant, or a Tenant's TenantTemplate.

use kit::{Answer, Fault, Field, Object, Review};
use shapes::lieutenant::{CLUSTER, TENANT, TENANT_NAME, TENANTS, is_managed};
use shapes::same_commit;

use crate::{DEFAULT_TEMPLATE, TENANT_TEMPLATES};

/// Where a Tenant or TenantTemplate has the repository settings for Clusters.
pub const CLUSTER_REPOSITORY: &str = "spec.clusterTemplate.gitRepoTemplate";

pub fn of<'a>(review: &Review<'a>, object: &Object<'a>) -> Answer<Object<'a>> {
    if object.is(&CLUSTER) {
        review.get(&TENANTS, object.namespace(), object.at(TENANT_NAME).text())
    } else if object.is(&TENANT) {
        review.get(&TENANT_TEMPLATES, object.namespace(), DEFAULT_TEMPLATE)
    } else {
        Answer::Unavailable
    }
}

/// The field that says whether a repository is managed.
pub fn repository_type(repository: Field<'_>) -> Field<'_> {
    repository.key("repoType")
}

/// Drops faults that do no harm in an unmanaged repository, if the repository is unmanaged or will inherit that.
/// `inherited` is where the parent has the settings that fill `repository`.
pub fn unless_unmanaged<'a>(
    review: &Review<'a>,
    object: &Object<'a>,
    repository: Field<'a>,
    inherited: &'static str,
    faults: Vec<Fault>,
) -> Vec<Fault> {
    if faults.is_empty() || !is_managed(repository) {
        return Vec::new();
    }
    let faults = faults.into_iter().map(|fault| fault.rests_on_own(repository_type(repository)));
    if !repository_type(repository).text().is_empty() {
        return faults.collect();
    }
    match of(review, object) {
        Answer::Found(parent) if is_managed(parent.at(inherited)) => {
            let faults = faults.map(|fault| fault.rests_on(&parent, repository_type(parent.at(inherited))));
            faults.map(|fault| same_commit::allow_if_changed_next(review, fault, &parent)).collect()
        }
        Answer::Absent if object.is(&CLUSTER) => faults
            .map(|fault| {
                same_commit::allow_if_created_next(
                    review,
                    fault
                        .rests_on_own(TENANT_NAME)
                        .rests_on_absence_of(TENANT.id(object.namespace(), object.at(TENANT_NAME).text())),
                    "a Tenant that makes the repository unmanaged",
                )
            })
            .collect(),
        Answer::Absent | Answer::Unavailable => faults.collect(),
        Answer::Found(_) | Answer::Failed(_) => Vec::new(),
    }
}
