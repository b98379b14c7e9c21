//! Several small clusters in one namespace, made from the chart in `fixtures/fleet`.

use std::collections::{BTreeMap, BTreeSet};

use e2e::api::{name, objects, stream, text};
use e2e::{Output, Run, checkout, eventually};
use serde_json::{Value, json};

use crate::flux;
use crate::incidents::DELETION_HOOK;
use crate::managers::Management;
use crate::site::condition;
use crate::tool::Tool;

/// This many Clusters of a fleet have Machines, and the rest are empty.
pub const USUAL_SIZE: usize = 5;
/// The one Cluster that has a control plane. It sorts last.
const WITH_CONTROL_PLANE: &str = "kubeadm";
pub const PROTECT: &str = "bulkhead/protect";
const MANIFEST_KINDS: &str =
    "clusters,devclusters,devmachinetemplates,kubeadmcontrolplanes,machinedeployments";

/// Where the label `bulkhead/protect` is.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    OnClusters,
    OnNamespace,
}

pub struct Fleet<'m> {
    pub stack: &'m Management,
    pub namespace: String,
    /// The chart's values: the labels of each Cluster, by its name.
    pub clusters: BTreeMap<String, Value>,
    tool: Tool,
    mark: Option<Mark>,
    clusters_made: usize,
    /// The Clusters when the fleet was last whole.
    whole: BTreeSet<String>,
    /// The Cluster of each Machine at that time, by the Machine's uid.
    machines: BTreeMap<String, String>,
}

/// What has gone or is going since the fleet was last whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Losses {
    pub clusters: usize,
    pub machines: usize,
    /// The Clusters that were lost, and those that lost a Machine.
    pub harmed_clusters: usize,
}

impl<'m> Fleet<'m> {
    pub fn empty(stack: &'m Management, namespace: &str) -> Self {
        stack.create_namespace(namespace);
        Self {
            stack,
            namespace: namespace.to_owned(),
            clusters: BTreeMap::new(),
            tool: Tool::Kubectl,
            mark: None,
            clusters_made: 0,
            whole: BTreeSet::new(),
            machines: BTreeMap::new(),
        }
    }

    /// Puts the protection label at this level, and removes it from the others.
    pub fn mark(&mut self, mark: Mark) {
        self.mark = Some(mark);
        let namespace = format!("namespace {}", self.namespace);
        let (marked, unmarked) = match mark {
            Mark::OnClusters => ("clusters --all", &*namespace),
            Mark::OnNamespace => (&*namespace, "clusters --all"),
        };
        self.kubectl(&format!("label --overwrite {marked} {PROTECT}=true")).succeeds();
        self.kubectl(&format!("label {unmarked} {PROTECT}-")).succeeds();
    }

    /// Has the tool take over the surviving Clusters and add new ones up to this number, and waits until all run.
    #[track_caller]
    pub fn replenish(&mut self, size: usize, tool: Tool) {
        let mut names = self.live_clusters();
        names.insert(WITH_CONTROL_PLANE.to_owned());
        while names.len() < size {
            self.clusters_made += 1;
            let prefix = if names.len() < USUAL_SIZE { "cluster" } else { "empty" };
            names.insert(format!("{prefix}-{:03}", self.clusters_made));
        }
        let labels = if self.mark == Some(Mark::OnClusters) { json!({PROTECT: "true"}) } else { json!({}) };
        self.clusters = names.into_iter().map(|name| (name, labels.clone())).collect();
        self.hand_over(tool);
        // Flux may still have the parts of a lost Cluster to prune.
        eventually("the fleet is delivered", || self.deliver().result()).succeeds();
        self.wait_until_whole();
    }

    /// Removes the last tool's traces, since policies recognise a tool by them.
    fn hand_over(&mut self, tool: Tool) {
        if self.tool == Tool::Helm {
            // Helm cannot upgrade a release that it has failed to uninstall.
            self.kubectl("delete secrets -l owner=helm").succeeds();
        }
        let remove = |verb: &str, keys: &str| {
            self.kubectl(&format!("{verb} --all {MANIFEST_KINDS} {keys}")).succeeds();
        };
        match self.tool {
            last if last == tool => {}
            Tool::Kubectl => {}
            Tool::Flux => {
                self.stack.kubectl("-n flux-system delete events --all").succeeds();
                remove("label", "kustomize.toolkit.fluxcd.io/name- kustomize.toolkit.fluxcd.io/namespace-");
            }
            Tool::Helm => {
                remove("label", "app.kubernetes.io/managed-by-");
                remove("annotate", "meta.helm.sh/release-name- meta.helm.sh/release-namespace-");
            }
        }
        self.tool = tool;
    }

    /// Has the fleet's tool apply the values once. Flux and Helm also delete what has left them.
    pub fn deliver(&self) -> Output {
        match self.tool {
            Tool::Kubectl => {
                self.kubectl_with("apply --server-side --force-conflicts -f -", &stream(&self.manifests()))
            }
            Tool::Flux => flux::reconcile(self.stack, &self.namespace, &self.manifests()),
            Tool::Helm => self.helm_with_chart("upgrade --install --take-ownership --force-conflicts"),
        }
    }

    fn manifests(&self) -> Vec<Value> {
        let mut manifests = objects(&self.helm_with_chart("template").succeeds().stdout);
        for object in &mut manifests {
            object["metadata"]["namespace"] = self.namespace.as_str().into();
        }
        manifests
    }

    fn helm_with_chart(&self, command: &str) -> Output {
        let mut helm =
            self.stack.command("helm", &format!("-n {} {command} --values - fleet", self.namespace));
        helm.arg(checkout("e2e/fixtures/fleet")).run_with(&json!({"clusters": self.clusters}).to_string())
    }

    pub fn uninstall_release(&self) -> Output {
        self.stack.command("helm", &format!("-n {} uninstall fleet", self.namespace)).run()
    }

    pub fn kubectl(&self, arguments: &str) -> Output {
        self.kubectl_with(arguments, "")
    }

    fn kubectl_with(&self, arguments: &str, input: &str) -> Output {
        self.stack.kubectl_with(&format!("-n {} {arguments}", self.namespace), input)
    }

    /// Takes a resource of `cluster.x-k8s.io`, such as `machines`.
    pub fn path(&self, resource: &str) -> String {
        format!("/apis/cluster.x-k8s.io/v1beta2/namespaces/{}/{resource}", self.namespace)
    }

    /// A resource whose CRD has gone has no objects.
    fn list(&self, resource: &str) -> Vec<Value> {
        let mut list = self.stack.api.get(&self.path(resource)).unwrap().unwrap_or_default();
        list["items"].as_array_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn live_clusters(&self) -> BTreeSet<String> {
        self.list("clusters").iter().filter(|it| is_live(it)).map(|it| name(it).to_owned()).collect()
    }

    /// A real Machine takes minutes to go, so each worker gets a hook that holds it until [`Self::finish_deletions`].
    #[track_caller]
    fn wait_until_whole(&mut self) {
        let initialized = json!({"status": {"initialization": {"controlPlaneInitialized": true}}});
        let is_new = |it: &&Value| it["status"]["initialization"]["controlPlaneInitialized"] != true;
        let has_node = |it: &Value| condition(it, "NodeReady")["status"] == "True";
        let is_up = |it: &&Value| match it["spec"]["clusterName"] == WITH_CONTROL_PLANE {
            true => is_live(it) && has_node(it),
            false => is_live(it) && it["status"]["initialization"]["infrastructureProvisioned"] == true,
        };
        let wanted = machines_in_fleet_of(self.clusters.len());
        let machines = eventually(&format!("the fleet in {} is whole", self.namespace), || {
            let (clusters, machines) = (self.list("clusters"), self.list("machines"));
            let new = Vec::from_iter(clusters.iter().filter(is_new).map(name));
            // The test sets the status for the Clusters that have no control plane.
            for cluster in new.iter().filter(|it| **it != WITH_CONTROL_PLANE) {
                self.stack
                    .api
                    .patch(&self.path(&format!("clusters/{cluster}/status")), &initialized)
                    .unwrap();
            }
            let counts = [machines.len(), machines.iter().filter(is_up).count()];
            let is_whole = new.is_empty() && counts == [wanted; 2];
            is_whole
                .then_some(machines)
                .ok_or(format!("of {wanted} Machines {counts:?}, and {new:?} are new"))
        });
        let is_unheld_worker = |it: &&Value| it["metadata"]["labels"]["pool"] == "workers" && !is_held(it);
        machines.iter().filter(is_unheld_worker).for_each(|machine| self.set_hook(machine, "held".into()));
        let entry = |it: &Value| (uid(it).to_owned(), text(&it["spec"]["clusterName"]).to_owned());
        self.whole = self.live_clusters();
        self.machines = machines.iter().map(entry).collect();
    }

    fn set_hook(&self, machine: &Value, value: Value) {
        let patch = json!({"metadata": {"annotations": {DELETION_HOOK: value}}});
        self.stack.api.patch(&self.path(&format!("machines/{}", name(machine))), &patch).unwrap();
    }

    /// Lets the controllers finish every deletion that has begun, and waits for that.
    #[track_caller]
    pub fn finish_deletions(&self) {
        eventually(&format!("nothing in {} is being deleted", self.namespace), || {
            for machine in self.list("machines").iter().filter(|it| !is_live(it) && is_held(it)) {
                self.set_hook(machine, Value::Null);
            }
            for resource in ["clusters", "machinedeployments", "machinesets", "machines"] {
                if let Some(going) = self.list(resource).iter().find(|it| !is_live(it)) {
                    return Err(format!("{resource}/{} is", name(going)));
                }
            }
            Ok(())
        });
    }

    /// Waits until the deletion of every Cluster and worker has begun. It may never end, if the infrastructure went first.
    #[track_caller]
    pub fn wait_for_ruin(&self) {
        eventually(&format!("all of {} is being deleted", self.namespace), || {
            let left = [self.list("clusters"), self.list("machines?labelSelector=pool")].concat();
            left.iter().find(|it| is_live(it)).map_or(Ok(()), |it| Err(format!("{} is not", name(it))))
        });
    }

    /// A Machine whose Cluster is being deleted counts as lost, since a deletion cannot be taken back.
    pub fn losses(&self) -> Losses {
        let (live_clusters, machines) = (self.live_clusters(), self.list("machines"));
        let live_machines: BTreeSet<_> = machines.iter().filter(|it| is_live(it)).map(uid).collect();
        let is_lost = |(machine, cluster): &(&String, &String)| {
            !live_machines.contains(machine.as_str()) || !live_clusters.contains(*cluster)
        };
        let lost: Vec<_> = self.machines.iter().filter(is_lost).map(|(_, cluster)| cluster).collect();
        let lost_clusters = Vec::from_iter(self.whole.difference(&live_clusters));
        Losses {
            clusters: lost_clusters.len(),
            machines: lost.len(),
            harmed_clusters: BTreeSet::from_iter(lost.iter().chain(&lost_clusters)).len(),
        }
    }
}

pub fn machines_in_fleet_of(clusters: usize) -> usize {
    clusters.min(USUAL_SIZE) + 1
}

fn is_held(machine: &Value) -> bool {
    !machine["metadata"]["annotations"][DELETION_HOOK].is_null()
}

pub fn is_live(object: &Value) -> bool {
    object["metadata"]["deletionTimestamp"].is_null()
}

fn uid(object: &Value) -> &str {
    text(&object["metadata"]["uid"])
}
