//! Gathers the faults of one walk. A fault that is met on several paths is recorded once, with all their conditions.

use super::logic::{Logic, When};
use super::places::Places;
use crate::limits::{MAX_FAULTS, STEPS_PER_MESSAGE};
use crate::{FaultKind, Reach, TemplateFault, cost};

#[derive(Default)]
pub struct Faults(Vec<(TemplateFault, When)>);

impl Faults {
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_FAULTS
    }

    pub fn add(&mut self, logic: &mut Logic, mut fault: TemplateFault, mut when: When) {
        logic.budget.spend(STEPS_PER_MESSAGE + self.0.len() / cost::SEARCHED_ITEMS_PER_STEP);
        let is_same = |known: &TemplateFault| {
            (known.line, known.layer, &known.message) == (fault.line, fault.layer, &fault.message)
        };
        let known = self.0.iter_mut().find(|(known, _)| is_same(known));
        if let Some((_, earlier)) = &known {
            when = logic.or(when, *earlier);
        }
        if fault.kind != FaultKind::TooComplex {
            fault.reach = logic.reach(when);
        }
        match known {
            _ if logic.budget.is_spent() => {}
            Some(known) => *known = (fault, when),
            None => self.0.push((fault, when)),
        }
    }

    /// The condition under which at least one of the faults is met.
    pub fn any(&self, logic: &mut Logic) -> When {
        let real = self.0.iter().filter(|(fault, _)| fault.kind != FaultKind::TooComplex);
        real.fold(When::NEVER, |any, (_, when)| logic.or(any, *when))
    }

    /// Returns the faults, without those that cannot occur while `among` holds.
    pub fn finish(mut self, logic: &mut Logic, places: &Places<'_>, among: When) -> Vec<TemplateFault> {
        self.confirm_unavoidable(logic);
        let (mut faults, is_full) = (Vec::new(), self.is_full());
        for (mut fault, when) in self.0 {
            let when = logic.and(when, among);
            if when == When::NEVER && fault.kind != FaultKind::TooComplex {
                continue;
            }
            if fault.reach == Reach::Sometimes && fault.kind != FaultKind::NilPointer {
                let sure = logic.surely(when);
                let example = places.example(logic, sure, among);
                fault.example = if logic.budget.is_spent() { None } else { example };
            }
            faults.push(fault);
        }
        if logic.budget.is_spent() {
            faults.push(TemplateFault::out_of_steps());
        } else if is_full {
            faults.push(TemplateFault::new(
                FaultKind::TooComplex,
                format!("one template has {MAX_FAULTS} faults or more"),
            ));
        }
        faults
    }

    /// If both outcomes of a guess lead to a fault, rendering is sure to fail although neither fault is certain alone.
    fn confirm_unavoidable(&mut self, logic: &mut Logic) {
        let (mut any, mut by_value) = (When::NEVER, When::NEVER);
        for (fault, when) in &self.0 {
            if fault.is_definite() {
                return;
            }
            if fault.kind != FaultKind::TooComplex {
                any = logic.or(any, *when);
            }
            if fault.kind.depends_on_values() {
                by_value = logic.or(by_value, *when);
            }
        }
        let (any, by_value) = (logic.surely(any), logic.surely(by_value));
        let unavoidable = logic.and(any, !by_value);
        for (fault, when) in &mut self.0 {
            let is_candidate = fault.kind != FaultKind::TooComplex && !fault.kind.depends_on_values();
            if is_candidate && logic.overlap(*when, unavoidable) && !logic.budget.is_spent() {
                fault.reach = Reach::Sometimes;
            }
        }
    }
}
