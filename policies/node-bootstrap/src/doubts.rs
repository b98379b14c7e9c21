//! What else in a configuration may put a faulty setting right before its component starts.

use std::collections::BTreeSet;

use kit::json::Json;
use kit::{Fault, ObjectId};
use topology::UNKNOWN;

use crate::config::{Component, Config, MAX_ENTRIES};
use crate::mounts::is_below;
use crate::problem::Problem;

const EARLY_COMMANDS: [&str; 2] = ["bootCommands", "preKubeadmCommands"];
const STAGES: [&str; 2] = ["initConfiguration", "joinConfiguration"];

pub fn of(config: &Config<'_>, problem: &Problem) -> Option<&'static str> {
    let files = config.json.get("files");
    let lists = EARLY_COMMANDS.map(|it| config.json.get(it));
    let skipped = STAGES.map(|it| config.json.get(it).get("skipPhases"));
    if [files].iter().chain(&lists).chain(&skipped).any(|it| it.items().nth(MAX_ENTRIES).is_some()) {
        return Some("it has too many files or commands to read");
    }
    let commands = || lists.iter().flat_map(|it| it.items());
    let scripts = files.items().map(|it| it.get("content")).chain(commands());
    let underscored = problem.name.replace('-', "_");
    let may_edit =
        |text: &str| names(text, &problem.name) || names(text, &underscored) || text.chars().eq([UNKNOWN]);
    if scripts.chain(lists).chain([files]).chain(files.items()).filter_map(Json::as_str).any(may_edit)
        || runs_unreadable_file(files, commands())
    {
        return Some("a file or a command may change the setting before kubeadm runs");
    }
    let may_change_pod = |stage: Json<'_>| {
        let mut skipped = stage.get("skipPhases").items().filter_map(Json::as_str);
        skipped.any(|it| it.starts_with("control-plane"))
            || may_patch(stage.text_at("patches.directory"), files, problem.component)
    };
    (problem.component.is_static_pod() && STAGES.iter().any(|it| may_change_pod(config.json.get(it))))
        .then_some("a kubeadm patch or a skipped phase may give the component another pod")
}

/// The image `cloud-provider-vsphere` does not name the flag `cloud-provider`.
fn names(text: &str, name: &str) -> bool {
    let goes_on = |rest: &str| {
        rest.strip_prefix('-').unwrap_or(rest).starts_with(|it: char| it.is_ascii_alphanumeric())
    };
    text.contains(name)
        && text.split(name).skip(1).enumerate().any(|(count, rest)| count == MAX_ENTRIES || !goes_on(rest))
}

/// Whether a command may run a file whose content is encoded or comes from a Secret. A command may give a relative
/// path, so only the file's name is compared. An executable file may be run by a glob or a systemd unit.
fn runs_unreadable_file<'a>(files: Json<'a>, commands: impl Iterator<Item = Json<'a>>) -> bool {
    let unreadable =
        files.items().filter(|it| it.get("contentFrom").exists() || !it.text_at("encoding").is_empty());
    let unreadable = Vec::from_iter(unreadable);
    if unreadable.iter().any(|it| is_executable(it.text_at("permissions"))) {
        return true;
    }
    let names = BTreeSet::from_iter(unreadable.iter().filter_map(|it| it.text_at("path").rsplit('/').next()));
    let statements = commands.filter_map(Json::as_str).flat_map(|it| it.split([';', '&', '|', '\n']));
    let sets_access = |statement: &str| {
        let mut words = statement.split_ascii_whitespace();
        match words.next() {
            Some("chmod") => !words.find(|it| !it.starts_with('-')).is_some_and(is_executable),
            program => program == Some("chown"),
        }
    };
    let words = statements
        .take(10 * MAX_ENTRIES)
        .filter(|it| !sets_access(it))
        .flat_map(|it| it.split([' ', '\t', '"', '\'', '`', '(', ')', '<', '>', '/']));
    !names.is_empty() && words.filter(|it| !it.is_empty()).take(10 * MAX_ENTRIES).any(|it| names.contains(it))
}

/// Takes a file's mode in octal or in `chmod`'s letters.
fn is_executable(mode: &str) -> bool {
    u32::from_str_radix(mode, 8).map_or(mode.contains('x'), |bits| bits & 0o111 != 0)
}

/// If `files` puts nothing into the folder of patches, the machine image might still have patches there.
fn may_patch(folder: &str, files: Json<'_>, component: Component) -> bool {
    let paths = || files.items().map(|it| it.text_at("path")).filter(|path| is_below(path, folder));
    let is_its_own = |path: &str| {
        path.rsplit('/').next().is_some_and(|it| it.starts_with(component.name()) || it.contains(UNKNOWN))
    };
    !folder.is_empty() && (paths().next().is_none() || paths().any(is_its_own))
}

/// Tells the command line that a variable in one of those places may turn the denial into a warning. `path` leads to
/// the configuration in the object.
pub fn with_grounds(fault: Fault, object: &ObjectId, path: &str, problem: &Problem) -> Fault {
    let mut fields = vec!["files".to_owned()];
    fields.extend(EARLY_COMMANDS.map(str::to_owned));
    if problem.component.is_static_pod() {
        fields.extend(
            STAGES.iter().flat_map(|stage| ["patches", "skipPhases"].map(|key| [*stage, key].join("."))),
        );
    }
    fields
        .iter()
        .fold(fault, |fault, field| fault.severity_rests_on(object.clone(), [path, field.as_str()].join(".")))
}
