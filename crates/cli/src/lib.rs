//! The `bulkhead` command. It is a library only so that the fuzz targets can reach its readers.

mod alteration;
mod args;
mod catalogue;
mod change;
mod check;
mod cluster;
mod describe;
mod doctor;
mod fields;
mod files;
pub mod input;
mod judging;
pub mod limits;
#[cfg(feature = "modules")]
mod modules;
mod patch;
mod plan;
mod problem;
mod pruning;
mod render;
mod rendering;
mod report;
mod request;
mod restore_rule;
mod settings;
mod tree;
mod tree_rules;
mod unfilled;
mod yaml;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use crate::args::{Args, Command};
pub use crate::problem::FileName;
use crate::problem::Problem;
use crate::report::{Outcome, Report};

pub fn run() -> ExitCode {
    let outcome = dispatch(Args::parse().command).unwrap_or_else(|error| {
        report::to_stderr(&[], &[Problem::general(format!("{error:#}"))]);
        Outcome::CouldNotCheck
    });
    ExitCode::from(outcome as u8)
}

fn dispatch(command: Command) -> Result<Outcome> {
    let (text, outcome) = match command {
        Command::Check(args) => {
            let report = check::check(&args).unwrap_or_else(Report::failed);
            report::to_stderr(&report.notes, &report.problems);
            (report.render(args.format), report.outcome(args.fail_on))
        }
        Command::Render(args) => render::render(&args)?,
        Command::Doctor(args) => doctor::doctor(&args),
        Command::Request(args) => (request::request(&args)?, Outcome::Passed),
        Command::List => (describe::list(), Outcome::Passed),
        Command::Explain { name } => (describe::explain(&name)?, Outcome::Passed),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "bulkhead", &mut script);
            (String::from_utf8(script)?, Outcome::Passed)
        }
    };
    // The stream drops colours where they are not wanted.
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        // A reader such as `head` has seen enough, which changes nothing about the verdict.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(outcome),
        written => written.map(|()| outcome).context("cannot write the output"),
    }
}
