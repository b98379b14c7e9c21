//! Named templates (`define`) that other templates printed, and that are parsed on top of a template.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::faults::Faults;
use super::logic::When;
use super::output::{GAP, Sample};
use super::walk::Origin;
use super::{Checker, Rendering};
use crate::TemplateFault;
use crate::fault::line_at;
use crate::syntax::{self, Node, Template, is_blank};

/// As in Go, a definition here replaces the template's own of the same name, unless it is blank.
#[derive(Default)]
pub struct Overlay<'r> {
    layers: usize,
    parsed: Vec<Parsed<'r>>,
    /// For each name, the part of `parsed` that may define it.
    definitions: BTreeMap<Cow<'r, str>, Range<usize>>,
    replaces_every_body: bool,
}

struct Parsed<'r> {
    layer: usize,
    source: &'r str,
    sample: &'r Sample,
    template: Template<'r>,
}

impl<'r> Overlay<'r> {
    /// Adds a layer that is meant to define `name`, and gives the faults of its second parse. Without a
    /// rendering, or with one that does not parse, the name counts as defined, with an unknown body.
    pub fn add(
        &mut self,
        checker: &mut Checker<'_>,
        name: &'r str,
        rendering: Option<&'r Rendering<'r>>,
    ) -> Vec<TemplateFault> {
        let (layer, first) = (self.layers, self.parsed.len());
        self.layers += 1;
        let mut faults = Faults::default();
        let (source, samples) =
            rendering.map_or(("", &[][..]), |rendering| (rendering.source, &rendering.samples));
        for sample in samples {
            match syntax::parse_or_refuse("", &sample.text, checker.dialect, &mut checker.logic.budget) {
                Ok(template) => self.parsed.push(Parsed { layer, source, sample, template }),
                // The token may be valid once its unknown text is filled in.
                Err(refusal) if refusal.at.contains(GAP) => {}
                Err(refusal) => {
                    let line = line_at(source, sample.source_offset(refusal.at));
                    faults.add(
                        &mut checker.logic,
                        TemplateFault { line, layer: Some(layer), ..*refusal.fault },
                        sample.when,
                    );
                }
            }
        }

        let parsed = first..self.parsed.len();
        let mut names = BTreeMap::new();
        for Parsed { template, .. } in self.parsed.iter().skip(first) {
            self.replaces_every_body |= !is_blank(&template.body, &mut checker.logic.budget);
            for (name, body) in &template.definitions {
                *names.entry(name.clone()).or_insert(true) &= is_blank(body, &mut checker.logic.budget);
            }
        }
        if parsed.is_empty() || parsed.len() < samples.len() {
            names.insert(name.into(), false);
        }
        for (name, is_blank) in names {
            if !is_blank || !self.definitions.contains_key(&name) {
                self.definitions.insert(name, parsed.clone());
            }
        }
        faults.finish(&mut checker.logic, &checker.places, When::ALWAYS)
    }

    /// Text outside any definition takes the place of the body of whatever the overlay is parsed onto.
    pub(super) fn replaces_every_body(&self) -> bool {
        self.replaces_every_body
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.definitions.keys().map(|name| &**name)
    }

    /// Each body that `name` has for some data; `None` if it is not defined here.
    pub(super) fn bodies<'o>(
        &'o self,
        name: &'o str,
    ) -> Option<impl Iterator<Item = (When, Origin<'o>, &'o [Node<'o>])> + use<'o, 'r>> {
        let parsed = self.parsed.get(self.definitions.get(name)?.clone())?;
        Some(parsed.iter().filter_map(move |&Parsed { layer, source, sample, ref template }| {
            let body = template.definitions.get(name)?;
            Some((sample.when, Origin::Overlay { layer, source, sample }, body.as_slice()))
        }))
    }
}
