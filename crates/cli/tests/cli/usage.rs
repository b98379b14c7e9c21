//! Options, settings and the other commands.

use std::fs;

use crate::support::{BLANK, Desk, blank_pool, checkout};

fn with_settings(values: &str) -> crate::support::Run {
    Desk::new()
        .with("a.yaml", blank_pool())
        .with("values.yaml", values)
        .check("a.yaml --settings values.yaml")
}

#[test]
fn settings_change_severities_and_switch_policies_off() {
    let severity = |level| {
        format!("policies: {{hetzner-network: {{settings: {{severity: {{blank-network: {level}}}}}}}}}")
    };
    with_settings(&severity("warn")).finds(0, &["warn blank-network CREATE a"]);
    with_settings(&severity("off")).finds(0, &[]);
    with_settings("policies: {hetzner-network: {enabled: false}}").finds(0, &[]);
}

#[test]
fn the_charts_values_are_settings() {
    with_settings(&fs::read_to_string(checkout("artifacts/chart/values.yaml")).unwrap()).finds(1, &[BLANK]);
    with_settings("registry: example.com/x").finds(1, &[BLANK]);
    with_settings("policies: {hetzner-network: {mode: monitor, namespaceSelector: {}}}").finds(1, &[BLANK]);
}

#[test]
fn mistakes_in_settings_are_named() {
    for (values, cause) in [
        ("polices: {}", r#"values.yaml:1: unknown key "polices" (did you mean "policies"?)"#),
        (
            "policies:\n  hetzner-netwrk: {}",
            r#":2: unknown policy "hetzner-netwrk" (did you mean "hetzner-network"?)"#,
        ),
        ("policies: {hetzner-network: {enable: no}}", r#"(did you mean "enabled"?)"#),
        ("policies: {hetzner-network: {enabled: 'no'}}", "enabled must be true or false"),
        (
            "policies: {hetzner-network: {settings: {requireNetwrk: no}}}",
            r#"(did you mean "requireNetwork"?)"#,
        ),
        ("policies: {hetzner-network: {requireNetwork: no}}", "requireNetwork belongs under `settings`"),
        ("hetzner-network: {}", "belongs under `policies`"),
        ("policies: [hetzner-network]", "`policies` must be a map"),
    ] {
        with_settings(values).cannot_check(cause);
    }
}

#[test]
fn options_select_policies_and_the_namespace() {
    let desk = Desk::new().with("a.yaml", blank_pool());
    desk.check("a.yaml --policy credentials-in-use").finds(0, &[]);
    desk.check("a.yaml --policy hetzner").cannot_check("unknown policy");
    let namespace = |options| desk.check(options).json()["findings"][0]["object"]["namespace"].clone();
    assert_eq!([namespace("a.yaml"), namespace("a.yaml -n team")], ["default", "team"]);
}

#[test]
fn what_cannot_be_checked_does_not_pass() {
    let desk = Desk::new().with("empty/notes.txt", "").with("a.yaml", blank_pool());
    desk.run("check").cannot_check("<PATH>");
    desk.run("check absent.yaml").cannot_check("absent.yaml: No such file");
    desk.run("check empty").cannot_check("found no Kubernetes objects");
    desk.pipe("check -", "").cannot_check("found no Kubernetes objects");
    desk.run("check - --base -").cannot_check("only once");
    let cause = if cfg!(feature = "modules") { "cannot read empty/" } else { "--features modules" };
    desk.run("check a.yaml --modules empty").cannot_check(cause);
}

/// The same values file must work for the chart and for `--settings`.
#[test]
fn the_chart_takes_the_settings_of_every_policy_that_the_command_line_has() {
    let schema = fs::read_to_string(checkout("artifacts/chart/values.schema.json")).unwrap();
    let schema: serde_json::Value = serde_json::from_str(&schema).unwrap();
    let mut in_chart: Vec<_> =
        schema["properties"]["policies"]["properties"].as_object().unwrap().keys().collect();
    let list = Desk::new().run("list").stdout;
    let mut listed: Vec<_> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    in_chart.sort();
    listed.sort();
    assert_eq!(in_chart, listed);
    Desk::new()
        .run("explain cluster-destroyed")
        .says("policies.fleet-changes.settings.severity.cluster-destroyed");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Desk::new().run(&format!("completions {shell}")).says("kube-context");
    }
}

#[test]
fn the_readme_opens_with_what_the_command_really_says() {
    let readme = fs::read_to_string(checkout("README.md")).unwrap();
    let comment = Vec::from_iter(readme.lines().filter_map(|line| line.strip_prefix('>')).map(str::trim));
    let said = Desk::new().shell(&format!(
        "cp -R '{}' fleet && cd fleet && git init -q -b main && git add . && git commit -qm start && \
         git rm -q flux/shop.yaml && bulkhead check . --base-ref main --format markdown",
        checkout("docs/sample-fleet").display()
    ));
    assert!(comment.len() > 2);
    said.says(&comment.join("\n"));
}
