//! Reads a Velero backup as a stream. Nothing is unpacked to disk.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Read};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;
use kit::json::Document;
use kit::text::printable;
use kit::{Kind, ObjectId};
use serde::de::IgnoredAny;

use super::kinds::{contract_groups, is_known_kind, known_kinds};
use super::limits::{ArchiveLimits, MIB};
use super::manifest::{Manifest, Origin};
use super::problem::FileName;

pub const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

#[derive(Default)]
pub struct Backup {
    /// The objects of kinds that a policy watches or reads, as they were stored.
    pub manifests: Vec<Manifest>,
    /// How many objects of other kinds there are.
    pub others: usize,
}

/// Reads the whole backup or fails, since objects would seem to be missing from a partial one.
pub fn read(archive: &FileName, compressed: impl Read, limits: ArchiveLimits) -> Result<Backup> {
    // CRDs are large, and Velero restores them before anything that a policy judges. Events are many, and only
    // admission reads them.
    let kinds = known_kinds().filter(|kind| ![kit::DEFINITION, kit::EVENT].contains(kind));
    let known: HashMap<_, _> = kinds.map(|kind| (kind.resource_name(), kind)).collect();
    let since_entry = Cell::new(0);
    let unpacked =
        Metered { inner: MultiGzDecoder::new(compressed), total: 0, since_entry: &since_entry, limits };
    let mut tar = tar::Archive::new(unpacked);
    let (mut backup, mut kept_bytes) = (Backup::default(), 0);
    for entry in tar.entries().map_err(unreadable)? {
        let mut entry = entry.map_err(unreadable)?;
        since_entry.set(0);
        let path = String::from_utf8_lossy(&entry.path_bytes()).trim_start_matches("./").to_owned();
        let shown = printable(&path, 400);
        let size = entry.size();
        ensure!(
            size <= limits.entry_bytes,
            "{shown} is larger than {} MiB, the limit",
            limits.entry_bytes / MIB
        );
        if !entry.header().entry_type().is_file() {
            continue;
        }
        let Some(resource) = resource_of(&path) else { continue };
        let kind = known.get(resource).copied();
        let group = resource.split_once('.').map_or("", |(_, group)| group);
        if kind.is_none() && contract_groups().all(|known| known.name != group) {
            backup.others += 1;
            continue;
        }
        let mut bytes = Vec::with_capacity(size as usize);
        entry.read_to_end(&mut bytes).map_err(unreadable)?;
        let Some(document) = parse(bytes, kind).with_context(|| shown.to_string())? else {
            backup.others += 1;
            continue;
        };
        kept_bytes += size + path.len() as u64;
        ensure!(
            kept_bytes <= limits.kept_bytes,
            "the objects that policies read come to more than {} MiB, the limit",
            limits.kept_bytes / MIB
        );
        let origin = Origin::Backup { archive: archive.clone(), entry: path };
        backup.manifests.push(Manifest::new(document, origin));
    }
    // The checksum comes after the last entry.
    io::copy(&mut tar.into_inner(), &mut io::sink()).map_err(unreadable)?;
    if backup.manifests.is_empty() && backup.others == 0 {
        bail!("it is not a Velero backup, or an empty one: it has no objects under resources/");
    }
    Ok(backup)
}

/// Velero writes each object a second time under a folder for its version, and by default restores this copy.
fn resource_of(path: &str) -> Option<&str> {
    match path.strip_suffix(".json")?.splitn(6, '/').collect::<Vec<_>>()[..] {
        // macOS adds a `._` file for each one when a backup is packed again.
        ["resources", resource, "cluster", name] | ["resources", resource, "namespaces", _, name] => {
            (!name.starts_with("._")).then_some(resource)
        }
        _ => None,
    }
}

/// Returns `None` for an unlisted kind that is not kept, which can only be decided after parsing.
fn parse(bytes: Vec<u8>, listed: Option<&Kind>) -> Result<Option<Document>> {
    let text = String::from_utf8(bytes).ok().context("not UTF-8")?;
    if let Err(error) = serde_json::from_str::<IgnoredAny>(&text) {
        bail!("not valid JSON at line {}, column {}", error.line(), error.column());
    }
    let mut document = Document::parse(text)?;
    document.shrink_to_fit();
    let id = ObjectId::of(document.root());
    if let Some(kind) = listed {
        ensure!(kind.is(&id.group, &id.kind) && !id.name.is_empty(), "not a {} with a name", kind.name);
    }
    // Each Machine has a bootstrap configuration, and no policy protects those.
    let is_owned_by_machine = (document.root().at("metadata.ownerReferences").items())
        .any(|owner| owner.get("kind").as_str() == Some("Machine"));
    let is_kept = listed.is_some() || is_known_kind(&id.group, &id.kind) && !is_owned_by_machine;
    Ok(is_kept.then_some(document))
}

/// The `tar` crate's own messages quote bytes of the archive.
fn unreadable(error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::FileTooLarge => error.into(),
        io::ErrorKind::UnexpectedEof => anyhow::anyhow!("the archive is cut short, or is not a tar archive"),
        _ => anyhow::anyhow!("the archive is damaged, or is not a tar archive"),
    }
}

/// Counts what is unpacked. The count since the last entry bounds long names and extended headers, which
/// the `tar` crate holds in memory.
struct Metered<'a, R> {
    inner: R,
    total: u64,
    since_entry: &'a Cell<u64>,
    limits: ArchiveLimits,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.total += length as u64;
        self.since_entry.set(self.since_entry.get() + length as u64);
        let refusal = if self.total > self.limits.unpacked_bytes {
            format!("it unpacks to more than {} MiB, the limit", self.limits.unpacked_bytes / MIB)
        } else if self.since_entry.get() > self.limits.entry_bytes + MIB {
            format!("a part of it is larger than {} MiB, the limit", self.limits.entry_bytes / MIB)
        } else {
            return Ok(length);
        };
        Err(io::Error::new(io::ErrorKind::FileTooLarge, refusal))
    }
}
