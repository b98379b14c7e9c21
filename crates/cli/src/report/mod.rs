//! What a check found, and the formats that it is printed in. All text in a report is already printable.

mod github;
mod json;
mod junit;
mod sarif;
mod text;

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::sync::Arc;

use kit::text::printable;
use kit::{Finding, ObjectId, Operation, SKIP_ANNOTATION, Severity};

pub use self::text::to_stderr;
use crate::Outcome;
use crate::args::Format;
use crate::input::Origin;
use crate::judging::{Judged, Remark};

/// Longer than any path or message that is meant to be read, in bytes.
const MAX_TEXT: usize = 4_096;

#[derive(Default)]
pub struct Report {
    /// How many objects were put to the policies.
    pub checked: usize,
    /// How many files are not manifests.
    pub skipped: usize,
    /// The checked objects that some policy watches.
    pub subjects: Vec<Subject>,
    pub problems: Vec<Problem>,
    pub notes: Vec<String>,
}

pub struct Subject {
    pub operation: Operation,
    pub api_version: String,
    pub id: ObjectId,
    /// `None` for an object of the cluster.
    pub file: Option<FileName>,
    /// Its path inside a backup.
    pub entry: Option<String>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug)]
pub enum FileName {
    Stdin,
    Path(Arc<str>),
}

impl FileName {
    pub fn path(&self) -> Option<&str> {
        if let Self::Path(path) = self { Some(path) } else { None }
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&printable(self.path().unwrap_or("<stdin>"), MAX_TEXT))
    }
}

/// Something that could not be checked.
#[derive(Clone, Debug)]
pub struct Problem {
    pub file: Option<FileName>,
    pub line: Option<u32>,
    pub message: String,
}

impl Problem {
    pub fn general(message: impl AsRef<str>) -> Self {
        Self { file: None, line: None, message: printable(message.as_ref(), MAX_TEXT).into_owned() }
    }

    pub fn in_file(file: &FileName, line: Option<u32>, message: impl AsRef<str>) -> Self {
        Self { file: Some(file.clone()), line, ..Self::general(message) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(formatter, "{file}:{line}: {}", self.message),
            (Some(file), None) => write!(formatter, "{file}: {}", self.message),
            (None, _) => formatter.write_str(&self.message),
        }
    }
}

impl Report {
    pub fn failed(error: anyhow::Error) -> Self {
        Self { problems: vec![Problem::general(format!("{error:#}"))], ..Self::default() }
    }

    pub fn add(&mut self, mut judged: Vec<Judged<'_>>) {
        locate(&mut judged);
        let silenced: BTreeSet<_> = judged.iter().flat_map(|it| &it.silenced).map(String::as_str).collect();
        if !silenced.is_empty() {
            let objects = counted(judged.iter().filter(|it| !it.silenced.is_empty()).count(), "object");
            self.notes.push(format!(
                "{SKIP_ANNOTATION} on {objects} turned off {}",
                Vec::from_iter(silenced).join(", ")
            ));
        }
        self.subjects.extend(judged.into_iter().map(
            |Judged { operation, api_version, id, origin, remarks, .. }| {
                let clean = |text: &str| printable(text, MAX_TEXT).into_owned();
                let (file, entry) = match origin {
                    Origin::Text(source, _) => (Some(source.file.clone()), None),
                    Origin::Backup { archive, entry } => (Some(archive.clone()), Some(clean(entry))),
                    Origin::Cluster => (None, None),
                };
                let id = ObjectId { namespace: clean(&id.namespace), name: clean(&id.name), ..id };
                Subject { operation, api_version: clean(&api_version), id, file, entry, remarks }
            },
        ));
    }

    pub(crate) fn outcome(&self) -> Outcome {
        if !self.problems.is_empty() {
            Outcome::CouldNotCheck
        } else if self.count(Severity::Deny) > 0 {
            Outcome::Denied
        } else {
            Outcome::Passed
        }
    }

    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => text::render(self),
            Format::Json => json::render(self),
            Format::Sarif => sarif::render(self),
            Format::Junit => junit::render(self),
            Format::Github => github::render(self),
        }
    }

    /// Denials first, and otherwise in the order of the input.
    fn remarks(&self) -> impl Iterator<Item = (&Subject, &Remark)> {
        let all = self
            .subjects
            .iter()
            .flat_map(|subject| subject.remarks.iter().map(move |remark| (subject, remark)));
        all.clone()
            .filter(|(_, remark)| remark.is_denial())
            .chain(all.filter(|(_, remark)| !remark.is_denial()))
    }

    fn count(&self, severity: Severity) -> usize {
        self.remarks().filter(|(_, remark)| remark.finding.severity == severity).count()
    }

    /// Empty if nothing could be checked. It tells "no policy watches these" from "these passed".
    fn summary(&self) -> String {
        if self.checked == 0 && self.skipped == 0 && !self.problems.is_empty() {
            return String::new();
        }
        let mut summary = format!(
            "{} checked, {} watched by a policy: {}, {}",
            counted(self.checked, "object"),
            self.subjects.len(),
            counted(self.count(Severity::Deny), "denial"),
            counted(self.count(Severity::Warn), "warning"),
        );
        if self.skipped > 0 {
            summary += &format!("; {} skipped", counted(self.skipped, "file"));
        }
        if !self.problems.is_empty() {
            summary += &format!("; incomplete, with {}", counted(self.problems.len(), "error"));
        }
        summary + "\n"
    }
}

impl Subject {
    /// Such as `CREATE of Secret prism/login`.
    fn request(&self) -> String {
        format!("{} of {}", self.operation.name(), self.id)
    }

    /// A finding that stands by itself, for formats that have one text for it.
    fn sentence(&self, finding: &Finding) -> String {
        format!("{}: {finding}", self.request())
    }
}

fn locate(judged: &mut [Judged<'_>]) {
    let mut by_source = HashMap::new();
    for Judged { origin, remarks, .. } in judged.iter_mut().filter(|it| !it.remarks.is_empty()) {
        if let Origin::Text(source, position) = *origin {
            let (_, wanted) = by_source.entry(Arc::as_ptr(source)).or_insert((source, Vec::new()));
            wanted.extend(remarks.iter_mut().map(|remark| (*position, remark)));
        }
    }
    for (source, wanted) in by_source.into_values() {
        let findings: Vec<_> = wanted.iter().map(|(position, remark)| (*position, &remark.finding)).collect();
        for (location, (_, remark)) in source.locate(&findings).into_iter().zip(wanted) {
            remark.location = location;
        }
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
