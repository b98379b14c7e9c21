//! What a policy says about itself, once. Metadata, chart, RBAC and docs are generated from this.

use crate::{
    ALLOW_SKIP, Access, CONTROLLER_ACCOUNTS, ClusterType, DEFINITIONS, Deleters, ENDPOINT_SLICES,
    GUARDED_ACCOUNTS, Grant, LIST_ACROSS_NAMESPACES, OWN_ROLE, Operation, POLICY_MODE, Read, Review, Rule,
    SERVER_ACCOUNT, SERVER_ROLE, Setting, Watch, rules,
};

/// The custom section of a module in which Kubewarden finds the declaration.
pub const METADATA_SECTION: &str = "io.kubewarden.metadata";

/// Watches, reads and conditions are functions, so that they can follow from a table.
pub struct Policy {
    pub name: &'static str,
    /// One sentence, for lists.
    pub summary: &'static str,
    pub watches: fn() -> Vec<Watch>,
    pub reads: fn() -> Vec<Read>,
    pub rules: &'static [Rule],
    /// Settings specific to this policy.
    pub settings: &'static [Setting],
    /// Conditions that keep a request from being sent to the policy. If one is sent anyway, the check must admit it.
    pub conditions: fn() -> Vec<Condition>,
    pub deleters: Deleters,
    pub fails_closed: Option<FailsClosed>,
    /// Further deletions that fail closed under the same rules, in Namespaces that have a label.
    pub fails_closed_in: Option<LabelledNamespaces>,
    pub mutating: bool,
    /// Whether Kubewarden's audit scanner gives true results. It replays stored objects as CREATE, and
    /// only for rules that name served versions, so the watched kinds must have one version each.
    pub auditable: bool,
    /// Whether a probe starts the policy's lists. Lists that only a rare request needs are not worth the memory until
    /// then.
    pub warms_up: bool,
    /// Reports what is wrong with [`Review::object`].
    pub check: fn(&Review<'_>),
}

/// One of the webhook's `matchConditions`: a request is sent only if the CEL expression holds. It must hold
/// for a [probe](crate::probe).
pub struct Condition {
    pub name: &'static str,
    pub expression: String,
}

/// The deletions that the chart makes the API server refuse while the policy server is down, because they would
/// probably be refused anyway and cannot be undone.
#[derive(Clone, Copy)]
pub struct FailsClosed {
    /// The rules that would refuse them. If an operator lowers all of these, nothing fails closed.
    pub rules: &'static [Rule],
    /// A CEL expression on `oldObject`. An error refuses too, so it must test each field with `has()`.
    pub condition: fn() -> String,
}

/// Deletions that fail closed because of a label on their Namespace. A condition cannot see that label, so they get a
/// webhook of their own, with a `namespaceSelector`.
#[derive(Clone, Copy)]
pub struct LabelledNamespaces {
    pub label: &'static str,
    /// The value with which the label does not count.
    pub except_value: &'static str,
    /// A CEL expression, under the same constraints as [`FailsClosed::condition`].
    pub condition: fn() -> String,
}

impl Policy {
    /// The defaults, for `..Policy::BASE`.
    pub const BASE: Self = Self {
        name: "",
        summary: "",
        watches: Vec::new,
        reads: Vec::new,
        rules: &[],
        settings: &[],
        conditions: Vec::new,
        deleters: Deleters::Everyone,
        fails_closed: None,
        fails_closed_in: None,
        mutating: false,
        auditable: false,
        warms_up: true,
        check: |_| {},
    };

    /// Its own rules, then the common ones.
    pub fn all_rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        self.rules.iter().chain(rules::COMMON)
    }

    /// Its own settings, then those that follow from its declaration. Every policy has `severity` besides.
    pub fn all_settings(&self) -> Vec<&'static Setting> {
        let lists = self.all_reads().iter().any(|read| read.access != Access::Get);
        let common = [
            (&GUARDED_ACCOUNTS, self.deleters != Deleters::Everyone),
            (&CONTROLLER_ACCOUNTS, self.deleters != Deleters::Everyone),
            (&LIST_ACROSS_NAMESPACES, (self.reads)().iter().any(|it| it.access == Access::ListPerNamespace)),
            (&SERVER_ACCOUNT, lists),
            (&SERVER_ROLE, lists),
            (&POLICY_MODE, true),
            (&ALLOW_SKIP, true),
        ];
        let common = common.into_iter().filter(|(_, applies)| *applies).map(|(setting, _)| setting);
        self.settings.iter().chain(common).collect()
    }

    /// Its own reads, those that recognise a migration, and those that tell whether a look-up can succeed.
    pub fn all_reads(&self) -> Vec<Read> {
        let mut reads = (self.reads)();
        for watch in (self.watches)().iter().filter(|watch| watch.operations.contains(&Operation::Create)) {
            let migrations = watch.groups().filter_map(|group| group.migration);
            reads.extend(migrations.flat_map(|migration| (migration.reads)()));
        }
        let is_custom = |read: &Read| read.kind.is_custom();
        let lists_custom = reads.iter().any(|read| is_custom(read) && read.access != Access::Get);
        if reads.iter().any(is_custom) {
            reads.extend([DEFINITIONS, OWN_ROLE]);
        }
        if lists_custom {
            reads.push(ENDPOINT_SLICES);
        }
        reads
    }

    /// Each kind that it must be granted, once.
    pub fn grants(&self) -> Vec<Grant> {
        let mut grants: Vec<Grant> = Vec::new();
        for Read { kind, access, cluster_type, .. } in self.all_reads() {
            let listed = access != Access::Get;
            match grants.iter_mut().find(|grant| grant.kind == kind) {
                Some(grant) => grant.listed |= listed,
                None => grants.push(Grant { kind, listed, cluster_type }),
            }
        }
        grants
    }

    /// The types of cluster in which the policy runs: all those that have a kind that it watches or reads.
    pub fn cluster_types(&self) -> Vec<ClusterType> {
        let mut types: Vec<_> = (self.reads)().iter().filter_map(|read| read.cluster_type).collect();
        for watch in (self.watches)() {
            types.extend(watch.groups().filter_map(|group| watch.cluster_type.or(group.cluster_type)));
        }
        types.sort();
        types.dedup();
        types
    }
}
