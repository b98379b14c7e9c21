//! Answers `bulkhead doctor`, which asks whether each look-up can work. It also starts the lists, so that later
//! requests need not wait for them.

use kit::json::Json;
use kit::probe::{Fact, PING_LABEL};
use kit::{
    Access, Answer, Cluster, DEFINITION, Failure, LIST_ACROSS_NAMESPACES, Policy, Query, Read, Settings,
};
use typed_arena::Arena;

use crate::HostCall;
use crate::cluster::HostCluster;

pub fn answer(policy: &Policy, probe: Json<'_>, settings: Settings<'_>, host: HostCall<'_>) -> Vec<String> {
    let mut lines = vec![Fact::Answered { version: env!("CARGO_PKG_VERSION") }.to_string()];
    if probe.at("metadata.labels").get(PING_LABEL).exists() {
        return lines;
    }
    let documents = Arena::new();
    let cluster = HostCluster::for_probe(host, settings, &documents);
    // Only custom kinds are probed. CRDs and endpoints are read along the way, and Secrets are granted per namespace.
    for read in policy.all_reads().iter().filter(|read| read.kind.is_custom()) {
        let resource = &read.kind.resource_name();
        let count = match policy.warms_up && is_one_list(read, settings) {
            true => cluster.list(&Query::all(read)).map(|objects| Some(objects.len())),
            false => cluster.can_read(read).map(|()| None),
        };
        let line = match count {
            // Without the CRDs no kind can be read, so report that one cause instead of each kind.
            Answer::Failed(failure @ Failure::NoDefinitions) => {
                Fact::Unreadable { resource: &DEFINITION.resource_name(), cause: failure.into() }.to_string()
            }
            Answer::Failed(failure) => Fact::Unreadable { resource, cause: failure.into() }.to_string(),
            Answer::Found(Some(count)) if read.with_label.or(read.without_label).is_none() => {
                Fact::Listed { resource, count }.to_string()
            }
            _ => continue,
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn is_one_list(read: &Read, settings: Settings<'_>) -> bool {
    read.access == Access::ListAll
        || read.access == Access::ListPerNamespace && settings.flag(&LIST_ACROSS_NAMESPACES)
}
