//! Rendered templates as YAML, as a diff of that, or as JSON.

use std::collections::BTreeSet;

use anyhow::Result;
use kit::text::shown;
use serde_json::{Value, json};
use similar::TextDiff;
use topology::{Part, Role, UNKNOWN};

use super::escape::to_yaml;
use super::options::RenderFormat;
use crate::classes::alteration::Alteration;
use crate::classes::masking::{MASKED, MASKED_AND_CHANGED};
use crate::classes::rendering::{Place, Rendered, Template};
use crate::input::Name;

const MARK: &str = "<unknown>";

pub struct Entry<'a> {
    pub cluster: Name<'a>,
    pub new: Rendered,
    /// This is `None` without a base, and empty for a new Cluster.
    pub old: Option<Rendered>,
}

/// A template's new and old versions. One is `None` for a pool that is added or removed.
struct Row<'e> {
    place: &'e Place,
    new: Option<&'e Template>,
    old: Option<&'e Template>,
}

pub fn print(entries: &[Entry<'_>], format: RenderFormat) -> Result<String> {
    match format {
        RenderFormat::Json => {
            Ok(format!("{:#}\n", json!({"clusters": Vec::from_iter(entries.iter().map(as_json))})))
        }
        RenderFormat::Yaml => entries
            .iter()
            .flat_map(|entry| rows(entry).into_iter().map(move |row| as_yaml(entry, &row)))
            .collect(),
    }
}

/// Whether anything that will be printed has a credential masked.
pub fn shows_masks(entries: &[Entry<'_>]) -> bool {
    let mut templates = entries.iter().flat_map(rows).flat_map(|row| [row.new, row.old]).flatten();
    templates.any(|template| template.masked_spec.is_some())
}

/// With a base, returns only the templates that differ or may differ.
fn rows<'e>(entry: &'e Entry<'_>) -> Vec<Row<'e>> {
    // A Cluster with invalid variables renders no templates, which does not mean that they were removed.
    let old =
        if entry.new.templates.is_empty() { None } else { entry.old.as_ref().map(|old| &old.templates) };
    let places: BTreeSet<_> =
        entry.new.templates.keys().chain(old.into_iter().flat_map(|it| it.keys())).collect();
    let row =
        |place| Row { place, new: entry.new.templates.get(place), old: old.and_then(|old| old.get(place)) };
    places.into_iter().map(row).filter(|row| row.alteration().is_some()).collect()
}

impl Row<'_> {
    fn alteration(&self) -> Option<Alteration> {
        self.new.zip(self.old).map_or(Some(Alteration::Certain), |(new, old)| new.alteration_from(old))
    }
}

/// Returns the template's name for JSON output and for text.
fn names(Place { role, pool, part }: &Place) -> (&'static str, String) {
    let pool = shown(pool);
    match (role, part) {
        (Role::Infrastructure, _) => ("infrastructure", "infrastructure".to_owned()),
        (Role::ControlPlane, Part::Itself) => ("controlPlane", "control plane".to_owned()),
        (Role::ControlPlane, _) => ("controlPlaneMachines", "control plane's machines".to_owned()),
        (Role::MachineDeployment, Part::Bootstrap) => {
            ("machineDeploymentBootstrap", format!("pool {pool}, bootstrap"))
        }
        (Role::MachineDeployment, _) => ("machineDeploymentMachines", format!("pool {pool}, machines")),
        (Role::MachinePool, Part::Bootstrap) => {
            ("machinePoolBootstrap", format!("machine pool {pool}, bootstrap"))
        }
        (Role::MachinePool, _) => ("machinePoolMachines", format!("machine pool {pool}, machines")),
    }
}

fn as_yaml(entry: &Entry<'_>, row: &Row<'_>) -> Result<String> {
    let title = format!("{}: {}", entry.cluster, names(row.place).1);
    let yaml = |template: Option<&Template>| template.map_or(Ok(String::new()), |it| to_yaml(object(it).0));
    let (new, old) = (yaml(row.new)?, yaml(row.old)?);
    Ok(if entry.old.is_none() {
        format!("---\n# {title}\n{new}")
    } else if new == old && row.alteration() == Some(Alteration::Certain) {
        format!("# {title}: differs where it is masked\n")
    } else if new == old {
        format!("# {title}: may differ where it is unknown\n")
    } else {
        TextDiff::from_lines(&old, &new).unified_diff().header(&title, &title).to_string()
    })
}

fn as_json(entry: &Entry<'_>) -> Value {
    let template = |row: Row<'_>| {
        let (object, Pointers { unknown, masked }) = row.new.map(object).unwrap_or_default();
        let pool = Some(&row.place.pool).filter(|pool| !pool.is_empty());
        let mut template = json!({"part": names(row.place).0, "pool": pool, "object": object, "unknown": unknown, "masked": masked});
        if entry.old.is_some() {
            template["before"] = row.old.map(|old| self::object(old).0).into();
        }
        template
    };
    json!({
        "namespace": entry.cluster.namespace, "name": entry.cluster.name,
        "failures": entry.new.failures, "notes": entry.new.notes,
        "templates": Vec::from_iter(rows(entry).into_iter().map(template)),
    })
}

/// The JSON pointers of the values that are not shown whole.
#[derive(Default)]
struct Pointers {
    unknown: Vec<String>,
    masked: Vec<String>,
}

/// Returns the template as it is printed, with its unknowns marked.
fn object(Template { api_version, kind, name, spec, masked_spec, .. }: &Template) -> (Value, Pointers) {
    let spec = masked_spec.as_ref().unwrap_or(spec);
    let mut object =
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec});
    let mut pointers = Pointers::default();
    mark(&mut object, "", &mut pointers);
    (object, pointers)
}

fn mark(value: &mut Value, pointer: &str, pointers: &mut Pointers) {
    match value {
        Value::String(text) => {
            if text.contains(UNKNOWN) {
                *text = text.replace(UNKNOWN, MARK);
                pointers.unknown.push(pointer.to_owned());
            }
            if text.contains(MASKED) || text.contains(MASKED_AND_CHANGED) {
                pointers.masked.push(pointer.to_owned());
            }
        }
        Value::Array(list) => {
            list.iter_mut()
                .enumerate()
                .for_each(|(index, item)| mark(item, &format!("{pointer}/{index}"), pointers));
        }
        Value::Object(map) => {
            for (key, member) in map {
                mark(member, &format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")), pointers);
            }
        }
        _ => {}
    }
}
