//! The policies' admission cases, and how to run one against the linked code or the built module.
//! `docs/contributing.md` describes the format.

mod case;
mod scene;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

pub use case::{Case, Expectation, Outage};
use host::Module;
use kit::Policy;
pub use scene::Scene;

/// The root of the checkout.
pub fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The policy's built module, compiled once.
pub fn module(policy: &Policy) -> &'static Module {
    static MODULES: LazyLock<BTreeMap<&str, OnceLock<Module>>> =
        LazyLock::new(|| catalog::policies().map(|policy| (policy.name, OnceLock::new())).collect());
    MODULES[policy.name].get_or_init(|| {
        let path = root().join(format!("artifacts/wasm/{}.wasm", policy.name));
        Module::load(&path).unwrap_or_else(|error| panic!("{error:#}; `make build` builds the modules"))
    })
}
