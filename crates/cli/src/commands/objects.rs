//! `bulkhead objects`: prints what the deployment tools would apply, for other programs to read.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use kit::SECRET;
use kit::text::shown;
use serde_json::{Value, json};

use super::args::ObjectsArgs;
use crate::applied::{Delivery, Evidence, States};
use crate::classes::masking::MASKED;
use crate::input::credentials::Position;
use crate::input::fields::{is_kind, value_of};
use crate::input::problem::Problem;
use crate::input::{Manifest, Name};
use crate::model::{Sides, Sites};
use crate::report::escape::to_yaml;
use crate::report::{Account, Outcome, RenderFormat};

/// `MASKED` in Base64, so that a Secret stays valid.
const MASKED_DATA: &str = "PG1hc2tlZD4=";

pub fn objects(args: &ObjectsArgs) -> Result<(String, Outcome)> {
    let sources = &args.sources;
    ensure!(
        !sources.cluster && sources.base.is_empty() && sources.base_ref.is_none(),
        "`bulkhead objects` reads one state of the files, so it takes no --base, --base-ref or --cluster"
    );
    let states = States::read(sources, None, true)?;
    let mut account = Account::of_reading(&states, sources);
    let sides = Sides::of(&states);
    let (mut text, mut items) = (String::new(), Vec::new());
    for site in &Sites::of(&sides).all {
        for manifest in site.after.iter().filter(|it| !it.is_implied()) {
            let Some((position, _)) = sides.new.place_of(manifest) else { continue };
            let mut object = as_applied(manifest);
            if !args.show_secrets {
                let above = std::iter::successors(Some(position), |it| sides.new.deliveries[*it].parent);
                mask(&mut object, manifest, &Vec::from_iter(above.map(|it| &sides.new.deliveries[it])));
            }
            if matches!(args.format, RenderFormat::Json) {
                items.push(object);
                continue;
            }
            let holder = sides.new.chain(position).next().map(|(_, it)| Name::of(it.json()).to_string());
            let facts = [
                ("File", manifest.file().map(ToString::to_string)),
                ("Holder", holder),
                ("Management cluster", site.id.label()),
            ];
            text += "---\n";
            text.extend(
                facts
                    .iter()
                    .filter_map(|(title, fact)| Some(format!("# {title}: {}\n", shown(fact.as_ref()?)))),
            );
            text += &to_yaml(object)?;
        }
    }
    let opaque =
        states.input.contents().flat_map(|it| &it.outlines).filter(|it| it.evidence == Evidence::None);
    account.note_each(opaque.map(|it| Name::of(it.subject.json())), |holders| {
        format!("could not render the objects that these holders apply: {holders}")
    });
    if text.is_empty() && items.is_empty() && account.problems.is_empty() {
        account.problems.push(Problem::general("found no Kubernetes objects to print"));
    }
    account.print();
    if matches!(args.format, RenderFormat::Json) {
        text = format!("{:#}\n", json!({"apiVersion": "v1", "kind": "List", "items": items}));
    }
    Ok((text, if account.problems.is_empty() { Outcome::Passed } else { Outcome::CouldNotCheck }))
}

/// Leaves out a namespace that bulkhead only guessed, so that the next tool can choose it.
fn as_applied(manifest: &Manifest) -> Value {
    let mut object = value_of(manifest.json());
    if let Some(metadata) = object["metadata"].as_object_mut()
        && manifest.lacks_namespace()
    {
        metadata.remove("namespace");
    }
    object
}

/// Masks a Secret's data, credentials elsewhere, and what these deliveries took from Secrets.
fn mask(object: &mut Value, manifest: &Manifest, deliveries: &[&Delivery]) {
    if is_kind(manifest.json(), &SECRET) {
        let data = object.get_mut("data").and_then(Value::as_object_mut);
        data.into_iter().flat_map(|it| it.values_mut()).for_each(|value| *value = MASKED_DATA.into());
        // kubectl's record of the last apply holds the data too.
        if let Some(record) =
            object.pointer_mut("/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration")
        {
            *record = MASKED.into();
        }
        return;
    }
    let secrets = deliveries.iter().flat_map(|it| it.contents.maskable_secrets());
    mask_texts(object, &Vec::from_iter(secrets.flat_map(|it| [it.to_owned(), BASE64_STANDARD.encode(it)])));
    if let Some(spec) = object.get_mut("spec")
        && !is_kind(manifest.json(), &kit::DEFINITION)
    {
        Position::default().for_each_credential(spec, &mut |value, _| {
            if value.is_string() {
                *value = MASKED.into();
            }
        });
    }
}

fn mask_texts(value: &mut Value, secrets: &[String]) {
    match value {
        Value::String(text) => {
            secrets.iter().for_each(|secret| *text = text.replace(secret.as_str(), MASKED))
        }
        Value::Number(number) if secrets.contains(&number.to_string()) => *value = MASKED.into(),
        Value::Array(items) => items.iter_mut().for_each(|item| mask_texts(item, secrets)),
        Value::Object(members) => members.values_mut().for_each(|member| mask_texts(member, secrets)),
        _ => {}
    }
}
