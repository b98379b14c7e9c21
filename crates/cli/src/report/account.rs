//! What a command could not read or judge. All text in an account is already printable.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;

use annotate_snippets::renderer::{AnsiColor, Style};
use kit::text::{printable, shown};

use super::escape::{Syntax, escape};
use crate::applied::{Evidence, Outline, Skipped, States};
use crate::cluster::Live;
use crate::input::problem::{MAX_TEXT, Problem};
use crate::sources::Sources;

/// How many files or kinds the notes name without `--verbose`.
const NAMED: usize = 5;

#[derive(Default)]
pub struct Account {
    pub(super) skipped: Vec<Skipped>,
    /// Any of these means that the command's answer is incomplete.
    pub problems: Vec<Problem>,
    pub notes: Vec<String>,
    pub(super) is_verbose: bool,
}

impl Account {
    pub fn of_problem(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }

    /// Starts the account with the files that were not read.
    pub fn of_reading(States { input, base, context }: &States, sources: &Sources) -> Self {
        let mut account = Self { is_verbose: sources.verbose, ..Self::default() };
        account.skip(input.skipped.clone());
        for read in [input, context].into_iter().chain(base) {
            account.problems.extend(read.problems.iter().cloned());
            account.add_notes(&read.notes);
        }
        if !sources.context.is_empty() && context.objects().next().is_none() {
            account.notes.push("--context holds no objects".to_owned());
        }
        // With a base, the plan already reports the unrendered clusters that the change affects.
        if base.is_some() {
            return account;
        }
        let outlines = input.contents().flat_map(|it| &it.outlines);
        let unseen =
            outlines.filter(|it| matches!(it.evidence, Evidence::Resemblance | Evidence::KnownChart));
        let note = |it: &Outline| {
            format!(
                "the cluster {} was not checked, because {}. {}",
                shown(&it.name),
                it.obstacle.cause,
                it.obstacle.remedy
            )
        };
        account.add_notes(&Vec::from_iter(unseen.map(note)));
        account
    }

    /// Adds the first few notes, or all with `--verbose`.
    pub fn add_notes(&mut self, notes: &[String]) {
        let named = if self.is_verbose { notes.len() } else { notes.len().min(NAMED) };
        self.notes.extend(notes[..named].iter().map(|it| printable(it, MAX_TEXT).into_owned()));
        if notes.len() > named {
            self.notes
                .push(format!("there are {} more such notes, which --verbose prints", notes.len() - named));
        }
    }

    /// Adds what could not be read of the cluster, if there is one. Call it after the last look-up.
    pub fn add_unseen(&mut self, live: Option<&Live>) {
        let (notes, problems) = live.map(Live::account).unwrap_or_default();
        self.notes.extend(notes);
        self.problems.extend(problems);
    }

    fn skip(&mut self, mut skipped: Vec<Skipped>) {
        skipped.sort_by_key(|it| (!it.is_named, it.reason));
        let named = if self.is_verbose {
            skipped.len()
        } else {
            NAMED.max(skipped.partition_point(|it| it.is_named))
        };
        let note = |it: &Skipped| format!("skipped {}: {}", it.file.at(it.line), it.reason.text());
        self.notes.extend(skipped.iter().take(named).map(note));
        if skipped.len() > named {
            self.notes.push(format!("skipped {} more, which --verbose names", skipped.len() - named));
        }
        self.skipped = skipped;
    }

    /// Adds one note about all these, if there are any.
    pub fn note_each<T: Display>(&mut self, items: impl IntoIterator<Item = T>, note: fn(String) -> String) {
        let mut names: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        if !self.is_verbose && names.len() > NAMED {
            let more = names.split_off(NAMED).len();
            names.push(format!("and {more} more"));
        }
        if !names.is_empty() {
            self.notes.push(note(names.join(", ")));
        }
    }

    /// Counts the files that were skipped, wholly or in part.
    pub(super) fn skipped_files(&self) -> usize {
        self.skipped.iter().map(|it| &it.file).collect::<HashSet<_>>().len()
    }

    /// Prints to standard error in every format, so that a log shows why the exit code is 2 when the report goes to a file.
    pub fn print(&self) {
        const NOTE: Style = Style::new().bold();
        const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
        let notes = self.notes.iter().map(|note| format!("{NOTE}note{NOTE:#}: {note}\n"));
        let errors = self.problems.iter().map(|problem| format!("{ERROR}error{ERROR:#}: {problem}\n"));
        // If printing to standard error fails, there is nowhere to report that.
        _ = anstream::stderr()
            .write_all(escape(&notes.chain(errors).collect::<String>(), Syntax::Text).as_bytes());
    }
}
