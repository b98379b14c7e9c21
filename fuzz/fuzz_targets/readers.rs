//! Any bytes are read or refused, as a backup or as manifests, and every field that is read can be found again.

#![cfg_attr(fuzzing, no_main)]

use std::io::Write;

use bulkhead::FileName;
use bulkhead::input::{Origin, Reading, Source, backup, first_action, read_text};
use bulkhead::limits::ARCHIVE;
use flate2::Compression;
use flate2::write::GzEncoder;
use kit::json::Json;
use kit::text::quoted;
use kit::{Finding, Severity};

const MAX_PATHS: usize = 40;

bulkhead_fuzz::target!(check);

fn check(bytes: &[u8]) {
    if bytes.get(257..262) == Some(b"ustar") { read_backup(bytes) } else { read_manifests(bytes) }
}

/// The input is compressed here, since a mutated gzip stream would only ever fail its checksum.
fn read_backup(tar: &[u8]) {
    let mut packed = GzEncoder::new(Vec::new(), Compression::none());
    packed.write_all(tar).unwrap();
    if let Ok(backup) = backup::read(&FileName::Stdin, &packed.finish().unwrap()[..], ARCHIVE) {
        assert!(backup.manifests.len() + backup.others > 0);
    }
}

fn read_manifests(bytes: &[u8]) {
    let Ok(text) = read_text(bytes) else { return };
    let lines = 1..=text.split('\n').count() as u32;
    first_action(&text);
    let source =
        Source { file: FileName::Stdin, place: FileName::Stdin, relative: "".into(), is_built: false, text };
    let Reading { source, manifests, .. } = source.read("default");
    for manifest in manifests.iter().take(2) {
        let Origin::Text(_, position) = manifest.origin else { unreachable!() };
        let mut findings = Vec::new();
        collect(manifest.json(), String::new(), &mut findings);
        for location in source.locate(&Vec::from_iter(findings.iter().map(|finding| (position, finding)))) {
            assert!(lines.contains(&location.expect("the object is found again").line));
        }
    }
}

/// A finding for each field, on the last line of its text.
fn collect(value: Json<'_>, path: String, findings: &mut Vec<Finding>) {
    if findings.len() >= MAX_PATHS {
        return;
    }
    for (key, member) in value.members() {
        collect(member, format!("{path}[{}]", quoted(key)), findings);
    }
    for (index, item) in value.items().enumerate() {
        collect(item, format!("{path}[{index}]"), findings);
    }
    findings.push(Finding {
        policy: String::new(),
        rule: String::new(),
        severity: Severity::Deny,
        path,
        line: value.as_str().map(|text| text.lines().count() as u32),
        problem: String::new(),
        remedy: String::new(),
        blocker: None,
        grounds: Vec::new(),
        cause: None,
    });
}
