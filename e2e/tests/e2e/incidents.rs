//! The incidents that bulkhead began with, each beside its sound twin.

use e2e::{Stack, example};

#[test]
fn a_blank_hetzner_network_is_refused() {
    let stack = Stack::shared();
    stack.is_refused(
        "apply -f -",
        &example("hetzner-network/refused.yaml"),
        "hetzner-network",
        "(blank-network)",
    );
    stack.apply("kube-system", &example("hetzner-network/accepted.yaml")).succeeds();
}
