//! kube-vip, as a static pod, needs a kubeconfig with which it can take a Lease before it answers at the endpoint.

use kit::json::Json;
use kit::unfilled::is_unknown;
use kit::{Cause, Fault, Rule};
use shapes::providers::kubeadm::{COMMANDS, KUBEADM_CONTROL_PLANE};

use crate::input::fields::{all_at, is_kind};
use crate::input::yaml;
use crate::model::clusters::minor_and_patch;

pub const WRONG_KUBECONFIG: Rule = Rule::warn(
    "kube-vip-kubeconfig",
    "kube-vip mounts admin.conf during `kubeadm init` from Kubernetes 1.29, or super-admin.conf on machines that join.",
);

/// A command or another file with one of these words may be a workaround.
const WORKAROUNDS: [&str; 4] = ["super-admin", "kube-vip", "init phase", "ip addr"];

/// Checks a control plane that has yet to run `kubeadm init`.
pub fn check_first(control_plane: Json<'_>) -> Option<Fault> {
    minor_and_patch(control_plane.text_at("spec.version")).filter(|(minor, _)| *minor >= 29)?;
    let problem = "from Kubernetes 1.29 admin.conf has no rights until `kubeadm init` has reached the endpoint, so on a \
                   new cluster kube-vip never takes that address";
    let remedy = "Have a command in preKubeadmCommands switch it to super-admin.conf on the first machine, and one in \
                  postKubeadmCommands switch it back.";
    Some(mounting(control_plane, "/etc/kubernetes/admin.conf", problem, remedy)?.rests_on_own("spec.version"))
}

pub fn check_joining(control_plane: Json<'_>) -> Vec<Fault> {
    let problem = "only the first machine has super-admin.conf, so kube-vip fails on the others, and the endpoint \
        is lost when the first machine is deleted";
    let remedy =
        "Mount admin.conf, and have a command switch it to super-admin.conf only during `kubeadm init`.";
    let has_joiners = control_plane.at("spec.replicas").as_i64().is_some_and(|it| it > 1);
    Vec::from_iter(
        has_joiners
            .then(|| mounting(control_plane, "/etc/kubernetes/super-admin.conf", problem, remedy))
            .flatten(),
    )
}

/// Gives the fault if kube-vip mounts this file of the host, and nothing else in the configuration may change that.
fn mounting(control_plane: Json<'_>, host_path: &str, problem: &str, remedy: &str) -> Option<Fault> {
    if !is_kind(control_plane, &KUBEADM_CONTROL_PLANE) {
        return None;
    }
    let config = control_plane.at("spec.kubeadmConfigSpec");
    let is_manifest = |file: &Json<'_>| {
        file.text_at("path").contains("/manifests/") && file.text_at("content").contains("kube-vip")
    };
    let (manifests, others): (Vec<_>, Vec<_>) =
        all_at(config, "files").into_iter().partition(|(_, it)| is_manifest(it));
    let (path, text) = manifests
        .into_iter()
        .map(|(path, file)| (path, file.text_at("content")))
        .find(|(_, text)| needs(text, host_path))?;
    let is_hidden_script = |file: Json<'_>| {
        file.text_at("path").ends_with(".sh")
            && (file.get("contentFrom").exists() || file.get("encoding").exists())
    };
    let may_mend = |text: &str| WORKAROUNDS.iter().any(|it| text.contains(it));
    let mut commands = COMMANDS.iter().flat_map(|list| config.get(list).items()).filter_map(Json::as_str);
    if commands.any(|it| may_mend(it) || it.split(' ').next().is_some_and(is_unknown))
        || others.iter().any(|(_, it)| is_hidden_script(*it) || may_mend(it.text_at("content")))
    {
        return None;
    }
    let line = text[..text.rfind(host_path)?].matches('\n').count() as u32 + 1;
    let fault = WRONG_KUBECONFIG.fault(format!("spec.kubeadmConfigSpec.{path}.content"), problem, remedy);
    Some(fault.on_line(line).caused_by(Cause::Structure))
}

/// Whether the pod mounts that file, and elects a leader for the control plane. With ARP it always elects a leader.
fn needs(manifest: &str, host_path: &str) -> bool {
    yaml::documents(manifest).iter().any(|pod| {
        let variables = all_at(pod.root(), "spec.containers.env");
        let is_on = |name| {
            variables.iter().any(|(_, it)| it.text_at("name") == name && it.text_at("value") == "true")
        };
        let mut mounted = all_at(pod.root(), "spec.volumes.hostPath.path").into_iter();
        is_on("cp_enable")
            && (is_on("vip_arp") || is_on("vip_leaderelection"))
            && mounted.any(|(_, it)| it.as_str() == Some(host_path))
    })
}
