//! The API server deletes a CRD's objects along with it, and calls no webhook for them.

use kit::{Kind, Object, Query, Read, Review};
use shapes::capi::operator::PROVIDER_KINDS;
use shapes::capi::{self, ALL_CLUSTERS};
use shapes::{holders, kubermatic, lieutenant};

use crate::referrers::{self, DEPLOYMENTS, Defined, MACHINES, NEARBY_MACHINES, POOLS};
use crate::{HOLDS_OBJECTS, HOLDS_PROVIDER, STILL_NAMED, holder, remedy};

pub const fn names(kind: Kind) -> Read {
    Read::list_all(kind, Read::METADATA)
}

/// The kinds whose deletion destroys machines or data.
pub const VITAL: [Read; 13] = [
    ALL_CLUSTERS,
    MACHINES,
    names(capi::MACHINE_SET),
    DEPLOYMENTS,
    POOLS,
    names(kubermatic::MACHINE),
    names(kubermatic::MACHINE_SET),
    names(kubermatic::MACHINE_DEPLOYMENT),
    names(kubermatic::CLUSTER),
    names(kubermatic::SEED),
    names(lieutenant::TENANT),
    names(lieutenant::CLUSTER),
    names(lieutenant::GIT_REPO),
];

pub fn check(review: &Review<'_>) {
    let defined = Defined::by(&review.object());
    let is_defined = |kind: &Kind| kind.is(defined.group, defined.kind);
    if let Some(read) = VITAL.iter().find(|read| is_defined(&read.kind)) {
        for object in objects(review, read) {
            let problem = format!("{object} would be deleted with this CRD, past every other guard");
            review.report(HOLDS_OBJECTS.fault("", problem, remedy(&object)).blocked_by(&object));
        }
    } else if let Some((kind, _)) = PROVIDER_KINDS.iter().find(|(kind, _)| is_defined(kind)) {
        check_providers(review, &names(*kind));
    } else if let Some(kind) = holders::KINDS.iter().find(|kind| is_defined(&kind.read.kind)) {
        holder::check(review, kind);
    } else {
        for (referrer, field) in referrers::naming(review, &[defined]) {
            let problem = format!(
                "{referrer} names this kind ({}), and without it could be neither reconciled nor deleted",
                field.path()
            );
            review.report(STILL_NAMED.fault("", problem, remedy(&referrer)).blocked_by(&referrer));
        }
    }
}

fn objects<'a>(review: &Review<'a>, read: &Read) -> Vec<Object<'a>> {
    let cluster = (*read == MACHINES).then(|| review.listed(Query::all(&ALL_CLUSTERS)).next()).flatten();
    let nearby = cluster.map(|cluster| Query::all(&NEARBY_MACHINES).in_namespace(cluster.namespace()));
    let queries = nearby.into_iter().chain([Query::all(read)]);
    queries
        .map(|query| review.blockers_where(query, |_| true))
        .find(|objects| !objects.is_empty())
        .unwrap_or_default()
}

fn check_providers(review: &Review<'_>, read: &Read) {
    let providers = review.blockers_where(Query::all(read), |_| true);
    if providers.is_empty() {
        return;
    }
    let Some(cluster) = objects(review, &ALL_CLUSTERS).into_iter().next() else { return };
    for provider in providers {
        let problem =
            format!("{provider} would be deleted with this CRD, and uninstalled while {cluster} exists");
        review.report(HOLDS_PROVIDER.fault("", problem, remedy(&cluster)).blocked_by(&provider));
    }
}
