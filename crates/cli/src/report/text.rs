//! Prints findings in the style of a compiler's diagnostics.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use kit::text::printable;
use kit::{Finding, NAMED_BLOCKERS, SKIP_ANNOTATION};

use super::findings::Report;
use crate::input::Origin as ObjectOrigin;
use crate::input::problem::MAX_TEXT;
use crate::input::yaml::Location;
use crate::judging::{Judged, Remark};

/// Snippets are cut short already, so the renderer need not cut them again.
const RENDERER: Renderer = Renderer::styled().term_width(400);

pub fn render(report: &Report) -> String {
    let remarks: Vec<_> = report.remarks().collect();
    let mut text = String::new();
    for of_subject in remarks.chunk_by(|(one, _), (other, _)| std::ptr::eq(*one, *other)) {
        for fault in Finding::by_fault(of_subject, |(_, remark)| &remark.finding) {
            // A fault with many blockers is printed once.
            for told in fault.chunks(if fault.len() > NAMED_BLOCKERS { fault.len() } else { 1 }) {
                let (subject, remark) = told[0];
                let others: Vec<_> = told[1..].iter().map(|(_, other)| &other.finding).collect();
                text.extend([&diagnostic(subject, remark, &others), "\n\n"]);
            }
        }
    }
    text + &report.summary()
}

/// `others` are further findings of the same fault.
fn diagnostic(subject: &Judged, remark: &Remark, others: &[&Finding]) -> String {
    let finding = &remark.finding;
    let level = if remark.is_denial() { Level::ERROR.with_name("denied") } else { Level::WARNING };
    let mut group = Group::with_title(level.primary_title(&finding.problem).id(&finding.rule));
    let file = subject.file().map(|file| match &subject.origin {
        ObjectOrigin::Backup { entry, .. } => format!("{file}: {}", printable(entry, MAX_TEXT)),
        _ => file.to_string(),
    });
    match (file, &remark.location) {
        (Some(file), Some(Location { line, snippet: Some(snippet), .. })) => {
            let source = format!("{}{}{}", snippet.lead, snippet.field, snippet.trail);
            let mark = AnnotationKind::Primary.span(snippet.lead.len()..source.len() - snippet.trail.len());
            group =
                group.element(Snippet::source(source).path(file).line_start(*line as usize).annotation(mark));
        }
        (Some(file), Some(Location { line, column, .. })) => {
            group = group.element(Origin::path(file).line(*line as usize).char_column(*column as usize));
        }
        (Some(file), None) => group = group.element(Origin::path(file)),
        (None, _) => {}
    }
    let field = if finding.path.is_empty() { String::new() } else { format!(", at {}", finding.path) };
    let way_out = if remark.is_denial() { remark.way_out.as_ref() } else { None };
    let (named, counted) = others.split_at(others.len().min(NAMED_BLOCKERS - 1));
    let rest = format!("... and {} more, which --format json lists", counted.len());
    let group = group
        .elements(named.iter().map(|other| Level::NOTE.message(&other.problem)))
        .elements((!counted.is_empty()).then(|| Level::NOTE.message(rest)))
        .element(Level::NOTE.message(format!("{} on {}{field}", finding.policy, subject.request())))
        .element(Level::HELP.message(&finding.remedy))
        .elements(way_out.map(|value| {
            Level::HELP
                .message(format!("To go ahead anyway, annotate the object with {SKIP_ANNOTATION}: {value}"))
        }));
    RENDERER.render(&[group])
}
