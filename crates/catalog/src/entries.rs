//! `make generate` writes this file, with one line for each folder in `policies/`.

use crate::Entry;

/// The policies are in order of name.
pub static ENTRIES: &[Entry] = &[
    Entry { policy: &address_conflict::POLICY, page: include_str!("../../../policies/address-conflict/README.md") },
    Entry { policy: &broken_machine_set::POLICY, page: include_str!("../../../policies/broken-machine-set/README.md") },
    Entry { policy: &class_patches::POLICY, page: include_str!("../../../policies/class-patches/README.md") },
    Entry { policy: &cluster_secrets::POLICY, page: include_str!("../../../policies/cluster-secrets/README.md") },
    Entry { policy: &credentials_in_use::POLICY, page: include_str!("../../../policies/credentials-in-use/README.md") },
    Entry { policy: &crs_binding_owner::POLICY, page: include_str!("../../../policies/crs-binding-owner/README.md") },
    Entry { policy: &definition_in_use::POLICY, page: include_str!("../../../policies/definition-in-use/README.md") },
    Entry { policy: &deletion_budget::POLICY, page: include_str!("../../../policies/deletion-budget/README.md") },
    Entry { policy: &duplicate_cluster_name::POLICY, page: include_str!("../../../policies/duplicate-cluster-name/README.md") },
    Entry { policy: &hetzner_network::POLICY, page: include_str!("../../../policies/hetzner-network/README.md") },
    Entry { policy: &last_control_plane::POLICY, page: include_str!("../../../policies/last-control-plane/README.md") },
    Entry { policy: &lieutenant_config::POLICY, page: include_str!("../../../policies/lieutenant-config/README.md") },
    Entry { policy: &lieutenant_deletion::POLICY, page: include_str!("../../../policies/lieutenant-deletion/README.md") },
    Entry { policy: &namespace_holds_clusters::POLICY, page: include_str!("../../../policies/namespace-holds-clusters/README.md") },
    Entry { policy: &node_bootstrap::POLICY, page: include_str!("../../../policies/node-bootstrap/README.md") },
    Entry { policy: &nutanix_image::POLICY, page: include_str!("../../../policies/nutanix-image/README.md") },
    Entry { policy: &osp_reference::POLICY, page: include_str!("../../../policies/osp-reference/README.md") },
    Entry { policy: &osp_renderable::POLICY, page: include_str!("../../../policies/osp-renderable/README.md") },
    Entry { policy: &paused_deletion::POLICY, page: include_str!("../../../policies/paused-deletion/README.md") },
    Entry { policy: &protected_cluster::POLICY, page: include_str!("../../../policies/protected-cluster/README.md") },
    Entry { policy: &protected_pools::POLICY, page: include_str!("../../../policies/protected-pools/README.md") },
    Entry { policy: &required_fields::POLICY, page: include_str!("../../../policies/required-fields/README.md") },
    Entry { policy: &runaway_selector::POLICY, page: include_str!("../../../policies/runaway-selector/README.md") },
    Entry { policy: &teardown_order::POLICY, page: include_str!("../../../policies/teardown-order/README.md") },
    Entry { policy: &template_in_use::POLICY, page: include_str!("../../../policies/template-in-use/README.md") },
    Entry { policy: &wrong_reference::POLICY, page: include_str!("../../../policies/wrong-reference/README.md") },
];
