//! A policy that does nothing: what any module costs before it reads a byte.
#![cfg(target_arch = "wasm32")]

#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    wapc_guest::register_function("validate", |_| Ok(br#"{"accepted":true}"#.to_vec()));
}
