//! Holds the verdict of each case of `node-bootstrap` to the real binaries. `make binaries` runs it.

mod exemptions;
mod jail;
mod kubeadm;
mod machines;
mod oracle;
mod render;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use kube_binaries::table::Table;
use kube_binaries::{root, table_folder};
use serde_json::Value;

use crate::machines::Machine;
use crate::oracle::Oracle;

/// An exemption that grows too wide must not leave the test passing with little to do.
const FEWEST_RUN: usize = 50;

enum Finding {
    Agrees(String),
    Disagrees(String),
    NotRun(&'static str),
}

#[test]
#[ignore = "needs the Kubernetes builds and a network namespace; run `make binaries`"]
fn the_binaries_agree_with_the_cases() -> Result<()> {
    let folder =
        env::var_os("BOOTSTRAP_CASES").map_or(root().join("policies/node-bootstrap/cases"), PathBuf::from);
    let entries = fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();

    let cited = Table::read(&table_folder().join("cited.tsv"))?;
    let mut oracle = Oracle::new()?;
    let (mut agreed, mut disagreements, mut not_run) = (0, Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for path in &paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let case: Value =
            serde_saphyr::from_str(&fs::read_to_string(path)?).with_context(|| name.to_string())?;
        match judge(&case, &cited, &mut oracle).with_context(|| name.to_string())? {
            Finding::Agrees(how) => {
                println!("{name}: {how}");
                agreed += 1;
            }
            Finding::Disagrees(how) => disagreements.push(format!("{name}: {how}")),
            Finding::NotRun(reason) => not_run.entry(reason).or_default().push(name),
        }
    }
    for (reason, names) in &not_run {
        println!("{} not run, because {reason}: {}", names.len(), names.join(", "));
    }
    let ran = agreed + disagreements.len();
    println!("{ran} of {} cases ran, and {agreed} agree.", paths.len());
    assert!(disagreements.is_empty(), "The binaries disagree:\n{}", disagreements.join("\n"));
    assert!(ran >= FEWEST_RUN, "Fewer than {FEWEST_RUN} cases ran.");
    Ok(())
}

fn judge(case: &Value, cited: &Table, oracle: &mut Oracle) -> Result<Finding> {
    if let Some(reason) = exemptions::of_request(case) {
        return Ok(Finding::NotRun(reason));
    }
    let denied = case["expect"] == "deny";
    let machines = machines::of(&case["object"], case)?;
    if let Some(reason) = exemptions::of_machines(&machines, denied, cited) {
        return Ok(Finding::NotRun(reason));
    }
    Ok(match first_failure(&machines, oracle)? {
        Some(failure) if denied => Finding::Agrees(failure),
        None if denied => Finding::Disagrees("It is denied, but it starts.".into()),
        None => Finding::Agrees("It starts.".into()),
        Some(_) if is_old_fault(case, &machines, cited, oracle)? => {
            Finding::NotRun("its fault is an old one")
        }
        Some(failure) => Finding::Disagrees(format!("It is allowed, but {failure}")),
    })
}

fn first_failure(machines: &[Machine], oracle: &mut Oracle) -> Result<Option<String>> {
    machines.iter().find_map(|machine| oracle.failure(machine).transpose()).transpose()
}

/// Whether the machines could not start before the update either, at the same versions.
fn is_old_fault(case: &Value, machines: &[Machine], cited: &Table, oracle: &mut Oracle) -> Result<bool> {
    let before = machines::of(&case["oldObject"], case)?;
    let version =
        |machine: &Machine| machine.version.as_ref().map(|it| it.trim_start_matches('v').to_owned());
    Ok(before.iter().map(version).eq(machines.iter().map(version))
        && exemptions::of_machines(&before, false, cited).is_none()
        && first_failure(&before, oracle)?.is_some())
}
