//! Works out the values of pipelines, variables and fields.

use super::call::Arguments;
use super::logic::When;
use super::places::Place;
use super::value::{Case, Cases, Content, Shape, Value};
use super::walk::{Variable, Walk};
use crate::fault::{nearest, quote};
use crate::functions::Behaviour;
use crate::limits::BYTES_PER_STEP;
use crate::syntax::{Number, NumberKind, Operand, Pipeline, Term};
use crate::types::{COMPLEX, FLOAT, Kind, STRING};
use crate::{Fact, FaultKind, Function, TemplateFault, cost};

impl<'w> Walk<'w, '_> {
    pub fn pipeline(&mut self, pipeline: &'w Pipeline<'w>, dot: &Value) -> Value {
        let (mut piped, mut piped_from) = (None, "");
        for command in &pipeline.commands {
            let arguments = Arguments {
                at: command.source,
                written: &command.arguments,
                piped: piped.as_ref(),
                piped_from,
            };
            piped_from = command.source;
            piped = Some(self.operand(&command.head, dot, arguments));
        }
        let value = piped.unwrap_or_else(Value::unknown);
        for name in &pipeline.variables {
            self.bind(name, &value, pipeline.assigns);
        }
        value
    }

    pub fn bind(&mut self, name: &'w str, value: &Value, assigns: bool) {
        if assigns {
            if self.assign(name, value) {
                return;
            }
            let message =
                format!("the variable {} is assigned with `=` but not declared with `:=`", quote(name));
            self.report(name, When::ALWAYS, TemplateFault::new(FaultKind::UnknownVariable, message));
        }
        self.variables.push(Variable { name, value: value.clone(), declared: self.here });
    }

    fn find_variable(&mut self, name: &str) -> Option<usize> {
        self.logic.budget.spend_on_search_for(name, self.variables.len());
        self.variables.iter().rposition(|variable| variable.name == name)
    }

    /// False if there is no such variable.
    pub fn assign(&mut self, name: &str, value: &Value) -> bool {
        let Some(variable) = self.find_variable(name).and_then(|index| self.variables.get_mut(index)) else {
            return false;
        };
        variable.value = if variable.declared == self.here {
            value.clone()
        } else {
            Value::choose(self.logic, self.here, value, &variable.value)
        };
        true
    }

    fn variable(&mut self, name: &str) -> Value {
        if let Some(variable) = self.find_variable(name).and_then(|index| self.variables.get(index)) {
            return variable.value.clone();
        }
        // The parser lets an `else` see the variables of the arm before it, which did not run.
        let message = format!("the variable {} is not declared here", quote(name));
        self.report(name, When::ALWAYS, TemplateFault::new(FaultKind::UnknownVariable, message));
        Shape::failed().into()
    }

    pub fn operand(&mut self, operand: &'w Operand<'w>, dot: &Value, arguments: Arguments<'w, '_>) -> Value {
        if !self.logic.budget.spend(cost::OPERAND + operand.fields.len() / BYTES_PER_STEP) {
            return Value::unknown();
        }
        let none = Arguments::none(operand.source);
        let Some(mut fields) = operand.fields.strip_prefix('.') else {
            return self.term(operand, dot, arguments);
        };
        let mut value = self.term(operand, dot, none);
        let at = operand.source;
        while let Some((name, rest)) = split_at_dot(fields) {
            value = self.select(&value, Selection { at, name, dot, arguments: none });
            fields = rest;
        }
        self.select(&value, Selection { at, name: fields, dot, arguments })
    }

    fn term(&mut self, operand: &'w Operand<'w>, dot: &Value, arguments: Arguments<'w, '_>) -> Value {
        let at = operand.source;
        match &operand.term {
            Term::Function(function) => self.call(function, dot, arguments),
            _ if arguments.count() > 0 => self.not_a_function(at, When::ALWAYS, arguments),
            Term::Dot => dot.clone(),
            Term::Variable(name) => self.variable(name),
            Term::Group(pipeline) => {
                self.deeper(at, |walk| walk.pipeline(pipeline, dot)).unwrap_or_else(Value::unknown)
            }
            Term::Nil => self.fail(at, When::ALWAYS, FaultKind::WrongType, "nil can only be an argument"),
            Term::Bool(value) => Shape::bool(*value).into(),
            Term::Number(number) => self.number(at, number),
            Term::String(text) => self.string(text.as_deref()).into(),
        }
    }

    fn not_a_function(&mut self, what: &str, when: When, arguments: Arguments<'_, '_>) -> Value {
        let given =
            if arguments.written.is_empty() { "a value is piped into it" } else { "it is given arguments" };
        let problem = format!("{} is not a function, but {given}", quote(what));
        self.fail(arguments.at, when, FaultKind::Arguments, &problem)
    }

    fn number(&mut self, at: &str, number: &Number) -> Value {
        let content = if number.real == Some(0.0) { Content::Zero } else { Content::NonZero };
        match (number.kind, number.integer) {
            (NumberKind::Int, Some(value)) => Shape::int(value).into(),
            (NumberKind::Float, _) => Shape::new(&FLOAT, content).into(),
            (NumberKind::Complex, _) => Shape::new(&COMPLEX, content).into(),
            _ => self.fail(at, When::ALWAYS, FaultKind::WrongType, "the number is too big for an int"),
        }
    }

    pub fn string(&mut self, text: Option<&str>) -> Shape {
        let Some(text) = text.filter(|text| self.logic.budget.spend_on_text(text)) else {
            if let Some(output) = &mut self.output {
                output.lose_track(When::NEVER);
            }
            return Shape::unknown(&STRING);
        };
        if let Some(output) = &mut self.output {
            output.note_literal(text);
        }
        Shape::printed(text)
    }

    /// Returns the shape without the contents that the template may have changed since it was made.
    pub fn current(&self, shape: &Shape) -> Shape {
        let is_dict = matches!(shape.ty.kind, Kind::Map(element) if element.is_any());
        if is_dict && self.dicts_changed { Shape::unknown(shape.ty) } else { shape.clone() }
    }

    pub fn with_current_dicts(&mut self, value: Value) -> Value {
        if !self.dicts_changed {
            return value;
        }
        let mut cases = Cases::default();
        value.cases().iter().for_each(|case| cases.push(case.when, self.current(&case.shape)));
        cases.finish(self.logic)
    }

    pub fn report_nil(&mut self, at: &str, when: When, place: Place) {
        let path = self.places.path(place);
        let message = format!("{} is used without a test that it is set", quote(path));
        let reads = vec![path.to_owned()];
        self.report(at, when, TemplateFault { reads, ..TemplateFault::new(FaultKind::NilPointer, message) });
    }

    fn select(&mut self, owner: &Value, selection: Selection<'w, '_>) -> Value {
        if let [only] = owner.cases() {
            return self.select_from(only, selection);
        }
        let mut cases = Cases::default();
        for case in owner.cases() {
            if self.logic.overlap(self.here, case.when) {
                let value = self.select_from(case, selection);
                cases.add(self.logic, case.when, &value);
            }
        }
        cases.finish(self.logic)
    }

    fn select_from(&mut self, Case { when, shape }: &Case, selection: Selection<'w, '_>) -> Value {
        let Selection { at, name, arguments, .. } = selection;
        if !self.logic.budget.spend(cost::FIELD_SELECTION) {
            return Value::unknown();
        }
        let (shape, when) = (self.current(shape), *when);
        let place =
            if let Content::At(place) | Content::Nil(place) = shape.content { Some(place) } else { None };
        match shape.content {
            Content::Failed | Content::Absent => return shape.into(),
            Content::At(place) if arguments.count() == 0 => {
                if let Some(value) = self.places.known_member(place, name) {
                    return value;
                }
                if let Some(value) = self.key(at, when, place, name) {
                    return value;
                }
            }
            _ if shape.is_opaque() || matches!(shape.content, Content::UnknownOrAbsent) => {
                return self.select_from_unknown(when, selection);
            }
            _ => {}
        }
        if let Some(method) = shape.ty.method(name) {
            if let (Behaviour::TestsFor(texts), Some(text), 0) =
                (method.behaviour, shape.as_text(), arguments.count())
            {
                return Shape::bool(texts.contains(&text)).into();
            }
            return self.method(method, place, when, selection);
        }
        let target = shape.ty.target();
        let (method, field) = (target.method(name), target.field(name));
        let field = if field.is_some() && self.is_missing(place, name) { None } else { field };
        if method.is_none() && field.is_none() && !matches!(target.kind, Kind::Map(_)) {
            if target.may_export(name) {
                return self.select_from_unknown(when, selection);
            }
            return self.unknown_field(&shape, place, when, selection);
        }
        if let Content::Nil(place) = shape.content {
            self.report_nil(at, when, place);
            return Shape::failed().into();
        }
        match (method, field, place) {
            (Some(method), ..) => self.method(method, place, when, selection),
            _ if arguments.count() > 0 => self.not_a_function(at, when, arguments),
            (_, Some(field), Some(place)) => {
                self.places.member(self.logic, place, field.name, field.ty).unwrap_or_else(Value::unknown)
            }
            (_, Some(field), None) if matches!(shape.content, Content::Zero) => Shape::zero(field.ty).into(),
            (_, Some(field), None) => Shape::unknown(field.ty).into(),
            (_, None, _) => map_entry(&shape.target(), name),
        }
    }

    fn select_from_unknown(&mut self, when: When, selection: Selection<'w, '_>) -> Value {
        if !selection.arguments.written.is_empty() {
            // If the owner turns out to be absent, Go never looks at the arguments.
            let is_there = self.logic.guess();
            let when = self.logic.and(when, is_there);
            self.under(when, |walk| walk.call(&Function::UNKNOWN, selection.dot, selection.arguments));
        }
        Value::unknown()
    }

    fn method(
        &mut self,
        method: &'static Function,
        owner: Option<Place>,
        when: When,
        selection: Selection<'w, '_>,
    ) -> Value {
        let described = owner.filter(|&owner| self.places.fact(owner, method.name).is_some());
        let value = match described {
            Some(owner) if selection.arguments.count() == 0 => {
                self.places.member(self.logic, owner, method.name, method.result)
            }
            _ => self.under(when, |walk| walk.call(method, selection.dot, selection.arguments)),
        };
        value.unwrap_or_else(Value::unknown)
    }

    fn is_missing(&self, owner: Option<Place>, name: &str) -> bool {
        owner.is_some_and(|owner| matches!(self.places.fact(owner, name), Some(Fact::Missing)))
    }

    fn unknown_field(
        &mut self,
        owner: &Shape,
        place: Option<Place>,
        when: When,
        selection: Selection<'_, '_>,
    ) -> Value {
        let Selection { at, name, .. } = selection;
        let target = owner.ty.target();
        let fields = target.fields().iter().map(|field| field.name).filter(|field| *field != name);
        let methods = owner.ty.methods.iter().chain(target.methods).map(|method| method.name);
        let suggestion = nearest(name, &mut fields.chain(methods), &mut self.logic.budget);
        let message = format!("{}: {} has no field {}", quote(at), target.name, quote(name));
        let mut fault = TemplateFault::new(FaultKind::UnknownField, message);
        // Inside `with` and `range`, dot is no longer the root.
        let root = self.variables.first().and_then(|dollar| dollar.value.only());
        let root_has_it =
            root.is_some_and(|root| !root.ty.target().is(target) && root.ty.target().field(name).is_some());
        fault = if is_read_from_dot(at, name) && root_has_it {
            fault.suggesting(Some(&format!("$.{name}")))
        } else {
            fault.suggesting(suggestion.filter(|suggestion| !self.is_missing(place, suggestion)))
        };
        self.report(at, when, fault);
        Shape::failed().into()
    }
}

/// One step of a chain of fields.
#[derive(Clone, Copy)]
struct Selection<'w, 'v> {
    at: &'w str,
    name: &'w str,
    dot: &'v Value,
    arguments: Arguments<'w, 'v>,
}

/// Whether the expression starts with `.name`.
pub fn is_read_from_dot(expression: &str, name: &str) -> bool {
    expression.strip_prefix('.').is_some_and(|path| path.split('.').next() == Some(name))
}

/// `str::split_once` sets up a searcher that costs more than a name's few bytes do.
fn split_at_dot(fields: &str) -> Option<(&str, &str)> {
    let dot = fields.bytes().position(|byte| byte == b'.')?;
    Some((fields.get(..dot)?, fields.get(dot + 1..)?))
}

fn map_entry(map: &Shape, key: &str) -> Value {
    match (&map.content, map.ty.kind) {
        (Content::Zero, _) => Shape::absent().into(),
        (Content::Items(items), _) => items.get(key).cloned().unwrap_or_else(|| Shape::absent().into()),
        (_, Kind::Map(ty)) if !ty.is_any() => Shape::new(ty, Content::UnknownOrAbsent).into(),
        _ => Value::unknown(),
    }
}
