//! Compares our results for one ClusterClass and Cluster with Cluster API's.

use kit::json::{Document, Json};
use kit::{Index, Request, Settings, Severity};
use serde_json::{Value, json};
use topology::{
    Budget, Class, Cluster, Issue, MAX_STEPS, Part, Rendering, Role, Slot, Target, Templates, UNKNOWN,
};

/// The topology controller sets these fields of a control plane itself.
const SET_BY_CONTROLLER: [&str; 4] = ["version", "replicas", "machineTemplate", "rollout"];

pub struct Trial {
    /// A ClusterClass and then its templates.
    pub objects: Vec<Value>,
    pub cluster: Value,
}

/// How many specs were compared, and how many of those had no unknown.
pub type Compared = [usize; 2];

impl Trial {
    /// Puts the objects into one namespace, as an API server holds them.
    pub fn new(mut objects: Vec<Value>, mut cluster: Value) -> Self {
        for object in objects.iter_mut().chain([&mut cluster]) {
            json_patch::merge(object, &json!({"metadata": {"namespace": "default", "uid": "5e7f"}}));
        }
        Self { objects, cluster }
    }

    pub fn for_upstream(&self) -> Value {
        json!({"class": self.objects[0], "templates": self.objects[1..], "cluster": self.cluster})
    }

    /// Returns the denials for creating this object.
    pub fn denials(&self, object: &Value) -> Vec<String> {
        let (documents, object) = (self.documents(), document(object));
        let index: Index<'_> = documents.iter().map(Document::root).collect();
        let policy = catalog::find("class-patches").unwrap().policy;
        let verdict = kit::judge(policy, &Request::create(object.root()), Settings::DEFAULT, &index);
        verdict.findings.into_iter().filter(|it| it.severity == Severity::Deny).map(|it| it.problem).collect()
    }

    /// Each target's key in upstream's answer, and the part of its patched template that upstream gives.
    pub fn specs(&self) -> Result<Vec<(String, Value)>, String> {
        self.render(|target, rendering, templates| {
            (key_of(target), inner(&rendering.into_spec(&target.slot, templates)).clone())
        })
    }

    /// Whether the ClusterClass refuses the Cluster's variables, or a patch fails for it.
    pub fn fails(&self) -> bool {
        let failures = self.render(|_, rendering, _| rendering.issues.iter().any(Issue::is_failure));
        failures.ok().is_none_or(|failures| failures.contains(&true))
    }

    fn render<T>(
        &self,
        read: impl Fn(&Target<'_>, Rendering<'_>, Templates<'_>) -> T,
    ) -> Result<Vec<T>, String> {
        let (documents, cluster) = (self.documents(), document(&self.cluster));
        let (class, budget) = (Class::read(documents[0].root()), &mut Budget::of(MAX_STEPS));
        let name = cluster.root().at("metadata.name").as_str().unwrap();
        let cluster = Cluster { spec: cluster.root().get("spec"), namespace: "default", name };
        let templates = |slot: &Slot<'_>| {
            let is_named = |it: &Json<'_>| {
                [it.get("kind"), it.at("metadata.name")].map(Json::as_str) == [slot.kind, slot.name].map(Some)
            };
            documents.iter().map(Document::root).find(is_named)
        };
        let targets = class.targets(cluster, budget).map_err(|refusal| refusal.to_string())?;
        Ok(targets
            .iter()
            .map(|it| read(it, topology::render(&class, it, &templates, budget), &templates))
            .collect())
    }

    /// The error names what differs.
    pub fn compare(&self, upstream: &Value) -> Result<Compared, String> {
        let mut counts = [0, 0];
        for (key, mut ours) in self.specs()? {
            let is_template = key == "cpMachine" || key.starts_with("md/");
            let mut theirs = if is_template { inner(&upstream[&key]) } else { &upstream[&key] }.clone();
            // Upstream keeps the template's original content if a patch removes all of it.
            if !ours.is_object() {
                continue;
            }
            if key == "cp" {
                for spec in [&mut ours, &mut theirs].into_iter().filter_map(Value::as_object_mut) {
                    spec.retain(|key, _| !SET_BY_CONTROLLER.contains(&key.as_str()));
                }
            }
            if !(agrees(&ours, &theirs) || theirs.is_null() && ours == json!({})) {
                return Err(format!("{key} is {ours}, and upstream's {theirs}"));
            }
            counts = [counts[0] + 1, counts[1] + usize::from(!ours.to_string().contains(UNKNOWN))];
        }
        Ok(counts)
    }

    fn documents(&self) -> Vec<Document> {
        self.objects.iter().map(document).collect()
    }
}

pub fn document(object: &Value) -> Document {
    Document::parse(object.to_string()).unwrap()
}

fn inner(spec: &Value) -> &Value {
    &spec["template"]["spec"]
}

fn key_of(Target { slot, pool, .. }: &Target<'_>) -> String {
    let part = if slot.part == Part::Bootstrap { "bootstrap" } else { "infra" };
    match (slot.role, slot.part) {
        (Role::Infrastructure, _) => "infra".to_owned(),
        (Role::ControlPlane, Part::Itself) => "cp".to_owned(),
        (Role::ControlPlane, _) => "cpMachine".to_owned(),
        (Role::MachineDeployment, _) => format!("md/{pool}/{part}"),
        (Role::MachinePool, _) => format!("mp/{pool}/{part}"),
    }
}

/// Whether the two values are equal wherever ours is known.
pub fn agrees(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        _ if is_unknown(ours) => true,
        (Value::String(ours), Value::String(theirs)) if ours.contains(UNKNOWN) => {
            let pieces: Vec<_> = ours.split(UNKNOWN).collect();
            let rest = pieces.iter().try_fold(theirs.as_str(), |rest, piece| Some(rest.split_once(piece)?.1));
            rest.is_some() && theirs.starts_with(pieces[0]) && theirs.ends_with(pieces[pieces.len() - 1])
        }
        (Value::Number(ours), Value::Number(theirs)) => ours.as_f64() == theirs.as_f64(),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| agrees(ours, theirs))
        }
        (Value::Object(ours), Value::Object(theirs)) => {
            theirs.keys().all(|key| ours.contains_key(key))
                && ours.iter().all(|(key, ours)| {
                    theirs.get(key).map_or(is_unknown(ours), |theirs| agrees(ours, theirs))
                })
        }
        _ => ours == theirs,
    }
}

pub fn is_unknown(value: &Value) -> bool {
    *value == UNKNOWN.to_string()
}
