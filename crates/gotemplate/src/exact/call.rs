//! Pipelines, fields, and the passing of arguments.

use std::rc::Rc;

use super::Datum;
use super::functions::{self, Refusal, versions};
use super::run::{Flow, Run, Stop};
use crate::fault::quote;
use crate::functions::Behaviour;
use crate::limits::BYTES_PER_STEP;
use crate::syntax::{NumberKind, Operand, Pipeline, Term};
use crate::types::{INT, Kind, STRINGS, Type};
use crate::{FaultKind, Function, cost};

#[derive(Clone, Copy)]
struct Arguments<'r, 'd> {
    /// The source text of the whole command.
    at: &'r str,
    written: &'r [Operand<'r>],
    piped: Option<&'d Datum>,
    piped_from: &'r str,
}

impl<'r> Arguments<'r, '_> {
    fn none(at: &'r str) -> Self {
        Self { at, written: &[], piped: None, piped_from: "" }
    }

    fn count(&self) -> usize {
        self.written.len() + usize::from(self.piped.is_some())
    }
}

impl<'r> Run<'r> {
    pub fn pipeline(&mut self, pipeline: &'r Pipeline<'r>, dot: &Datum) -> Flow<Datum> {
        let (mut piped, mut piped_from) = (None, "");
        for command in &pipeline.commands {
            let arguments = Arguments {
                at: command.source,
                written: &command.arguments,
                piped: piped.as_ref(),
                piped_from,
            };
            piped_from = command.source;
            let value = self.operand(&command.head, dot, arguments)?;
            piped = Some(if value.is_nil() { Datum::Absent } else { value });
        }
        let value = piped.ok_or(Stop::Unknown)?;
        for name in &pipeline.variables {
            self.bind(name, value.clone(), pipeline.assigns)?;
        }
        Ok(value)
    }

    fn operand(
        &mut self,
        operand: &'r Operand<'r>,
        dot: &Datum,
        arguments: Arguments<'r, '_>,
    ) -> Flow<Datum> {
        self.spend(cost::OPERAND + operand.fields.len() / cost::FIELD_BYTES_PER_STEP)?;
        if operand.fields.is_empty() {
            return self.term(operand, dot, arguments);
        }
        let none = Arguments::none(operand.source);
        let mut value = self.term(operand, dot, none)?;
        let mut names = operand.fields.split('.').skip(1).peekable();
        while let Some(name) = names.next() {
            value = self.select(&value, name, dot, if names.peek().is_none() { arguments } else { none })?;
        }
        Ok(value)
    }

    fn term(&mut self, operand: &'r Operand<'r>, dot: &Datum, arguments: Arguments<'r, '_>) -> Flow<Datum> {
        let at = operand.source;
        Ok(match &operand.term {
            Term::Function(function) => self.call(function, None, dot, arguments)?,
            _ if arguments.count() > 0 => return self.not_a_function(arguments),
            Term::Dot => dot.clone(),
            Term::Variable(name) => self.variable(name)?.clone(),
            Term::Group(pipeline) => self.deeper(at, |run| run.pipeline(pipeline, dot))?,
            Term::Nil => return self.fail(at, FaultKind::WrongType, "nil can only be an argument"),
            Term::Bool(value) => Datum::Bool(*value),
            Term::Number(number) => match (number.kind, number.integer, number.real) {
                (NumberKind::Int, Some(value), _) => Datum::Int(value, &INT),
                (NumberKind::Float, _, Some(value)) => Datum::Float(value),
                _ => Datum::Unknown,
            },
            Term::String(text) => {
                self.spend(at.len() / BYTES_PER_STEP)?;
                text.as_deref().map_or(Datum::Unknown, Datum::text)
            }
        })
    }

    fn not_a_function(&mut self, arguments: Arguments<'_, '_>) -> Flow<Datum> {
        self.fail(arguments.at, FaultKind::Arguments, "what is not a function is given arguments")
    }

    fn select(
        &mut self,
        owner: &Datum,
        name: &str,
        dot: &Datum,
        arguments: Arguments<'r, '_>,
    ) -> Flow<Datum> {
        match owner {
            Datum::Absent => Ok(Datum::Absent),
            Datum::Unknown if arguments.count() == 0 => Ok(Datum::Unknown),
            Datum::Unknown => Err(Stop::Unknown),
            Datum::Map(_) if arguments.count() > 0 => self.not_a_function(arguments),
            Datum::Map(map) => Ok(map.get(name)),
            _ => match owner.ty().target().method(name) {
                Some(method) => self.call(method, Some(owner), dot, arguments),
                None => {
                    let problem = format!("{} has no field {}", owner.type_name(), quote(name));
                    self.fail(arguments.at, FaultKind::UnknownField, &problem)
                }
            },
        }
    }

    fn call(
        &mut self,
        function: &Function,
        owner: Option<&Datum>,
        dot: &Datum,
        arguments: Arguments<'r, '_>,
    ) -> Flow<Datum> {
        let at = arguments.at;
        if let Some(problem) = function.refuse_count(arguments.count(), arguments.piped.is_some()) {
            return self.fail(at, FaultKind::Arguments, &problem);
        }
        let mut values = Vec::with_capacity(arguments.count());
        for (index, operand) in arguments.written.iter().enumerate() {
            let value = self.argument(operand, dot, function.parameter(index))?;
            // `and` and `or` give the first argument that decides, and leave the rest alone.
            if let Behaviour::StopsAt(stop) = function.behaviour
                && (index + 1 == arguments.count() || self.truth(&value)? == stop)
            {
                return Ok(value);
            }
            values.push(self.pass(value, function, index, arguments)?);
        }
        if let Some(piped) = arguments.piped {
            values.push(self.pass(piped.clone(), function, values.len(), arguments)?);
        }
        self.spend(cost::FUNCTION_CALL + values.iter().chain(owner).map(Datum::weight).sum::<usize>())?;
        let answer = match (function.behaviour, owner) {
            (Behaviour::StopsAt(_), _) => Ok(values.pop()),
            (Behaviour::ChangesDicts, _) => return self.change_map(function.name, &values),
            _ if function.name == "sortAlpha" && is_held_elsewhere(&values, arguments) => {
                return Err(Stop::Unknown);
            }
            (_, Some(version)) => Ok(versions::method(version, function.name, &values)),
            _ => functions::apply(function.name, &values, self.budget),
        };
        match answer {
            Ok(value) => {
                let value = value.unwrap_or(Datum::Unknown);
                self.spend(value.weight()).map(|()| value)
            }
            Err(Refusal(kind, problem)) => self.fail(at, kind, &problem),
        }
    }

    /// A literal takes the parameter's type if it can.
    fn argument(&mut self, operand: &'r Operand<'r>, dot: &Datum, wanted: &'static Type) -> Flow<Datum> {
        Ok(match (&operand.term, wanted.kind) {
            (Term::Nil, _) => Datum::Absent,
            (Term::Number(number), Kind::Int) if let Some(value) = number.integer => {
                Datum::Int(value, wanted)
            }
            (Term::Number(_), Kind::Uint | Kind::Float) => Datum::Unknown,
            _ => self.operand(operand, dot, Arguments::none(operand.source))?,
        })
    }

    fn pass(
        &mut self,
        value: Datum,
        function: &Function,
        index: usize,
        arguments: Arguments<'_, '_>,
    ) -> Flow<Datum> {
        let wanted = function.parameter(index);
        let fits = match value {
            Datum::Absent => wanted.can_be_nil(),
            Datum::Null => wanted.is_any(),
            _ => value.ty().is_assignable_to(wanted),
        };
        if fits {
            return Ok(value);
        }
        let which = if index == arguments.written.len() {
            format!("the value of {}", quote(arguments.piped_from))
        } else {
            format!("argument {}", index + 1)
        };
        let problem = format!("{which} must be {}, not {}", wanted.name, value.type_name());
        self.fail(arguments.at, FaultKind::WrongType, &problem)
    }

    /// A change that is not tracked could affect any map.
    fn change_map(&mut self, function: &str, values: &[Datum]) -> Flow<Datum> {
        let [whole @ Datum::Map(map), text @ Datum::Text(key), value @ ..] = values else {
            return Err(Stop::Unknown);
        };
        let is_followed = match function {
            "set" => text.known_text().is_some(),
            "unset" => text.known_text().is_some() && map.listed().is_some(),
            _ => false,
        };
        is_followed.then(|| self.change(map, key, value.first().map(Datum::stored))).ok_or(Stop::Unknown)?;
        Ok(whole.clone())
    }
}

/// Sprig sorts a list of strings in place, so every other reference to that list would see the change.
fn is_held_elsewhere(values: &[Datum], arguments: Arguments<'_, '_>) -> bool {
    let own_copies = 1 + usize::from(arguments.piped.is_some());
    matches!(values, [Datum::List(list)] if list.ty.is(&STRINGS) && Rc::strong_count(list) > own_copies)
}
