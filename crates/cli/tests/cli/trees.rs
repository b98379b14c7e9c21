//! The small GitOps trees in `tests/trees`. Each `expect` has a shell line, and what that must give.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;

use crate::support::{Desk, Run, checkout};

#[derive(Deserialize)]
struct Expected {
    run: String,
    exit: i32,
    #[serde(default)]
    mentions: Vec<String>,
    #[serde(default)]
    avoids: Vec<String>,
}

/// Runs the trees, and says how many there were. Those that need a builder or Helm run only with the renderers.
fn run_trees(with_renderers: bool) -> usize {
    let mut count = 0;
    for tree in fs::read_dir(checkout("crates/cli/tests/trees")).unwrap().map(|entry| entry.unwrap().path()) {
        let expected: Expected =
            serde_saphyr::from_str(&fs::read_to_string(tree.join("expect")).unwrap()).unwrap();
        let needs_renderers = expected.run.contains("--kustomize") || tree.join("new/chart").exists();
        if with_renderers || !needs_renderers {
            check(if with_renderers { Desk::with_renderers() } else { Desk::new() }, &tree, &expected);
            count += 1;
        }
    }
    count
}

fn check(desk: Desk, tree: &Path, expected: &Expected) {
    // The copy is one level down, since a tree's command may write beside it.
    assert!(Command::new("cp").arg("-R").arg(tree).arg(desk.path("tree")).status().unwrap().success());
    let definitions = checkout("crates/cli/tests/cli/cluster-definition.yaml");
    let Run { code, stdout, stderr } =
        desk.shell(&format!("cd tree || exit\nCRDS='{}'\n{}", definitions.display(), expected.run));
    let said = stdout + &stderr;
    let is_right = code == expected.exit
        && !said.contains("Usage:")
        && expected.mentions.iter().all(|word| said.contains(word))
        && !expected.avoids.iter().any(|word| said.contains(word));
    assert!(is_right, "{} ended with {code}:\n{said}", tree.display());
}

#[test]
fn each_tree_gives_what_it_expects() {
    assert!(run_trees(false) > 20);
}

#[test]
#[ignore = "needs kubectl and helm: make e2e"]
fn with_renderers_each_tree_gives_what_it_expects() {
    assert!(run_trees(true) > 0);
}
