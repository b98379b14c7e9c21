//! Argo CD's ApplicationSet, which holds the Applications that it generates.

use std::sync::Arc;

use kit::json::Document;
use kit::text::shown;
use serde_json::{Map, Value, json};
use shapes::holders::argo_cd::RESOURCES_FINALIZER;

use super::application::GUESSED;
use super::generators::{Generators, kind_of};
use super::template::{Filler, Parameters};
use crate::applied::contents::{Applied, Contents};
use crate::applied::obstacle::{Gap, Obstacle, RENDER_WITH, Unseen};
use crate::applied::tools::Tools;
use crate::applied::values::merge;
use crate::input::fields::value_of;
use crate::input::{Manifest, Name, yaml};

pub fn application_set(tools: Tools<'_>, holder: &Arc<Manifest>) -> Contents {
    let (spec, mut contents) = (value_of(holder.json().get("spec")), Contents::default());
    let mut generators = Generators { tools, holder, is_go: spec["goTemplate"] == true, files: Vec::new() };
    for generator in spec["generators"].as_array().into_iter().flatten() {
        let mut template = spec["template"].as_object().cloned().unwrap_or_default();
        merge(&mut template, kind_of(generator).1["template"].as_object().cloned().unwrap_or_default());
        for parameters in generators.run(generator) {
            let (mut application, has_guessed) = fill(&spec, &template, &parameters, holder);
            let cause = match &parameters.unknown_generator {
                Some(name) => {
                    Some(format!("bulkhead cannot run the {} generator of its ApplicationSet", shown(name)))
                }
                None => has_guessed
                    .then(|| "bulkhead cannot work out the template of its ApplicationSet".to_owned()),
            };
            let mut unseen = None;
            if let Some(cause) = cause {
                let obstacle = Obstacle::new(&cause, RENDER_WITH);
                application["metadata"]["annotations"] = json!({GUESSED: cause});
                // If the generator changes, bulkhead cannot tell whether an Application is deleted.
                contents.gaps.extend(
                    parameters.unknown_generator.as_ref().map(|_| Gap::absence(generator, &obstacle)),
                );
                unseen = Some(Unseen::new(
                    (parameters.unknown_generator.as_ref().map(|_| generator), &parameters.values),
                    &obstacle,
                ));
            }
            let document = Document::parse(application.to_string()).expect("serde_json writes JSON");
            contents
                .objects
                .push(Applied { unseen, ..Applied::of(Manifest::implied(document, holder.origin.clone())) });
        }
    }
    contents.files = generators.files;
    contents
}

/// Returns the Application, and whether part of it is unknown.
fn fill(
    spec: &Value,
    template: &Map<String, Value>,
    parameters: &Parameters,
    set: &Manifest,
) -> (Value, bool) {
    let (mut filled, mut filler) =
        (Value::from(template.clone()), Filler::new(parameters, spec["goTemplate"] == true));
    filler.fill(&mut filled);
    let mut application = filled.as_object().cloned().unwrap_or_default();
    if let Some(Value::Object(patch)) =
        spec["templatePatch"].as_str().and_then(|it| yaml::value(&filler.text(it)))
    {
        merge(&mut application, patch);
    }
    let mut metadata = application.get("metadata").and_then(Value::as_object).cloned().unwrap_or_default();
    metadata.insert("namespace".to_owned(), Name::of(set.json()).namespace.into());
    let has_finalizers =
        metadata.get("finalizers").and_then(Value::as_array).is_some_and(|it| !it.is_empty());
    if !has_finalizers && spec["syncPolicy"]["preserveResourcesOnDeletion"] != true {
        metadata.insert("finalizers".to_owned(), json!([RESOURCES_FINALIZER]));
    }
    let spec = application.remove("spec");
    (
        json!({"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": metadata, "spec": spec}),
        filler.has_guessed,
    )
}
