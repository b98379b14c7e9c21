//! What a policy looks up, and how the policy server is asked for it.

use crate::{ClusterType, Kind, Setting, SettingType};

/// On the policy server, each distinct list starts a watcher that never stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Get,
    /// One list across all namespaces, whatever a query asks for. Use it for kinds with few objects, and for requests
    /// that may come from any namespace, since a list for each would start too many watchers.
    ListAll,
    /// Lists the query's namespace, or all namespaces if the query names none.
    ListPerNamespace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Read {
    pub kind: Kind,
    /// The field masks. Metadata is always included.
    pub fields: &'static [&'static str],
    pub access: Access,
    /// Lists hold only the objects that have this label.
    pub with_label: Option<&'static str>,
    /// Lists leave out the objects that have this label.
    pub without_label: Option<&'static str>,
    /// The type of cluster in which the look-up is needed. `None` means wherever the policy runs.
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

pub const LIST_ACROSS_NAMESPACES: Setting = Setting {
    name: "listAcrossNamespaces",
    about: "Whether the server keeps one list of each kind instead of one for each namespace. This needs fewer \
        watchers, but makes requests slower.",
    value: SettingType::Flag { default: false },
};
