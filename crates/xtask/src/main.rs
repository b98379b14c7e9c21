//! `make generate`: rewrites all that follows from the policies' declarations. It runs in the root of the checkout.

mod chart;
mod conditions;
mod confirmations;
mod explanations;
mod generate;
mod model;
mod providers;

use std::env;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    match env::args().nth(1).as_deref() {
        Some("list") => generate::write_list(Path::new(".")),
        None => generate::write(Path::new(".")),
        Some(other) => anyhow::bail!("unknown step {other}; run `make generate`"),
    }
}
