//! `make generate` writes this file, which exports one policy as a Wasm module.

#[cfg(target_arch = "wasm32")]
guest::module!(node_bootstrap::POLICY);
