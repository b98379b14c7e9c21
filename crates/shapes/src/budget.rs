//! What the deletion budget shares with the command line: its name, and which Clusters it counts.

use kit::{Object, Setting, SettingType};

use crate::clusters;
use crate::time::{self, DAY, Seconds};

pub const POLICY_NAME: &str = "deletion-budget";

pub const MIN_AGE_DAYS: Setting = Setting {
    name: "minAgeDays",
    about: "From what age in days a Cluster is long-lived. Younger Clusters are neither counted nor refused.",
    value: SettingType::Count { default: 30, max: 36_500 },
};

/// Whether the Cluster has been up, and is old enough now or, if it is terminating, was when its deletion began.
pub fn is_long_lived(cluster: &Object<'_>, min_age_days: u32, now: Seconds) -> bool {
    let end = time::of_deletion(cluster).unwrap_or(now);
    // `now` comes from a Lease's last renewal, so a Cluster can be newer than that.
    time::of_creation(cluster).is_some_and(|start| end.saturating_sub(start) >= u64::from(min_age_days) * DAY)
        && clusters::has_been_up(cluster)
}
