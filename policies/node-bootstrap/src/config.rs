//! One kubeadm configuration, as the machines of a control plane or a pool use it.

use kit::json::Json;
use kit::push_key;

use crate::problem::Problem;
use crate::table::Version;
use crate::{doubts, flags, mounts};

/// A list with more entries than Kubernetes has gates is read only this far.
pub const MAX_ENTRIES: usize = 1_000;
/// No flag has a name of this many bytes, so the rest of a longer name is not read.
const MAX_FLAG_NAME: usize = 256;
/// More problems than this would not be read, and each costs a search of the files.
pub const MAX_PROBLEMS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Component {
    ApiServer,
    ControllerManager,
    Scheduler,
    Kubelet,
    Kubeadm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Machines {
    /// The control plane has yet to run `kubeadm init`.
    NewControlPlane,
    ControlPlane,
    Workers,
}

#[derive(Clone, Copy)]
pub struct Config<'a> {
    pub json: Json<'a>,
    pub machines: Machines,
    /// Without a version, only what every version refuses is found.
    pub version: Option<Version>,
    /// A ClusterClass's patch may have put a secret variable into any value, so none is quoted.
    pub is_patched: bool,
}

/// The flags of one component.
pub struct Section<'a> {
    pub component: Component,
    pub path: &'static str,
    json: Json<'a>,
}

pub struct Flag<'a> {
    /// This is as it is written.
    pub key: &'a str,
    pub value: &'a str,
    /// This is missing in v1beta1, where the flags are a map.
    index: Option<usize>,
}

/// A worker uses the first of these, and only the first machine of a control plane uses the last.
const SECTIONS: [(Component, &str); 5] = [
    (Component::Kubelet, "joinConfiguration.nodeRegistration.kubeletExtraArgs"),
    (Component::ApiServer, "clusterConfiguration.apiServer.extraArgs"),
    (Component::ControllerManager, "clusterConfiguration.controllerManager.extraArgs"),
    (Component::Scheduler, "clusterConfiguration.scheduler.extraArgs"),
    (Component::Kubelet, "initConfiguration.nodeRegistration.kubeletExtraArgs"),
];

impl Config<'_> {
    /// Gives a value with a space before it, or nothing if it may not be shown.
    pub fn quote(&self, value: &str) -> String {
        if self.is_patched { String::new() } else { [" ", &kit::text::quoted(value)].concat() }
    }

    fn sections(&self) -> &'static [(Component, &'static str)] {
        match self.machines {
            Machines::Workers => &SECTIONS[..1],
            Machines::ControlPlane => &SECTIONS[..4],
            Machines::NewControlPlane => &SECTIONS[..],
        }
    }

    /// Whether patches leave a whole list of flags unknown, which then has text in its place or in a parent's.
    pub fn is_partly_unknown(&self, template: Json<'_>, config_path: &str) -> bool {
        self.sections().iter().any(|(_, path)| {
            let mut keys = config_path.split('.').chain(path.split('.'));
            keys.try_fold(template, |json, key| Some(json.get(key)).filter(|it| it.as_str().is_none()))
                .is_none()
        })
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for &(component, path) in self.sections() {
            let section = Section { component, path, json: self.json.at(path) };
            flags::check(self, &section, &mut problems);
            mounts::check(self, &section, &mut problems);
        }
        if self.machines == Machines::NewControlPlane {
            flags::check_kubeadm(self, &mut problems);
        }
        problems.truncate(MAX_PROBLEMS);
        let of_version = self.version.and_then(Version::doubt);
        for problem in &mut problems {
            problem.doubt = problem.doubt.or(of_version).or_else(|| doubts::of(self, problem));
        }
        problems
    }
}

impl Component {
    /// This is the name of its binary, and of its static pod.
    pub fn name(self) -> &'static str {
        match self {
            Self::ApiServer => "kube-apiserver",
            Self::ControllerManager => "kube-controller-manager",
            Self::Scheduler => "kube-scheduler",
            Self::Kubelet => "kubelet",
            Self::Kubeadm => "kubeadm",
        }
    }

    pub fn is_static_pod(self) -> bool {
        ![Self::Kubelet, Self::Kubeadm].contains(&self)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::ApiServer => "the API server",
            Self::ControllerManager => "the controller manager",
            Self::Scheduler => "the scheduler",
            Self::Kubelet => "the kubelet",
            Self::Kubeadm => "kubeadm",
        }
    }
}

impl<'a> Section<'a> {
    pub fn flags(&self) -> impl Iterator<Item = Flag<'a>> + use<'a> {
        let of_map = self.json.members().map(|(key, value)| Flag {
            key,
            value: value.as_str().unwrap_or_default(),
            index: None,
        });
        let items = self.json.items().enumerate();
        of_map
            .chain(items.map(|(index, it)| Flag {
                key: it.text_at("name"),
                value: it.text_at("value"),
                index: Some(index),
            }))
            .take(MAX_ENTRIES)
            .map(|it| Flag { key: it.key.split_at(it.key.floor_char_boundary(MAX_FLAG_NAME)).0, ..it })
    }

    /// Starts a problem with one of its flags.
    pub fn problem(
        &self,
        rule: &'static kit::Rule,
        flag: &Flag<'_>,
        name: &str,
        [reason, fix]: [String; 2],
    ) -> Problem {
        let mut path = self.path.to_owned();
        match flag.index {
            Some(index) => path += &format!("[{index}].name"),
            None => push_key(&mut path, flag.key),
        }
        let (component, section) = (self.component, self.path);
        Problem { rule, component, section, path, name: name.to_owned(), reason, fix, doubt: None }
    }
}

/// Whether cloud-init, a shell or a ClusterClass's patch may yet change the text.
pub fn is_open(text: &str) -> bool {
    text.contains(['$', topology::UNKNOWN])
        || text.contains("{{")
        || text.contains("{%")
        || kit::unfilled::is_unknown(text)
}
