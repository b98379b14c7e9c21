//! Follows the control flow of a template, keeping the condition under which the current node runs.

use std::mem;

use super::Checker;
use super::faults::Faults;
use super::inspect::{Inspector, tests_presence};
use super::logic::{Logic, When};
use super::output::{GAP, Output, Sample};
use super::overlay::Overlay;
use super::places::Places;
use super::range::LoopExits;
use super::value::{Shape, Value};
use crate::fault::{line_at, nearest, offset_in, quote};
use crate::limits::{MAX_WALK_DEPTH, STEPS_PER_MESSAGE};
use crate::syntax::{Call, Choice, Node, Pipeline, Template, is_blank};
use crate::{FaultKind, TemplateFault, cost};

/// A template that calls itself is followed this far with its real arguments, then as far again with an
/// unknown one, which shows whether anything can stop it.
const EXACT_RECURSIONS: usize = 2;

pub struct Variable<'w> {
    pub name: &'w str,
    pub value: Value,
    pub declared: When,
}

/// The text that the nodes being walked were parsed from.
#[derive(Clone, Copy)]
pub enum Origin<'w> {
    Template,
    Overlay { layer: usize, source: &'w str, sample: &'w Sample },
}

/// A call of a template that has not returned.
struct Frame<'w> {
    name: &'w str,
    dot: Value,
    when: When,
    dicts_changed: bool,
}

pub struct Walk<'w, 'd> {
    pub logic: &'w mut Logic,
    pub places: &'w mut Places<'d>,
    pub has_integer_range: bool,
    template: &'w Template<'w>,
    overlay: &'w Overlay<'w>,
    origin: Origin<'w>,
    pub output: Option<&'w mut Output>,
    /// The condition under which the current node runs.
    pub here: When,
    pub variables: Vec<Variable<'w>>,
    frames: Vec<Frame<'w>>,
    depth: usize,
    pub exits: LoopExits,
    /// How many times the enclosing loops walk the current node.
    pub repeats: usize,
    /// Dicts are shared by reference, so after a change to one the content of none is known.
    pub dicts_changed: bool,
    /// Whether the current value is only used to test if something is present.
    pub is_testing: bool,
    pub inspector: Option<&'w mut Inspector>,
    pub faults: Faults,
}

impl<'w, 'd> Walk<'w, 'd> {
    pub fn new(
        checker: &'w mut Checker<'d>,
        template: &'w Template<'w>,
        overlay: &'w Overlay<'w>,
        output: Option<&'w mut Output>,
    ) -> Self {
        Self {
            logic: &mut checker.logic,
            places: &mut checker.places,
            has_integer_range: checker.dialect.has_integer_range(),
            template,
            overlay,
            origin: Origin::Template,
            output,
            here: When::ALWAYS,
            variables: Vec::new(),
            frames: Vec::new(),
            depth: 0,
            exits: LoopExits::NONE,
            repeats: 1,
            dicts_changed: false,
            is_testing: false,
            inspector: None,
            faults: Faults::default(),
        }
    }

    pub fn run(mut self) -> Vec<TemplateFault> {
        if !self.overlay.replaces_every_body() {
            self.enter(self.template.name, &self.places.root());
        }
        let mut among = When::ALWAYS;
        if let Some(inspector) = &mut self.inspector {
            inspector.fails = self.faults.any(self.logic);
            if self.logic.surely(inspector.fails) != When::ALWAYS {
                among = self.places.complete;
            }
        }
        self.faults.finish(self.logic, self.places, among)
    }

    pub fn source(&self) -> &'w str {
        self.template.source
    }

    /// Records a fault at `at`, a slice of the source, on the part of the path where `when` holds.
    pub fn report(&mut self, at: &str, when: When, mut fault: TemplateFault) {
        self.logic.budget.spend(STEPS_PER_MESSAGE);
        let when = self.logic.and(self.here, when);
        if when == When::NEVER || self.faults.is_full() {
            return;
        }
        let (source, offset) = match self.origin {
            Origin::Template => (self.template.source, offset_in(self.template.source, at)),
            Origin::Overlay { layer, source, sample } => {
                fault.layer = Some(layer);
                (source, sample.source_offset(at))
            }
        };
        self.logic.budget.spend(offset / cost::LINE_COUNT_BYTES_PER_STEP);
        if fault.reads.is_empty() && fault.kind != FaultKind::TooComplex {
            fault.reads = crate::syntax::paths_in(at, &mut self.logic.budget);
        }
        fault.line = line_at(source, offset);
        // Go stops rendering here. The walk goes on without the data that fails, so an unguarded pointer is reported
        // once and `fail` works as a guard.
        if fault.kind.depends_on_values() {
            self.here = self.logic.and(self.here, !when);
        }
        self.faults.add(self.logic, fault, when);
    }

    /// Reports that the expression `at` has a problem, and gives the expression's value.
    pub fn fail(&mut self, at: &str, when: When, kind: FaultKind, problem: &str) -> Value {
        self.report(at, when, TemplateFault::new(kind, format!("{}: {problem}", quote(at))));
        Shape::failed().into()
    }

    /// Runs `inner` on the part of the path where `when` holds, if there is one.
    pub fn under<T>(&mut self, when: When, inner: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let (before, entered) = (self.here, self.logic.and(self.here, when));
        if entered == When::NEVER {
            return None;
        }
        self.here = entered;
        let result = inner(self);
        self.here = if self.here == entered {
            before
        } else {
            let skipped = self.logic.and(before, !when);
            self.logic.or(skipped, self.here)
        };
        Some(result)
    }

    /// Every recursion of the walk goes through here.
    pub fn deeper<T>(&mut self, at: &str, inner: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth >= MAX_WALK_DEPTH {
            let message = format!("blocks and template calls are nested more than {MAX_WALK_DEPTH} deep");
            self.report(at, When::ALWAYS, TemplateFault::new(FaultKind::TooComplex, message));
            self.skip_unknown_code();
            return None;
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        Some(result)
    }

    fn skip_unknown_code(&mut self) {
        self.dicts_changed = true;
        self.lose_printed();
        if let Some(output) = &mut self.output {
            output.lose_track(self.here);
        }
    }

    fn is_running(&mut self) -> bool {
        self.here != When::NEVER && !self.faults.is_full() && self.logic.budget.spend(cost::NODE)
    }

    /// Walks nodes in a scope of their own, so that their variables are dropped afterwards.
    pub fn block(&mut self, nodes: &'w [Node<'w>], dot: &Value) {
        let outer_variables = self.variables.len();
        for node in nodes {
            if !self.is_running() {
                break;
            }
            self.node(node, dot);
        }
        self.variables.truncate(outer_variables);
    }

    fn node(&mut self, node: &'w Node<'w>, dot: &Value) {
        match node {
            Node::Text(text) => {
                self.inspect_text(text);
                if let Some(output) = &mut self.output {
                    self.logic.budget.spend_on_text(text);
                    output.text(self.here, offset_in(self.template.source, text), text);
                }
            }
            Node::Action(pipeline) => self.action(pipeline, dot),
            Node::If(choice) => self.choice(choice, dot, false),
            Node::With(choice) => self.choice(choice, dot, true),
            Node::Range(range) => {
                self.deeper(range.pipeline.source, |walk| walk.range(range, dot));
            }
            Node::Call(call) => {
                self.deeper(call.source, |walk| walk.call_template(call, dot));
            }
            Node::Break => self.exits.broken = self.leave(self.exits.broken),
            Node::Continue => self.exits.continued = self.leave(self.exits.continued),
        }
    }

    /// Ends the current path, and adds it to others that ended the same way.
    fn leave(&mut self, others: When) -> When {
        self.logic.or(others, mem::replace(&mut self.here, When::NEVER))
    }

    fn action(&mut self, pipeline: &'w Pipeline<'w>, dot: &Value) {
        self.is_testing = self.inspector.is_some() && tests_presence(pipeline);
        let value = self.pipeline(pipeline, dot);
        self.is_testing = false;
        if pipeline.variables.is_empty() {
            self.inspect_printed(pipeline.source, &value);
        }
        if let Some(output) = &mut self.output
            && pipeline.variables.is_empty()
        {
            output.print(self.logic, self.here, offset_in(self.template.source, pipeline.source), &value);
        }
    }

    fn choice(&mut self, choice: &'w Choice<'w>, dot: &Value, moves_dot: bool) {
        let (before, outer_variables) = (self.here, self.variables.len());
        let mut finished = Vec::new();
        let mut all_finished = true;
        for (condition, body) in &choice.arms {
            if !self.is_running() {
                break;
            }
            let undecided = self.here;
            self.is_testing = true;
            let value = self.pipeline(condition, dot);
            self.is_testing = false;
            let value = self.with_current_dicts(value);
            let holds = value.when_true(self.logic);
            all_finished &= self.here == undecided;
            let (taken, passed) = (self.logic.and(self.here, holds), self.logic.and(self.here, !holds));
            self.here = taken;
            self.deeper(condition.source, |walk| walk.block(body, if moves_dot { &value } else { dot }));
            all_finished &= self.here == taken;
            finished.push(mem::replace(&mut self.here, passed));
        }
        let undecided = self.here;
        if let Some((condition, _)) = choice.arms.last() {
            self.deeper(condition.source, |walk| walk.block(&choice.otherwise, dot));
        }
        self.here = if all_finished && self.here == undecided {
            before
        } else {
            finished.into_iter().rev().fold(self.here, |so_far, arm| self.logic.or(so_far, arm))
        };
        self.variables.truncate(outer_variables);
    }

    fn call_template(&mut self, call: &'w Call<'w>, dot: &Value) {
        let name: &str = &call.name;
        self.logic.budget.spend_on_text(name);
        let is_defined = self.own_body(name).is_some() || self.overlay.bodies(name).is_some();
        if !is_defined && !name.contains(GAP) {
            let mut known = self.template.definitions.keys().map(|name| &**name).chain(self.overlay.names());
            let suggestion = nearest(name, &mut known, &mut self.logic.budget);
            let fault = TemplateFault::new(
                FaultKind::UnknownTemplate,
                format!("there is no template {}", quote(name)),
            );
            self.report(call.source, When::ALWAYS, fault.suggesting(suggestion));
        }
        let mut argument = match &call.argument {
            Some(pipeline) => self.pipeline(pipeline, dot),
            None => Shape::absent().into(),
        };

        self.logic.budget.spend_on_search_for(name, self.frames.len());
        let earlier: Vec<&Frame<'_>> = self.frames.iter().filter(|frame| frame.name == name).collect();
        if earlier.len() >= EXACT_RECURSIONS && earlier.last().is_some_and(|last| !last.dot.same(&argument)) {
            argument = Value::unknown();
        }
        let repeats = |frame: &&Frame<'_>| {
            frame.when == self.here && frame.dicts_changed == self.dicts_changed && frame.dot.same(&argument)
        };
        if earlier.iter().any(repeats) {
            let message = format!("the template {} calls itself without end", quote(name));
            self.report(call.source, When::ALWAYS, TemplateFault::new(FaultKind::EndlessRecursion, message));
        } else if earlier.len() >= 2 * EXACT_RECURSIONS {
            self.skip_unknown_code();
        } else {
            self.enter(name, &argument);
        }
    }

    fn own_body(&self, name: &str) -> Option<&'w [Node<'w>]> {
        let template = self.template;
        if name == template.name {
            Some(&template.body)
        } else {
            template.definitions.get(name).map(Vec::as_slice)
        }
    }

    fn enter(&mut self, name: &'w str, dot: &Value) {
        self.frames.push(Frame {
            name,
            dot: dot.clone(),
            when: self.here,
            dicts_changed: self.dicts_changed,
        });
        let own = self.own_body(name);
        let overlay = self.overlay;
        match overlay.bodies(name) {
            Some(bodies) => {
                for (when, origin, body) in bodies {
                    let (origin, body) = match own {
                        Some(own) if is_blank(body, &mut self.logic.budget) => (Origin::Template, own),
                        _ => (origin, body),
                    };
                    self.under(when, |walk| walk.body(origin, body, dot));
                }
            }
            None => self.body(Origin::Template, own.unwrap_or_default(), dot),
        }
        self.frames.pop();
    }

    fn body(&mut self, origin: Origin<'w>, nodes: &'w [Node<'w>], dot: &Value) {
        let dollar = Variable { name: "$", value: dot.clone(), declared: self.here };
        let outer = (mem::replace(&mut self.origin, origin), mem::replace(&mut self.variables, vec![dollar]));
        self.block(nodes, dot);
        (self.origin, self.variables) = outer;
    }
}
