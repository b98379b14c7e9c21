//! Turns the Go template checker's faults into findings, so that every policy grades them alike. A certain fault gets
//! the policy's own rule, any other gets a warning, and reaching a limit is always reported.

mod cluster_data;
pub mod cluster_template;

use std::collections::BTreeSet;

use gotemplate::{FaultKind, Reach, TemplateFault};
use kit::{Field, Review, Rule};

/// Each policy that grades templates has this among its rules.
pub const MAY_FAIL: Rule = Rule::warn(
    "template-may-fail",
    "A template fails for some values, or in a branch that the checker cannot tell is ever taken.",
);
/// Each policy that grades templates has this among its rules.
pub const TOO_COMPLEX: Rule =
    Rule::warn("template-too-complex", "A template is past the checker's limits, so it was checked in part.");

/// What a finding says about a template, besides the fault itself.
#[derive(Clone, Copy)]
pub struct Wording<'w, 'a> {
    pub at: Field<'a>,
    /// Whether that field holds the template, so that a line can be pointed at.
    pub holds_template: bool,
    /// How a message names the template, such as `file "/etc/motd"`.
    pub subject: &'w str,
    /// Identifies the template among the object's others, even if it moves.
    pub identity: &'w str,
    /// Whether its faults may come to light only while other templates are checked.
    pub is_shared: bool,
    /// The verb for the message: "parse" or "render".
    pub verb: &'static str,
    /// What it is rendered for, such as "machines".
    pub audience: &'static str,
    pub definite: &'static Rule,
    /// The text that follows a definite fault in the message, including its punctuation.
    pub consequence: &'w str,
    pub doubtful: &'static Rule,
    pub remedy: &'static str,
}

impl<'a> Wording<'_, 'a> {
    /// Makes the wording for the template in a field. `definite` is the rule for a fault that is certain.
    pub fn of(at: Field<'a>, definite: &'static Rule, remedy: &'static str) -> Self {
        Self {
            at,
            holds_template: true,
            subject: "this",
            identity: "",
            is_shared: false,
            verb: "render",
            audience: "machines",
            definite,
            consequence: "",
            doubtful: &MAY_FAIL,
            remedy,
        }
    }
}

/// Grades the faults that one checker finds.
pub struct Grader<'r, 'a> {
    review: &'r Review<'a>,
    /// The faults reported so far. Without this, a template's faults would be repeated for each template that calls it.
    seen: BTreeSet<(String, String, usize)>,
    has_met_a_limit: bool,
}

impl<'r, 'a> Grader<'r, 'a> {
    pub fn new(review: &'r Review<'a>) -> Self {
        Self { review, seen: BTreeSet::new(), has_met_a_limit: false }
    }

    /// Returns `None` for a fault that has already been reported.
    pub fn grade(&mut self, fault: &TemplateFault, wording: &Wording<'_, '_>) -> Option<kit::Fault> {
        if fault.kind == FaultKind::TooComplex {
            self.review.mark_partial(wording.identity);
            // Once the work limit is reached, it is reached for every later template too.
            return (!std::mem::replace(&mut self.has_met_a_limit, true))
                .then(|| too_complex(fault, wording));
        }
        let identity = [wording.identity, &fault.message].join(" ");
        let is_new = self.seen.insert((wording.at.path(), identity.clone(), fault.line));
        let part = if wording.is_shared { "" } else { wording.identity };
        is_new.then(|| failure(fault, wording).identified_by(identity).within(part))
    }
}

fn too_complex(fault: &TemplateFault, Wording { at, subject, .. }: &Wording<'_, '_>) -> kit::Fault {
    let problem = format!("{subject} and others after it may be checked only in part: {fault}");
    let remedy = "Make the templates smaller or flatter to have all of them checked.";
    TOO_COMPLEX.fault(*at, problem, remedy).identified_by("")
}

fn failure(fault: &TemplateFault, wording: &Wording<'_, '_>) -> kit::Fault {
    let Wording { subject, verb, audience, .. } = wording;
    let outcome = match (&fault.example, fault.reach) {
        (_, Reach::Always) => format!("does not {verb}"),
        (Some(example), _) => format!("does not {verb} when {example}"),
        (None, Reach::Sometimes) => format!("does not {verb} for some {audience}"),
        (None, Reach::Possibly) => format!("may not {verb}"),
    };
    let (rule, consequence) =
        if fault.is_definite() { (wording.definite, wording.consequence) } else { (wording.doubtful, "") };
    let problem = format!("{subject} {outcome}: line {}: {fault}{consequence}", fault.line);
    let finding = rule.fault(wording.at, problem, wording.remedy);
    if wording.holds_template { finding.on_line(fault.line as u32) } else { finding }
}
