//! Calls of functions and methods: the number of arguments, their types, and the result.

use super::logic::When;
use super::value::{Cases, Content, Shape, Value};
use super::walk::Walk;
use crate::TemplateFault;
use crate::fault::quote;
use crate::functions::{Behaviour, Fold, Trouble};
use crate::limits::STEPS_PER_MESSAGE;
use crate::syntax::paths_in;
use crate::syntax::{NumberKind, Operand, Term};
use crate::types::{Kind, Type};
use crate::{FaultKind, Function, cost};

/// With more combinations of arguments than this, only the result's type is known.
const MAX_COMBINATIONS: usize = 256;

#[derive(Clone, Copy)]
pub struct Arguments<'w, 'v> {
    /// The source text of the whole command.
    pub at: &'w str,
    pub written: &'w [Operand<'w>],
    /// The result of the previous command in the pipeline, which is passed as the last argument.
    pub piped: Option<&'v Value>,
    /// The source text of the previous command.
    pub piped_from: &'w str,
}

impl<'w> Arguments<'w, '_> {
    pub fn none(at: &'w str) -> Self {
        Self { at, written: &[], piped: None, piped_from: "" }
    }

    pub fn count(&self) -> usize {
        self.written.len() + usize::from(self.piped.is_some())
    }
}

impl<'w> Walk<'w, '_> {
    pub fn call(&mut self, function: &Function, dot: &Value, arguments: Arguments<'w, '_>) -> Value {
        if let Some(problem) = function.refuse_count(arguments.count(), arguments.piped.is_some()) {
            return self.fail(arguments.at, When::ALWAYS, FaultKind::Arguments, &problem);
        }
        if let Behaviour::StopsAt(truth) = function.behaviour {
            return self.short_circuit(truth, dot, arguments);
        }
        let mut values = Vec::with_capacity(arguments.count());
        for (index, operand) in arguments.written.iter().enumerate() {
            let slot = Slot { at: arguments.at, function, index, piped_from: None };
            values.push(self.argument(operand, dot, slot));
        }
        if let Some(piped) = arguments.piped {
            values.push(self.pass(
                piped,
                Slot {
                    at: arguments.at,
                    function,
                    index: values.len(),
                    piped_from: Some(arguments.piped_from),
                },
            ));
        }
        if values.iter().any(|value| value.only().is_some_and(Shape::is_failed)) {
            return Shape::failed().into();
        }
        let result = match function.behaviour {
            Behaviour::Folds(fold) => self.fold(fold, function, arguments.at, &values),
            Behaviour::Combines(combine) => combine(self.logic, &values),
            Behaviour::CombinesOrFolds(combine, fold) => {
                combine(self.logic, &values).or_else(|| self.fold(fold, function, arguments.at, &values))
            }
            Behaviour::ChangesDicts => {
                self.dicts_changed = true;
                None
            }
            Behaviour::Opaque | Behaviour::StopsAt(_) | Behaviour::TestsFor(_) => None,
        };
        let result = result.unwrap_or_else(|| Shape::unknown(function.result).into());
        if let Some(output) = &mut self.output {
            output.note_call(self.logic, &values, &result);
        }
        result
    }

    /// `and` and `or` give the first argument whose truth is `stop`, and do not evaluate the rest.
    fn short_circuit(&mut self, stop: bool, dot: &Value, arguments: Arguments<'w, '_>) -> Value {
        let declared_before = self.variables.len();
        let mut result = Cases::default();
        let mut undecided = When::ALWAYS;
        for (index, operand) in arguments.written.iter().enumerate() {
            let slot = Slot { at: arguments.at, function: &Function::UNKNOWN, index, piped_from: None };
            let Some(value) = self.under(undecided, |walk| walk.argument(operand, dot, slot)) else { break };
            if index + 1 == arguments.count() {
                result.add(self.logic, undecided, &value);
                break;
            }
            let reached = undecided;
            for case in value.cases() {
                let truth = case.shape.when_true(self.logic);
                let stops = self.logic.and(case.when, if stop { truth } else { !truth });
                result.push(self.logic.and(reached, stops), case.shape.settled(stop));
                undecided = self.logic.and(undecided, !stops);
            }
        }
        if let Some(piped) = arguments.piped {
            result.add(self.logic, undecided, piped);
        }
        // A declaration in a skipped argument did not run, so an older variable of that name may still be visible.
        self.variables
            .iter_mut()
            .skip(declared_before)
            .for_each(|variable| variable.value = Value::unknown());
        result.finish(self.logic)
    }

    /// A literal takes the parameter's type if it can; anything else must have it already.
    fn argument(&mut self, operand: &'w Operand<'w>, dot: &Value, slot: Slot<'_>) -> Value {
        let wanted = slot.wanted();
        let content = match (&operand.term, wanted.kind) {
            (Term::Nil, _) => wanted.can_be_nil().then(|| Shape::zero(wanted).content),
            (Term::Dot | Term::Variable(_) | Term::Function(_) | Term::Group(_), _) | (_, Kind::Any) => {
                let value = self.operand(operand, dot, Arguments::none(operand.source));
                return self.pass(&value, slot);
            }
            (Term::Bool(value), Kind::Bool) => Some(Content::Bool(*value)),
            (Term::String(text), Kind::String) => Some(self.string(text.as_deref()).content),
            (Term::Number(number), Kind::Int) => number.integer.map(Content::Int),
            (Term::Number(number), Kind::Uint) => {
                let is_whole =
                    number.integer.map_or(number.real >= Some(i64::MAX as f64), |value| value >= 0);
                is_whole.then_some(Content::Unknown)
            }
            (Term::Number(number), Kind::Float) => number.real.map(|_| Content::Unknown),
            (Term::Number(number), Kind::Complex) => {
                (number.kind == NumberKind::Complex).then_some(Content::Unknown)
            }
            _ => None,
        };
        self.logic.budget.spend(cost::LITERAL_ARGUMENT);
        match content {
            Some(content) => Shape::new(wanted, content).into(),
            None => self.wrong_type(slot, When::ALWAYS, &quote(operand.source)),
        }
    }

    fn pass(&mut self, value: &Value, slot: Slot<'_>) -> Value {
        let wanted = slot.wanted();
        let fits = |shape: &Shape| !shape.is_absent() && shape.ty.is_assignable_to(wanted);
        self.logic.budget.spend_on_search(value.cases().len());
        if !self.dicts_changed && (wanted.is_any() || value.cases().iter().all(|case| fits(&case.shape))) {
            return value.clone();
        }
        let mut passed = Cases::default();
        for case in value.cases() {
            let shape = self.current(&case.shape);
            let may_be_absent = matches!(shape.content, Content::Absent | Content::UnknownOrAbsent);
            let target_fits = !shape.is_absent() && shape.ty.target().is_assignable_to(wanted);
            match shape.content {
                _ if fits(&shape) => passed.push(case.when, shape),
                Content::Absent if wanted.can_be_nil() => passed.push(case.when, Shape::zero(wanted)),
                _ if may_be_absent && wanted.can_be_nil() => passed.push(case.when, Shape::unknown(wanted)),
                Content::Nil(place) if target_fits => self.report_nil(slot.at, case.when, place),
                _ if target_fits => passed.push(case.when, shape.target()),
                // Go passes a pointer to the value if it can take its address.
                _ if wanted.target().is(shape.ty) => passed.push(case.when, Shape::unknown(wanted)),
                _ => {
                    self.wrong_type(slot, case.when, shape.type_name());
                    passed.push(case.when, Shape::failed());
                }
            }
        }
        passed.finish(self.logic)
    }

    fn wrong_type(&mut self, slot: Slot<'_>, when: When, found: &str) -> Value {
        let which = match slot.piped_from {
            Some(command) => format!("the value of {}", quote(command)),
            None => format!("argument {}", slot.index + 1),
        };
        let problem = format!("{which} must be {}, not {found}", slot.wanted().name);
        let reads = slot.piped_from.map(|command| paths_in(command, &mut self.logic.budget));
        let fault = TemplateFault::new(FaultKind::WrongType, format!("{}: {problem}", quote(slot.at)));
        self.report(slot.at, when, TemplateFault { reads: reads.unwrap_or_default(), ..fault });
        Shape::failed().into()
    }

    /// Applies a function to each combination of its arguments' cases.
    fn fold(&mut self, fold: Fold, function: &Function, at: &str, values: &[Value]) -> Option<Value> {
        let combinations = values.iter().try_fold(1, |product: usize, value| {
            Some(product * value.cases().len()).filter(|&product| product <= MAX_COMBINATIONS)
        })?;
        let mut result = Cases::default();
        let mut shapes = Vec::with_capacity(values.len());
        for mut combination in 0..combinations {
            let mut when = When::ALWAYS;
            shapes.clear();
            for value in values {
                let case = value.cases().get(combination % value.cases().len())?;
                combination /= value.cases().len();
                when = self.logic.and(when, case.when);
                shapes.push(&case.shape);
            }
            if !self.logic.budget.spend(
                cost::COMBINATION
                    + shapes.len() / cost::ARGUMENTS_PER_STEP
                    + shapes.iter().map(|shape| weight(shape)).sum::<usize>(),
            ) {
                return None;
            }
            if when == When::NEVER || shapes.iter().any(|shape| shape.is_failed()) {
                result.push(when, Shape::failed());
                continue;
            }
            match self.look_up(function.name, when, &shapes).map_or_else(|| fold(&shapes), |it| Ok(Some(it)))
            {
                Ok(Some(value)) => {
                    self.logic.budget.spend(value.only().map_or(0, weight));
                    result.add(self.logic, when, &value);
                }
                Ok(None) => result.push(when, Shape::unknown(function.result)),
                Err(Trouble::Nil(place)) => self.report_nil(at, when, place),
                Err(Trouble::Other(kind, problem)) => {
                    self.logic.budget.spend(STEPS_PER_MESSAGE);
                    if self.logic.overlap(self.here, when) {
                        self.fail(at, when, kind, &problem);
                        result.push(when, Shape::failed());
                    }
                }
            }
        }
        Some(result.finish(self.logic))
    }
}

/// The place of one argument in a call.
#[derive(Clone, Copy)]
struct Slot<'c> {
    at: &'c str,
    function: &'c Function,
    index: usize,
    piped_from: Option<&'c str>,
}

impl Slot<'_> {
    fn wanted(&self) -> &'static Type {
        self.function.parameter(self.index)
    }
}

/// The number of work steps that reading or making this shape costs.
fn weight(shape: &Shape) -> usize {
    match &shape.content {
        Content::Text(text) | Content::Partly(text) => text.len() / 8,
        Content::Items(items) => items.values.len(),
        _ => 0,
    }
}
