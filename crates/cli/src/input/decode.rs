//! From bytes as editors and shells save them to plain text.

use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::limits::{FILE_BYTES, MIB};

pub fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= FILE_BYTES, "it is larger than {} MiB, the limit; split it up", FILE_BYTES / MIB);
    Ok(())
}

pub fn read_text(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    decode(bytes)
}

/// Lines end in `\n`. As in kubectl, bytes that are not valid become U+FFFD.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    let encoding = match (Encoding::for_bom(&bytes), bytes.as_slice()) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=0x7f, 0, ..]) => UTF_16LE,
        (None, [0, 1..=0x7f, ..]) => UTF_16BE,
        (None, _) => UTF_8,
    };
    let mut text = match encoding == UTF_8 {
        true => {
            String::from_utf8(bytes).unwrap_or_else(|error| UTF_8.decode(error.as_bytes()).0.into_owned())
        }
        false => encoding.decode(&bytes).0.into_owned(),
    };
    ensure!(!text.contains('\0'), "it is not text in UTF-8 or UTF-16");
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // Files joined with `cat` have a byte order mark each.
    if text.contains('\u{feff}') {
        text = text.trim_start_matches('\u{feff}').replace("\n\u{feff}", "\n");
    }
    Ok(text)
}
