//! Turns the checker's faults into findings.

use std::collections::BTreeSet;

use gotemplate::{Fault, FaultKind, Reach};
use kit::text::{quoted, shown};
use kit::{Field, Review, Rule};

use crate::{
    SECOND_PARSE, TEMPLATE_FAILS, TEMPLATE_MAY_FAIL, TEMPLATE_SYNTAX, TEMPLATE_TOO_COMPLEX, UNGUARDED_POINTER,
};

/// A file or sub-template.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub section: &'static str,
    pub noun: &'static str,
    pub name: &'a str,
    /// Holds its text.
    pub field: Field<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Parse,
    Run,
    /// Parsing or running what a sub-template has printed.
    SecondParse,
}

pub struct Reporter<'r, 'a> {
    review: &'r Review<'a>,
    /// Every file that calls a sub-template meets its faults.
    seen: BTreeSet<(String, usize)>,
    has_met_a_limit: bool,
}

impl<'r, 'a> Reporter<'r, 'a> {
    pub fn new(review: &'r Review<'a>) -> Self {
        Self { review, seen: BTreeSet::new(), has_met_a_limit: false }
    }

    pub fn report(&mut self, source: Source<'a>, stage: Stage, faults: impl IntoIterator<Item = Fault>) {
        for fault in faults {
            self.report_one(source, stage, &fault);
        }
    }

    fn report_one(&mut self, source: Source<'a>, stage: Stage, fault: &Fault) {
        let Source { section, noun, name, field } = source;
        if fault.kind == FaultKind::TooComplex {
            // Once the work limit is reached, it is reached for every later template too.
            if !std::mem::replace(&mut self.has_met_a_limit, true) {
                let problem = format!(
                    "{noun} {} and others after it may be checked only in part: {fault}",
                    quoted(name)
                );
                let finding = TEMPLATE_TOO_COMPLEX.fault(field, problem, remedy(stage, fault));
                self.review.report(finding.identified_by(""));
            }
            return;
        }
        let identity = format!("{section} {noun} {} {}", shown(name), fault.message);
        if !self.seen.insert((identity.clone(), fault.line)) {
            return;
        }
        let subject = if stage == Stage::SecondParse { "the output of sub-template" } else { noun };
        let outcome = match (&fault.example, fault.reach) {
            _ if stage == Stage::Parse => "does not parse".to_owned(),
            (_, Reach::Always) => "does not render".to_owned(),
            (Some(example), _) => format!("does not render when {example}"),
            (None, Reach::Sometimes) => "does not render for some machines".to_owned(),
            (None, Reach::Possibly) => "may not render".to_owned(),
        };
        let problem = format!("{subject} {} {outcome}: line {}: {fault}", quoted(name), fault.line);
        let finding = rule(stage, fault).fault(field, problem, remedy(stage, fault));
        self.review.report(finding.on_line(fault.line as u32).identified_by(identity));
    }
}

fn rule(stage: Stage, fault: &Fault) -> &'static Rule {
    match (fault.is_definite(), stage) {
        (true, Stage::Parse) => &TEMPLATE_SYNTAX,
        (true, Stage::Run) => &TEMPLATE_FAILS,
        (true, Stage::SecondParse) => &SECOND_PARSE,
        (false, _) if fault.kind == FaultKind::NilPointer => &UNGUARDED_POINTER,
        (false, _) => &TEMPLATE_MAY_FAIL,
    }
}

fn remedy(stage: Stage, fault: &Fault) -> &'static str {
    match fault.kind {
        FaultKind::TooComplex => "Make the templates smaller or flatter to have all of them checked.",
        _ if stage == Stage::SecondParse => {
            "That output is parsed as a template again, inside a define of its name: escape braces twice, as in \
             {{ `{{ \"{{.Id}}\" }}` }}, and keep quotes and backslashes out of the name."
        }
        FaultKind::UnknownFunction | FaultKind::UnknownVariable | FaultKind::UnknownField
            if fault.suggestion.is_some() =>
        {
            "Correct the name."
        }
        FaultKind::UnknownFunction | FaultKind::UnknownField => {
            "Use a name that this release of operating-system-manager has, or if the braces are meant for another \
             program, escape them, as in {{ `{{.Id}}` }}."
        }
        FaultKind::Syntax | FaultKind::UnknownVariable => {
            "Correct it, or if the braces are meant for another program, escape them, as in {{ `{{.Id}}` }}."
        }
        FaultKind::UnknownTemplate => {
            "Define it in this section; a file can call a sub-template, but a sub-template cannot."
        }
        FaultKind::Arguments => "Correct the arguments.",
        FaultKind::WrongType => {
            "Give it the type that it needs: toString, int and until convert, and a bare if tests a pointer."
        }
        FaultKind::EndlessRecursion => "Put the call under a condition that ends it.",
        FaultKind::NilPointer => "Put it inside an if or with on that field.",
        FaultKind::BadValue => "Make sure that no machine gets here with such a value.",
    }
}
