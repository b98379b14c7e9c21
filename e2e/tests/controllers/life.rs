//! Ordinary operations with every policy on, to catch false denials. All of them must finish.

use std::thread;
use std::time::Duration;

use e2e::api::{items, name, stream};
use e2e::{Run, eventually};
use serde_json::{Value, json};

use crate::audit::assert_no_lasting_refusal;
use crate::backup::{back_up, restore};
use crate::flux;
use crate::managers::{Management, World, upstream};
use crate::site::Site;
use crate::tool::Tool;

const PLAIN: bool = false;
const FROM_CLASS: bool = true;

/// Makes a test of each scenario with the default accounts, and one with every account guarded.
macro_rules! scenarios {
    ($($name:ident: $scenario:ident($from_class:ident $(, $argument:expr)*) $(is refused $($refusal:literal),*)?;)*) => {$(
        mod $name {
            use super::*;

            fn run(stack: &'static Management) {
                let site = Site::planned(stack, stringify!($name), json!({"fromClass": $from_class}));
                let namespace = site.namespace.clone();
                $scenario(site $(, $argument)*);
                let refusals = assert_no_lasting_refusal(stack, &namespace);
                let expected: &[&str] = &[$($($refusal),*)?];
                assert!(expected.iter().all(|it| refusals.contains(*it)), "{refusals:?}");
            }

            #[test]
            fn by_default() {
                run(&World::shared().guarded);
            }

            #[test]
            fn with_every_account_guarded() {
                run(&World::shared().strict);
            }
        }
    )*};
}

scenarios! {
    plain_by_hand: whole_life(PLAIN);
    class_by_hand: whole_life(FROM_CLASS);
    plain_by_flux: deliveries(PLAIN, Tool::Flux) is refused
        "kustomize-controller on devmachinetemplates (template-needed)",
        "kustomize-controller on devclusters (cluster-still-live)";
    class_by_flux: deliveries(FROM_CLASS, Tool::Flux) is refused
        "kustomize-controller on devclustertemplates (template-needed)";
    plain_by_helm: deliveries(PLAIN, Tool::Helm) is refused "admin on devclusters (machines-remain)";
    class_and_template_by_flux: change_class_and_template(FROM_CLASS, Tool::Flux);
    class_and_template_by_helm: change_class_and_template(FROM_CLASS, Tool::Helm);
    plain_moved: move_there_and_back(PLAIN);
    class_moved: move_there_and_back(FROM_CLASS);
    plain_marked_by_flux: marked_life(PLAIN, Tool::Flux);
    class_marked_by_hand: marked_life(FROM_CLASS, Tool::Kubectl);
    plain_restored: restore_elsewhere(PLAIN);
    class_restored: restore_elsewhere(FROM_CLASS);
}

#[test]
fn an_unknown_controller_is_refused_only_with_every_account_guarded() {
    let World { guarded, strict, .. } = World::shared();
    for (stack, is_refused) in [(guarded, false), (strict, true)] {
        let site = Site::planned(stack, "janitor", json!({}));
        site.kubectl_with("create -f -", &stream(&site.manifests())).succeeds();
        let delete = format!("-n {} delete devmachinetemplate workers-1", site.namespace);
        stack.is_refused(&delete, "", "template-in-use", "(template-needed)");
        let janitor = stack.kubeconfig_of_pod(&site.namespace, "janitor");
        let deletion = stack.kubectl(&format!("--kubeconfig={} {delete}", janitor.display()));
        assert_eq!(deletion.is_denial("template-in-use", "(template-needed)"), is_refused, "{deletion}");
        assert_eq!(deletion.is_success(), !is_refused, "{deletion}");
    }
}

#[test]
fn a_restore_keeps_what_would_now_be_refused() {
    let site = Site::planned(&World::shared().guarded, "old_fault", json!({}));
    let mut pool = site.manifests().into_iter().find(|object| object["kind"] == "MachineDeployment").unwrap();
    pool["spec"]["template"]["spec"]["version"] = Value::Null;
    site.stack.is_refused("create -f -", &pool.to_string(), "required-fields", "(no-kubernetes-version)");
    let archive = back_up(site.stack, &site.namespace, &[pool]);
    restore(site.stack, &site.stack.velero, &archive).warns("(no-kubernetes-version)");
    assert_eq!(site.list("machinedeployments").len(), 1);
}

/// This is why [`deliveries`] adds a ClusterClass's new templates in a commit of their own.
#[test]
fn flux_cannot_point_a_class_at_templates_of_the_same_commit_even_without_bulkhead() {
    let values = json!({"fromClass": true, "pools": {"workers": 0}});
    let mut site = Site::planned(&World::shared().unguarded, "early_class", values);
    site.change(Tool::Flux, json!({}));
    site.values["revision"] = 2.into();
    let applied = flux::reconcile(site.stack, &site.namespace, &site.manifests());
    assert!(!applied.is_success(), "{applied}");
    let class = site.list("clusterclasses").remove(0);
    assert_eq!(
        [&class["metadata"]["generation"], &class["status"]["observedGeneration"]],
        [2, 1],
        "{applied}"
    );
    assert!(site.list("devmachinetemplates.infrastructure").iter().all(|it| name(it) != "workers-2"));
    site.delete();
}

fn whole_life(mut site: Site) {
    site.change(Tool::Kubectl, json!({}));
    site.change(Tool::Kubectl, json!({"pools": {"workers": 2, "batch": 1}}));
    site.change(Tool::Kubectl, json!({"pools": {"workers": 1, "batch": null}}));
    remediate(&site);
    write_in_the_old_version(&site);
    site.change(Tool::Kubectl, json!({"version": "v1.34.1"}));
    site.change(Tool::Kubectl, json!({"revision": 2}));
    site.delete();
    Tool::Kubectl.uninstall(&site);
    site.stack.kubectl(&format!("delete namespace {} --wait=false", site.namespace)).succeeds();
    site.stack.wait_until_gone(&format!("namespace {}", site.namespace));
}

fn remediate(site: &Site) {
    let machine = format!("machine {}", name(&site.machines_of("workers")[0]));
    site.kubectl(&format!("annotate {machine} cluster.x-k8s.io/remediate-machine=")).succeeds();
    site.stack.wait_until_gone(&format!("-n {} {machine}", site.namespace));
    site.wait_until_ready();
}

/// The policies are sent v1beta1, as real conversion makes it.
fn write_in_the_old_version(site: &Site) {
    let [clusters, pools, machines] = ["clusters", "machinedeployments", "machines"]
        .map(|plural| format!("{plural}.v1beta1.cluster.x-k8s.io"));
    let written =
        site.kubectl(&format!("label --all {clusters},{pools},{machines} written=v1beta1")).succeeds();
    assert_eq!(written.stdout.lines().count(), 4, "{written}");
}

/// Rotates templates, removes a pool and removes everything, each in the tool's own order.
fn deliveries(mut site: Site, tool: Tool) {
    site.change(tool, json!({"pools": {"batch": 1}}));
    if site.values["fromClass"] == true {
        site.change(tool, json!({"comingRevision": 2}));
    }
    site.change(tool, json!({"revision": 2, "comingRevision": null, "pools": {"batch": null}}));
    let templates = site.kubectl("get devmachinetemplates,kubeadmconfigtemplates -o name").succeeds().stdout;
    assert!(!templates.lines().any(|template| template.ends_with("-1")), "not pruned: {templates}");
    tool.uninstall(&site);
    site.wait_until_gone();
}

/// One commit adds a map to a template, and a patch of that map to the ClusterClass. Both tools send the ClusterClass
/// first.
fn change_class_and_template(mut site: Site, tool: Tool) {
    site.change(tool, json!({"pools": {"workers": 0}}));
    site.change(tool, json!({"timeServer": "time.example.com"}));
    let is_patched =
        |template: &Value| template["spec"]["template"]["spec"]["ntp"]["servers"][0] == "time.example.com";
    eventually("the pool's template is patched", || {
        site.list("kubeadmconfigtemplates.bootstrap").into_iter().find(is_patched).ok_or("it is not")
    });
    assert_eq!(assert_no_lasting_refusal(site.stack, &site.namespace).first(), None);
    site.delete();
}

/// Ends with a foreground deletion, in which the garbage collector deletes all of the Cluster's objects at once.
fn move_there_and_back(mut site: Site) {
    site.change(Tool::Kubectl, json!({}));
    for workers in [2, 1] {
        move_to_the_other(&mut site);
        site.scale_workers(workers);
        site.wait_until_ready();
    }
    site.kubectl("delete cluster site --cascade=foreground --wait=false").succeeds();
    site.wait_until_gone();
    assert_no_lasting_refusal(other_than(site.stack), &site.namespace);
}

/// The protection label must not block replacing a pool or moving the Cluster, and must move with it.
fn marked_life(mut site: Site, tool: Tool) {
    site.change(tool, json!({"protect": "true", "pools": {"workers": 0, "batch": 1}}));
    // A pool counts as the successor of another only if it is a minute younger.
    thread::sleep(Duration::from_secs(60));
    site.change(tool, json!({"pools": {"batch": null, "successors": 1}}));
    // Until it is deleted, the old pool's Machine would be mistaken for one of the new pool.
    eventually("the old pool has gone", || {
        site.machines_of("batch").is_empty().then_some(()).ok_or("it has not")
    });
    site.wait_until_ready();
    move_to_the_other(&mut site);
    let delete = format!("-n {} delete cluster site --dry-run=server", site.namespace);
    site.stack.kubectl(&delete).fails_with("(deletion-of-protected)");
    site.kubectl("label cluster site --overwrite bulkhead/protect=false").succeeds();
    site.delete();
    assert_no_lasting_refusal(site.stack, &site.namespace);
}

fn move_to_the_other(site: &mut Site) {
    let target = other_than(site.stack);
    move_namespace(site, target);
    site.wait_until_gone();
    site.stack = target;
    site.wait_until_ready();
}

pub fn move_namespace(site: &Site, target: &Management) {
    let mut clusterctl = site.stack.command(upstream("current"), &format!("move {}", site.namespace));
    let moved =
        clusterctl.args([site.stack, target].map(|it| it.sandbox.path("kubeconfig"))).run().succeeds();
    // clusterctl retries, so a refusal would only show here.
    assert!(!moved.stderr.contains("denied the request"), "{moved}");
}

fn restore_elsewhere(mut site: Site) {
    site.change(Tool::Kubectl, json!({}));
    site.pause(true);
    let everything = site.kubectl("get cluster-api,secrets,configmaps -o json").json();
    let archive = back_up(site.stack, &site.namespace, items(&everything["items"]));

    site.stack = other_than(site.stack);
    restore(site.stack, &site.stack.velero, &archive).succeeds();
    site.pause(false);
    site.wait_until_ready();
    site.scale_workers(2);
    site.wait_until_ready();
    site.delete();
    assert_no_lasting_refusal(site.stack, &site.namespace);
}

fn other_than(stack: &Management) -> &'static Management {
    let World { guarded, strict, .. } = World::shared();
    if stack.name == guarded.name { strict } else { guarded }
}
