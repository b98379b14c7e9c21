//! The output formats.

use serde_json::json;

use crate::support::{Desk, Run, blank_pool, pool, secret, user_of};

const FORMATS: [&str; 6] = ["text", "json", "sarif", "junit", "github", "markdown"];

/// A denial, a warning, a pass and an error, with names that each format must escape.
fn awkward_tree() -> Desk {
    let missing = pool("b", "[{secretKeyRef: {namespace: default, name: logn, key: k}}]");
    let denied = pool(r#""<a>&\"%0A\n::x\e[31m{0}[a](b)\uFFFF""#, r#"[""]"#);
    Desk::new()
        .with("a, b:%\n&.yaml", [missing, denied, pool("c", "[net]"), secret().to_string()].join("---\n"))
        .with("broken.yaml", "apiVersion: v1\nkind: [\n")
}

#[test]
fn every_format_keeps_text_as_text() {
    for format in FORMATS {
        let run = awkward_tree().run(&format!("check . --policy hetzner-network --format {format}"));
        assert_eq!(run.code, 2);
        assert!(!run.stdout.contains('\x1b') && !run.stdout.contains("\n::x"), "{}", run.stdout);
        insta::assert_snapshot!(format, run.stdout);
    }
}

#[test]
fn no_file_name_becomes_a_command_in_github_s_log() {
    let desk = Desk::new()
        .with("##[error]a.yaml", blank_pool())
        .with("::error::b.yaml", "size: m")
        .with("##[group]c.yaml", "apiVersion: v1\nkind: [");
    for format in FORMATS {
        let run = desk.run(&format!("check . --format {format}"));
        let log = run.stdout + &run.stderr;
        let is_command = |line: &str| line.contains("##[") || line.trim_start().starts_with("::error::");
        assert!(log.contains("a.yaml") && !log.lines().any(is_command), "{log}");
    }
    assert_eq!(desk.check(".").json()["findings"][0]["file"], "##[error]a.yaml");
}

#[test]
fn every_sarif_result_has_a_relative_path() {
    let (desk, base) = (Desk::new().with("tree/user.yaml", user_of("login").to_string()), Desk::new());
    let base = base.with("secret.yaml", secret().to_string());
    let uri = |run: Run| {
        run.json()["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
            .clone()
    };
    assert_eq!(uri(desk.pipe("check - --format sarif", blank_pool())), "stdin");
    let mut command = desk.command("check --format sarif");
    command.arg(desk.path("tree").canonicalize().unwrap()).arg("--base").arg(base.path(""));
    assert_eq!(uri(Run::of(&mut command)), "tree/secret.yaml");
}

#[test]
fn junit_is_well_formed_and_gives_the_name_back() {
    let xml = awkward_tree().run("check . --format junit").stdout;
    let document = roxmltree::Document::parse(&xml).unwrap();
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.parent().unwrap().attribute("name").unwrap().contains(r#"default/<a>&"%0A\n::x"#));
}

#[test]
fn no_format_shows_what_a_secret_holds() {
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"k": "hunter2"}});
    let head = "apiVersion: v1\nkind: Secret\n";
    for (text, code) in [
        (secret.to_string(), 1),
        (
            format!(
                "{head}stringData: {{k: hunter2}}\nmetadata:\n  name: login # hunter2\ndata: {{j: aHVudGVyMg==}}\n"
            ),
            1,
        ),
        ("{stringData: {k: hunter2}, metadata: {name: login}, apiVersion: v1, kind: Secret}".to_owned(), 1),
        (format!("{head}stringData:\n  k: *hunter2\n"), 2),
        (format!("{head}stringData:\n  k: \"hunter2\n"), 2),
        (format!("{head}stringData:\n  k: !hunter2!x y\n"), 2),
        (format!("{head}stringData:\n  k: !!int hunter2\n"), 2),
        (format!("{head}stringData:\n  k: hunter2: x\n"), 2),
    ] {
        let desk = Desk::new().with("user.yaml", user_of("login").to_string());
        for format in FORMATS {
            let run = desk.pipe(&format!("check --delete - --context user.yaml --format {format}"), &text);
            let output = run.stdout + &run.stderr;
            assert!(
                run.code == code && !output.contains("hunter2") && !output.contains("aHVudGVy"),
                "{output}"
            );
        }
    }
}

#[test]
fn an_edited_template_shows_the_path_of_the_change_and_not_the_value() {
    let template = |body: &str| {
        "apiVersion: infrastructure.cluster.x-k8s.io/v1beta2\nkind: DockerMachineTemplate\nmetadata: {name: a}\n"
            .to_owned()
            + &format!("spec:\n  template:\n    spec:{body}\n")
    };
    for body in ["\n      userData: hunter2", " {userData: hunter2}", " {userData: [hunter2]}"] {
        let desk = Desk::new().with("old.yaml", template(" {userData: a}")).with("new.yaml", template(body));
        for format in FORMATS {
            let run = desk.run(&format!("check new.yaml --base old.yaml --format {format}")).says("userData");
            assert!(!run.stdout.contains("hunter2"), "{}", run.stdout);
        }
    }
}

#[test]
fn a_snippet_shows_only_the_key_of_a_credential() {
    let run = Desk::new().pipe("check -", pool("a", "password=hunter2")).says("|         networks\n");
    assert!(!run.stdout.contains("hunter2"), "{}", run.stdout);
}

#[test]
fn a_snippet_follows_no_alias_into_a_secret() {
    let list = "items:
- {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {k: &k hunter2}}
- apiVersion: cluster.k8s.io/v1alpha1
  kind: Machine
  metadata: {name: a}
  spec: {providerSpec: {value: {cloudProvider: hetzner, cloudProviderSpec: {networks: *k}}}}
";
    let run = Desk::new().pipe("check -", list).says("denied[wrong-type]").says("<stdin>:6:");
    assert!(!run.stdout.contains("hunter2"));
}

#[test]
fn colour_follows_the_terminal_and_the_environment() {
    let desk = Desk::new().with("a.yaml", blank_pool());
    let is_coloured = |variables: &[(&str, &str)]| {
        Run::of(desk.command("check a.yaml").envs(variables.iter().copied())).stdout.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let desk = Desk::new().with("a.yaml", blank_pool());
    for (arguments, code) in [("check a.yaml", 1), ("completions bash", 0)] {
        let (_, writer) = std::io::pipe().unwrap();
        let run = Run::of(desk.command(arguments).stdout(writer));
        assert_eq!((run.code, run.stderr.as_str()), (code, ""));
    }
}
