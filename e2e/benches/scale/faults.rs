//! What becomes of `credentials-in-use`, and of the other policies, when something around it is broken.

use std::thread;
use std::time::{Duration, Instant};

use e2e::api::objects;
use e2e::{Stack, eventually, example, minimal_definition};
use serde_json::{Value, json};

use crate::fleet::{Fleet, collection_of, create};
use crate::requests::unrelated_secret;
use crate::server::{Server, shown};
use crate::table;

const PROVIDER_API: &str = "infrastructure.cluster.x-k8s.io/v1beta2";
const DEFINITIONS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const REPOSITORIES: &str = "gitrepos.syn.tools";

struct Trial<'t> {
    stack: &'t Stack,
    fleet: &'t Fleet,
    results: Vec<(String, String)>,
}

pub fn report(stack: &Stack, fleet: &Fleet) {
    let mut trial = Trial { stack, fleet, results: Vec::new() };
    trial.missing_rbac();
    trial.many_identities();
    trial.unknown_version();
    trial.stale_lists();
    // Last, since it leaves a kind unreadable.
    trial.conversion_down();
    table("Fault", &trial.results);
}

impl<'t> Trial<'t> {
    /// Adds a row for each title, with the figure that `measure` returns for it.
    fn rows<const N: usize>(&mut self, titles: [&str; N], measure: impl Fn(&Self) -> [String; N]) {
        let figures = measure(self);
        self.results.extend(titles.map(str::to_owned).into_iter().zip(figures));
    }

    fn start(&self) -> Server<'t> {
        Server::start_with(self.stack, &json!({}), &["credentials-in-use", "hetzner-network"])
    }

    /// The outcomes for an unrelated Secret, on a new server and again, and for one in use.
    fn delete_secrets(&self, server: &Server<'_>) -> [String; 3] {
        let [unrelated, in_use] = [unrelated_secret(self.fleet), self.fleet.path("v1", "Secret", 0)];
        [&unrelated, &unrelated, &in_use].map(|path| server.send(path, None).outcome())
    }

    fn missing_rbac(&mut self) {
        let titles = [
            "No RBAC for GitRepos: an unrelated Secret",
            "The same, a second time",
            "The same: a NutanixCluster's Secret",
        ];
        self.rows(titles, |trial| {
            let server = trial.start();
            trial.stack.revoke("gitrepos");
            trial.delete_secrets(&server)
        });
    }

    fn many_identities(&mut self) {
        let group =
            json!({"group": "infrastructure.cluster.x-k8s.io", "versions": ["v1beta2"], "scope": "Cluster"});
        let [role, fixed] = ["AWSClusterRoleIdentity", "AWSClusterStaticIdentity"];
        self.stack.install_definitions(&[role, fixed].map(|kind| minimal_definition(&group, kind)));
        let make = |kind, metadata: Value, spec: Value| {
            create(
                self.stack,
                &json!({"apiVersion": PROVIDER_API, "kind": kind, "metadata": metadata, "spec": spec}),
            )
        };
        let root = make(fixed, json!({"name": "root"}), json!({}));
        for index in 0..100 {
            make(
                role,
                json!({"name": format!("role-{index:02}")}),
                json!({"sourceIdentityRef": {"kind": fixed, "name": "root"}}),
            );
        }
        let user = json!({"identityRef": {"kind": role, "name": "role-99"}});
        make("AWSCluster", json!({"name": "prod", "namespace": "default"}), user);
        self.rows(["The root of 100 AWS roles, of which the last is in use"], |trial| {
            [trial.start().send(&root, None).outcome()]
        });
    }

    fn unknown_version(&mut self) {
        let group = json!({"group": "infrastructure.cluster.x-k8s.io", "versions": ["v9"]});
        self.stack.install_definitions(&[minimal_definition(&group, "HetznerCluster")]);
        let far = create(self.stack, &secret("default", "of-an-application"));
        let titles =
            ["A provider in an unknown version: a Secret beside Clusters", "The same: a Secret elsewhere"];
        self.rows(titles, |trial| {
            let server = trial.start();
            [&unrelated_secret(trial.fleet), &far].map(|path| server.send(path, None).outcome())
        });
        self.remove_definition("hetznerclusters.infrastructure.cluster.x-k8s.io");
    }

    fn stale_lists(&mut self) {
        let titles = [
            "A new user of a Secret is unseen, after 20 s without the API server, for",
            "The same, after its CRD is reinstalled",
        ];
        self.rows(titles, |trial| {
            let (relay, server, outage) = (trial.stack.relay(), trial.start(), Duration::from_secs(20));
            server.send(&unrelated_secret(trial.fleet), None);
            relay.cut(outage);
            thread::sleep(outage);
            let after_outage = trial.time_until_guarded(&server);

            let mut definition = trial.remove_definition(REPOSITORIES);
            definition["metadata"] = json!({"name": REPOSITORIES});
            trial.stack.install_definitions(&[definition]);
            [after_outage, trial.time_until_guarded(&server)]
        });
    }

    fn time_until_guarded(&self, server: &Server<'_>) -> String {
        let secret = create(self.stack, &secret("default", "forge"));
        let repository = create(self.stack, &repository());
        let start = Instant::now();
        eventually("the Secret is guarded", || {
            if server.send(&secret, None).is_admitted() { Err("it is not") } else { Ok(()) }
        });
        let time = shown(start.elapsed());
        self.stack.api.patch(&repository, &json!({"metadata": {"finalizers": null}})).unwrap();
        [repository, secret].iter().for_each(|path| self.stack.api.delete(path).unwrap());
        time
    }

    fn conversion_down(&mut self) {
        let (stack, service) = (self.stack, json!({"service": {"namespace": "default", "name": "absent"}}));
        let group = json!({"group": "infrastructure.cluster.x-k8s.io", "versions": ["v1beta1", "v1beta2"]});
        stack.install_definitions(&[minimal_definition(&group, "VSphereCluster")]);
        create(
            stack,
            &json!({"apiVersion": PROVIDER_API, "kind": "VSphereCluster", "metadata": {"name": "old", "namespace": "default"}}),
        );
        stack.strand_objects("vsphereclusters.infrastructure.cluster.x-k8s.io", &service);
        let titles = [
            "A conversion webhook is down: an unrelated Secret",
            "The same, a second time",
            "The same: a NutanixCluster's Secret",
        ];
        self.rows(titles, |trial| trial.delete_secrets(&trial.start()));

        // The webhook now looks ready and still fails, so the list hangs. Without a Service nothing is dialled.
        let metadata = json!({"name": "absent", "namespace": "default", "labels": {"kubernetes.io/service-name": "absent"}});
        create(
            stack,
            &json!({
                "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "metadata": metadata,
                "addressType": "FQDN", "endpoints": [{"addresses": ["webhook.invalid"], "conditions": {"ready": true}}],
            }),
        );
        let blank = objects(&example("hetzner-network/refused.yaml")).remove(0);
        self.rows(["A blank Hetzner network, while six requests hang on a list"], |trial| {
            let server = trial.start();
            thread::scope(|scope| {
                (0..6).for_each(|_| _ = scope.spawn(|| server.send(&unrelated_secret(trial.fleet), None)));
                thread::sleep(Duration::from_secs(5));
                [server.send(&collection_of(&blank), Some(&blank)).outcome()]
            })
        });
    }

    /// Returns it as it was.
    fn remove_definition(&self, name: &str) -> Value {
        let path = format!("{DEFINITIONS}/{name}");
        let definition = self.stack.api.get(&path).unwrap().unwrap();
        self.stack.api.delete(&path).unwrap();
        eventually("the definition has gone", || {
            self.stack.api.get(&path).unwrap().map_or(Ok(()), |_| Err(name))
        });
        definition
    }
}

fn secret(namespace: &str, name: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name, "namespace": namespace}})
}

fn repository() -> Value {
    let metadata =
        json!({"name": "catalog", "namespace": "default", "finalizers": ["cluster.lieutenant.syn.tools"]});
    json!({"apiVersion": "syn.tools/v1alpha1", "kind": "GitRepo", "metadata": metadata, "spec": {"apiSecretRef": {"name": "forge"}}})
}
