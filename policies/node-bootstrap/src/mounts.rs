//! A static pod sees only the folders that kubeadm mounts, and its `extraVolumes`.

use kit::json::Json;

use crate::NOT_MOUNTED;
use crate::config::{Component, Config, MAX_ENTRIES, MAX_PROBLEMS, Section, is_open};
use crate::problem::Problem;

/// The API server reads the files of these flags as it starts.
const FILE_FLAGS: [&str; 10] = [
    "admission-control-config-file",
    "audit-policy-file",
    "authentication-config",
    "authentication-token-webhook-config-file",
    "authorization-config",
    "authorization-webhook-config-file",
    "egress-selector-config-file",
    "encryption-provider-config",
    "token-auth-file",
    "tracing-config-file",
];
const SYSTEM_FOLDERS: [&str; 6] = [
    "/dev",
    "/etc/ca-certificates",
    "/etc/pki",
    "/etc/ssl/certs",
    "/usr/local/share/ca-certificates",
    "/usr/share/ca-certificates",
];

pub fn check(config: &Config<'_>, section: &Section<'_>, problems: &mut Vec<Problem>) {
    let (file_flags, key): (&[&str], _) = match section.component {
        Component::ApiServer => (&FILE_FLAGS, "apiServer"),
        Component::Scheduler => (&["config"], "scheduler"),
        _ => return,
    };
    let of_files = section
        .flags()
        .filter(|it| it.value.starts_with('/') && file_flags.contains(&&*it.key.replace('_', "-")));
    let cluster = config.json.get("clusterConfiguration");
    for flag in of_files.take(MAX_PROBLEMS).filter(|it| !is_open(it.value) && !it.value.contains("/.")) {
        let volumes = cluster.get(key).get("extraVolumes");
        if volumes.items().nth(MAX_ENTRIES).is_some() {
            return;
        }
        let extra = volumes
            .items()
            .chain(volumes.as_str().map(|_| volumes))
            .map(|it| it.as_str().unwrap_or(it.text_at("mountPath")));
        let own = if section.component == Component::ApiServer { own_mounts(cluster) } else { Vec::new() };
        if !extra.chain(own).any(|mount| is_open(mount) || !mount.is_empty() && is_below(flag.value, mount)) {
            let reason = format!(
                "its pod does not mount the file{} that its flag {} names",
                config.quote(flag.value),
                flag.key
            );
            let fix = format!(
                "Mount it in clusterConfiguration.{key}.extraVolumes, or give its path inside the pod under"
            );
            problems.push(section.problem(&NOT_MOUNTED, &flag, flag.value, [reason, fix]));
        }
    }
}

fn own_mounts(cluster: Json<'_>) -> Vec<&str> {
    let certificates = Some(cluster.text_at("certificatesDir")).filter(|it| !it.is_empty());
    let etcd = cluster.at("etcd.external");
    let files = ["caFile", "certFile", "keyFile"].map(|key| etcd.text_at(key));
    let folders = files.into_iter().map(|file| match file.rsplit_once('/') {
        Some((folder, _)) if !is_open(file) => folder,
        _ => file,
    });
    let unknown = [cluster.get("etcd"), etcd].into_iter().filter_map(Json::as_str);
    SYSTEM_FOLDERS
        .into_iter()
        .chain([certificates.unwrap_or("/etc/kubernetes/pki")])
        .chain(folders)
        .chain(unknown)
        .collect()
}

/// Paths are compared by whole segments.
pub fn is_below(path: &str, folder: &str) -> bool {
    let segments = |path| str::split(path, '/').filter(|it| !["", "."].contains(it));
    let mut own = segments(path);
    segments(folder).all(|it| own.next() == Some(it))
}
