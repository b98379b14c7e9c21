//! Runs the commands of `docs/getting-started.md` and of the README, and compares what they print.

use std::env;
use std::fs;

use e2e::{
    Engine, Output, Registry, Release, Run, Stack, built, checkout, free_port, point_service_at_loopback,
    read,
};
use serde_json::json;

const EXAMPLE_REGISTRY: &str = "registry.example/platform";

struct Step {
    command: String,
    /// What the page shows as its output, where `...` stands for any text.
    shown: String,
}

/// Every line of an `sh` block is a command. In a `console` block, a command starts with `$`.
fn steps(page: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    for (language, block) in page.split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n')) {
        if !["sh", "console"].contains(&language) {
            continue;
        }
        for line in block.lines() {
            match if language == "sh" { Some(line) } else { line.strip_prefix("$ ") } {
                Some(command) => steps.push(Step { command: command.to_owned(), shown: String::new() }),
                None => steps.last_mut().unwrap().shown += &format!("{line}\n"),
            }
        }
    }
    steps
}

impl Step {
    #[track_caller]
    fn assert_matches(&self, output: &Output) {
        let on_one_line = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        let printed = on_one_line(&format!("{} {}", output.stderr, output.stdout));
        let mut rest = printed.as_str();
        for piece in self.shown.split("...").map(on_one_line) {
            rest = rest.split_once(&piece).unwrap_or_else(|| panic!("{piece:?} is not in {output}")).1;
        }
        let is_refusal = ["Error", "denied"].iter().any(|it| self.shown.starts_with(it));
        assert_eq!(output.is_success(), !is_refusal, "{output}");
    }
}

/// A reader's shell, which keeps its folder and the tutorial's variable from one command to the next.
fn run_in_shell(stack: &Stack, command: &str) -> Output {
    let script = format!(
        "source ~/session; {command}; code=$?; printf 'checkout=%q; cd %q' \"$checkout\" \"$PWD\" >~/session; exit $code"
    );
    let path = format!("{}:{}", built("bulkhead").parent().unwrap().display(), env::var("PATH").unwrap());
    let author = ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"];
    let mut shell = stack.sandbox.command("bash");
    shell.env("PATH", path).envs(author.map(|key| (format!("GIT_{key}"), "test@example.com")));
    shell.args(["-c", &script]).run()
}

/// Does the work of a node and of the Deployment controller, which the tests' cluster lacks.
fn start_pods(stack: &Stack) {
    stack.reconcile();
    let deployment = stack.get("-n bulkhead deployment bulkhead");
    let mut status = json!({"observedGeneration": deployment["metadata"]["generation"]});
    for key in ["replicas", "updatedReplicas", "readyReplicas", "availableReplicas"] {
        status[key] = deployment["spec"]["replicas"].clone();
    }
    let patch = "-n bulkhead patch deployment bulkhead --subresource=status --type=merge --patch";
    stack.command("kubectl", patch).arg(json!({"status": status}).to_string()).run().succeeds();
}

#[test]
fn the_tutorial_works_as_it_is_written() {
    let (stack, registry) =
        (Stack::pooled_under(Engine::Standalone, "tutorial"), Registry::start("tutorial"));
    let path = format!("{}/platform", registry.open);
    fs::write(stack.sandbox.path("session"), format!("cd '{}'", checkout("").display())).unwrap();
    // The server is a process on loopback, on a machine that may be busy.
    stack.create_namespace("bulkhead");
    point_service_at_loopback(&stack, "bulkhead");
    let local = format!("--plain-http --set standalone.port={} --set timeoutSeconds=30", free_port());

    let steps = steps(&read(checkout("docs/getting-started.md")).replace(EXAMPLE_REGISTRY, &path));
    assert!(steps.len() > 20);
    for step in steps {
        let command = &step.command;
        let output = match Vec::from_iter(command.split(' ').take(2))[..] {
            // Nothing can be fetched here, so the programs that these two would compile are built already.
            ["cargo", "install"] => continue,
            ["make", "push"] => registry.publish(&path).arg("--plain-http").run(),
            ["helm", "install" | "upgrade"] => {
                let output = run_in_shell(&stack, &format!("{command} {local}")).succeeds();
                start_pods(&stack);
                output
            }
            _ => run_in_shell(&stack, command),
        };
        step.assert_matches(&output);
    }
}

#[test]
fn the_deletion_in_the_readme_is_refused_as_it_shows() {
    let stack = Stack::bare_under(Engine::Standalone, "readme");
    stack.install_kinds("one-provider");
    stack.install_kinds("holders");
    stack.install(&Release::shared().only(&["protected-cluster"]));
    for file in ["flux/shop.yaml", "clusters/shop/cluster.yaml"] {
        stack.seed(&read(checkout(&format!("docs/sample-fleet/{file}"))));
    }
    // Flux adds its finalizer to a Kustomization, and these labels to all that it applies.
    let finalizer = r#"{"metadata":{"finalizers":["finalizers.fluxcd.io"]}}"#;
    stack.kubectl(&format!("-n flux-system patch kustomization shop --type=merge -p {finalizer}")).succeeds();
    let labels = "kustomize.toolkit.fluxcd.io/name=shop kustomize.toolkit.fluxcd.io/namespace=flux-system";
    stack.kubectl(&format!("-n tutorial label clusters.cluster.x-k8s.io shop {labels}")).succeeds();

    stack.sandbox.write("session", "cd");
    let steps = steps(&read(checkout("README.md")));
    let shown = Vec::from_iter(steps.iter().filter(|step| step.command.starts_with("kubectl ")));
    assert_eq!(shown.len(), 2);
    for step in shown {
        step.assert_matches(&run_in_shell(&stack, &step.command));
    }
}
