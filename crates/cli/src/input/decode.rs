//! Decodes bytes to text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

use super::limits::{FILE_BYTES, MIB};
use super::yaml;

pub fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= FILE_BYTES, "it is larger than {} MiB, the limit; split it up", FILE_BYTES / MIB);
    Ok(())
}

pub fn read_file(path: &Path) -> Result<String> {
    read_text(File::open(path)?)
}

pub fn read_bytes(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// As in kubectl, a byte order mark makes it UTF-16, and bytes that are not valid become U+FFFD.
pub fn read_text(reader: impl Read) -> Result<String> {
    let bytes = read_bytes(reader)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!text.contains('\0'), "it is not text in UTF-8, or in UTF-16 with a byte order mark");
    Ok(yaml::normalised(text.into_owned()))
}
