//! `bulkhead check` with every policy against conftest with two rules, on a generated fleet; and on a backup.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use wait4::Wait4;

use crate::{count, median, table};

const CLUSTERS: usize = 1_000;
/// One cluster in this many has both faults, to show that each tool finds them.
const FAULTY_EVERY: usize = 100;
const RUNS: usize = 7;

pub fn report(bulkhead: &Path, conftest: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let rules = Path::new(env!("CARGO_MANIFEST_DIR")).join("rules.rego");
    table("A fleet of manifests", &["Tool", "Clusters", "Objects", "MB of YAML", "Seconds", "Peak MB"]);
    for clusters in [CLUSTERS, 10 * CLUSTERS] {
        let fleet = scratch.path().join(clusters.to_string());
        let (objects, bytes) = write_fleet(&fleet, clusters)?;
        let row = |name: &str, command: &mut Command, denials: &str| -> Result<()> {
            let output = scratch.path().join("output.json");
            let (time, memory) = measure(command.arg(&fleet), &output)?;
            let report: Value = serde_json::from_slice(&fs::read(&output)?)?;
            let found = report.pointer(denials).and_then(Value::as_array).map_or(0, Vec::len);
            ensure!(found == 2 * clusters / FAULTY_EVERY, "{name} made {found} findings");
            let (clusters, objects, megabytes) =
                (count(clusters as u64), count(objects as u64), bytes / 1_000_000);
            println!(
                "| {name} | {clusters} | {objects} | {megabytes} | {:.2} | {} |",
                time.as_secs_f64(),
                memory / 1_000_000
            );
            Ok(())
        };
        if clusters == CLUSTERS {
            let mut command = Command::new(conftest);
            row(
                "conftest, two rules",
                command.args(["test", "--combine", "--output", "json", "--policy"]).arg(&rules),
                "/0/failures",
            )?;
            let seconds = parse_with_a_library(&fleet)?.as_secs_f64();
            println!(
                "| serde-saphyr, parsing alone on one core | {} | | | {seconds:.2} | |",
                count(clusters as u64)
            );
        }
        row(
            "`bulkhead check`, every policy",
            Command::new(bulkhead).args(["check", "--format", "json"]),
            "/findings",
        )?;
    }
    report_backup(bulkhead, scratch.path())
}

/// Times a stock YAML library, for comparison with the CLI's own reader.
fn parse_with_a_library(fleet: &Path) -> Result<Duration> {
    let start = Instant::now();
    for file in fs::read_dir(fleet)? {
        serde_saphyr::from_multiple::<Value>(&fs::read_to_string(file?.path())?)?;
    }
    Ok(start.elapsed())
}

/// Helm's release records are most of a real backup. One binding is refused, to show that it is all judged.
fn report_backup(bulkhead: &Path, scratch: &Path) -> Result<()> {
    const RECORDS: usize = 3_000;
    let write = |resource: &str, name: &str, object: Value| -> Result<usize> {
        let (folder, text) =
            (scratch.join(format!("resources/{resource}/namespaces/apps")), object.to_string());
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("{name}.json")), &text)?;
        Ok(text.len())
    };
    let metadata = |name: &str| json!({"name": name, "namespace": "apps"});
    let binding = json!({"apiVersion": "addons.cluster.x-k8s.io/v1beta1", "kind": "ClusterResourceSetBinding", "metadata": metadata("lost")});
    let mut bytes = write("clusterresourcesetbindings.addons.cluster.x-k8s.io", "lost", binding)?;
    for name in (0..RECORDS).map(|index| format!("release-{index}")) {
        let data = json!({"release": "SDRz".repeat(25_000)});
        bytes += write(
            "secrets",
            &name,
            json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata(&name), "data": data}),
        )?;
    }
    let packed =
        Command::new("tar").current_dir(scratch).args(["-czf", "backup.tar.gz", "resources"]).status()?;
    ensure!(packed.success(), "tar ended with {packed}");
    let mut command = Command::new(bulkhead);
    let (time, memory) =
        measure(command.arg("check").arg(scratch.join("backup.tar.gz")), &scratch.join("output"))?;
    table("A backup", &["Objects", "MB of objects", "Seconds", "Peak MB"]);
    println!(
        "| {} | {} | {:.2} | {} |",
        count(RECORDS as u64 + 1),
        bytes / 1_000_000,
        time.as_secs_f64(),
        memory / 1_000_000
    );
    Ok(())
}

/// Writes one file for each cluster. Returns the numbers of objects and bytes.
fn write_fleet(folder: &Path, clusters: usize) -> Result<(usize, usize)> {
    const CLUSTER: &str = include_str!("../cluster.yaml");
    fs::create_dir(folder)?;
    let script: String =
        (0..96).map(|line| format!("            sysctl -w net.ipv4.conf.eth{line}.rp_filter=1\n")).collect();
    let mut bytes = 0;
    for index in 0..clusters {
        let faulty = index % FAULTY_EVERY == 0;
        let text = CLUSTER
            .replace("            SCRIPT\n", &script)
            .replace("NETWORK", if faulty { "\"\"" } else { "fleet-net" })
            .replace("BINDING", if faulty { "NAME-lost" } else { "NAME" })
            .replace("LINK", if faulty { "\"\"" } else { "NAME" })
            .replace("TEAM", &format!("team-{}", index % 50))
            .replace("NAME", &format!("site-{index}"));
        bytes += text.len();
        fs::write(folder.join(format!("site-{index}.yaml")), text)?;
    }
    Ok((clusters * CLUSTER.matches("\nkind: ").count(), bytes))
}

/// The median wall time and peak resident bytes of a command that is expected to deny something.
fn measure(command: &mut Command, output: &Path) -> Result<(Duration, u64)> {
    let (mut times, mut peaks) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let start = Instant::now();
        let child = command.stdout(File::create(output)?).stderr(Stdio::null()).spawn();
        let usage =
            child.with_context(|| format!("cannot run {}", command.get_program().display()))?.wait4()?;
        times.push(start.elapsed());
        peaks.push(usage.rusage.maxrss);
        ensure!(
            usage.status.code() == Some(1),
            "{} ended with {}",
            command.get_program().display(),
            usage.status
        );
    }
    Ok((median(times), median(peaks)))
}
