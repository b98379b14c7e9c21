//! A policy that does nothing, to measure the fixed cost of any module.
#![cfg(target_arch = "wasm32")]

#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    wapc_guest::register_function("validate", |_| Ok(br#"{"accepted":true}"#.to_vec()));
}
