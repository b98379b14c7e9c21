//! `lieutenant-deletion` does not check the namespace controller, so Lieutenant's objects must be checked here.

use kit::{Object, Read};
use shapes::lieutenant::{CLUSTER, GIT_REPO, PROTECTION, TENANT, is_protected};

use crate::{Doomed, PROTECTED_INSIDE};

pub const READS: [Read; 3] = [
    Read::list_all(CLUSTER, Read::METADATA),
    Read::list_all(TENANT, Read::METADATA),
    Read::list_all(GIT_REPO, Read::METADATA),
];

pub fn check(namespace: &Doomed<'_, '_>) {
    for read in &READS {
        for object in namespace.contents(read, |it| it.is(&CLUSTER) || is_live_and_protected(it)) {
            if is_live_and_protected(&object) {
                report_protected(namespace, &object);
            } else {
                namespace.report_cluster(
                    &object,
                    "Lieutenant cannot finish deleting it in a terminating namespace",
                );
            }
        }
    }
}

fn is_live_and_protected(object: &Object<'_>) -> bool {
    is_protected(object) && !object.is_terminating()
}

fn report_protected(namespace: &Doomed<'_, '_>, object: &Object<'_>) {
    let problem = format!(
        "{object} in {} has {PROTECTION}, but Lieutenant would remove its Vault or Git data regardless",
        namespace.title()
    );
    let remedy = "If you mean to delete it, set that annotation to \"false\", and delete the Clusters first.";
    let fault = PROTECTED_INSIDE.fault("", problem, remedy).blocked_by(object);
    // A Cluster blocks the deletion with or without the protection annotation.
    namespace.report(match object.is(&CLUSTER) {
        true => fault,
        false => fault.rests_on(object, object.at("metadata.annotations").key(PROTECTION)),
    });
}
