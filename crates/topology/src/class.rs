//! A ClusterClass, read once and with its Go templates parsed.

use std::collections::BTreeMap;

use gotemplate::syntax::{self, Template};
use gotemplate::{Dialect, TemplateFault, sprig};
use kit::json::Json;

use crate::issue::{ENABLED_IF, TEMPLATE};
use crate::slot::Selector;
use crate::{Budget, Issue, IssueKind, MAX_STEPS, Part, Role, Site, Slot, UNKNOWN, cost};

/// This is the newest dialect of any Cluster API release, so that no template is refused that some release renders.
pub(crate) const DIALECT: Dialect =
    Dialect { go_minor_version: 26, functions: &[sprig::ADDED_IN_3_3, sprig::FUNCTIONS] };

pub struct Class<'a> {
    pub(crate) spec: Json<'a>,
    pub(crate) slots: Vec<Slot<'a>>,
    pub(crate) variables: BTreeMap<&'a str, Variable<'a>>,
    pub(crate) patches: Vec<Patch<'a>>,
    /// Whether a patch is external. Its runtime extension may declare variables of its own.
    pub(crate) has_external_patch: bool,
    /// False if the ClusterClass is too large to be read in full, in which case no conclusion may be drawn from it.
    pub(crate) is_whole: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Variable<'a> {
    pub is_required: bool,
    pub schema: Json<'a>,
}

pub(crate) struct Patch<'a> {
    pub json: Json<'a>,
    pub site: Site<'a>,
    pub enabled_if: Option<Parsed<'a>>,
    pub definitions: Vec<Definition<'a>>,
    /// Whether the patch calls a runtime extension, which may change any template in any way.
    pub calls_generator: bool,
}

pub(crate) struct Definition<'a> {
    selector: Selector<'a>,
    pub operations: Vec<Operation<'a>>,
}

pub(crate) struct Operation<'a> {
    pub site: Site<'a>,
    pub verb: &'a str,
    pub path: &'a str,
    pub value: Source<'a>,
}

pub(crate) type Parsed<'a> = Result<Template<'a>, Box<TemplateFault>>;

pub(crate) enum Source<'a> {
    Literal(Json<'a>),
    Variable(&'a str),
    Template(Parsed<'a>),
    /// The operation is a removal, or its value is unknown, or Cluster API's webhook would refuse it.
    None,
}

impl<'a> Class<'a> {
    pub fn read(class: Json<'a>) -> Self {
        let (spec, budget) = (class.get("spec"), &mut Budget::of(MAX_STEPS));
        let slots = Slot::all_in(spec).take_while(|_| budget.spend(cost::SLOT)).flatten().collect();
        let mut variables = BTreeMap::new();
        for variable in spec.get("variables").items().take_while(|_| budget.spend(cost::VARIABLE_DEFINITION))
        {
            let is_required = variable.get("required").as_bool() == Some(true);
            let schema = variable.at("schema.openAPIV3Schema");
            variables.insert(variable.text_at("name"), Variable { is_required, schema });
        }
        let patches = each(spec.get("patches"), budget, Patch::read);
        let has_external_patch = patches.iter().any(|patch| !patch.json.get("external").is_null());
        Self { spec, slots, variables, patches, has_external_patch, is_whole: !budget.is_spent() }
    }

    pub fn slots(&self) -> &[Slot<'a>] {
        &self.slots
    }

    pub fn has_patches(&self) -> bool {
        !self.patches.is_empty() || !self.is_whole
    }

    pub(crate) fn control_plane_has_machines(&self) -> bool {
        // The pools' slots, which may be many, come after the first three.
        self.slots.iter().take(3).any(|slot| (slot.role, slot.part) == (Role::ControlPlane, Part::Machines))
    }

    /// The Go templates that do not parse. Cluster API's webhook refuses the ClusterClass for them.
    pub fn syntax_faults(&self) -> impl Iterator<Item = Issue<'a>> {
        let switches =
            self.patches.iter().filter_map(|it| Some((it.site, ENABLED_IF, it.enabled_if.as_ref()?)));
        let operations = self.patches.iter().flat_map(|it| &it.definitions).flat_map(|it| &it.operations);
        let values = operations.filter_map(|operation| match &operation.value {
            Source::Template(parsed) => Some((operation.site, TEMPLATE, parsed)),
            _ => None,
        });
        let faults = switches.chain(values).filter_map(|(site, field, parsed)| {
            Some(site.fault(IssueKind::Fails, field, parsed.as_ref().err()?))
        });
        faults.filter(Issue::is_failure)
    }

    /// Returns the source of the patches that may change the slot's template.
    pub fn patches_for(&self, slot: &Slot<'_>, budget: &mut Budget) -> Vec<Json<'a>> {
        let applies =
            |patch: &&Patch<'a>| patch.calls_generator || !patch.definitions_for(slot, budget).is_empty();
        self.patches.iter().filter(applies).map(|patch| patch.json).collect()
    }
}

impl<'a> Patch<'a> {
    fn read(index: usize, json: Json<'a>, budget: &mut Budget) -> Self {
        let site = Site { patch: json.text_at("name"), index, operation: None };
        let enabled_if =
            Some(json.text_at("enabledIf")).filter(|it| !it.is_empty()).map(|it| parse(it, budget));
        let definitions = each(json.get("definitions"), budget, |definition, json, budget| Definition {
            selector: Selector::read(json.get("selector")),
            operations: each(json.get("jsonPatches"), budget, |position, json, budget| {
                Operation::read(Site { operation: Some((definition, position)), ..site }, json, budget)
            }),
        });
        let generators = ["external.generatePatchesExtension", "external.generateExtension"];
        let calls_generator = generators.iter().any(|path| !json.text_at(path).is_empty());
        Self { json, site, enabled_if, definitions, calls_generator }
    }

    pub(crate) fn definitions_for(&self, slot: &Slot<'_>, budget: &mut Budget) -> Vec<&Definition<'a>> {
        budget.spend(cost::PATCH_SELECTION);
        self.definitions.iter().filter(|it| it.selects(slot, budget)).collect()
    }
}

impl Definition<'_> {
    pub(crate) fn selects(&self, slot: &Slot<'_>, budget: &mut Budget) -> bool {
        budget.spend(self.selector.weight()) && self.selector.matches(slot)
    }
}

impl<'a> Operation<'a> {
    fn read(site: Site<'a>, json: Json<'a>, budget: &mut Budget) -> Self {
        let (verb, literal, from) = (json.text_at("op"), json.get("value"), json.get("valueFrom"));
        let value = match (literal.is_null(), from.text_at("variable"), from.text_at("template")) {
            _ if verb == "remove" => Source::None,
            (true, "", "") => Source::None,
            (false, "", "") => Source::Literal(literal),
            (true, variable, "") if !variable.contains(UNKNOWN) => Source::Variable(variable),
            (true, "", template) => Source::Template(parse(template, budget)),
            _ => Source::None,
        };
        Self { site, verb, path: json.text_at("path"), value }
    }
}

fn parse<'a>(source: &'a str, budget: &mut Budget) -> Parsed<'a> {
    syntax::parse("tpl", source, DIALECT, budget)
}

/// Reads a list's items for as long as the budget lasts.
fn each<'a, T>(
    list: Json<'a>,
    budget: &mut Budget,
    mut read: impl FnMut(usize, Json<'a>, &mut Budget) -> T,
) -> Vec<T> {
    list.items()
        .enumerate()
        .map_while(|(index, item)| budget.spend(cost::PATCH_ITEM).then(|| read(index, item, budget)))
        .collect()
}

#[cfg(test)]
mod tests {
    use kit::json::Document;

    use super::*;

    #[test]
    fn pools_that_name_no_template_count_against_the_budget() {
        for (pools, is_whole) in [(100, true), (10_000, false)] {
            let class = serde_json::json!({"spec": {"workers": {"machinePools": vec![0; pools]}}});
            let class = Document::parse(class.to_string()).unwrap();
            assert_eq!(Class::read(class.root()).is_whole, is_whole);
        }
    }
}
