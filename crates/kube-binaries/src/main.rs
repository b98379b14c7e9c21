//! `install` fetches the builds, and `removals` writes the table. They are apart because only one may have a network.

use anyhow::{Result, bail};
use kube_binaries::build::Build;
use kube_binaries::table::Table;
use kube_binaries::{probe, table_folder};

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("install") => Build::all().iter().try_for_each(|build| build.folder().map(drop)),
        Some("removals") => {
            let cited = Table::read(&table_folder().join("cited.tsv"))?;
            probe::table(&cited)?.write(&table_folder().join("removals.tsv"))
        }
        _ => bail!("usage: kube-binaries install|removals"),
    }
}
