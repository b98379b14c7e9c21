//! A Lieutenant Tenant's `clusterTemplate`, each string of which the operator renders as a Go template.

use std::collections::VecDeque;

use gotemplate::types::{self, ANY, Type};
use gotemplate::{Checker, Data, Dialect, Fault};
use kit::{Field, json};

/// Deeper than the schema goes; the API server prunes the rest.
const MAX_DEPTH: usize = 8;

/// These have string types of their own, which the operator does not render.
const ENUMS: [&str; 3] = ["creationPolicy", "deletionPolicy", "repoType"];

/// What a template can name on a Cluster or Tenant: Go's field names, and the methods without arguments.
/// Nothing is said of what they hold, so that a field which a later operator adds to a spec passes.
macro_rules! resource {
    ($name:literal, $($more:expr),*) => {
        resource!($name, [$($more),*],
            TypeMeta Kind APIVersion ObjectMeta Name GenerateName Namespace SelfLink UID ResourceVersion
            Generation CreationTimestamp DeletionTimestamp DeletionGracePeriodSeconds Labels Annotations
            OwnerReferences Finalizers ManagedFields Spec Status
            GetName GetGenerateName GetNamespace GetSelfLink GetUID GetResourceVersion GetGeneration
            GetCreationTimestamp GetDeletionTimestamp GetDeletionGracePeriodSeconds GetLabels GetAnnotations
            GetOwnerReferences GetFinalizers GetManagedFields GetObjectMeta GetObjectKind GroupVersionKind
            DeepCopy DeepCopyObject GetMeta GetSpec GetStatus GetDisplayName GetGitTemplate GetTenantRef
            GetCreationPolicy GetDeletionPolicy)
    };
    ($name:literal, [$($more:expr),*], $($field:ident)*) => {
        Type::structure($name, &[$(types::Field::new(stringify!($field), &ANY),)* $($more),*])
    };
}

static TENANT: Type = resource!(
    "the Tenant",
    types::Field::new("GetCompilePipelineSpec", &ANY),
    types::Field::new("GetCompilePipelineStatus", &ANY)
);
static CLUSTER: Type = resource!(
    "the Cluster",
    types::Field::new("Tenant", &TENANT),
    types::Field::new("Cluster", &ANY),
    types::Field::new("GetEnableCompilePipeline", &ANY)
);

/// Each fault, with the string that has it.
pub fn faults(cluster_template: Field<'_>) -> Vec<(Field<'_>, Fault)> {
    let mut checker = Checker::new(Dialect::BUILTINS, Data::of(&CLUSTER));
    let mut faults = Vec::new();
    let mut unread: VecDeque<_> = rendered_members(cluster_template).map(|member| (member, 1)).collect();
    while let Some(((key, field), depth)) = unread.pop_front() {
        let deeper = |entry| (entry, depth + 1);
        match field.json().value_type() {
            json::Type::String if field.text().contains("{{") => {
                faults.extend(checker.check(field.text()).into_iter().map(|fault| (field, fault)));
            }
            _ if depth == MAX_DEPTH => {}
            json::Type::Map if (key, depth) == ("gitRepoTemplate", 1) => {
                unread.extend(rendered_members(field).map(deeper))
            }
            json::Type::Map => unread.extend(field.members().map(deeper)),
            json::Type::List => unread.extend(field.items().map(|item| deeper(("", item)))),
            _ => {}
        }
    }
    faults
}

fn rendered_members(spec: Field<'_>) -> impl Iterator<Item = (&str, Field<'_>)> {
    spec.members().filter(|(key, _)| !ENUMS.contains(key))
}
