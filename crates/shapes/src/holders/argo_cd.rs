//! Argo CD's Applications: how they mark what they apply, and what their deletion deletes.

use kit::json::Json;
use kit::{Group, Kind, Object, Read, SERVICE_ACCOUNT_PREFIX};

use super::kind::{Address, HolderKind, Link, Removal};
use super::{Holder, Tool, helm};

pub const GROUP: &str = "argoproj.io";
const KINDS: Group = Group::of_tool(GROUP, &["v1alpha1"]);
pub const APPLICATION: Kind = KINDS.kind("Application", "applications");
pub const APPLICATION_SET: Kind = KINDS.kind("ApplicationSet", "applicationsets");

pub const RESOURCES_FINALIZER: &str = "resources-finalizer.argocd.argoproj.io";
const TRACKING_ID: &str = "argocd.argoproj.io/tracking-id";
const SYNC_OPTIONS: &str = "argocd.argoproj.io/sync-options";
const DEFAULT_SYNC_OPTIONS: &str = "spec.syncPolicy.syncOptions";
/// Argo CD prunes before it applies, unless the object or its Application has this sync option.
pub const PRUNE_LAST: &str = "PruneLast=true";

/// The user that applies and prunes, in a default installation.
pub const CONTROLLER: &str = "system:serviceaccount:argocd:argocd-application-controller";

pub const APPLICATIONS: HolderKind = HolderKind {
    lets_go: |holder| lets_go(holder) || remote_cluster(holder.json()).is_some(),
    spares: |holder, object| is_kept_from_deletion(object.json()) || is_handed_over(holder, object),
    sparing_marks: &[SYNC_OPTIONS, helm::RESOURCE_POLICY, TRACKING_ID],
    release: "remove its resources finalizer",
    ..HolderKind::new(
        Read::list_all(
            APPLICATION,
            &[
                "spec.destination.server",
                "spec.destination.name",
                DEFAULT_SYNC_OPTIONS,
                "status.resources.group",
                "status.resources.kind",
                "status.resources.namespace",
                "status.resources.name",
                "status.resources.requiresPruning",
            ],
        ),
        Link::Resources,
    )
};

/// Whether the Application leaves its objects in place when it is deleted.
pub(super) fn lets_go(application: &Object<'_>) -> bool {
    let mut endings = application.finalizers().filter_map(|it| it.strip_prefix(RESOURCES_FINALIZER));
    let cascades = endings.any(|ending| matches!(ending, "" | "/foreground" | "/background"));
    !cascades || has_default(application, "Delete=false")
}

pub(super) fn is_kept_from_deletion(object: Json<'_>) -> bool {
    has_option(object, "Delete=false") || helm::is_kept(object)
}

/// The name or address of the Application's destination, unless that is Argo CD's own cluster.
pub fn remote_cluster(application: Json<'_>) -> Option<&str> {
    let [name, server] = ["name", "server"].map(|key| application.at("spec.destination").text_at(key));
    let is_own = name == "in-cluster" || server.trim_end_matches('/') == "https://kubernetes.default.svc";
    (!is_own).then_some(if name.is_empty() { server } else { name })
}

/// What a sync of the Application does with an object that has left Git.
pub(super) fn pruning(application: &Object<'_>, object: Json<'_>) -> Removal {
    let has = |option| has_option(object, option) || has_default(application, option);
    let automated = application.json().at("spec.syncPolicy.automated");
    let is_automatic =
        automated.get("prune").as_bool() == Some(true) && automated.get("enabled").as_bool() != Some(false);
    if has("Prune=false") {
        Removal::Stays
    } else if is_automatic && !has("Prune=confirm") {
        Removal::Deleted
    } else {
        Removal::DeletedOnRequest
    }
}

/// Whether the ApplicationSet deletes an Application that its generators no longer give.
pub(super) fn deletes_applications(set: &Object<'_>) -> bool {
    !["create-only", "create-update"].contains(&set.json().text_at("spec.syncPolicy.applicationsSync"))
}

/// Whether the object's tracking id names another Application.
fn is_handed_over(application: &Object<'_>, object: &Object<'_>) -> bool {
    tracked_by(object).and_then(named).is_some_and(|it| {
        it.name != application.name() || !it.namespace.is_empty() && it.namespace != application.namespace()
    })
}

fn has_option(object: Json<'_>, option: &str) -> bool {
    let options = object.at("metadata.annotations").get(SYNC_OPTIONS).as_str().unwrap_or_default();
    options.split(',').any(|it| it.trim() == option)
}

fn has_default(application: &Object<'_>, option: &str) -> bool {
    application.json().at(DEFAULT_SYNC_OPTIONS).items().any(|it| it.as_str() == Some(option))
}

/// Whether a sync leaves the object in place when it has left Git.
pub fn is_kept_from_pruning(object: Json<'_>) -> bool {
    has_option(object, "Prune=false")
}

/// The objects that the Application manages.
pub(super) fn resources<'a>(application: Json<'a>) -> impl Iterator<Item = Address<'a>> {
    application.at("status.resources").items().map(address_of)
}

/// The objects that have left Git, and that the Application's next sync with pruning may delete.
pub fn due_for_pruning<'a>(application: &Object<'a>) -> impl Iterator<Item = Address<'a>> + use<'a> {
    let prunes = !has_default(application, "Prune=false");
    let is_due = move |resource: &Json<'_>| prunes && resource.get("requiresPruning").as_bool() == Some(true);
    application.json().at("status.resources").items().filter(is_due).map(address_of)
}

fn address_of(resource: Json<'_>) -> Address<'_> {
    ["group", "kind", "namespace", "name"].map(|key| resource.text_at(key))
}

/// Whether the user is Argo CD's application controller, in any installation.
pub fn is_controller(user: &str) -> bool {
    user.starts_with(SERVICE_ACCOUNT_PREFIX) && user.ends_with("-application-controller")
}

/// The Application that the tracking id names, or else the label that Argo CD's own Helm chart configures.
pub fn application<'a>(object: &Object<'a>) -> Option<Holder<'a>> {
    named(tracked_by(object).or(object.label("argocd.argoproj.io/instance"))?)
}

/// A tracking id is `<application>:<group>/<kind>:<namespace>/<name>`.
fn tracked_by<'a>(object: &Object<'a>) -> Option<&'a str> {
    Some(object.annotation(TRACKING_ID)?.split_once(':')?.0)
}

/// Before version 3, Argo CD tracks objects by this label by default. Charts set it too, so it is a guess
/// that counts only when the object has no other tool's marks.
pub fn application_by_common_label<'a>(object: &Object<'a>) -> Option<Holder<'a>> {
    named(object.label("app.kubernetes.io/instance")?)
}

/// An Application outside Argo CD's own namespace is written as `<namespace>_<name>`.
fn named(instance: &str) -> Option<Holder<'_>> {
    let (namespace, name) = instance.split_once('_').unwrap_or(("", instance));
    (!name.is_empty()).then_some(Holder { tool: Tool::ArgoCd, namespace, name })
}
