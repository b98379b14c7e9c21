//! What a check found. All text in a report is already printable.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use kit::text::printable;
use kit::{SKIP_ANNOTATION, Severity};

use super::account::Account;
use super::options::{FailOn, Outcome};
use crate::input::Origin;
use crate::input::problem::{MAX_TEXT, Problem, counted};
use crate::judging::upgrade::Upgrade;
use crate::judging::{Judged, Losses, Remark};
use crate::plan::Plan;

#[derive(Default)]
pub struct Report {
    /// How many objects were put to the policies.
    pub checked: usize,
    /// The checked objects that some policy watches.
    pub(super) subjects: Vec<Judged>,
    pub plan: Option<Plan>,
    /// What `--delete` would take.
    pub losses: Option<Losses>,
    /// This is the answer to `--target-version`.
    pub upgrade: Option<Upgrade>,
    pub account: Account,
}

impl Report {
    pub fn new(account: Account) -> Self {
        Self { account, ..Self::default() }
    }

    pub fn failed(error: anyhow::Error) -> Self {
        Self::new(Account::of_problem(Problem::general(format!("{error:#}"))))
    }

    pub fn add(&mut self, mut judged: Vec<Judged>) {
        locate(&mut judged);
        judged.iter_mut().for_each(Judged::hide_private_values);
        let silenced: BTreeSet<_> = judged.iter().flat_map(|it| &it.silenced).map(String::as_str).collect();
        if !silenced.is_empty() {
            let objects = counted(judged.iter().filter(|it| !it.silenced.is_empty()).count(), "object");
            self.account.notes.push(format!(
                "{SKIP_ANNOTATION} on {objects} turned off {}",
                Vec::from_iter(silenced).join(", ")
            ));
        }
        for Judged { api_version, id, .. } in &mut judged {
            for text in [api_version, &mut id.kind, &mut id.namespace, &mut id.name] {
                *text = printable(text, MAX_TEXT).into_owned();
            }
        }
        self.subjects.extend(judged);
    }

    pub fn outcome(&self, fail_on: FailOn) -> Outcome {
        if !self.account.problems.is_empty() {
            Outcome::CouldNotCheck
        } else if self.remarks().any(|(_, remark)| remark.is_denial() || fail_on == FailOn::Warn) {
            Outcome::Failed
        } else {
            Outcome::Passed
        }
    }

    /// Returns the denials first, and otherwise keeps the order of the input.
    pub(super) fn remarks(&self) -> impl Iterator<Item = (&Judged, &Remark)> {
        let all = self
            .subjects
            .iter()
            .flat_map(|subject| subject.remarks.iter().map(move |remark| (subject, remark)));
        all.clone()
            .filter(|(_, remark)| remark.is_denial())
            .chain(all.filter(|(_, remark)| !remark.is_denial()))
    }

    pub(super) fn count(&self, severity: Severity) -> usize {
        self.remarks().filter(|(_, remark)| remark.finding.severity == severity).count()
    }

    /// The summary tells "no policy watches these" from "these passed". It is empty if nothing could be checked.
    pub(super) fn summary(&self) -> String {
        if self.checked == 0 && self.account.skipped.is_empty() && !self.account.problems.is_empty() {
            return String::new();
        }
        let mut summary = format!(
            "{} checked, {} watched by a policy: {}, {}",
            counted(self.checked, "object"),
            self.subjects.len(),
            counted(self.count(Severity::Deny), "denial"),
            counted(self.count(Severity::Warn), "warning"),
        );
        if !self.account.skipped.is_empty() {
            summary += &format!("; {} skipped", counted(self.account.skipped_files(), "file"));
        }
        if !self.account.problems.is_empty() {
            summary += &format!("; incomplete, with {}", counted(self.account.problems.len(), "error"));
        }
        summary + "\n"
    }
}

fn locate(judged: &mut [Judged]) {
    let mut by_source = HashMap::new();
    for Judged { origin, remarks, .. } in judged.iter_mut().filter(|it| !it.remarks.is_empty()) {
        if let Origin::Text(source, position) = &*origin {
            let (_, wanted) = by_source.entry(Arc::as_ptr(source)).or_insert((source, Vec::new()));
            wanted.extend(remarks.iter_mut().filter(|it| it.is_in_file).map(|remark| (*position, remark)));
        }
    }
    for (source, wanted) in by_source.into_values() {
        let findings: Vec<_> = wanted.iter().map(|(position, remark)| (*position, &remark.finding)).collect();
        for (location, (_, remark)) in source.locate(&findings).into_iter().zip(wanted) {
            remark.location = location;
        }
    }
}
