//! Kubermatic copies a CustomOperatingSystemProfile to a cluster that already has it only when `spec.version` differs.
//! For a plain OperatingSystemProfile, upstream's webhook already refuses an edit that keeps the version.

use std::collections::BTreeMap;

use kit::Review;
use kit::json::{Json, Type};
use kit::text::quoted;
use shapes::kubermatic::CUSTOM_PROFILE;

use crate::VERSION_UNCHANGED;

/// A real OperatingSystemProfile has a few hundred values. Past this many, specs that are spelt differently count as
/// different.
const MAX_VALUES: usize = 5_000;

pub fn check(review: &Review<'_>) {
    let profile = review.object();
    let Some(previous) = review.previous() else { return };
    if !profile.is(&CUSTOM_PROFILE) {
        return;
    }
    let version = profile.at("spec.version");
    if version.text() == previous.at("spec.version").text()
        && version.is_set()
        && differ(profile.json().get("spec"), previous.json().get("spec"))
    {
        let problem = format!(
            "the spec is edited but the version is still {}, so existing clusters keep the old OperatingSystemProfile while new ones get this",
            quoted(version.text())
        );
        review.report(VERSION_UNCHANGED.fault(version, problem, "Give it a new spec.version."));
    }
}

/// Manifests can spell one value in several ways, and order a map's keys as they like.
fn differ(new: Json<'_>, old: Json<'_>) -> bool {
    if new.source() == old.source() {
        return false;
    }
    let mut pairs = vec![(new, old)];
    for next in 0..MAX_VALUES {
        let Some(&(new, old)) = pairs.get(next) else { return false };
        let room = (MAX_VALUES + 1).saturating_sub(pairs.len());
        match (new.value_type(), old.value_type()) {
            (Type::String, Type::String) if new.as_str() == old.as_str() => {}
            (Type::List | Type::Null, Type::List | Type::Null)
                if new.items().count() == old.items().count() =>
            {
                pairs.extend(new.items().zip(old.items()).take(room));
            }
            (Type::Map | Type::Null, Type::Map | Type::Null) => {
                let mut members = BTreeMap::new();
                for (key, value) in new.members().take(room) {
                    members.insert(key, (value, Json::MISSING));
                }
                for (key, value) in old.members().take(room) {
                    members.entry(key).or_insert((Json::MISSING, value)).1 = value;
                }
                pairs.extend(members.into_values());
            }
            _ if new.source() == old.source() => {}
            _ => return true,
        }
    }
    true
}
