//! What is reported of a patch. No text in it comes from a variable's value or from rendered output.

use std::fmt;

use gotemplate::{FaultKind, Note, NoteKind, TemplateFault};
use kit::ClassFault;

use crate::Slot;

/// The kinds are ordered by priority: an expression reports only the earliest kind that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum IssueKind {
    Fails,
    /// An operation that is sure to run needs a path that the stored template lacks.
    PathMissing,
    MayFail,
    Undeclared,
    PrintsNoValue,
    NeverEnabled,
    TemplateInValue,
    /// A limit was reached, so there may be more.
    TooComplex,
}

/// A patch, or one of its operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site<'a> {
    pub patch: &'a str,
    pub(crate) index: usize,
    /// The operation's position in `definitions`, and then in `jsonPatches`.
    pub(crate) operation: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Issue<'a> {
    pub kind: IssueKind,
    pub site: Site<'a>,
    /// The site's field, such as `enabledIf` or `valueFrom.template`.
    pub field: &'static str,
    /// The line in a Go template.
    pub line: Option<usize>,
    /// What is wrong. It holds no position, so it identifies the issue across edits.
    pub message: String,
    /// The known name nearest to an unknown one, quoted.
    pub suggestion: Option<String>,
    /// An example of values that cause the issue, if not all values do.
    pub example: Option<String>,
    pub sort: ClassFault,
    /// Whether the output that is not YAML has a variable in it, so that it may yet become YAML.
    pub has_unfilled_output: bool,
    /// Whether the expression reads from `builtin`, where a ClusterClass cannot declare variables.
    pub is_about_builtin: bool,
    /// The slot whose template lacks the path, for an issue that is about one.
    pub lacking: Option<Slot<'a>>,
    /// The operation's path, if the issue is that the template lacks it.
    pub missing_path: Option<&'a str>,
}

pub(crate) const ENABLED_IF: &str = "enabledIf";
pub(crate) const PATH: &str = "path";
pub(crate) const TEMPLATE: &str = "valueFrom.template";
pub(crate) const VARIABLE: &str = "valueFrom.variable";

impl<'a> Site<'a> {
    pub fn path(self) -> String {
        let inner = self
            .operation
            .map(|(definition, position)| format!(".definitions[{definition}].jsonPatches[{position}]"));
        format!("spec.patches[{}]{}", self.index, inner.unwrap_or_default())
    }

    /// The path of its patch's `enabledIf`.
    pub fn switch_path(self) -> String {
        format!("spec.patches[{}].{ENABLED_IF}", self.index)
    }

    pub(crate) fn issue(self, kind: IssueKind, field: &'static str, message: String) -> Issue<'a> {
        Issue {
            kind,
            site: self,
            field,
            line: None,
            message,
            suggestion: None,
            example: None,
            sort: if field == PATH { ClassFault::PathMissing } else { ClassFault::Expression },
            has_unfilled_output: false,
            is_about_builtin: false,
            lacking: None,
            missing_path: None,
        }
    }

    /// Converts a template's fault to an issue of this `kind`. A fault about a limit keeps its own kind.
    pub(crate) fn fault(self, kind: IssueKind, field: &'static str, fault: &TemplateFault) -> Issue<'a> {
        let kind = if fault.kind == FaultKind::TooComplex { IssueKind::TooComplex } else { kind };
        Issue {
            line: Some(fault.line),
            suggestion: fault.suggestion.clone(),
            example: fault.example.clone(),
            is_about_builtin: are_builtins(&fault.reads),
            ..self.issue(kind, field, fault.message.clone())
        }
    }

    pub(crate) fn note(
        self,
        field: &'static str,
        Note { kind, line, subject, reads, suggestion }: Note,
    ) -> Issue<'a> {
        let is_about_builtin = are_builtins(&reads);
        let (kind, predicate) = match kind {
            NoteKind::UnlistedKey if is_about_builtin => (IssueKind::Undeclared, "is no builtin"),
            NoteKind::UnlistedKey => (IssueKind::Undeclared, "is not declared"),
            NoteKind::ForeignKey => (IssueKind::Undeclared, "is not given to this template"),
            NoteKind::PrintsNoValue => (IssueKind::PrintsNoValue, "prints `<no value>`"),
        };
        let message = [&subject, predicate].join(" ");
        Issue { line: Some(line), suggestion, is_about_builtin, ..self.issue(kind, field, message) }
    }

    pub(crate) fn not_yaml(self, field: &'static str, problem: &str) -> Issue<'a> {
        let message = format!("the output is not YAML: {problem}");
        Issue { sort: ClassFault::NotYaml, ..self.issue(IssueKind::Fails, field, message) }
    }

    pub(crate) fn out_of_steps(self) -> Issue<'a> {
        self.issue(IssueKind::TooComplex, "name", "the work limit was reached".to_owned())
    }
}

fn are_builtins(paths: &[String]) -> bool {
    !paths.is_empty() && paths.iter().all(|path| path.starts_with(".builtin."))
}

impl Issue<'_> {
    /// The path of the field in the ClusterClass.
    pub fn path(&self) -> String {
        [&self.site.path(), ".", self.field].concat()
    }

    /// Identifies the issue, even if its patch moves within the list.
    pub fn identity(&self) -> String {
        [self.site.patch, &self.message].join(" ")
    }

    pub fn is_about_path(&self) -> bool {
        self.field == PATH
    }

    pub fn is_about_variable_path(&self) -> bool {
        self.field == VARIABLE
    }

    /// Whether the topology controller is sure to stop at it.
    pub fn is_failure(&self) -> bool {
        matches!(self.kind, IssueKind::Fails | IssueKind::PathMissing)
    }
}

/// Prints the issue with its position in the patch.
impl fmt::Display for Issue<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.field, self.line) {
            (ENABLED_IF, _) => formatter.write_str("`enabledIf`: ")?,
            (_, Some(line)) => write!(formatter, "line {line}: ")?,
            (_, None) => {}
        }
        formatter.write_str(&self.message)?;
        self.suggestion.iter().try_for_each(|name| write!(formatter, " (did you mean {name}?)"))
    }
}
