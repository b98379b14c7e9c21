//! One text of manifests: its objects, and the way back from a finding to its line.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use kit::Finding;
use kit::json::Document;

use super::{Manifest, Origin, objects};
use crate::report::FileName;
use crate::yaml::{self, Chunk, Location, Reader};

pub struct Source {
    pub file: FileName,
    /// What pairs it with a file of the other tree: its path below the folder that was named, after the name of
    /// that folder or file if there are several.
    pub relative: PathBuf,
    pub text: String,
}

/// Where in a source an object is. Places of single fields are not kept: few objects have findings, and
/// reading those again costs less than remembering all.
#[derive(Clone, Copy)]
pub struct Position {
    chunk: Chunk,
    start: u32,
}

impl Source {
    pub fn read(self: &Arc<Self>, namespace: &str) -> (Vec<Manifest>, Vec<yaml::Error>) {
        let (mut manifests, mut errors) = (Vec::new(), Vec::new());
        let mut reader = Reader::new(&self.text);
        for chunk in yaml::chunks(&self.text) {
            objects::for_each(&mut reader, chunk, &mut |found| match found {
                Ok(mut object) => {
                    objects::admit(&mut object, namespace);
                    let mut document = Document::parse(object.to_json()).expect("serde_json writes JSON");
                    document.shrink_to_fit();
                    manifests.push(Manifest {
                        document,
                        origin: Origin::Text(Arc::clone(self), Position { chunk, start: object.span.start }),
                    });
                }
                Err(error) => errors.push(error),
            });
        }
        (manifests, errors)
    }

    /// The place of each finding. Each document is read once, however many findings it has.
    pub fn locate(&self, findings: &[(Position, &Finding)]) -> Vec<Option<Location>> {
        let mut wanted: HashMap<Chunk, HashMap<u32, Vec<usize>>> = HashMap::new();
        for (index, (position, _)) in findings.iter().enumerate() {
            wanted.entry(position.chunk).or_default().entry(position.start).or_default().push(index);
        }
        let mut locations = vec![None; findings.len()];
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

    /// Whether the errors are down to template syntax. `{{` alone does not show that: sound manifests hold
    /// templates in their strings.
    pub fn is_template(&self, errors: &[yaml::Error]) -> bool {
        const HELM_WORDS: [&str; 4] = [".Values", ".Release", ".Chart", "include \""];
        let Some(first) = errors.first() else { return false };
        let line = self.text.lines().nth(first.line as usize - 1).unwrap_or_default();
        let is_helm = |line: &str| {
            line.trim_start().starts_with("{{") && HELM_WORDS.iter().any(|word| line.contains(word))
        };
        line.contains(": {{") || line.contains("- {{") || self.text.lines().any(is_helm)
    }

    /// Whether a text that cannot be parsed was meant to hold objects.
    pub fn resembles_manifests(&self) -> bool {
        self.text.contains("apiVersion") && self.text.contains("kind")
    }
}
