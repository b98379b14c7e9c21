//! Which admission plugins the API server refuses.

use anyhow::{Result, ensure};

use super::MADE_UP;
use crate::build::{API_SERVER, Build};
use crate::help::Names;
use crate::process::output;

/// One run names them all.
pub fn unknown(build: &Build, names: &Names) -> Result<Names> {
    let list: Vec<&str> = names.iter().map(String::as_str).chain([MADE_UP]).collect();
    let arguments = [
        "--cert-dir=certificates".into(),
        // Without a route it cannot choose an address. This is the one that scripts/isolated adds.
        "--advertise-address=198.51.100.1".into(),
        format!("--enable-admission-plugins={}", list.join(",")),
    ];
    let text = output(build, API_SERVER, &arguments)?.replace('\\', "");
    let is_unknown = |name: &str| text.contains(&format!("plugin \"{name}\" is unknown"));
    ensure!(is_unknown(MADE_UP), "the API server of {} did not check its plugins:\n{text}", build.version);
    Ok(names.iter().filter(|name| is_unknown(name)).cloned().collect())
}
