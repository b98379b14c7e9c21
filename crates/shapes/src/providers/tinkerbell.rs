//! Tinkerbell.

use super::{Edits, Provider};

pub(super) const PROVIDER: Provider = Provider {
    name: "Tinkerbell",
    source: ("tinkerbell/cluster-api-provider-tinkerbell", "35ff4e5"),
    note: "Only what an edit does is known.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[Edits::infrastructure("TinkerbellMachineTemplate").immutable()];
