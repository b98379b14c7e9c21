//! The look-ups and settings with which a module avoids starting a list that would hang the policy server.

use crate::{CLUSTER_ROLE, DEFINITION, ENDPOINT_SLICE, Read, Setting, SettingType, TextFormat};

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

/// Tells which kinds the server may list. Only the ClusterRole that [`SERVER_ROLE`] names is read.
pub const OWN_ROLE: Read = Read::get(CLUSTER_ROLE, &["rules"]);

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

pub const SERVER_ROLE: Setting = Setting {
    name: "serverRole",
    about: "The ClusterRole that is bound to `serverAccount`; the chart fills it in. With it, one call to the API \
            server checks RBAC for all of a request's lists, where each would take two.",
    value: SettingType::Text {
        default: "",
        format: TextFormat {
            description: "the name of a ClusterRole",
            pattern: "^([a-z0-9][-.:a-z0-9]*)?$",
            accepts: |text| {
                text.bytes().enumerate().all(|(index, byte)| {
                    matches!(byte, b'a'..=b'z' | b'0'..=b'9') || index > 0 && b"-.:".contains(&byte)
                })
            },
        },
    },
};
