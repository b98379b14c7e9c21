//! Words the faults of an OperatingSystemProfile's templates for its author.

use gotemplate::{FaultKind, TemplateFault};
use kit::text::{quoted, shown};
use kit::{Field, Review};
use templating::{Grader, Wording};

use crate::{SECOND_PARSE, TEMPLATE_FAILS, TEMPLATE_SYNTAX, UNGUARDED_POINTER};

/// A file or sub-template.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub section: &'static str,
    pub noun: &'static str,
    pub name: &'a str,
    /// The field that holds the template's text.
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
    grader: Grader<'r, 'a>,
    /// A field of the current section that is yet to be filled in, and decides which templates are rendered.
    pub unfilled: Option<Field<'a>>,
}

impl<'r, 'a> Reporter<'r, 'a> {
    pub fn new(review: &'r Review<'a>) -> Self {
        Self { review, grader: Grader::new(review), unfilled: None }
    }

    pub fn report(
        &mut self,
        source: Source<'a>,
        stage: Stage,
        faults: impl IntoIterator<Item = TemplateFault>,
    ) {
        let Source { section, noun, name, field } = source;
        let (subject, verb, definite) = match stage {
            Stage::Parse => (noun, "parse", &TEMPLATE_SYNTAX),
            Stage::Run => (noun, "render", &TEMPLATE_FAILS),
            Stage::SecondParse => ("the output of sub-template", "render", &SECOND_PARSE),
        };
        for fault in faults {
            let wording = Wording {
                subject: &format!("{subject} {}", quoted(name)),
                identity: &format!("{section} {noun} {}", shown(name)),
                is_shared: stage == Stage::SecondParse,
                verb,
                doubtful: if fault.kind == FaultKind::NilPointer {
                    &UNGUARDED_POINTER
                } else {
                    &templating::MAY_FAIL
                },
                ..Wording::of(field, definite, remedy(stage, &fault))
            };
            if let Some(finding) = self.grader.grade(&fault, &wording) {
                self.review.report(self.unfilled.into_iter().fold(finding, kit::Fault::rests_on_own));
            }
        }
    }
}

fn remedy(stage: Stage, fault: &TemplateFault) -> &'static str {
    match fault.kind {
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
        FaultKind::BadValue | FaultKind::TooComplex => {
            "Make sure that no machine gets here with such a value."
        }
    }
}
