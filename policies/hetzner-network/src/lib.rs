//! Checks that Hetzner pools in Kubermatic keep a usable network.

mod pool;
mod seed;
mod variable;

use kit::{CONFIG_MAP, ClusterType, Policy, Read, Review, Rule, SECRET, Setting, SettingType, Watch};
use shapes::kubermatic::{CLUSTER, MACHINE, MACHINE_DEPLOYMENT, MACHINE_SET, SEED};

pub static POLICY: Policy = Policy {
    name: "hetzner-network",
    summary: "Refuses Hetzner pools in Kubermatic whose network is blank, missing or taken away.",
    watches: || vec![Watch::writes(&[MACHINE, MACHINE_SET, MACHINE_DEPLOYMENT, CLUSTER, SEED])],
    reads: || vec![SECRETS, CONFIG_MAPS, SEEDS],
    rules: &[
        BLANK_NETWORK,
        BROKEN_REFERENCE,
        SOURCE_MISSING,
        PADDED_NETWORK,
        NETWORK_REMOVED,
        REPAIRED_TO_NONE,
        NO_ADDRESS,
        NO_NETWORK,
        DATACENTER_UNKNOWN,
        DATACENTER_WITHOUT_NETWORK,
        DATACENTER_NETWORK_REMOVED,
    ],
    settings: &[REQUIRE_NETWORK],
    auditable: true,
    check,
    ..Policy::BASE
};

const SECRETS: Read = Read::get(SECRET, &["data"]).only_in(ClusterType::KubermaticUserCluster);
const CONFIG_MAPS: Read = Read::get(CONFIG_MAP, &["data"]).only_in(ClusterType::KubermaticUserCluster);
const SEEDS: Read = Read::list_all(SEED, &["spec.datacenters"]);

const BLANK_NETWORK: Rule = Rule::deny(
    "blank-network",
    "A network entry is empty, white space, `{}`, `null` with or without quotes, or an incomplete reference with no fallback.",
);
const BROKEN_REFERENCE: Rule = Rule::deny(
    "broken-network-reference",
    "A network comes from a Secret or ConfigMap key that is absent or blank.",
);
const SOURCE_MISSING: Rule = Rule::warn(
    "network-source-missing",
    "A network comes from a Secret or ConfigMap that does not exist yet.",
);
const PADDED_NETWORK: Rule = Rule::warn(
    "padded-network-name",
    "A network's name begins or ends with white space, such as a line break.",
);
const NETWORK_REMOVED: Rule =
    Rule::deny("network-removed", "An update takes a pool's last usable network away.");
const REPAIRED_TO_NONE: Rule = Rule::warn(
    "network-repaired-to-none",
    "An update drops a pool's unusable network entries and leaves it none.",
);
const NO_ADDRESS: Rule =
    Rule::deny("no-address", "There is no usable network, and both public addresses are off.");
const NO_NETWORK: Rule = Rule::deny("no-network", "A new pool has no network, and `requireNetwork` is on.");
const DATACENTER_UNKNOWN: Rule = Rule::warn(
    "datacenter-unknown",
    "A Cluster's first pool must inherit its network from a datacenter that no Seed has.",
);
const DATACENTER_WITHOUT_NETWORK: Rule = Rule::warn(
    "datacenter-without-network",
    "A Seed's Hetzner datacenter has no network, and `requireNetwork` is on.",
);
const DATACENTER_NETWORK_REMOVED: Rule =
    Rule::deny("datacenter-network-removed", "An update takes the network from a Seed's Hetzner datacenter.");

const REQUIRE_NETWORK: Setting = Setting {
    name: "requireNetwork",
    about: "Whether a new pool must have a private network even if it has a public address.",
    value: SettingType::Flag { default: true },
};

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&SEED) {
        seed::check_datacenters(review);
    } else if object.is(&CLUSTER) {
        seed::check_first_pool(review);
    } else {
        pool::check(review);
    }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
