//! Removing a provider stops its controller but keeps its CRDs, so installing it again undoes the harm.

use kit::{DEFINITION, Key, Object, Query, Read, Review};
use shapes::capi::ALL_CLUSTERS;
use shapes::capi::operator::{CORE_PROVIDER, PROVIDER_LABEL};

use crate::PROVIDER_NEEDED;
use crate::referrers::{self, Defined};

pub const LABELLED_DEFINITIONS: Read =
    Read::list_all(DEFINITION, &["spec.group", "spec.names.kind"]).with_label(PROVIDER_LABEL);

/// `label` is the provider's value of [`PROVIDER_LABEL`].
pub fn check(review: &Review<'_>, label: &str) {
    for user in users(review, label) {
        let problem =
            format!("{user} needs this provider, and without it could be neither changed nor deleted");
        let remedy = "Unless you are installing it again, delete or move the clusters first.";
        review.report(PROVIDER_NEEDED.fault("", problem, remedy).blocked_by(&user));
    }
}

fn users<'a>(review: &Review<'a>, label: &str) -> Vec<Object<'a>> {
    if label == CORE_PROVIDER {
        return review.blockers_where(Query::all(&ALL_CLUSTERS), |_| true);
    }
    let definitions =
        review.listed(Query::all(&LABELLED_DEFINITIONS).having(Key::Label(PROVIDER_LABEL), label));
    let defined: Vec<_> = definitions.map(|definition| Defined::by(&definition)).collect();
    referrers::naming(review, &defined).into_iter().map(|(referrer, _)| referrer).collect()
}
