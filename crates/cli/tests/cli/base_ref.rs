//! Which repository and which commit `--base-ref` takes, and what becomes of its copy of them.

use serde_json::json;

use crate::support::{Desk, Run, cluster};

/// `main` has the Clusters `lab` and `prod`, and has gained `kiosk` since the branch `topic`, which is checked out,
/// began. The branch adds `depot`.
fn diverged() -> Desk {
    let named = |name| cluster(name, json!({})).to_string();
    let desk = Desk::new()
        .with("repo/lab/lab.yaml", named("lab"))
        .with("repo/prod/prod.yaml", named("prod"))
        .with("kiosk.yaml", named("kiosk"))
        .with("depot.yaml", named("depot"));
    let run = desk.shell(
        "cd repo && git init -q -b main && git add . && git commit -qm one && git branch topic && \
         mv ../kiosk.yaml lab && git add . && git commit -qm two && git checkout -q topic && \
         mv ../depot.yaml lab && git add . && git commit -qm three",
    );
    assert_eq!(run.code, 0, "{}", run.stderr);
    desk
}

const CHECK: &str = "bulkhead check lab --format json --base-ref";

/// Returns each entry as a Cluster's name and what happens to it.
fn plan(run: &Run) -> Vec<String> {
    let brief =
        |it: &serde_json::Value| format!("{} {}", it["name"], it["changes"][0]["action"]).replace('"', "");
    run.json()["plan"]["clusters"].as_array().expect(&run.stderr).iter().map(brief).collect()
}

#[test]
fn the_base_is_the_merge_base_unless_a_tree_is_named() {
    let desk = diverged();
    let check = |revision: &str| desk.shell(&format!("cd repo && {CHECK} {revision}"));
    for revision in ["main", "main...", "main...HEAD", "main...topic", "...main"] {
        assert_eq!(
            plan(&check(revision).says("the base is their merge base")),
            ["depot created"],
            "{revision}"
        );
    }
    assert_eq!(check("HEAD^").other_notes(), "");
    assert_eq!(plan(&check("'main^{tree}'")), ["kiosk destroyed", "depot created"]);
    check("topic...main").cannot_check(r#""main" is not checked out"#);
    check("mian...HEAD").cannot_check(r#"Git has no revision "mian""#);
}

#[test]
fn what_a_merge_in_progress_brings_is_part_of_the_base() {
    let run = diverged().shell(&format!("cd repo && git merge -q --no-commit main >&2 && {CHECK} main"));
    assert_eq!(plan(&run), ["depot created"]);
}

#[test]
fn a_shallow_clone_needs_the_merge_base_or_a_parent() {
    let desk = diverged();
    let in_clone = |name: &str| {
        desk.shell(&format!(
            "git clone -q --depth 1 --no-single-branch file://$PWD/repo {name} && cd {name} && {CHECK} origin/main"
        ))
    };
    in_clone("apart").cannot_check("git fetch --unshallow");
    desk.shell("cd repo && git merge -q --no-edit main");
    assert_eq!(plan(&in_clone("merged")), ["depot created"]);
}

#[test]
fn the_environment_does_not_move_the_top_of_the_work_tree() {
    for start in [
        "cd repo && GIT_DIR=.git GIT_INDEX_FILE=.git/index",
        "cd repo && GIT_DIR=.git GIT_WORK_TREE=.",
        "git init -q other && cd repo && GIT_DIR=../other/.git",
        "mv repo/.git history && cd repo && GIT_DIR=../history",
        "git init -q . && mv repo/.git history && cd repo && GIT_DIR=../history GIT_WORK_TREE=.",
    ] {
        let run = diverged().shell(&format!("{start} {CHECK} HEAD^"));
        assert_eq!((plan(&run), &*run.other_notes()), (vec!["depot created".to_owned()], ""), "{start}");
    }
}

#[test]
fn a_hook_in_a_linked_work_tree_may_change_its_folder_and_keeps_the_commit_s_index() {
    let hook = "#!/bin/sh\ncd lab && bulkhead check . --base-ref HEAD --format json > $HOME/report\n";
    let desk = diverged().with("repo/.git/hooks/pre-commit", hook);
    let run = desk.shell(
        "chmod +x repo/.git/hooks/pre-commit && git -C repo worktree add -q ../side && cd side && \
         rm lab/depot.yaml && git commit -qam four && git status --short && cat ../report",
    );
    assert_eq!(plan(&run), ["depot destroyed"]);
}

/// Runs the check with a filter that Git puts every file through, and with `scratch` for temporary files.
fn with_filter(desk: &Desk, filter: &str) -> Run {
    desk.shell(&format!(
        "mkdir scratch && cd repo && echo '* filter=spy' > .git/info/attributes && \
         git config filter.spy.required true && git config filter.spy.smudge '{filter}' && \
         TMPDIR=$HOME/scratch sh -c 'export CHECKER=$$; exec {CHECK} HEAD'; echo \"status $?\"; ls -A ../scratch"
    ))
}

#[test]
fn the_copy_that_a_renderer_gets_is_private_and_is_gone_after_a_signal() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        let script = format!(
            "#!/bin/sh\nls -ld $TMPDIR/* | cut -c1-10 > $HOME/mode\nkill -{signal} $PPID\nwhile kill -0 $PPID; do sleep 0.1; done\n"
        );
        let desk =
            Desk::new().with("bin/kustomize", script).with("tree/kustomization.yaml", "namePrefix: a-");
        let run = desk.shell("chmod +x bin/* && mkdir scratch && TMPDIR=$HOME/scratch PATH=$HOME/bin:$PATH bulkhead check tree; echo $?; cat mode; ls -A scratch");
        assert_eq!(run.stdout, format!("{status}\ndrwx------\n"));
    }
}

#[test]
fn what_a_failing_filter_says_is_not_printed() {
    let run = with_filter(&diverged(), "echo error: hunter2 >&2; false").says("git cat-file --filters");
    assert!(run.stdout.ends_with("status 2\n") && !(run.stdout + &run.stderr).contains("hunter2"));
}
