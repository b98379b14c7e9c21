//! Reading files and folders as they occur in real repositories.

use serde_json::json;

use crate::support::{BLANK, Desk, blank_pool, cluster, documents, object, pool};

#[test]
fn however_a_file_is_saved_the_finding_and_its_line_are_the_same() {
    let text = blank_pool();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        text.clone().into_bytes(),
        text.trim_end().into(),
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [text.as_bytes(), b"# caf\xe9\n"].concat(),
        format!("{text}...\n--- # nothing\n---\n# still nothing\n").into_bytes(),
    ] {
        let run = Desk::new().pipe("check - --format json", bytes).finds(1, &[BLANK]);
        assert_eq!((&run.json()["findings"][0]["line"], &run.json()["checked"]), (&json!(12), &json!(1)));
    }
}

#[test]
fn lists_and_json_are_unpacked() {
    let spec = json!({"providerSpec": {"value": {"cloudProvider": "hetzner", "cloudProviderSpec": {"networks": [""]}}}});
    let machine = object("cluster.k8s.io/v1alpha1", "Machine", "a", spec.clone());
    let other = object("example.com/v1", "Sample", "b", json!({}));
    let list = json!({"apiVersion": "v1", "kind": "List", "items": [other, machine]});
    let untyped = json!([{"metadata": {"name": "a"}, "spec": spec}]);
    for text in [
        format!("{list:#}"),
        format!("{list:#}").replace("  ", "\t"),
        format!("{list}").replace("\"b\"", r#""\ud83d\ude00\/""#),
        format!("{other}{machine}\n"),
        format!("[{other}, {machine}]"),
        format!(
            "%YAML 1.1\n---\n{other}\n---\napiVersion: cluster.k8s.io/v1alpha1\nkind: MachineList\nitems: {untyped}"
        ),
    ] {
        let run =
            Desk::new().pipe("check - --format json --policy hetzner-network", &text).finds(1, &[BLANK]);
        assert_eq!(run.json()["checked"], 2, "{text}");
    }
}

#[test]
fn a_folder_is_read_without_what_git_ignores_and_what_is_no_manifest() {
    let desk = Desk::new()
        .with("tree/.hidden/pool.YML", blank_pool())
        .with("tree/.gitignore", "out/\n")
        .with("tree/out/pool.yaml", blank_pool())
        .with("tree/README.md", blank_pool())
        .with("tree/chart/Chart.yaml", "apiVersion: v2\nname: chart\n")
        .with("tree/chart/values.yaml", "kind: small\n")
        .with("tree/chart/templates/pool.yaml", pool("'{{ .Values.name }}'", "['']"))
        .with("tree/loose-template.yaml", pool("{{ name }}", "[]"))
        .with("tree/kustomization.yaml", "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n")
        .with("tree/tsconfig.json", "{ // comment\n]");
    let report = desk.check("tree tree/.hidden/pool.YML").finds(1, &[BLANK]).json();
    assert_eq!((&report["checked"], &report["skipped"]), (&json!(1), &json!(3)));
    desk.check("tree/out/pool.yaml").finds(1, &[BLANK]);
    desk.check("tree/chart/templates/pool.yaml").cannot_check("helm template");
    desk.check("tree/loose-template.yaml").cannot_check("loose-template.yaml:4: `{{` starts a template");
}

#[test]
fn a_broken_manifest_is_named_and_the_others_are_still_checked() {
    let broken = "apiVersion: v1\nkind: ConfigMap\n  metadata: {}\n---\n";
    let desk = Desk::new().with("tree/a.yaml", format!("{broken}{}", blank_pool()));
    let report = desk.check("tree").finds(2, &[BLANK]).cannot_check("tree/a.yaml:3: not valid YAML").json();
    assert_eq!((&report["errors"][0]["line"], &report["findings"][0]["line"]), (&json!(3), &json!(16)));
}

#[test]
fn an_object_that_lacks_a_part_is_an_error_and_not_a_pass() {
    for (from, to, cause) in [
        ("apiVersion", "apiversion", "this Machine has no apiVersion"),
        ("kind", "Kind", "this object has no kind"),
        ("name: a", "Name: a", "this Machine has no metadata.name"),
        ("name: a", "name: 12", "metadata.name is not text"),
        ("hel1", "he\0l1", "not text in UTF-8"),
    ] {
        Desk::new().pipe("check -", blank_pool().replace(from, to)).cannot_check(cause);
    }
}

#[test]
fn of_two_copies_both_are_judged_and_the_later_is_the_context() {
    let desk = Desk::new();
    desk.pipe("check - --format json", format!("{0}---\n{0}", blank_pool())).finds(1, &[BLANK, BLANK]);
    let secret = |network| {
        format!(
            "---\n{{apiVersion: v1, kind: Secret, metadata: {{name: s}}, stringData: {{k: '{network}'}}}}\n"
        )
    };
    let pool = pool("a", "[{secretKeyRef: {namespace: default, name: s, key: k}}]");
    desk.pipe("check - --format json", pool.clone() + &secret("") + &secret("net")).finds(0, &[]);
    desk.pipe("check - --format json", pool + &secret("net") + &secret(""))
        .finds(1, &["deny broken-network-reference CREATE a"]);
}

#[test]
fn of_differing_classes_a_cluster_gets_that_of_its_file_or_folder_or_none() {
    let class = |worker: &str| {
        let spec = json!({"workers": {"machineDeployments": [{"class": worker}]}});
        documents(&[&object("cluster.x-k8s.io/v1beta1", "ClusterClass", "c", spec)])
    };
    let workers = json!({"machineDeployments": [{"name": "web", "class": "general"}]});
    let user = documents(&[&cluster("edge", json!({"topology": {"class": "c", "workers": workers}}))]);
    let missing = ["warn target-missing CREATE edge"];
    for (own, other, findings) in [("general", "graphics", &[][..]), ("graphics", "general", &missing[..])] {
        let desk = |others_file| Desk::new().with(others_file, class(other));
        desk("z.yaml").with("a.yaml", class(own) + &user).check(".").finds(0, findings);
        desk("z/c.yaml").with("a/c.yaml", class(own)).with("a/e.yaml", &user).check(".").finds(0, findings);
        desk("z.yaml").with("c.yaml", class(own)).with("e.yaml", &user).check(".").finds(0, &[]);
    }
}
