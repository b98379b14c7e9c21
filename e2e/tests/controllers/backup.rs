//! A backup in Velero's layout, and Velero's own restorer.

use std::path::{Path, PathBuf};

use e2e::api::{name, plural, text};
use e2e::{Cluster, Output, Run};
use serde_json::Value;

use crate::managers::upstream;

/// Writes namespaced objects, as stored, to an archive of this name.
pub fn back_up(cluster: &Cluster, backup: &str, objects: &[Value]) -> PathBuf {
    for object in objects {
        let group = text(&object["apiVersion"]).split_once('/').map(|(group, _)| format!(".{group}"));
        let resource = plural(text(&object["kind"])) + &group.unwrap_or_default();
        let namespace = text(&object["metadata"]["namespace"]);
        let file = format!("{backup}/resources/{resource}/namespaces/{namespace}/{}.json", name(object));
        cluster.sandbox.write(&file, object.to_string());
    }
    cluster.command("tar", &format!("-czf {backup}.tar.gz -C {backup} resources")).run().succeeds();
    cluster.sandbox.path(&format!("{backup}.tar.gz"))
}

/// Restores the archive as the account of this kubeconfig.
pub fn restore(cluster: &Cluster, kubeconfig: &Path, archive: &Path) -> Output {
    cluster.sandbox.command(upstream("velero")).env("KUBECONFIG", kubeconfig).arg(archive).run()
}
