//! The flags, feature gates, admission plugins, cloud providers and labels that a component refuses.

use kit::text::quoted;
use kit::{Rule, push_key};

use crate::config::{Component, Config, Flag, MAX_ENTRIES, MAX_PROBLEMS, Section, is_open};
use crate::problem::Problem;
use crate::table::{self, Refusal, Version};
use crate::{
    DASHED_FLAG, IN_TREE_CLOUD, LOCKED_GATE, MISSPELT_FLAG, REMOVED_FLAG, REMOVED_GATE, REMOVED_PLUGIN,
    RESERVED_LABEL,
};

/// Each unknown flag is compared with all that the component has, so no more than this many are.
const MAX_UNKNOWN_FLAGS: usize = 8;

const OWN_LABELS: [&str; 10] = [
    "beta.kubernetes.io/arch",
    "beta.kubernetes.io/instance-type",
    "beta.kubernetes.io/os",
    "failure-domain.beta.kubernetes.io/region",
    "failure-domain.beta.kubernetes.io/zone",
    "kubernetes.io/arch",
    "kubernetes.io/hostname",
    "kubernetes.io/os",
    "topology.kubernetes.io/region",
    "topology.kubernetes.io/zone",
];

struct Checker<'c, 'a> {
    config: &'c Config<'a>,
    section: &'c Section<'a>,
    problems: &'c mut Vec<Problem>,
    unknown_flags: usize,
    /// A component that emulates an older version has that version's locks.
    may_emulate: bool,
}

pub fn check<'a>(config: &Config<'a>, section: &Section<'a>, problems: &mut Vec<Problem>) {
    let (open, known): (Vec<_>, Vec<_>) = section.flags().partition(|it| is_open(it.key));
    let may_emulate =
        !open.is_empty() || known.iter().any(|it| ["emulated-version", "emulated_version"].contains(&it.key));
    let mut checker = Checker { config, section, problems, unknown_flags: 0, may_emulate };
    for flag in known.into_iter().filter(|it| !it.key.is_empty()) {
        if checker.problems.len() < MAX_PROBLEMS {
            checker.check(&flag);
        }
    }
}

pub fn check_kubeadm(config: &Config<'_>, problems: &mut Vec<Problem>) {
    const SECTION: &str = "clusterConfiguration.featureGates";
    for (gate, _) in config.json.at(SECTION).members().take(MAX_ENTRIES) {
        let Some(Refusal { since, doubt }) = refusal(config.version, ["kubeadm-gate", "kubeadm", gate])
        else {
            continue;
        };
        let mut path = SECTION.to_owned();
        push_key(&mut path, gate);
        let [reason, fix] = gone("feature gate", gate, since);
        let (component, name) = (Component::Kubeadm, gate.to_owned());
        problems.push(Problem {
            rule: &REMOVED_GATE,
            component,
            section: SECTION,
            path,
            name,
            reason,
            fix,
            doubt,
        });
    }
}

impl Checker<'_, '_> {
    fn check(&mut self, flag: &Flag<'_>) {
        let (name, component) = (flag.key.replace('_', "-"), self.section.component);
        if flag.key.starts_with('-') {
            // Someone who wrote the dashes may have written `=` and a secret after the name, too.
            let name = self.config.quote(flag.key.split('=').next().unwrap_or_default());
            let reason = format!("kubeadm puts two more dashes before the flag{name}");
            return self.add(
                &DASHED_FLAG,
                flag,
                flag.key,
                [reason, "Take the dashes off its name under".to_owned()],
                None,
            );
        }
        let Some(row) = table::find("flag", component.name(), &name) else {
            self.check_spelling(flag, &name);
            return self.check_value(flag, &name);
        };
        match self.config.version.and_then(|version| row.refusal(version)) {
            Some(Refusal { since, doubt }) => {
                self.add(&REMOVED_FLAG, flag, &name, gone("flag", &name, since), doubt)
            }
            None => self.check_value(flag, &name),
        }
    }

    fn check_value(&mut self, flag: &Flag<'_>, name: &str) {
        match (name, self.section.component) {
            ("feature-gates", _) => self.check_gates(flag),
            ("enable-admission-plugins" | "disable-admission-plugins", Component::ApiServer) => {
                self.check_plugins(flag)
            }
            ("cloud-provider", Component::Kubelet | Component::ControllerManager) => self.check_cloud(flag),
            ("node-labels", Component::Kubelet) => self.check_labels(flag),
            _ => {}
        }
    }

    fn check_spelling(&mut self, flag: &Flag<'_>, name: &str) {
        self.unknown_flags += 1;
        let most = if name.len() < 8 { 1 } else { 2 };
        let is_near = |known: &&str| {
            known.len().abs_diff(name.len()) <= most && strsim::osa_distance(known, name) <= most
        };
        if self.unknown_flags <= MAX_UNKNOWN_FLAGS
            && let Some(known) = table::flags_of(self.section.component.name()).find(is_near)
        {
            let texts = [
                format!("no version of it has the flag {}", quoted(name)),
                format!("Correct it to {} under", quoted(known)),
            ];
            self.add(&MISSPELT_FLAG, flag, name, texts, None);
        }
    }

    /// The last entry of a gate counts.
    fn check_gates(&mut self, flag: &Flag<'_>) {
        let (mut seen, mut may_be_overridden) =
            (Vec::new(), self.may_emulate || flag.value.split(',').nth(MAX_ENTRIES).is_some());
        for entry in Vec::from_iter(entries(flag)).into_iter().rev() {
            let (gate, value) =
                entry.split_once('=').map_or((entry, ""), |(gate, value)| (gate.trim(), value.trim()));
            let gate = gate.strip_prefix("kube:").unwrap_or(gate);
            may_be_overridden |= is_open(gate);
            let removed = refusal(self.config.version, ["gate-removed", "*", gate]);
            let lock = table::find("gate-locked", "*", gate);
            if removed.is_none() && lock.is_none() || value.is_empty() || seen.contains(&gate) {
                continue;
            }
            seen.push(gate);
            let is_on = match value {
                "1" | "t" | "T" | "true" | "True" | "TRUE" => Some("true"),
                "0" | "f" | "F" | "false" | "False" | "FALSE" => Some("false"),
                _ => None,
            };
            let lock = lock.filter(|row| !may_be_overridden && is_on.is_some_and(|it| it != row.locked_to));
            let locked = lock.and_then(|row| Some((row.refusal(self.config.version?)?, row.locked_to)));
            match (removed, locked) {
                // A certain lock takes precedence over an uncertain removal.
                (removed, Some((Refusal { since, doubt }, value)))
                    if removed.is_none_or(|it| it.doubt.is_some()) =>
                {
                    let texts = [
                        format!("its feature gate {gate} is locked to {value} from 1.{since}"),
                        format!("Remove {gate} from"),
                    ];
                    self.add(&LOCKED_GATE, flag, gate, texts, doubt);
                }
                (Some(Refusal { since, doubt }), _) => {
                    self.add(&REMOVED_GATE, flag, gate, gone("feature gate", gate, since), doubt)
                }
                _ => {}
            }
        }
    }

    fn check_plugins(&mut self, flag: &Flag<'_>) {
        for plugin in entries(flag) {
            if let Some(Refusal { since, doubt }) =
                refusal(self.config.version, ["plugin", "kube-apiserver", plugin])
            {
                self.add(&REMOVED_PLUGIN, flag, plugin, gone("admission plugin", plugin, since), doubt);
            }
        }
    }

    fn check_cloud(&mut self, flag: &Flag<'_>) {
        let cloud = flag.value;
        if ["", "external"].contains(&cloud)
            || !cloud.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        {
            return;
        }
        let refusals =
            [cloud, "*"].into_iter().filter_map(|name| refusal(self.config.version, ["cloud", "*", name]));
        if let Some(Refusal { since, doubt }) = refusals.min_by_key(|it| it.doubt.is_some()) {
            let reason =
                format!("the cloud provider{} is not built into it from 1.{since}", self.config.quote(cloud));
            let fix =
                "Run the cloud's own controller manager, and set cloud-provider to external under".to_owned();
            self.add(&IN_TREE_CLOUD, flag, "cloud-provider", [reason, fix], doubt);
        }
    }

    fn check_labels(&mut self, flag: &Flag<'_>) {
        let keys = entries(flag).filter_map(|entry| Some(entry.split_once('=')?.0.trim()));
        for key in keys.filter(|key| is_reserved(key) && !is_open(key)) {
            let reason = format!("it may not give its own Node the reserved label{}", self.config.quote(key));
            let fix = "Put the label on the Machine, from where Cluster API copies some, and remove it from"
                .to_owned();
            self.add(&RESERVED_LABEL, flag, key, [reason, fix], None);
        }
    }

    fn add(
        &mut self,
        rule: &'static Rule,
        flag: &Flag<'_>,
        name: &str,
        texts: [String; 2],
        doubt: Option<&'static str>,
    ) {
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(Problem { doubt, ..self.section.problem(rule, flag, name, texts) });
        }
    }
}

fn refusal(version: Option<Version>, [sort, component, name]: [&str; 3]) -> Option<Refusal> {
    let version = version?;
    table::find(sort, component, name)?.refusal(version)
}

/// `name` is from the table, so it needs no escaping.
fn gone(sort: &str, name: &str, since: u32) -> [String; 2] {
    [format!("it has no {sort} {name} from 1.{since}"), format!("Remove {name} from")]
}

/// An entry that may be only a variable's default, or a branch of Jinja, is given as `$`.
fn entries<'a>(flag: &Flag<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let (has_branches, mut is_in_braces) = (flag.value.contains("{%"), false);
    let entries = flag.value.split(',').take(MAX_ENTRIES).map(str::trim).filter(|it| !it.is_empty());
    entries.map(move |entry| {
        let is_optional = has_branches || is_in_braces;
        if let Some(brace) = entry.bytes().rfind(|it| b"{}".contains(it)) {
            is_in_braces = brace == b'{';
        }
        if is_optional { "$" } else { entry }
    })
}

fn is_reserved(label: &str) -> bool {
    let Some((prefix, _)) = label.split_once('/') else { return false };
    let is_in =
        |domain: &str| prefix.strip_suffix(domain).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    (is_in("kubernetes.io") || is_in("k8s.io"))
        && !is_in("node.kubernetes.io")
        && !is_in("kubelet.kubernetes.io")
        && !OWN_LABELS.contains(&label)
}
