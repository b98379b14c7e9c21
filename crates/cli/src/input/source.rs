//! One text of manifests, and the way back from a finding to its line.

use std::collections::HashMap;
use std::path::PathBuf;

use kit::Finding;

use super::objects;
use super::problem::FileName;
use super::yaml::{self, Chunk, Location, Reader};

pub struct Source {
    pub file: FileName,
    /// The name that a reviewer sees. For a file of the base, it is the file's name in the new state.
    pub place: FileName,
    /// The path that pairs the file with the same file in the other revision.
    pub relative: PathBuf,
    /// Whether a tool built the text from the file, so that its line numbers do not match the file.
    pub is_built: bool,
    pub text: String,
}

/// Where in a source an object is. Places of single fields are not kept: few objects have findings, and
/// reading those again costs less than remembering all.
#[derive(Clone, Copy)]
pub struct Position {
    pub chunk: Chunk,
    pub(super) start: u32,
    pub(super) lacks_namespace: bool,
}

impl Source {
    /// The place of each finding. Each document is read once, however many findings it has.
    pub fn locate(&self, findings: &[(Position, &Finding)]) -> Vec<Option<Location>> {
        let mut locations = vec![None; findings.len()];
        if self.is_built {
            return locations;
        }
        let mut wanted: HashMap<Chunk, HashMap<u32, Vec<usize>>> = HashMap::new();
        for (index, (position, _)) in findings.iter().enumerate() {
            wanted.entry(position.chunk).or_default().entry(position.start).or_default().push(index);
        }
        for (chunk, by_start) in wanted {
            objects::for_each(&mut Reader::new(&self.text), chunk, &mut |found| {
                let Ok(object) = found else { return };
                for &index in by_start.get(&object.span.start).into_iter().flatten() {
                    let finding = findings[index].1;
                    locations[index] = Some(yaml::locate(&self.text, &object, &finding.path, finding.line));
                }
            });
        }
        locations
    }

    /// Whether a text that cannot be parsed was meant to hold objects.
    pub fn resembles_manifests(&self) -> bool {
        self.text.contains("apiVersion") && self.text.contains("kind")
    }
}
