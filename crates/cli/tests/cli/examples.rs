//! The project's examples, and upstream's own manifests.

use std::ffi::OsStr;
use std::fs;

use crate::support::{Desk, Run, checkout};

/// The policy's examples of writes, or of deletions.
fn examples(policy: &str, deletions: bool) -> Vec<String> {
    let entries = fs::read_dir(checkout("examples").join(policy)).unwrap();
    let files = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    files
        .filter(|file| {
            !["context.yaml", "settings.yaml"].contains(&&**file)
                && file.ends_with("-delete.yaml") == deletions
        })
        .collect()
}

fn judge(policy: &str, files: &str, options: &[&OsStr]) -> Run {
    let (desk, folder) = (Desk::new(), checkout("examples").join(policy));
    let mut command = desk.command(&format!("check {files} --format json --policy {policy}"));
    command.current_dir(&folder).args(options).args(files.ends_with("-delete.yaml").then_some("--delete"));
    for option in ["context", "settings"].iter().filter(|it| folder.join(format!("{it}.yaml")).exists()) {
        command.arg(format!("--{option}={option}.yaml"));
    }
    Run::of(&mut command)
}

#[test]
fn every_example_gets_the_verdict_that_its_name_says() {
    for policy in catalog::policies().map(|policy| policy.name) {
        let files = [examples(policy, false), examples(policy, true)].concat();
        assert!(files.len() >= 2, "{policy} needs an example and its twin");
        for file in files {
            let (code, has_findings) = match file.split(['-', '.']).next().unwrap() {
                "refused" => (1, true),
                "repaired" => (0, true),
                "accepted" => (0, false),
                _ => panic!("{policy}/{file} does not say what it shows"),
            };
            let run = judge(policy, &file, &[]);
            assert_eq!(
                (run.code, !run.findings().is_empty()),
                (code, has_findings),
                "{policy}/{file}: {}",
                run.stdout
            );
        }
    }
}

/// A policy's examples go in one run, since each run compiles the module.
#[test]
#[cfg(feature = "modules")]
fn the_modules_find_the_same_in_the_examples() {
    let modules = checkout("artifacts/wasm");
    for policy in catalog::policies().map(|policy| policy.name) {
        for files in [false, true]
            .map(|deletions| examples(policy, deletions).join(" "))
            .iter()
            .filter(|it| !it.is_empty())
        {
            let built = judge(policy, files, &["--modules".as_ref(), modules.as_ref()]);
            assert!(!built.findings().is_empty(), "{policy}: {}", built.stderr);
            assert_eq!(built.stdout, judge(policy, files, &[]).stdout, "{policy}");
        }
    }
}

fn upstream(path: &str) -> std::path::PathBuf {
    std::path::Path::new(&std::env::var_os("UPSTREAM").expect("UPSTREAM is not set"))
        .join("manifests")
        .join(path)
}

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn upstream_manifests_are_not_denied() {
    let manifests = upstream("");
    let run = Run::of(Desk::new().command("check --format json").arg(manifests));
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
    assert!(run.json()["checked"].as_u64().unwrap() > 50);
}

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn the_secret_of_upstreams_nutanix_template_cannot_be_deleted() {
    let template = upstream("nutanix/cluster-template.yaml");
    let text = fs::read_to_string(&template).unwrap();
    let secrets: Vec<_> = text.split("\n---\n").filter(|it| it.contains("\nkind: Secret\n")).collect();
    let desk = Desk::new().with("secret.yaml", secrets.join("\n---\n"));
    let run = Run::of(desk.command("check --delete secret.yaml --context").arg(template));
    assert_eq!(run.says("denied[credentials-needed]: NutanixCluster").code, 1);
}
