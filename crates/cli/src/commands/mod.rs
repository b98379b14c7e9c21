//! Reads the command line, and runs the command that it names.

mod args;
mod check;
mod check_files;
#[cfg(feature = "cluster")]
mod doctor;
mod explain;
mod list;
mod objects;
mod render;
#[cfg(feature = "request")]
mod request;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use self::args::{Args, CatalogueFormat, Command, DoctorFormat};
use crate::input::problem::Problem;
use crate::report::escape::{Syntax, escape};
use crate::report::{self, Account, Format, Outcome, RenderFormat, Report};

pub fn run() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        // The error quotes an argument, which may be the name of a file from a pull request.
        Err(error) if error.use_stderr() => {
            anstream::eprint!("{}", escape(&error.render().ansi().to_string(), Syntax::Text));
            return ExitCode::from(Outcome::CouldNotCheck as u8);
        }
        Err(help) => help.exit(),
    };
    let outcome = dispatch(args.command).unwrap_or_else(|error| {
        Account::of_problem(Problem::general(format!("{error:#}"))).print();
        Outcome::CouldNotCheck
    });
    ExitCode::from(outcome as u8)
}

fn dispatch(command: Command) -> Result<Outcome> {
    let syntax = syntax_of(&command);
    let (text, outcome) = match command {
        Command::Check(args) => {
            let report = check::check(&args).unwrap_or_else(Report::failed);
            report.account.print();
            (report::print(&report, args.format), report.outcome(args.fail_on))
        }
        Command::Objects(args) => objects::objects(&args)?,
        Command::Render(args) => render::render(&args)?,
        #[cfg(feature = "cluster")]
        Command::Doctor(args) => doctor::doctor(&args),
        #[cfg(not(feature = "cluster"))]
        Command::Doctor(_) => {
            anyhow::bail!("this bulkhead was built without doctor; install it with its default features")
        }
        #[cfg(feature = "request")]
        Command::Request(args) => (request::request(&args)?, Outcome::Passed),
        #[cfg(not(feature = "request"))]
        Command::Request(_) => {
            anyhow::bail!("this bulkhead was built without request; install it with its default features")
        }
        Command::List { format } => (list::list(format)?, Outcome::Passed),
        Command::Explain { name, format } => (explain::explain(&name, format)?, Outcome::Passed),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "bulkhead", &mut script);
            (String::from_utf8(script)?, Outcome::Passed)
        }
    };
    // The stream drops colours where they are not wanted.
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(escape(&text, syntax).as_bytes()).and_then(|()| stdout.flush()) {
        // A reader such as `head` closed the pipe early, which does not change the verdict.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(outcome),
        written => written.map(|()| outcome).context("cannot write the output"),
    }
}

fn syntax_of(command: &Command) -> Syntax {
    match command {
        Command::Check(args) => match args.format {
            Format::Text | Format::Markdown => Syntax::Text,
            Format::Github => Syntax::WorkflowCommands,
            Format::Json | Format::Sarif => Syntax::Json,
            Format::Junit => Syntax::Xml,
        },
        Command::Render(args) if matches!(args.format, RenderFormat::Json) => Syntax::Json,
        Command::Objects(args) if matches!(args.format, RenderFormat::Json) => Syntax::Json,
        Command::Doctor(args) if matches!(args.format, DoctorFormat::Json) => Syntax::Json,
        Command::List { format: CatalogueFormat::Json }
        | Command::Explain { format: CatalogueFormat::Json, .. } => Syntax::Json,
        Command::Request(args) if args.output.is_none() => Syntax::Json,
        Command::Request(_) | Command::Completions { .. } => Syntax::Script,
        _ => Syntax::Text,
    }
}
