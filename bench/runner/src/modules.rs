//! What a request costs a module, in a new instance each time.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use casebook::{Case, Scene, module, root};
use host::{Module, Outcome};
use kit::Policy;
use serde_json::{Value, json};

use crate::{class_patches, count, median, table};

const TIMED_ROUNDS: usize = 3_000;

pub fn report(baselines: &Path) -> Result<()> {
    pool_update(baselines)?;
    growth()?;
    class_patches::report()?;
    table("Every module, over its cases", &["Policy", "KiB", "Cases", "Median instructions", "Most"]);
    for policy in catalog::policies() {
        let cases = Case::all(policy)?;
        let costs = cases.iter().map(|case| Ok(Scene::new(policy, case).validate()?.instructions));
        let costs = costs.collect::<Result<Vec<_>>>()?;
        let size = fs::metadata(root().join(format!("artifacts/wasm/{}.wasm", policy.name)))?.len() / 1024;
        let most = count(costs.iter().copied().max().unwrap_or_default());
        println!("| `{}` | {size} | {} | {} | {most} |", policy.name, cases.len(), count(median(costs)));
    }
    Ok(())
}

pub fn policy(name: &str) -> Result<&'static Policy> {
    Ok(catalog::find(name).with_context(|| format!("there is no policy {name}"))?.policy)
}

/// Returns upstream's object if `UPSTREAM` names a folder with it, or else the policy's example, and says which.
fn input(upstream: &str, policy: &str) -> Result<(Value, String)> {
    let example = root().join("examples").join(policy).join("accepted.yaml");
    let path = std::env::var_os("UPSTREAM").map_or(example, |folder| Path::new(&folder).join(upstream));
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok((serde_saphyr::from_str(&fs::read_to_string(&path)?)?, name))
}

pub fn case(
    policy: &Policy,
    operation: &str,
    object: &Value,
    old: &Value,
    context: Vec<Value>,
) -> Result<Case> {
    Ok(serde_json::from_value(json!({
        "about": "", "policy": policy.name, "expect": "allow",
        "operation": operation, "object": object, "oldObject": old, "context": context,
    }))?)
}

pub fn is_accepted(outcome: &Outcome) -> Result<bool> {
    Ok(serde_json::from_slice::<Value>(&outcome.reply)?["accepted"] == true)
}

fn pool_update(baselines: &Path) -> Result<()> {
    let policy = policy("hetzner-network")?;
    let pool: Value = serde_json::from_str(include_str!("../stored-pool.json"))?;
    let payload = |pointer: &str, value: Value| -> Result<String> {
        let mut changed = pool.clone();
        *changed.pointer_mut(pointer).with_context(|| format!("the pool has no {pointer}"))? = value;
        let case = case(policy, "UPDATE", &changed, &pool, Vec::new())?;
        let scene = Scene::new(policy, &case);
        Ok(host::payload(&scene.request(), scene.settings()))
    };
    let networks = "/spec/template/spec/providerSpec/value/cloudProviderSpec/networks";
    let (scaled, moved, blank) = (
        payload("/spec/replicas", json!(2))?,
        payload(networks, json!(["other"]))?,
        payload(networks, json!([""]))?,
    );

    let (empty, sdk) = (
        Module::load(&baselines.join("bench_empty.wasm"))?,
        Module::load(&baselines.join("bench_sdk_style.wasm"))?,
    );
    let rivals = [
        ("An empty policy", &empty),
        ("The SDK's usual style, one rule", &sdk),
        ("`hetzner-network`", module(policy)),
    ];
    let run = |module: &Module, payload: &str| {
        module.call("validate", payload.as_bytes(), &|_, _, _| Ok(Vec::new()))
    };
    for (name, module) in &rivals[1..] {
        ensure!(
            is_accepted(&run(module, &scaled)?)? && !is_accepted(&run(module, &blank)?)?,
            "{name} is wrong"
        );
    }
    // The modules take turns, so that other load on the machine affects them equally.
    let mut times = rivals.map(|_| Vec::new());
    for _ in 0..TIMED_ROUNDS {
        for ((_, module), times) in rivals.iter().zip(&mut times) {
            let start = Instant::now();
            run(module, &scaled)?;
            times.push(start.elapsed());
        }
    }
    let times = times.map(median);
    let columns =
        ["Module", "Instructions, scaled", "Instructions, new network", "Time, scaled", "Above empty"];
    table("An update of a Hetzner pool", &columns);
    for ((name, module), time) in rivals.iter().zip(times) {
        let (scaled, moved) =
            (count(run(module, &scaled)?.instructions), count(run(module, &moved)?.instructions));
        println!(
            "| {name} | {scaled} | {moved} | {} µs | {} µs |",
            time.as_micros(),
            time.saturating_sub(times[0]).as_micros()
        );
    }
    Ok(())
}

fn growth() -> Result<()> {
    table("Large inputs", &["Request", "Instructions", "At ten times the input", "Growth"]);
    let row = |name: &str, policy: &'static Policy, sized: &dyn Fn(usize) -> Result<Case>| -> Result<()> {
        let cost = |factor| -> Result<u64> {
            let outcome = Scene::new(policy, &sized(factor)?).validate()?;
            ensure!(is_accepted(&outcome)?, "{name} was denied");
            Ok(outcome.instructions)
        };
        let (once, tenfold) = (cost(1)?, cost(10)?);
        println!(
            "| `{}`, {name} | {} | {} | {:.1} |",
            policy.name,
            count(once),
            count(tenfold),
            tenfold as f64 / once as f64
        );
        Ok(())
    };

    let profiles = policy("osp-renderable")?;
    let (profile, source) = input("manifests/osm/osp-ubuntu.yaml", profiles.name)?;
    row(&source, profiles, &|factor| {
        let mut profile = profile.clone();
        for section in ["/spec/bootstrapConfig/files", "/spec/provisioningConfig/files"] {
            let Some(Value::Array(files)) = profile.pointer_mut(section) else { continue };
            *files = files.iter().cycle().take(files.len() * factor).cloned().collect();
            for (index, file) in files.iter_mut().enumerate() {
                file["path"] = format!("{}.{index}", file["path"].as_str().unwrap_or_default()).into();
            }
        }
        case(profiles, "CREATE", &profile, &Value::Null, Vec::new())
    })?;

    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "unrelated", "namespace": "team-1"}});
    let among_clusters = |guard: &str, api_version: &str, kind: &str, spec: fn(&str) -> Value| {
        let guard = policy(guard)?;
        let user = |index: usize| {
            let name = format!("site-{index}");
            let metadata = json!({"name": name, "namespace": format!("team-{}", index % 50), "uid": format!("{index:036}")});
            json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec(&name)})
        };
        row("a Secret among 500 clusters", guard, &|factor| {
            case(guard, "DELETE", &Value::Null, &secret, (0..500 * factor).map(user).collect())
        })
    };
    among_clusters(
        "credentials-in-use",
        "infrastructure.cluster.x-k8s.io/v1beta1",
        "NutanixCluster",
        |name| json!({"prismCentral": {"credentialRef": {"kind": "Secret", "name": name}}}),
    )?;
    among_clusters(
        "cluster-secrets",
        "controlplane.cluster.x-k8s.io/v1beta2",
        "KubeadmControlPlane",
        |name| json!({"kubeadmConfigSpec": {"files": [{"contentFrom": {"secret": {"name": name}}}]}}),
    )
}
