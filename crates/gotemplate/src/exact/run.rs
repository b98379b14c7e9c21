//! One rendering: control flow, variables and output.

use std::mem;
use std::rc::Rc;

use super::datum::Map;
use super::{Datum, Rendered, format};
use crate::fault::{line_at, offset_in, quote};
use crate::limits::{Budget, MAX_FAULTS, MAX_WALK_DEPTH};
use crate::syntax::{Call, Choice, Node, Pipeline, Range, Template};
use crate::{FaultKind, GAP, Note, NoteKind, TemplateFault, cost};

/// Why rendering does not go on to the next node.
pub enum Stop {
    Fault(Box<TemplateFault>),
    /// It is not known which branch Go takes.
    Unknown,
    Break,
    Continue,
}

pub type Flow<T> = Result<T, Stop>;

pub struct Run<'r> {
    template: &'r Template<'r>,
    pub budget: &'r mut Budget,
    variables: Vec<(&'r str, Datum)>,
    rendered: Rendered,
    depth: usize,
    /// The entries that `set` and `unset` replaced. They are restored afterwards, since Go gives each template fresh
    /// data.
    replaced: Vec<(Rc<Map>, Rc<str>, Option<Datum>)>,
}

impl<'r> Run<'r> {
    pub fn new(template: &'r Template<'r>, budget: &'r mut Budget) -> Self {
        let rendered = Rendered { text: Some(String::new()), notes: Vec::new() };
        Self { template, budget, variables: Vec::new(), rendered, depth: 0, replaced: Vec::new() }
    }

    pub fn finish(mut self, data: &Datum) -> Result<Rendered, Box<TemplateFault>> {
        let ended = self.body(&self.template.body, data).and_then(|()| self.spend(cost::END_OF_RUN));
        for (map, key, value) in mem::take(&mut self.replaced).iter().rev() {
            put(map, key, value.clone());
        }
        match ended {
            Ok(()) => Ok(self.rendered),
            Err(Stop::Fault(fault)) => Err(fault),
            Err(_) if self.budget.is_spent() => Err(out_of_steps()),
            Err(_) => Ok(Rendered { text: None, ..self.rendered }),
        }
    }

    pub fn spend(&mut self, steps: usize) -> Flow<()> {
        if self.budget.spend(steps) { Ok(()) } else { Err(Stop::Fault(out_of_steps())) }
    }

    /// `at` is the expression, a slice of the source.
    pub fn fail<T>(&mut self, at: &str, kind: FaultKind, problem: &str) -> Flow<T> {
        let line = self.line_of(at);
        let reads = crate::syntax::paths_in(at, self.budget);
        Err(Stop::Fault(Box::new(TemplateFault {
            line,
            reads,
            ..TemplateFault::new(kind, format!("{}: {problem}", quote(at)))
        })))
    }

    fn line_of(&mut self, at: &str) -> usize {
        let offset = offset_in(self.template.source, at);
        self.budget.spend(cost::LINE_NUMBER + offset / cost::LINE_COUNT_BYTES_PER_STEP);
        line_at(self.template.source, offset)
    }

    /// Every recursion goes through here.
    pub fn deeper<T>(&mut self, at: &str, inner: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if self.depth >= MAX_WALK_DEPTH {
            return self.fail(at, FaultKind::TooComplex, "blocks and template calls are nested too deep");
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    pub fn change(&mut self, map: &Rc<Map>, key: &Rc<str>, value: Option<Datum>) {
        self.replaced.push((map.clone(), key.clone(), put(map, key, value)));
    }

    pub fn variable(&mut self, name: &str) -> Flow<&mut Datum> {
        self.budget.spend_on_search_for(name, self.variables.len());
        let Some(position) = self.variables.iter().rposition(|(known, _)| *known == name) else {
            return self.fail(name, FaultKind::UnknownVariable, "the variable is not declared here");
        };
        self.variables.get_mut(position).map(|(_, value)| value).ok_or(Stop::Unknown)
    }

    pub fn bind(&mut self, name: &'r str, value: Datum, assigns: bool) -> Flow<()> {
        if assigns {
            *self.variable(name)? = value;
        } else {
            self.variables.push((name, value));
        }
        Ok(())
    }

    fn body(&mut self, nodes: &'r [Node<'r>], dot: &Datum) -> Flow<()> {
        let outer = mem::replace(&mut self.variables, vec![("$", dot.clone())]);
        let ended = self.nodes(nodes, dot);
        self.variables = outer;
        ended
    }

    /// Runs a block in a scope of its own, so that its variables are dropped afterwards.
    fn scoped(&mut self, at: &str, inner: impl FnOnce(&mut Self) -> Flow<()>) -> Flow<()> {
        let outer = self.variables.len();
        let ended = self.deeper(at, inner);
        self.variables.truncate(outer);
        ended
    }

    fn nodes(&mut self, nodes: &'r [Node<'r>], dot: &Datum) -> Flow<()> {
        for node in nodes {
            self.spend(cost::NODE)?;
            match node {
                Node::Text(text) => self.write(Some(text)),
                Node::Action(pipeline) => self.action(pipeline, dot)?,
                Node::If(choice) | Node::With(choice) => {
                    let at = choice.arms.first().map_or("", |(condition, _)| condition.source);
                    self.scoped(at, |run| run.choice(choice, dot, matches!(node, Node::With(_))))?;
                }
                Node::Range(range) => self.scoped(range.pipeline.source, |run| run.range(range, dot))?,
                Node::Call(call) => self.deeper(call.source, |run| run.call_template(call, dot))?,
                Node::Break => return Err(Stop::Break),
                Node::Continue => return Err(Stop::Continue),
            }
        }
        Ok(())
    }

    fn write(&mut self, text: Option<&str>) {
        match (&mut self.rendered.text, text) {
            (Some(so_far), Some(text)) if self.budget.spend_on_text(text) => so_far.push_str(text),
            (so_far, _) => *so_far = None,
        }
    }

    fn action(&mut self, pipeline: &'r Pipeline<'r>, dot: &Datum) -> Flow<()> {
        match self.pipeline(pipeline, dot)? {
            _ if !pipeline.variables.is_empty() => {}
            Datum::Text(text) => self.write(Some(&text)),
            Datum::Absent => {
                self.write(Some("<no value>"));
                let (line, subject) = (self.line_of(pipeline.source), quote(pipeline.source));
                let notes = &mut self.rendered.notes;
                if notes.len() < MAX_FAULTS && notes.iter().all(|note| note.subject != subject) {
                    let reads = crate::syntax::paths_in(pipeline.source, self.budget);
                    notes.push(Note {
                        kind: NoteKind::PrintsNoValue,
                        line,
                        subject,
                        reads,
                        suggestion: None,
                    });
                }
            }
            value => {
                let text = format::plain(&value, self.budget);
                self.write(text.as_deref());
            }
        }
        Ok(())
    }

    fn choice(&mut self, choice: &'r Choice<'r>, dot: &Datum, moves_dot: bool) -> Flow<()> {
        for (condition, body) in &choice.arms {
            let value = self.pipeline(condition, dot)?;
            if self.truth(&value)? {
                return self.nodes(body, if moves_dot { &value } else { dot });
            }
        }
        self.nodes(&choice.otherwise, dot)
    }

    pub fn truth(&mut self, value: &Datum) -> Flow<bool> {
        self.spend(if matches!(value, Datum::Map(_)) { value.weight() } else { 0 })?;
        value.truth().ok_or(Stop::Unknown)
    }

    fn range(&mut self, range: &'r Range<'r>, dot: &Datum) -> Flow<()> {
        let subject = self.pipeline(&range.pipeline, dot)?;
        self.spend(cost::RANGE_ITEM * subject.weight())?;
        let rounds: Vec<_> = match &subject {
            Datum::Absent => Vec::new(),
            Datum::List(list) => (0..).map(Datum::int).zip(list.items.iter().cloned()).collect(),
            Datum::Map(map) => {
                let entries =
                    map.whole().filter(|it| it.keys().all(|key| !key.contains(GAP))).ok_or(Stop::Unknown)?;
                entries.iter().map(|(key, value)| (Datum::Text(key.clone()), value.clone())).collect()
            }
            // Only newer releases of Go can range over an integer.
            Datum::Unknown | Datum::Shuffled(_) | Datum::Int(..) => return Err(Stop::Unknown),
            other => {
                let problem = format!("`range` cannot go through {}", other.type_name());
                return self.fail(range.pipeline.source, FaultKind::WrongType, &problem);
            }
        };
        if rounds.is_empty() {
            // A `break` in `else` ends this range, but a `continue` there belongs to the outer loop.
            return match self.nodes(&range.otherwise, dot) {
                Err(Stop::Break) => Ok(()),
                ended => ended,
            };
        }
        let outer = self.variables.len();
        for (key, element) in rounds {
            self.spend(cost::RANGE_ROUND)?;
            let values = if range.pipeline.variables.len() > 1 { [&key, &element] } else { [&element; 2] };
            for (name, value) in range.pipeline.variables.iter().zip(values) {
                self.bind(name, value.clone(), range.pipeline.assigns)?;
            }
            match self.nodes(&range.body, &element) {
                Ok(()) | Err(Stop::Continue) => self.variables.truncate(outer),
                Err(Stop::Break) => break,
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    fn call_template(&mut self, call: &'r Call<'r>, dot: &Datum) -> Flow<()> {
        let template = self.template;
        self.spend(cost::TEMPLATE_CALL + call.name.len() / cost::NAME_BYTES_PER_STEP)?;
        let body = if call.name == template.name {
            Some(&template.body)
        } else {
            template.definitions.get(&call.name)
        };
        let Some(body) = body else {
            return self.fail(call.source, FaultKind::UnknownTemplate, "there is no such template");
        };
        let argument = call.argument.as_ref().map_or(Ok(Datum::Absent), |it| self.pipeline(it, dot))?;
        self.body(body, &argument)
    }
}

fn put(map: &Map, key: &Rc<str>, value: Option<Datum>) -> Option<Datum> {
    let mut entries = map.entries.borrow_mut();
    match value {
        Some(value) => entries.insert(key.clone(), value),
        None => entries.remove(key),
    }
}

fn out_of_steps() -> Box<TemplateFault> {
    Box::new(TemplateFault::new(FaultKind::TooComplex, "rendering takes too many steps".to_owned()))
}
