//! A file has one key twice in a map, usually because a `-` or a `---` is missing or a line was added beside its namesake.

use kit::{Cause, Rule};

use super::faults::Faults;
use crate::input::Name;
use crate::input::fields::is_cluster;
use crate::model::Step;
use crate::model::clusters::is_holder;

pub const REPEATED_KEY: Rule = Rule::warn(
    "repeated-key",
    "A map in a cluster's manifest has the same key twice, with different values.",
);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (new, old) in &step.change.writes {
        let Some(path) = new.repeated_key.as_deref() else { continue };
        let object = new.json();
        let is_ours =
            Name::of(object).group.ends_with("cluster.x-k8s.io") || is_cluster(object) || is_holder(object);
        // If two objects have run together, the one that is lost may be of any kind.
        let joins_objects = ["apiVersion", "kind", "metadata"].contains(&path);
        if !(is_ours || joins_objects) || old.is_some_and(|old| old.repeated_key.is_some()) {
            continue;
        }
        let problem = "this key is also set earlier in the same map. Kustomize and Flux refuse such a file, and other \
                       tools drop the earlier value";
        let remedy = match joins_objects {
            true => "If these are two objects, put a line with `---` between them.",
            false => {
                "Remove one of the two. If they belong to different items of a list, start the second item with `-`."
            }
        };
        faults.report(new, REPEATED_KEY.fault(path, problem, remedy).caused_by(Cause::Structure));
    }
}
