//! `bulkhead check` on a fleet of HelmReleases behind one chart, against the time that Helm alone takes.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::{median, table};

const CLUSTERS: usize = 300;
const RUNS: usize = 3;

/// The change scales one cluster, so 301 different releases have to be rendered.
pub fn report(bulkhead: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (old, new) = (scratch.path().join("old"), scratch.path().join("new"));
    write_fleet(&old, 3)?;
    write_fleet(&new, 5)?;

    let (mut alone, mut checked) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        alone.push(timed(|| render_all(&new))?);
        checked.push(timed(|| {
            let mut command = Command::new(bulkhead);
            let output = command.args(["check", "--format", "json", "--base"]).args([&old, &new]).output()?;
            let report: Value = serde_json::from_slice(&output.stdout)?;
            let clusters = &report["plan"]["clusters"];
            ensure!(
                clusters[0]["changes"][0]["action"] == "scaled" && clusters[1].is_null(),
                "the plan is {clusters}"
            );
            Ok(())
        })?);
    }
    let alone = median(alone).as_secs_f64();
    table(&format!("{CLUSTERS} clusters behind one chart"), &["Tool", "Seconds", "Against Helm alone"]);
    let row = |name: &str, seconds: f64| println!("| {name} | {seconds:.1} | {:.2} |", seconds / alone);
    row(&format!("`helm template`, {} times on all cores", CLUSTERS + 1), alone);
    row("`bulkhead check`, with a base", median(checked).as_secs_f64());
    if Command::new("flux-local").arg("--help").output().is_ok() {
        row("`flux-local diff hr`", timed(|| diff_with_flux_local(&old, &new))?.as_secs_f64());
    }
    Ok(())
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed())
}

fn render_all(fleet: &Path) -> Result<()> {
    let next = AtomicUsize::new(0);
    let work = || -> Result<()> {
        while let index @ 0..=CLUSTERS = next.fetch_add(1, Ordering::Relaxed) {
            let mut helm = Command::new("helm");
            helm.args(["template", &format!("site-{index}"), "chart", "--set=replicas=3"]).current_dir(fleet);
            ensure!(helm.stdout(Stdio::null()).status()?.success(), "helm failed");
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..thread::available_parallelism()?.get()).map(|_| scope.spawn(work)));
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })
}

fn diff_with_flux_local(old: &Path, new: &Path) -> Result<()> {
    let mut command = Command::new("flux-local");
    command
        .args(["diff", "hr", "--all-namespaces", "--path", "clusters", "--path-orig"])
        .arg(old.join("clusters"));
    let output = command.current_dir(new).output()?;
    let has_found_it = String::from_utf8_lossy(&output.stdout).contains("replicas: 5");
    ensure!(has_found_it, "flux-local missed the change: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

fn write_fleet(folder: &Path, first_replicas: u32) -> Result<()> {
    let write = |file: &str, text: String| -> Result<()> {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        Ok(fs::write(path, text)?)
    };
    let template = include_str!("../cluster.yaml")
        .replace("            SCRIPT\n", "            true\n")
        .replace("{{ ds.meta_data.hostname }}", "node")
        .replace("NETWORK", "fleet-net")
        .replace("BINDING", "NAME")
        .replace("LINK", "NAME")
        .replace("TEAM", "{{ .Release.Namespace }}")
        .replace("NAME", "{{ .Release.Name }}")
        .replacen("replicas: 3", "replicas: {{ .Values.replicas }}", 1);
    write("chart/Chart.yaml", "apiVersion: v2\nname: site\nversion: 1.0.0\n".to_owned())?;
    write("chart/templates/cluster.yaml", template)?;

    let object = |api_version: &str, kind: &str, [namespace, name]: [&str; 2], spec: Value| {
        let metadata = json!({"name": name, "namespace": namespace});
        serde_saphyr::to_string(
            &json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}),
        )
    };
    let (own, source) = (
        ["flux-system"; 2],
        json!({"kind": "GitRepository", "name": "flux-system", "namespace": "flux-system"}),
    );
    let address = json!({"url": "https://git.example/fleet", "interval": "10m"});
    write("clusters/source.yaml", object("source.toolkit.fluxcd.io/v1", "GitRepository", own, address)?)?;
    let sync = json!({"path": "./clusters", "prune": true, "interval": "10m", "sourceRef": source});
    write("clusters/sync.yaml", object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", own, sync)?)?;
    for index in 0..CLUSTERS {
        let (name, replicas) = (format!("site-{index}"), if index == 0 { first_replicas } else { 3 });
        let spec = json!({"chart": {"spec": {"chart": "./chart", "sourceRef": source}}, "values": {"replicas": replicas}});
        write(
            &format!("clusters/{name}.yaml"),
            object("helm.toolkit.fluxcd.io/v2", "HelmRelease", ["fleet", &name], spec)?,
        )?;
    }
    // flux-local works only in a Git repository.
    ensure!(Command::new("git").args(["init", "--quiet"]).arg(folder).status()?.success(), "git init failed");
    Ok(())
}
