//! The policy servers of a cluster, kept in step with what is installed there under either engine.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use crate::api::name;
use crate::kubewarden::{self, NEW_PREFIX, OWN_LABEL, WEBHOOK_KINDS};
use crate::server::{Pod, Server};
use crate::webhooks::{path_of, wait_until_used};
use crate::{Cluster, free_port, standalone};

pub(crate) struct Servers {
    /// The prefixes that Kubewarden's controller puts before a policy's name. There are two during its upgrade.
    pub prefixes: &'static [&'static str],
    by_name: BTreeMap<String, Server>,
}

impl Servers {
    pub fn new() -> Self {
        Self { prefixes: &[NEW_PREFIX], by_name: BTreeMap::new() }
    }

    /// Returns when every policy that has a server is served, and the API server knows of it.
    pub fn reconcile(&mut self, cluster: &Cluster) {
        let (managed, deployments) = (kubewarden::servers(cluster), standalone::deployments(cluster));
        let wanted: Vec<_> = managed.iter().map(|(server, _)| server).chain(&deployments).map(name).collect();
        self.by_name.retain(|known, _| wanted.contains(&known.as_str()));
        let mut webhooks = Vec::new();
        for (server, policies) in &managed {
            let (prefixes, process) = (self.prefixes, self.named(name(server)));
            let port = process.port;
            kubewarden::ensure_deployment(cluster, server, port);
            process.roll_out(
                cluster,
                name(server),
                kubewarden::pod(cluster, server, policies, prefixes, port),
            );
            for prefix in prefixes {
                webhooks
                    .extend(policies.iter().map(|it| kubewarden::webhook_configuration(it, prefix, port)));
            }
        }
        for deployment in &deployments {
            let (process, pod) = (self.named(name(deployment)), standalone::pod(cluster, deployment));
            process.port = pod.variables["KUBEWARDEN_PORT"].parse().unwrap();
            process.roll_out(cluster, name(deployment), pod);
        }
        for kind in WEBHOOK_KINDS {
            let path = path_of(kind);
            cluster.api.delete(&format!("{path}?labelSelector={OWN_LABEL}")).unwrap();
            for webhook in webhooks.iter().filter(|webhook| webhook["kind"] == kind) {
                cluster.api.create(&path, webhook).unwrap();
            }
        }
        wait_until_used(&cluster.api);
    }

    pub fn pod(&self, server: &str) -> Option<Pod> {
        self.by_name.get(server)?.pod().cloned()
    }

    pub fn process_id(&self, server: &str) -> Option<u32> {
        self.by_name.get(server)?.process_id()
    }

    /// Stops the servers but leaves their webhooks in place, as a crash would.
    pub fn stop(&mut self) {
        self.by_name.values_mut().for_each(Server::stop);
    }

    fn named(&mut self, server: &str) -> &mut Server {
        self.by_name.entry(server.to_owned()).or_insert_with(|| Server::at(Ipv4Addr::LOCALHOST, free_port()))
    }
}
