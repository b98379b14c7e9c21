//! Times in objects, as seconds since 1970. A module has no clock of its own.

use std::time::UNIX_EPOCH;

use kit::json::Json;
use kit::{Key, LEASE, Object, Query, Read};

pub type Seconds = u64;

pub const MINUTE: Seconds = 60;
pub const DAY: Seconds = 24 * 60 * MINUTE;

const IDENTITY_LABEL: &str = "apiserver.kubernetes.io/identity";
const RENEW_TIME: &str = "spec.renewTime";
pub const LEASES: Read = Read::list_per_namespace(LEASE, &[RENEW_TIME]).with_label(IDENTITY_LABEL);

/// The API servers renew these Leases every ten seconds, so they serve as a clock.
pub fn clocks() -> Query<'static> {
    Query::all(&LEASES).in_namespace("kube-system").having(Key::Label(IDENTITY_LABEL), "kube-apiserver")
}

/// The latest time on any of these Leases.
pub fn latest_renewal<'a>(leases: impl Iterator<Item = Json<'a>>) -> Option<Json<'a>> {
    leases.map(|lease| lease.at(RENEW_TIME)).max_by_key(|renewal| read(*renewal))
}

/// `None` unless the value is a time as the API server writes it.
pub fn read(value: Json<'_>) -> Option<Seconds> {
    Some(humantime::parse_rfc3339(value.as_str()?).ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

pub fn of_creation(object: &Object<'_>) -> Option<Seconds> {
    read(object.json().at("metadata.creationTimestamp"))
}

pub fn of_deletion(object: &Object<'_>) -> Option<Seconds> {
    read(object.json().at("metadata.deletionTimestamp"))
}
