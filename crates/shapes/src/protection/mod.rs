//! The marks (labels and annotations) that protect a Cluster, its holders and its pools from deletion.

pub mod pools;

use kit::{Fault, NAMESPACE, Object, Read, Review, SKIP_ANNOTATION};

use crate::{capi, clusters};

pub const LABEL: &str = "bulkhead/protect";
/// The one value of [`LABEL`] that does not protect.
pub const LIFTED: &str = "false";
/// Giant Swarm's label, which protects with any value.
pub const FOREIGN_LABEL: &str = "giantswarm.io/prevent-deletion";
/// Kubermatic's annotation, which protects with any value.
pub const FOREIGN_ANNOTATION: &str = "policy.k8c.io/prevent-deletion";

pub const POLICY_NAME: &str = "protected-cluster";
pub const RULE_ID: &str = "deletion-of-protected";

/// The Namespaces that have [`LABEL`].
pub const NAMESPACES: Read = Read::list_all(NAMESPACE, Read::METADATA).with_label(LABEL);

#[derive(Clone, Copy)]
pub enum Mark<'a> {
    Label,
    /// The label is inherited from this Namespace.
    Inherited(Object<'a>),
    ForeignLabel,
    ForeignAnnotation,
}

pub fn has_protecting_label(object: &Object<'_>) -> bool {
    object.label(LABEL).is_some_and(|value| value != LIFTED)
}

/// The marks on the object itself that protect it.
pub fn own_marks<'a>(object: &Object<'_>) -> Vec<Mark<'a>> {
    let marks = [
        has_protecting_label(object).then_some(Mark::Label),
        object.label(FOREIGN_LABEL).map(|_| Mark::ForeignLabel),
        object.annotation(FOREIGN_ANNOTATION).map(|_| Mark::ForeignAnnotation),
    ];
    marks.into_iter().flatten().collect()
}

/// Whether the Cluster inherits protection from its Namespace. A Cluster that never came up inherits no protection.
pub fn follows_its_namespace(review: &Review<'_>, cluster: &Object<'_>) -> bool {
    cluster.is(&capi::CLUSTER) && cluster.label(LABEL).is_none() && clusters::is_initialized(review, cluster)
}

/// Whether the Cluster is live, and its skip annotation does not turn protection off.
pub fn can_be_protected(review: &Review<'_>, cluster: &Object<'_>) -> bool {
    clusters::is_live(cluster) && !review.is_skipped_by(cluster, &[POLICY_NAME, RULE_ID])
}

/// The marks that a Cluster has or inherits. `namespace` looks up its Namespace, and is called only if that matters.
pub fn marks_of_cluster<'a>(
    review: &Review<'a>,
    cluster: &Object<'_>,
    namespace: impl FnOnce() -> Option<Object<'a>>,
) -> Vec<Mark<'a>> {
    let namespace = follows_its_namespace(review, cluster).then(namespace).flatten();
    namespace
        .filter(has_protecting_label)
        .map(Mark::Inherited)
        .into_iter()
        .chain(own_marks(cluster))
        .collect()
}

/// [`marks_of_cluster`] with the Namespace as it is now.
pub fn current_marks<'a>(review: &Review<'a>, cluster: &Object<'_>) -> Vec<Mark<'a>> {
    marks_of_cluster(review, cluster, || review.get_beside(cluster, &NAMESPACES, cluster.namespace()).found())
}

impl Mark<'_> {
    /// Names the mark for a message, such as `the label bulkhead/protect`.
    pub fn describe(&self) -> String {
        match self {
            Self::Label => ["the label ", LABEL].concat(),
            Self::Inherited(namespace) => format!("the label {LABEL} on {namespace}"),
            Self::ForeignLabel => ["the label ", FOREIGN_LABEL].concat(),
            Self::ForeignAnnotation => ["the annotation ", FOREIGN_ANNOTATION].concat(),
        }
    }

    /// An imperative clause that says how to remove this protection.
    pub fn lifting(&self) -> String {
        match self {
            Self::Label | Self::Inherited(_) => format!("label it {LABEL}={LIFTED}"),
            Self::ForeignLabel | Self::ForeignAnnotation => ["remove ", &self.describe()].concat(),
        }
    }

    /// Records the fields that could remove this mark from the object as grounds of the fault.
    pub fn ground(&self, fault: Fault, object: &Object<'_>) -> Fault {
        let label = |of: &Object<'_>| of.at("metadata.labels").key(LABEL).path();
        let fault = fault.rests_on(object, object.at("metadata.annotations").key(SKIP_ANNOTATION));
        match self {
            Self::Label => fault.rests_on(object, label(object)),
            Self::Inherited(namespace) => fault
                .rests_on(namespace, label(namespace))
                .rests_on_name_of(namespace)
                .rests_on(object, "metadata.namespace"),
            Self::ForeignLabel | Self::ForeignAnnotation => fault,
        }
    }
}
