//! `bulkhead request`: what kwctl needs to run a module with no cluster.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use host::{CALLBACK_FAILED, Context};
use kit::json::Json;
use kit::{Index, ObjectId, POLICY_MODE, Policy, Request, Settings};
use serde_json::{Value, json};

use super::args::RequestArgs;
use crate::applied::{Input, States};
use crate::input::Manifest;
use crate::input::fields::value_of;
use crate::input::kinds::find_kind;
use crate::judging::catalogue::Scope;
use crate::judging::settings::{self, Configured};
use crate::report::Account;
use crate::sources::{Sources, private};

const REQUEST: &str = "request.json";

pub fn request(args: &RequestArgs) -> Result<String> {
    let sources = Sources {
        paths: vec![args.file.clone()],
        base: Vec::from_iter(args.old.clone()),
        context: args.context.clone(),
        namespace: args.namespace.clone(),
        ..Sources::default()
    };
    let files = States::read(&sources, None, false)?;
    let reading = Account::of_reading(&files, &sources);
    reading.print();
    ensure!(reading.problems.is_empty(), "nothing was written");

    let mut objects: Vec<_> =
        files.input.objects().filter(|it| !it.is_implied()).map(Manifest::json).collect();
    let subject = objects.pop().context("found no Kubernetes object to make a request of")?;
    let request = match &files.base {
        Some(old) => Request::update(subject, old_copy(subject, old)?),
        None if args.delete => Request::delete(subject),
        None => Request::create(subject),
    };
    let request =
        Request { user: &args.user, pod: args.from_pod.then_some(kit::pod_name::EXAMPLE), ..request };
    let admission = admission_request(&request)?;
    let Some(folder) = &args.output else { return Ok(format!("{admission:#}\n")) };

    let mut policies = settings::select(&args.policy, args.settings.as_deref())?;
    policies.retain(|it| {
        it.scope == Scope::Admission && it.judges(request.operation, request.group, request.kind)
    });
    ensure!(
        !policies.is_empty(),
        "no chosen policy judges a {} of {}",
        request.operation.name(),
        ObjectId::of(subject)
    );
    let stored = Some(request.old_object).filter(|old| !old.is_null());
    let cluster: Index<'_> =
        files.context.objects().map(Manifest::json).chain(objects).chain(stored).collect();

    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let request_file = write(folder, REQUEST, &admission)?;
    let mut commands = String::new();
    for configured in policies {
        let name = configured.policy.name;
        let settings = as_installed(&configured);
        let replay =
            record(configured.policy, &json!({"request": admission, "settings": settings}), &cluster);
        commands += &format!(
            "kwctl run --request-path {request_file} --settings-path {} --allow-context-aware \
             --replay-host-capabilities-interactions {} artifacts/wasm/{name}.wasm\n",
            write(folder, &format!("{name}.settings.json"), &settings)?,
            write(folder, &format!("{name}.replay.json"), &replay)?,
        );
    }
    Ok(commands)
}

/// Returns the policy's settings, plus the chart's settings that change a verdict or its wording in protect mode.
fn as_installed(configured: &Configured) -> Value {
    let mut settings = value_of(configured.settings().0).as_object().cloned().unwrap_or_default();
    settings.insert(POLICY_MODE.name.to_owned(), "protect".into());
    for (setting, shared) in configured.shared_accounts.iter().filter(|(_, shared)| !shared.is_empty()) {
        let accounts = shared.iter().map(String::as_str).chain(configured.settings().list(setting));
        settings.insert(setting.name.to_owned(), accounts.collect());
    }
    settings.into()
}

fn old_copy<'a>(subject: Json<'_>, old: &'a Input) -> Result<Json<'a>> {
    let id = ObjectId::of(subject);
    match old.objects().map(Manifest::json).filter(|object| ObjectId::of(*object) == id).last() {
        Some(copy) => Ok(copy),
        None => bail!("--old has no {id}"),
    }
}

fn admission_request(request: &Request<'_>) -> Result<Value> {
    let mut admission =
        serde_json::from_str::<Value>(&host::payload(request, Settings::DEFAULT))?["request"].take();
    let resource = find_kind(request.group, request.kind).map(|kind| kind.plural.to_owned());
    admission["resource"]["resource"] = resource.unwrap_or(request.kind.to_lowercase() + "s").into();
    Ok(admission)
}

/// Runs the module's own code, since kwctl expects exactly the module's look-ups, in the same order.
fn record(policy: &Policy, payload: &Value, cluster: &Index<'_>) -> Value {
    let (context, exchanges) = (Context::new(policy, cluster), RefCell::new(Vec::new()));
    guest::validate(policy, payload.to_string().as_bytes(), &|namespace, operation, call| {
        let answer = context.answer(namespace, operation, call);
        exchanges.borrow_mut().extend(exchange(operation, call, &answer));
        answer
    });
    exchanges.into_inner().into()
}

/// Returns `None` if the call is not a look-up.
fn exchange(operation: &str, call: &[u8], answer: &Result<Vec<u8>, String>) -> Option<Value> {
    let mut call: Value = serde_json::from_slice(call).ok()?;
    let tag = match operation {
        "get_resource" => "KubernetesGetResource",
        "list_resources_all" => "KubernetesListResourceAll",
        "list_resources_by_namespace" => "KubernetesListResourceNamespace",
        "can_i" => {
            call = json!({"request": call["subject_access_review"], "disable_cache": call["disable_cache"]});
            "KubernetesCanI"
        }
        _ => return None,
    };
    let response = match answer {
        Ok(reply) => json!({"type": "Success", "payload": String::from_utf8_lossy(reply)}),
        Err(error) => json!({"type": "Error", "message": error.trim_start_matches(CALLBACK_FAILED)}),
    };
    Some(json!({"type": "Exchange", "request": format!("!{tag} {call}"), "response": response}))
}

/// Returns the file's path as a word for a shell. The file is private, since it may hold a Secret's data.
fn write(folder: &Path, name: &str, contents: &Value) -> Result<String> {
    let path = folder.join(name);
    private::write(folder, name, &format!("{contents:#}\n"))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(shlex::try_quote(&path.to_string_lossy())?.into_owned())
}
