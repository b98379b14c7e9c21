//! The kinds that some policy watches or reads.

use std::collections::HashMap;
use std::sync::LazyLock;

use kit::Kind;

use crate::policies::all_policies;

static KINDS: LazyLock<HashMap<(&str, &str), &Kind>> = LazyLock::new(|| {
    let mut kinds: HashMap<_, &Kind> = HashMap::new();
    for policy in all_policies() {
        let watched = policy.watches.iter().flat_map(|watch| watch.kinds);
        for kind in watched.chain(policy.reads.iter().map(|read| &read.kind)) {
            let known = kinds.entry((kind.group, kind.name)).or_insert(kind);
            if kind.versions.len() > known.versions.len() {
                *known = kind;
            }
        }
    }
    kinds
});

pub fn all() -> impl Iterator<Item = &'static Kind> {
    KINDS.values().copied()
}

pub fn find(group: &str, name: &str) -> Option<&'static Kind> {
    let kinds: &HashMap<(&str, &str), &'static Kind> = &KINDS;
    kinds.get(&(group, name)).copied()
}

/// Such as `secrets` or `clusters.cluster.x-k8s.io`, as kubectl and Velero name it.
pub fn resource_name(kind: &Kind) -> String {
    if kind.group.is_empty() { kind.plural.to_owned() } else { format!("{}.{}", kind.plural, kind.group) }
}
