//! What a policy looks up, and how the policy server is asked for it.

use crate::{ClusterType, DEFINITION, ENDPOINT_SLICE, Kind, Setting, SettingType, TextFormat};

/// On the policy server, each distinct list starts a watcher that never stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Get,
    /// One list of every namespace, whatever a query asks: for small kinds, and for requests that do not
    /// show that clusters live in their namespace.
    ListAll,
    /// A list of the namespace that a query names, or of all if it names none.
    ListPerNamespace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Read {
    pub kind: Kind,
    /// The field masks. Metadata always comes too.
    pub fields: &'static [&'static str],
    pub access: Access,
    /// Lists hold only the objects that have this label.
    pub with_label: Option<&'static str>,
    /// Lists leave out the objects that have this label.
    pub without_label: Option<&'static str>,
    /// Where it is needed; `None` is wherever the policy runs.
    pub cluster_type: Option<ClusterType>,
}

impl Read {
    /// The masks that keep nothing but metadata. An empty list would keep everything.
    pub const METADATA: &'static [&'static str] = &["metadata"];

    pub const fn get(kind: Kind, fields: &'static [&'static str]) -> Self {
        let cluster_type = kind.group.cluster_type;
        Self { kind, fields, access: Access::Get, with_label: None, without_label: None, cluster_type }
    }

    pub const fn list_all(kind: Kind, fields: &'static [&'static str]) -> Self {
        Self { access: Access::ListAll, ..Self::get(kind, fields) }
    }

    pub const fn list_per_namespace(kind: Kind, fields: &'static [&'static str]) -> Self {
        Self { access: Access::ListPerNamespace, ..Self::get(kind, fields) }
    }

    pub const fn with_label(self, label: &'static str) -> Self {
        Self { with_label: Some(label), ..self }
    }

    pub const fn without_label(self, label: &'static str) -> Self {
        Self { without_label: Some(label), ..self }
    }

    pub const fn only_in(self, cluster_type: ClusterType) -> Self {
        Self { cluster_type: Some(cluster_type), ..self }
    }
}

/// A kind that a policy must be allowed to read.
#[derive(Clone, Copy)]
pub struct Grant {
    pub kind: Kind,
    /// Whether it needs `list` and `watch` besides `get`.
    pub listed: bool,
    pub cluster_type: Option<ClusterType>,
}

/// Tells, without a live call, whether a kind is served and whether reading it takes a conversion webhook.
pub const DEFINITIONS: Read = Read::list_all(
    DEFINITION,
    &[
        "spec.conversion.strategy",
        "spec.conversion.webhook.clientConfig.service",
        "spec.versions.name",
        "spec.versions.served",
        "spec.versions.storage",
        "status.storedVersions",
    ],
);

/// Tells whether a conversion webhook is up.
pub const ENDPOINT_SLICES: Read = Read::list_per_namespace(ENDPOINT_SLICE, &["endpoints.conditions.ready"]);

pub const LIST_ACROSS_NAMESPACES: Setting = Setting {
    name: "listAcrossNamespaces",
    about: "Whether the server keeps one list of each kind instead of one for each namespace: fewer watchers, \
            dearer requests.",
    value: SettingType::Flag { default: false },
};

pub const SERVER_ACCOUNT: Setting = Setting {
    name: "serverAccount",
    about: "The policy server's service account, as `namespace:name`; the chart fills it in. With it, a list \
            that RBAC forbids gives a warning instead of hanging.",
    value: SettingType::Text {
        default: "",
        format: TextFormat {
            description: "a service account as namespace:name",
            pattern: "^([-a-z0-9]+:[-.a-z0-9]+)?$",
            accepts: |text| text.is_empty() || crate::requester::is_account(text, ""),
        },
    },
};
