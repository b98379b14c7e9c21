//! `imageLookup`: a Go template whose result is an unanchored regular expression for image names.

use gotemplate::syntax::{Node, Template};
use gotemplate::types::{self, STRING, Type};
use gotemplate::{Checker, Data, Dialect, TemplateFault};
use kit::text::quoted;
use kit::{Field, Review};
use templating::{Grader, Wording};

use crate::{BROKEN_LOOKUP, CASE_DIFFERS, FAILS, IMAGE_NAMES, UNLISTED, pattern, report_stand_in};

static PARAMETERS: Type = Type::structure(
    "the lookup",
    &[types::Field::new("BaseOS", &STRING), types::Field::new("K8sVersion", &STRING)],
);

/// The CRD's default.
const DEFAULT_FORMAT: &str = "capx-{{.BaseOS}}-{{.K8sVersion}}-*";
/// The provider drops the leading `v`.
const SOME_VERSION: &str = "1.31.4";
const ANY_VERSION: &str = "(?:[0-9]+.[0-9]+.*)";
/// A longer pattern is not judged, which bounds the cost of matching it.
const MAX_PATTERN: usize = 1_024;

pub fn check(review: &Review<'_>, lookup: Field<'_>) {
    let (field, base) = (lookup.key("format"), lookup.key("baseOS"));
    let format = if field.is_set() { field.text() } else { DEFAULT_FORMAT };
    let mut checker = Checker::new(Dialect::BUILTINS, Data::of(&PARAMETERS));
    let faults = checker.check(format);
    let remedy = "It is a Go template with {{.BaseOS}} and {{.K8sVersion}} only.";
    let consequence = &[", ", FAILS].concat();
    let wording =
        Wording { subject: "the format", consequence, ..Wording::of(field, &BROKEN_LOOKUP, remedy) };
    let mut grader = Grader::new(review);
    faults.iter().filter_map(|fault| grader.grade(fault, &wording)).for_each(|fault| review.report(fault));
    if faults.iter().any(TemplateFault::is_definite) {
        return;
    }
    let Ok(template) = checker.parse("", format) else { return };
    let Some(sample) = render(&template, base.text(), SOME_VERSION) else { return };
    if let Some(fault) = pattern::clear_fault(&sample) {
        let problem =
            format!("the format gives {}, in which {fault}; the provider panics on that", quoted(&sample));
        let remedy = "Write a regular expression, not a shell pattern.";
        return review
            .report(BROKEN_LOOKUP.fault(field, problem, remedy).distinguished_by(fault).rests_on_own(base));
    }
    if !base.text().is_empty() && report_stand_in(review, base) {
        return;
    }
    let names = review.settings().list(&IMAGE_NAMES);
    if names.is_empty() {
        return;
    }
    let Some(any) = render(&template, base.text(), ANY_VERSION) else { return };
    if pattern::matches_any(&any, &names, false) == Some(false) {
        let shown = quoted(&render(&template, base.text(), "<version>").unwrap_or_default());
        let fault = match pattern::matches_any(&any, &names, true) {
            Some(true) => {
                let problem = format!("{shown} matches a name in imageNames only if case is ignored");
                CASE_DIFFERS.fault(lookup, problem, "Spell it as listed.")
            }
            _ => UNLISTED.fault(
                lookup,
                format!("{shown} matches none of the policy's imageNames for any version"),
                "Check baseOS and format. If the image is new, add it there.",
            ),
        };
        review.report(fault.distinguished_by(&any).rests_on_output_of(field));
    }
}

/// `None` for a format that is more than text and the two fields.
fn render(template: &Template<'_>, base: &str, version: &str) -> Option<String> {
    template.body.iter().try_fold(String::new(), |rendered, node| {
        let part = match (node, node.plain_field()) {
            (Node::Text(text), _) => text,
            (_, Some("BaseOS")) => base,
            (_, Some("K8sVersion")) => version,
            _ => return None,
        };
        (rendered.len() + part.len() <= MAX_PATTERN).then(|| rendered + part)
    })
}
