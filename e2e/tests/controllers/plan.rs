//! Holds the plan of `bulkhead check` against the controllers: Machines are replaced exactly when it says so.

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use e2e::api::{items, name, stream, text};
use e2e::{Run, built, eventually};
use serde_json::{Value, json};

use crate::managers::World;
use crate::site::Site;

const CONTROL_PLANE: &str = "KubeadmControlPlane site";
const POOL: &str = "MachineDeployment workers";
/// A controller that has seen a change has begun its rollout well within this time.
const GRACE: Duration = Duration::from_secs(3);

struct Trial {
    site: Site,
    manifests: Vec<Value>,
    /// Each change that was tried has whether it replaced the control plane's Machines, and the pool's.
    outcomes: Vec<[bool; 2]>,
}

#[test]
fn a_plain_cluster_s_machines_are_replaced_exactly_when_the_plan_says_so() {
    let mut trial = Trial::start("plan_plain", json!({}));
    let config = |config: Value| json!({"spec": {"kubeadmConfigSpec": config}});
    let timeouts = json!({"timeouts": {"controlPlaneComponentHealthCheckSeconds": 300}});
    for patch in [
        config(json!({"joinConfiguration": {"nodeRegistration": {"imagePullPolicy": "IfNotPresent"}}})),
        config(json!({"format": null})),
        config(json!({"initConfiguration": timeouts, "joinConfiguration": timeouts})),
        config(json!({"initConfiguration": {"skipPhases": ["addon/kube-proxy"]}})),
        json!({"spec": {"version": "1.33.2", "machineTemplate": {"metadata": {"labels": {"team": "a"}}}}}),
        config(json!({"preKubeadmCommands": ["sync"]})),
    ] {
        trial.change(CONTROL_PLANE, &patch);
    }
    let machine = |spec: Value| json!({"spec": {"template": {"spec": spec}}});
    trial.change("KubeadmConfigTemplate workers-1", &machine(json!({"preKubeadmCommands": ["sync"]})));
    for patch in [
        machine(json!({"version": "1.33.2", "deletion": {"nodeDrainTimeoutSeconds": 60}})),
        json!({"spec": {"template": {"metadata": {"labels": {"team": "a"}}}}}),
        machine(json!({"infrastructureRef": {"name": "control-plane-1"}})),
        json!({"spec": {"rollout": {"strategy": {"type": "OnDelete"}}}}),
        machine(json!({"infrastructureRef": {"name": "workers-1"}})),
    ] {
        trial.change(POOL, &patch);
    }
    assert_eq!(trial.rollouts(), [1, 1]);
}

#[test]
fn a_topology_s_machines_are_replaced_exactly_when_the_plan_says_so() {
    let mut trial = Trial::start("plan_class", json!({"fromClass": true}));
    let topology = |topology: Value| json!({"spec": {"topology": topology}});
    let [greeting, switch] =
        [json!({"name": "greeting", "value": "echo hello"}), json!({"name": "isGreeted", "value": true})];
    for variables in [json!([greeting]), json!([greeting, switch]), json!([switch, greeting])] {
        trial.change("Cluster site", &topology(json!({"variables": variables})));
    }
    let mut pool = json!({"class": "worker", "name": "workers", "replicas": 1, "metadata": {"labels": {"pool": "workers", "team": "a"}}});
    trial.change("Cluster site", &topology(json!({"workers": {"machineDeployments": [pool]}})));
    pool["rollout"] = json!({"after": trial.now()});
    trial.change("Cluster site", &topology(json!({"workers": {"machineDeployments": [pool]}})));
    trial.change(
        "KubeadmConfigTemplate workers-1",
        &json!({"spec": {"template": {"spec": {"postKubeadmCommands": ["sync"]}}}}),
    );
    let after = trial.now();
    trial.change("Cluster site", &topology(json!({"controlPlane": {"rollout": {"after": after}}})));
    assert_eq!(trial.rollouts(), [1, 3]);
}

impl Trial {
    fn start(test: &str, values: Value) -> Self {
        let site = Site::running(&World::shared().unguarded, test, values);
        Self { manifests: site.manifests(), site, outcomes: Vec::new() }
    }

    /// Merges the patch into the object, which is given as its kind and its name.
    #[track_caller]
    fn change(&mut self, object: &str, patch: &Value) {
        println!("{object}: {patch}");
        let before = stream(&self.manifests);
        let is_meant = |it: &&mut Value| format!("{} {}", text(&it["kind"]), name(it)) == object;
        json_patch::merge(self.manifests.iter_mut().find(is_meant).unwrap(), patch);
        let (planned, old) = (self.plan(&before), self.machines());
        self.site.kubectl_with("apply --server-side -f -", &stream(&self.manifests)).succeeds();
        if object.contains("Template") {
            // The topology controller does not watch templates, and would see the edit only at its next resync.
            self.site.kubectl(&format!("annotate cluster site resync-{}=", self.outcomes.len())).succeeds();
        }
        eventually(&format!("the controllers have seen {patch}, and replaced what the plan says"), || {
            let owners = ["clusters", "kubeadmcontrolplanes.controlplane", "machinedeployments"]
                .map(|it| self.site.list(it));
            let has_seen = |it: &Value| it["status"]["observedGeneration"] == it["metadata"]["generation"];
            let now = self.machines();
            let is_done =
                |part: usize| !planned[part] || now[part].len() == 1 && now[part].is_disjoint(&old[part]);
            (owners.iter().flatten().all(has_seen) && is_done(0) && is_done(1))
                .then_some(())
                .ok_or("they have not")
        });
        self.site.wait_until_ready();
        thread::sleep(GRACE);
        let now = self.machines();
        let replaced = [0, 1].map(|part| now[part] != old[part]);
        assert_eq!(replaced, planned, "{object}: {patch}");
        self.outcomes.push(replaced);
    }

    /// Says whether the plan replaces the control plane, and the pool.
    fn plan(&self, before: &str) -> [bool; 2] {
        let sandbox = &self.site.stack.sandbox;
        let base = sandbox.write(&format!("{}.yaml", self.site.namespace), before);
        let mut check = sandbox.command(built("bulkhead"));
        let report = check
            .args(["check", "-", "--format=json", "--base"])
            .arg(base)
            .run_with(&stream(&self.manifests))
            .json();
        let changes = items(&report["plan"]["clusters"][0]["changes"]);
        ["controlPlane", "pool"].map(|part| {
            changes
                .iter()
                .any(|it| it["part"] == part && ["replaced", "upgraded"].contains(&text(&it["action"])))
        })
    }

    fn machines(&self) -> [BTreeSet<String>; 2] {
        let machines = self.site.list("machines");
        let is_worker = |it: &&Value| it["metadata"]["labels"]["pool"] == "workers";
        [false, true].map(|wanted| {
            machines.iter().filter(|it| is_worker(it) == wanted).map(|it| name(it).to_owned()).collect()
        })
    }

    /// Gives the API server's time.
    fn now(&self) -> Value {
        let object = self.site.kubectl("create configmap clock --dry-run=server -o json").json();
        object["metadata"]["creationTimestamp"].clone()
    }

    fn rollouts(&self) -> [usize; 2] {
        [0, 1].map(|part| self.outcomes.iter().filter(|it| it[part]).count())
    }
}
