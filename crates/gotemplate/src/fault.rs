//! What the parser and the checker report.

use std::fmt;

use crate::cost;
use crate::limits::{Budget, MAX_STEPS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// Go refuses to parse the text, for a reason that has no kind of its own.
    Syntax,
    UnknownFunction,
    UnknownVariable,
    UnknownField,
    UnknownTemplate,
    /// Too many arguments or too few, or arguments to something that is not a function.
    Arguments,
    WrongType,
    EndlessRecursion,
    NilPointer,
    /// A function refuses a value of the right type: an index out of range, a zero divisor, `fail`.
    BadValue,
    /// Not a fault of the template: it is past one of the [`limits`](crate::limits) and was not fully checked.
    TooComplex,
}

impl FaultKind {
    /// Whether the same expression works with other data.
    pub fn depends_on_values(self) -> bool {
        matches!(self, Self::NilPointer | Self::BadValue)
    }
}

/// How sure it is that rendering meets a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Only under a condition that the checker cannot work out, and which may never hold.
    Possibly,
    /// With some of the data that the description allows.
    Sometimes,
    Always,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TemplateFault {
    pub kind: FaultKind,
    pub reach: Reach,
    /// The line, counted from 1. For a template that does not parse, it is the line that Go reports.
    pub line: usize,
    /// What is wrong. It holds no position, so it identifies the fault across edits. Text from the
    /// template is cut short and has its control characters escaped.
    pub message: String,
    /// The paths that the failing expression reads, such as `.a.b`. One that starts at `$` is given without it.
    pub reads: Vec<String>,
    /// The known name nearest to an unknown one.
    pub suggestion: Option<String>,
    /// An example of data that causes the fault, if not all data does: `.Cloud is "azure" and .Proxy is set`.
    pub example: Option<String>,
    /// Set when the fault is in a rendering of the [`Overlay`](crate::Overlay): its number, in the order
    /// of adding. `line` is then a line of the template that was rendered.
    pub layer: Option<usize>,
}

impl TemplateFault {
    pub(crate) fn new(kind: FaultKind, message: String) -> Self {
        let reach = if kind == FaultKind::TooComplex { Reach::Possibly } else { Reach::Always };
        Self {
            kind,
            reach,
            line: 1,
            message,
            reads: Vec::new(),
            suggestion: None,
            example: None,
            layer: None,
        }
    }

    pub(crate) fn out_of_steps() -> Self {
        let message = format!("checking the templates takes more than {MAX_STEPS} steps");
        Self::new(FaultKind::TooComplex, message)
    }

    pub(crate) fn suggesting(self, name: Option<&str>) -> Self {
        Self { suggestion: name.map(quote), ..self }
    }

    /// Whether the template is wrong beyond doubt: it always fails, or a branch that is taken for some data
    /// can never work. Anything else deserves a warning at most.
    pub fn is_definite(&self) -> bool {
        match self.reach {
            Reach::Always => true,
            Reach::Sometimes => !self.kind.depends_on_values(),
            Reach::Possibly => false,
        }
    }
}

impl fmt::Display for TemplateFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)?;
        match &self.suggestion {
            Some(name) => write!(out, " (did you mean {name}?)"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for TemplateFault {}

/// Quotes template text so that it is safe to show in a message.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut quoted = String::from('`');
    let mut chars = text.chars();
    for c in chars.by_ref().take(LONGEST) {
        match c {
            '"' | '\'' | '\\' => quoted.push(c),
            _ => quoted.extend(c.escape_debug()),
        }
    }
    if chars.next().is_some() {
        quoted.push_str("...");
    }
    quoted.push('`');
    quoted
}

/// The candidate of which `name` is most likely a misspelling.
pub(crate) fn nearest<'c>(
    name: &str,
    candidates: &mut dyn Iterator<Item = &'c str>,
    budget: &mut Budget,
) -> Option<&'c str> {
    const LONGEST: usize = 40;
    if name.len() > LONGEST {
        return None;
    }
    let lower = name.to_ascii_lowercase();
    let mut allowed = (name.len() + 1) / 4;
    let mut best = None;
    for candidate in candidates {
        if !budget.spend(cost::SUGGESTION_CANDIDATE) {
            break;
        }
        if candidate.len().abs_diff(name.len()) > allowed {
            continue;
        }
        budget.spend(cost::EDIT_DISTANCE + name.len() * candidate.len() / cost::BYTE_PAIRS_PER_STEP);
        let distance = strsim::osa_distance(&lower, &candidate.to_ascii_lowercase());
        if distance < allowed || (distance == allowed && best.is_none()) {
            (allowed, best) = (distance, Some(candidate));
        }
    }
    best
}

/// Where `part`, which is a slice of `source`, starts in it.
pub(crate) fn offset_in(source: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(source.as_ptr().addr())
}

/// Lines are counted only when there is a fault, which keeps a correct template cheap to check.
pub(crate) fn line_at(source: &str, offset: usize) -> usize {
    1 + source
        .as_bytes()
        .get(..offset)
        .unwrap_or(source.as_bytes())
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
}
