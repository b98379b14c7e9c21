//! Runs the controller's steps on `bootstrapConfig` or `provisioningConfig`.
//!
//! It renders each sub-template alone, wraps the output in a `define`, and parses that on top of each file.

use std::cell::Cell;
use std::collections::BTreeMap;

use gotemplate::{Checker, Overlay, Rendering};
use kit::text::quoted;
use kit::unfilled::is_unknown;
use kit::{Field, Review};

use crate::report::{Reporter, Source, Stage};
use crate::{MISSING_INLINE, indentation, permissions};

pub struct Section<'a> {
    name: &'static str,
    sub_templates: Vec<Source<'a>>,
    files: Vec<Field<'a>>,
    units: Field<'a>,
    /// A field that is yet to be filled in, and decides which templates are rendered.
    unfilled: Option<Field<'a>>,
    /// Whether the user data is for Ignition rather than cloud-init.
    is_ignition: bool,
}

impl<'a> Section<'a> {
    /// Leaves out what is never rendered: other runtimes, and sub-templates that the section's own hide.
    pub fn read(name: &'static str, config: Field<'a>, is_ignition: bool) -> Self {
        let unfilled = Cell::new(None);
        let noted = |field: Field<'a>| {
            if field.json().as_str().is_some_and(is_unknown) {
                unfilled.set(Some(field));
            }
            field
        };
        let mut runtimes = noted(config.key("supportedContainerRuntimes")).items();
        let runtime = runtimes.find(|runtime| noted(noted(*runtime).key("name")).text() == "containerd");
        let mut bodies = BTreeMap::new();
        for (name, body) in
            runtime.into_iter().chain([config]).flat_map(|part| noted(part.key("templates")).members())
        {
            bodies.insert(name, body);
        }
        let source =
            |(template, field)| Source { section: name, noun: "sub-template", name: template, field };
        let files = [config].into_iter().chain(runtime).flat_map(|part| part.key("files").items());
        Self {
            name,
            sub_templates: bodies.into_iter().map(source).collect(),
            files: files.collect(),
            units: config.key("units"),
            unfilled: unfilled.get(),
            is_ignition,
        }
    }

    pub fn check(&self, review: &Review<'a>, checker: &mut Checker<'_>, reporter: &mut Reporter<'_, 'a>) {
        reporter.unfilled = self.unfilled;
        let renderings: Vec<_> =
            self.sub_templates.iter().map(|source| render(*source, checker, reporter)).collect();
        if self.is_ignition {
            indentation::check_units(review, self.name, self.units);
        }
        if self.files.is_empty() {
            return;
        }
        let mut overlay = Overlay::default();
        for (source, rendering) in self.sub_templates.iter().zip(&renderings) {
            reporter.report(
                *source,
                Stage::SecondParse,
                overlay.add(checker, source.name, rendering.as_ref()),
            );
        }
        for &file in &self.files {
            let path = file.key("path").text();
            permissions::check(review, self.name, path, file.key("permissions"), self.is_ignition);
            let inline = file.at("content.inline");
            if inline.is_set() {
                let source =
                    Source { section: self.name, noun: "file", name: path, field: inline.key("data") };
                self.check_file(review, source, &overlay, checker, reporter);
            } else {
                let problem =
                    format!("file {} has no inline content, which makes the controller panic", quoted(path));
                let fault = MISSING_INLINE.fault(
                    inline,
                    problem,
                    "Give it content.inline.data, if only an empty string.",
                );
                review.report(fault.identified_by([self.name, path].join(" ")));
            }
        }
    }

    fn check_file(
        &self,
        review: &Review<'a>,
        file: Source<'a>,
        overlay: &Overlay<'_>,
        checker: &mut Checker<'_>,
        reporter: &mut Reporter<'_, 'a>,
    ) {
        let template = match checker.parse(file.name, file.field.text()) {
            Ok(template) => template,
            Err(fault) => return reporter.report(file, Stage::Parse, [*fault]),
        };
        if self.is_ignition {
            indentation::check_file(review, file, &template);
        }
        for fault in checker.run(&template, overlay) {
            match fault.layer.and_then(|layer| self.sub_templates.get(layer)) {
                Some(source) => reporter.report(*source, Stage::SecondParse, [fault]),
                None => reporter.report(file, Stage::Run, [fault]),
            }
        }
    }
}

fn render<'a>(
    source: Source<'a>,
    checker: &mut Checker<'_>,
    reporter: &mut Reporter<'_, 'a>,
) -> Option<Rendering<'a>> {
    let parsed = checker.parse(source.name, source.field.text());
    let template = parsed.map_err(|fault| reporter.report(source, Stage::Parse, [*fault])).ok()?;
    // The controller does not escape the name either.
    let opening = ["\n{{- define \"", source.name, "\" }}\n"].concat();
    let (rendering, faults) = checker.render(&template, &opening, "\n{{- end }}");
    reporter.report(source, Stage::Run, faults);
    Some(rendering)
}
