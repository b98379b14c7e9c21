//! A workload cluster, made from the chart in `fixtures/site`, in a namespace of its own.

use e2e::api::{items, name, objects, text};
use e2e::{Output, Run, checkout, eventually, fixture, read};
use serde_json::{Value, json};

use crate::managers::Management;
use crate::tool::Tool;

pub struct Site {
    pub stack: &'static Management,
    pub namespace: String,
    pub values: Value,
}

impl Site {
    /// Describes a site without creating it. The values are merged into the chart's.
    pub fn planned(stack: &'static Management, test: &str, values: Value) -> Self {
        let namespace = format!("{}-{}", test.replace('_', "-"), stack.name);
        stack.create_namespace(&namespace);
        let defaults = objects(&fixture("site/values.yaml")).remove(0);
        let mut site = Self { stack, namespace, values: defaults };
        json_patch::merge(&mut site.values, &values);
        site
    }

    pub fn running(stack: &'static Management, test: &str, values: Value) -> Self {
        let mut site = Self::planned(stack, test, values);
        site.change(Tool::Kubectl, json!({}));
        site
    }

    /// Merges this into the values, has the tool deliver the result, and waits for the controllers to follow.
    #[track_caller]
    pub fn change(&mut self, tool: Tool, values: Value) {
        let before = self.manifests();
        json_patch::merge(&mut self.values, &values);
        tool.deliver(self, &before);
        self.wait_until_ready();
    }

    pub fn helm(&self, arguments: &str) -> Output {
        let mut helm = self.stack.command("helm", &format!("-n {} {arguments} --values -", self.namespace));
        helm.arg(checkout("e2e/fixtures/site")).run_with(&self.values.to_string())
    }

    pub fn manifests(&self) -> Vec<Value> {
        let mut manifests = objects(&self.helm("template site").succeeds().stdout);
        manifests
            .iter_mut()
            .for_each(|object| object["metadata"]["namespace"] = self.namespace.as_str().into());
        manifests
    }

    /// The first manifest of this kind, under the name `copy`.
    pub fn copy_of(&self, kind: &str) -> Value {
        let mut object = self.manifests().into_iter().find(|object| object["kind"] == kind).unwrap();
        object["metadata"]["name"] = "copy".into();
        object
    }

    pub fn kubectl(&self, arguments: &str) -> Output {
        self.kubectl_with(arguments, "")
    }

    pub fn kubectl_with(&self, arguments: &str, input: &str) -> Output {
        self.stack.kubectl_with(&format!("-n {} {arguments}", self.namespace), input)
    }

    /// Takes a resource such as `machines` or `devmachines.infrastructure`, under `cluster.x-k8s.io`.
    pub fn list(&self, resource: &str) -> Vec<Value> {
        let (plural, group) = resource
            .split_once('.')
            .map_or((resource, String::new()), |(plural, group)| (plural, format!("{group}.")));
        let path = format!("/apis/{group}cluster.x-k8s.io/v1beta2/namespaces/{}/{plural}", self.namespace);
        self.stack.api.list(&path).unwrap()
    }

    pub fn machines_of(&self, pool: &str) -> Vec<Value> {
        self.list("machines")
            .into_iter()
            .filter(|machine| machine["metadata"]["labels"]["pool"] == pool)
            .collect()
    }

    /// Scales with a patch, so that nothing else changes.
    pub fn scale_workers(&mut self, replicas: u32) {
        self.values["pools"]["workers"] = replicas.into();
        let (object, path) = match self.values["fromClass"] == true {
            true => ("cluster site", "/spec/topology/workers/machineDeployments/0/replicas"),
            false => ("machinedeployment workers", "/spec/replicas"),
        };
        let patch = json!([{"op": "replace", "path": path, "value": replicas}]);
        self.kubectl(&format!("patch {object} --type=json -p {patch}")).succeeds();
    }

    pub fn pause(&self, paused: bool) {
        self.kubectl(&format!("patch cluster site --type=merge -p {}", json!({"spec": {"paused": paused}})))
            .succeeds();
    }

    /// Waits until exactly the wanted Machines exist, each with the wanted version and revision and with a node.
    #[track_caller]
    pub fn wait_until_ready(&self) {
        let workers = self.values["pools"].as_object().unwrap().values().filter_map(Value::as_u64);
        let wanted = 1 + workers.sum::<u64>() as usize;
        let is_current = |machine: &&Value| {
            machine["spec"]["version"] == self.values["version"]
                && machine["metadata"]["deletionTimestamp"].is_null()
                && condition(machine, "NodeReady")["status"] == "True"
        };
        let is_of_revision = |machine: &&Value| {
            let provisioning = &machine["spec"]["backend"]["inMemory"]["vm"]["provisioning"];
            provisioning["startupDuration"] == format!("{}ms", self.values["revision"])
        };
        eventually(&format!("{} is ready", self.namespace), || {
            let (machines, infrastructure) = (self.list("machines"), self.list("devmachines.infrastructure"));
            let counts = [
                machines.len(),
                machines.iter().filter(is_current).count(),
                infrastructure.iter().filter(is_of_revision).count(),
            ];
            let cluster = self.list("clusters").remove(0);
            let available = condition(&cluster, "Available");
            let is_ready = counts == [wanted; 3] && available["status"] == "True";
            is_ready.then_some(()).ok_or(format!("of {wanted} Machines there are {counts:?}; {available}"))
        });
    }

    /// Waits until an object of this resource has a condition with this message for its latest spec.
    #[track_caller]
    pub fn wait_for_condition(&self, resource: &str, message: &str) {
        eventually(&format!("{resource} report {message:?}"), || {
            let objects = self.list(resource);
            let current = objects.iter().flat_map(|object| {
                let conditions = items(&object["status"]["conditions"]).iter();
                conditions
                    .filter(|condition| condition["observedGeneration"] == object["metadata"]["generation"])
            });
            let messages: Vec<_> = current.map(|condition| text(&condition["message"])).collect();
            messages.iter().any(|it| it.contains(message)).then_some(()).ok_or(format!("{messages:?}"))
        });
    }

    /// Waits until an object such as `devcluster site` has an owner of this name.
    #[track_caller]
    pub fn wait_until_owned(&self, object: &str, owner: &str) {
        eventually(&format!("{owner} owns {object}"), || {
            let stored = self.stack.get(&format!("-n {} {object}", self.namespace));
            let owners = &stored["metadata"]["ownerReferences"];
            items(owners).iter().any(|it| it["name"] == owner).then_some(()).ok_or(owners.to_string())
        });
    }

    /// Waits until the manager has logged this about the site three times, which shows that a retry does not help.
    #[track_caller]
    pub fn wait_for_repeated(&self, manager: &str, message: &str) {
        eventually(&format!("{manager} keeps logging {message:?}"), || {
            let log = read(self.stack.sandbox.log(manager));
            let lines = log.lines().filter(|line| line.contains(&self.namespace) && line.contains(message));
            (lines.count() >= 3).then_some(()).ok_or("it does not")
        });
    }

    /// Waits until no object is left that would cost money in a real cloud.
    #[track_caller]
    pub fn wait_until_gone(&self) {
        let resources = ["clusters", "machines", "devmachines.infrastructure", "devclusters.infrastructure"];
        eventually(&format!("{} has gone", self.namespace), || {
            let left: Vec<_> = resources.iter().flat_map(|resource| self.list(resource)).collect();
            let names: Vec<_> = left.iter().map(|it| format!("{} {}", it["kind"], name(it))).collect();
            left.is_empty().then_some(()).ok_or(names.join(", "))
        });
    }

    #[track_caller]
    pub fn delete(&self) {
        self.kubectl("delete cluster site --wait=false").succeeds();
        self.wait_until_gone();
    }
}

/// The controllers would go on reconciling what a test has left, and take the time of every later test.
impl Drop for Site {
    fn drop(&mut self) {
        let path = format!("/apis/cluster.x-k8s.io/v1beta2/namespaces/{}/clusters", self.namespace);
        for cluster in self.stack.api.list(&path).unwrap_or_default() {
            let paused = self
                .stack
                .api
                .patch(&format!("{path}/{}", name(&cluster)), &json!({"spec": {"paused": true}}));
            // A webhook may refuse any change to a Cluster that the test has broken.
            if let Err(error) = paused {
                eprintln!("a Cluster in {} was left running: {error:#}", self.namespace);
            }
        }
    }
}

pub fn condition<'o>(object: &'o Value, name: &str) -> &'o Value {
    items(&object["status"]["conditions"]).iter().find(|it| it["type"] == name).unwrap_or(&Value::Null)
}
