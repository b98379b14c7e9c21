//! What each usual request costs a server that has just started, and one that is warm.

use std::time::{Duration, Instant};

use e2e::{Stack, eventually};
use serde_json::{Value, json};

use crate::fleet::{
    ADD_ON, APPLICATION, CORE, Fleet, HELM_RELEASE, INFRASTRUCTURE, KUSTOMIZATION, collection, collection_of,
};
use crate::server::{Server, shown};
use crate::table;

const MOST_SAMPLES: usize = 300;
const SAMPLING_TIME: Duration = Duration::from_secs(5);
/// How many Clusters' namespaces get a request, to count the watchers that those start.
const VISITED: usize = 200;

pub fn report(stack: &Stack, fleet: &Fleet) {
    table("First request; median; server CPU", &measure(&Server::start(stack), fleet));
    if fleet.namespaces > VISITED {
        let server = Server::start_with(stack, &json!({"listAcrossNamespaces": true}), &[]);
        table("The same with `listAcrossNamespaces`", &measure(&server, fleet));
    }
}

pub fn template(fleet: &Fleet, name: &str) -> String {
    let templates =
        collection("bootstrap.cluster.x-k8s.io/v1beta2", "KubeadmConfigTemplate", &fleet.namespace(0));
    format!("{templates}/{name}")
}

pub fn unrelated_secret(fleet: &Fleet) -> String {
    format!("{}/unrelated", collection("v1", "Secret", &fleet.namespace(0)))
}

fn measure(server: &Server<'_>, fleet: &Fleet) -> Vec<(String, String)> {
    let pool = |cluster| fleet.pool(cluster, "MachineDeployment", 9);
    let infrastructure = |cluster| fleet.path(INFRASTRUCTURE, "NutanixCluster", cluster);
    let add_on =
        |(api_version, kind)| format!("{}/{ADD_ON}", collection(api_version, kind, &fleet.namespace(0)));
    let mut rows: Vec<_> = [
        ("Delete an unrelated Secret", unrelated_secret(fleet), None, true),
        ("Delete an unused template", template(fleet, "retired"), None, true),
        ("Delete infrastructure, Cluster live", infrastructure(0), None, false),
        ("Delete infrastructure, Cluster terminating", infrastructure(1), None, false),
        ("Delete an empty Namespace", "/api/v1/namespaces/empty".to_owned(), None, true),
        ("Delete an add-on's HelmRelease", add_on(HELM_RELEASE), None, true),
        ("Delete an add-on's Kustomization", add_on(KUSTOMIZATION), None, true),
        ("Delete an add-on's Application", add_on(APPLICATION), None, true),
        ("Delete a Cluster", fleet.path(CORE, "Cluster", 2), None, true),
        ("Create a MachineDeployment", collection_of(&pool(0)), Some(pool(0)), true),
    ]
    .into_iter()
    .map(|(title, path, object, is_sound)| (title.to_owned(), cost(server, &path, object.as_ref(), is_sound)))
    .collect();
    let spent = || format!("{}; {}", server.watchers(), server.peak_memory());
    rows.push(("Watchers; peak memory".to_owned(), spent()));
    let visited = fleet.namespaces.min(VISITED);
    (0..visited).map(pool).for_each(|pool| _ = server.send(&collection_of(&pool), Some(&pool)));
    rows.push((format!("The same after a new pool in each of {visited} namespaces"), spent()));
    rows
}

fn cost(server: &Server<'_>, path: &str, object: Option<&Value>, is_sound: bool) -> String {
    let first = server.send(path, object).time;
    let send = || {
        let timed = server.send(path, object);
        let is_right = timed.is_admitted() == is_sound && !timed.reply.warnings.contains("(lookup-failed)");
        if is_right && timed.time < SAMPLING_TIME {
            Ok(timed.time)
        } else {
            Err(format!("{:?}", timed.reply))
        }
    };
    eventually("the server's lists are ready", send);
    let (start, cpu_before, mut times) = (Instant::now(), server.cpu_time(), Vec::new());
    while times.len() < MOST_SAMPLES && start.elapsed() < SAMPLING_TIME {
        times.push(send().unwrap());
    }
    let cpu = (server.cpu_time() - cpu_before) / times.len() as u32;
    times.sort_unstable();
    [first, times[times.len() / 2], cpu].map(shown).join("; ")
}
