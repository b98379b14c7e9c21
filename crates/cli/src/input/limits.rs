//! How much input is read. Each limit is far above real use; `docs/cli.md` states them.

use std::time::Duration;

pub const MIB: u64 = 1 << 20;

/// The most bytes in one file, or on standard input.
pub const FILE_BYTES: u64 = 256 * MIB;

/// The deepest nesting of lists and maps. The deepest CRDs have some 40 levels.
pub const DEPTH: usize = 100;

/// The most keys and values in one object. Each item of a `List` counts by itself.
pub const OBJECT_VALUES: usize = 1_000_000;

/// The memory that the copies for one file's anchors and aliases may take.
pub const ALIAS_BYTES: u64 = 64 * MIB;

#[derive(Clone, Copy)]
pub struct ArchiveLimits {
    pub unpacked_bytes: u64,
    pub entry_bytes: u64,
    /// The most bytes of the objects that policies watch or read, which are the only ones held in memory.
    pub kept_bytes: u64,
}

pub const ARCHIVE: ArchiveLimits =
    ArchiveLimits { unpacked_bytes: 4096 * MIB, entry_bytes: 16 * MIB, kept_bytes: 512 * MIB };

/// The longest that one run of Kustomize or Helm may take.
pub const RENDER_TIME: Duration = Duration::from_secs(120);

/// The deepest nesting of holders, of kustomizations or of subcharts.
pub const NESTING: usize = 32;

/// The most holders below one root, Applications in one ApplicationSet, or includes of one kustomization at any depth.
pub const BREADTH: usize = 100_000;
