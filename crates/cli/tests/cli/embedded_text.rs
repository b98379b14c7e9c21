//! Checks of the text that a machine reads as it boots.

use serde_json::{Value, json};

use crate::site::{Site, part};

const CONFIG: &str = "KubeadmControlPlane.spec.kubeadmConfigSpec";

#[track_caller]
fn expect(site: &Site, finding: Option<&str>) {
    let run = site.check();
    assert_eq!(run.findings(), Vec::from_iter(finding), "{}", site.text());
}

#[test]
fn go_s_braces_are_found_where_cloud_init_reads_jinja() {
    let with_file = |file: Value| Site::plain().set(CONFIG, json!({"files": [file]}));
    let fault = Some("warn not-jinja CREATE shop");
    for (text, finding) in [
        ("a\nname: {{ .Name }}", fault),
        ("{{- if .enabled }}", fault),
        ("docker inspect -f '{{json .}}' ${NAME}", fault),
        ("{{ $labels.node }}", fault),
        ("echo ${#items[@]}", fault),
        ("{% raw %}{% endraw %}{{ .Name }}", fault),
        ("{{ ds.meta_data.hostname }} {{ local_hostname | replace(' .', '') }}", None),
        ("{% raw %}{{ .Name }} ${#items[@]}{% endraw %}", None),
        (r#"{{ "{{ .Name }}" }} {{ '{{' }} .Name }}"#, None),
        ("{# {{ .Name }} #} {{ ${VARIABLE} }}", None),
        (r#"{"a": {"b": 1}}"#, None),
    ] {
        expect(&with_file(json!({"path": "/a", "content": text})), finding);
    }
    let faulty = with_file(json!({"path": "/a", "content": "{{ .Name }}"}));
    for (field, value) in
        [("files.0.contentFormat", "Template"), ("files.0.encoding", "base64"), ("format", "ignition")]
    {
        expect(&faulty.clone().set(&format!("{CONFIG}.{field}"), value), None);
    }
    for kind in ["NutanixMachineTemplate", "DockerMachineTemplate"] {
        let site = faulty.clone().with(part("infrastructure", kind, "workers", json!({})));
        assert!(site.check().stdout.contains("not-jinja"), "{kind}");
        let using =
            site.clone().set("KubeadmControlPlane.spec.machineTemplate.spec.infrastructureRef.kind", kind);
        for site in [using, site.set("KubeadmControlPlane.spec.machineTemplate", json!({}))] {
            assert!(!site.check().stdout.contains("not-jinja"), "{kind}");
        }
    }
    faulty.clone().set("KubeadmControlPlane.spec.replicas", 5).after(&faulty).finds(0, &[]);
    expect(&Site::plain().set(CONFIG, json!({"preKubeadmCommands": ["ctr info --format {{.ID}}"]})), fault);
}

fn kube_vip_file(kubeconfig: &str) -> Value {
    let pod = format!(
        "kind: Pod
metadata: {{name: kube-vip}}
spec:
  containers:
    - env: [{{name: cp_enable, value: 'true'}}, {{name: vip_arp, value: 'true'}}, {{name: address, value: '${{VIP}}'}}]
      volumeMounts: [{{mountPath: /etc/kubernetes/admin.conf}}]
  volumes: [{{hostPath: {{path: /etc/kubernetes/{kubeconfig}}}}}]"
    );
    json!({"path": "/etc/kubernetes/manifests/kube-vip.yaml", "content": pod})
}

fn with_kube_vip(kubeconfig: &str) -> Site {
    Site::plain().set(CONFIG, json!({"files": [kube_vip_file(kubeconfig)]}))
}

/// A Cluster whose ClusterClass has a kubeadm template with these files, and a patch that sets `patched`.
fn class_with(files: Value, patched: Value) -> Site {
    let (version, kind) = ("controlplane.cluster.x-k8s.io/v1beta2", "KubeadmControlPlaneTemplate");
    let operations = Vec::from_iter(patched.as_object().unwrap().iter().map(|(key, value)| {
        json!({"op": "add", "path": format!("/spec/template/spec/kubeadmConfigSpec/{key}"), "value": value})
    }));
    let selector = json!({"apiVersion": version, "kind": kind, "matchResources": {"controlPlane": true}});
    let patch = json!({"name": "boot", "definitions": [{"selector": selector, "jsonPatches": operations}]});
    let spec = json!({"template": {"spec": {"kubeadmConfigSpec": {"files": files}}}});
    Site::from_class()
        .set("Cluster.spec.topology.workers", json!({}))
        .set(
            "ClusterClass.spec.controlPlane.templateRef",
            json!({"apiVersion": version, "kind": kind, "name": "base"}),
        )
        .set("ClusterClass.spec.patches", json!([patch]))
        .with(part("controlplane", kind, "base", spec))
}

#[test]
fn kube_vip_is_checked_as_a_class_leaves_it_for_a_cluster() {
    let file = |kubeconfig| {
        let file = kube_vip_file(kubeconfig).to_string().replace("${VIP}", "10.0.0.2");
        json!([serde_json::from_str::<Value>(&file).unwrap()])
    };
    let fault = Some("warn kube-vip-kubeconfig CREATE shop");
    let in_template = class_with(file("admin.conf"), json!({"preKubeadmCommands": ["true"]}));
    expect(&in_template, fault);
    expect(&class_with(json!([]), json!({"files": file("admin.conf")})), fault);
    for command in ["sed -i s/admin.conf/super-admin.conf/ /etc/kubernetes/manifests/*", "${PREPARE}"] {
        expect(&class_with(file("admin.conf"), json!({"preKubeadmCommands": [command]})), None);
    }
    expect(&in_template.clone().set("Cluster.spec.topology.version", "v1.28.9"), None);
    in_template.clone().set("Cluster.spec.topology.version", "v1.33.3").after(&in_template).finds(0, &[]);

    let alone = class_with(json!([]), json!({"files": file("super-admin.conf")}));
    expect(&alone, None);
    let three = alone.clone().set("Cluster.spec.topology.controlPlane.replicas", 3);
    three.after(&alone).finds(0, &["warn kube-vip-kubeconfig UPDATE shop"]);
    three.clone().set("Cluster.spec.topology.controlPlane.replicas", 5).after(&three).finds(0, &[]);
}

#[test]
fn go_s_braces_that_a_class_passes_to_a_machine_are_told_once() {
    let with_command = |command: &str| class_with(json!([]), json!({"preKubeadmCommands": [command]}));
    expect(&with_command("echo {{ local_hostname }}"), None);
    expect(&with_command("echo {{ .zone }}"), Some("warn template-in-value CREATE standard"));
    expect(&with_command("ctr info --format {{.ID}}"), Some("warn not-jinja CREATE shop"));

    let operation = json!({
        "op": "add", "path": "/spec/template/spec/kubeadmConfigSpec/preKubeadmCommands",
        "valueFrom": {"template": "[{{ quote .zone }}]"},
    });
    let sound = with_command("").set("ClusterClass.spec.patches.0.definitions.0.jsonPatches.0", operation);
    let faulty = sound.clone().set("Cluster.spec.topology.variables.0.value", "ctr info --format {{.ID}}");
    expect(&sound, None);
    expect(&faulty, Some("warn not-jinja CREATE shop"));
    faulty.clone().set("Cluster.spec.topology.controlPlane.replicas", 3).after(&faulty).finds(0, &[]);

    let in_template = class_with(json!([{"path": "/a", "content": "{{ .zone }}"}]), json!({"users": []}));
    expect(&in_template, Some("warn not-jinja CREATE base"));
}

#[test]
fn kube_vip_needs_another_kubeconfig_on_the_first_machine_than_on_the_others() {
    let (admin, super_admin) = (with_kube_vip("admin.conf"), with_kube_vip("super-admin.conf"));
    let fault = Some("warn kube-vip-kubeconfig CREATE shop");
    for site in [&admin, &super_admin] {
        expect(site, fault);
        let switch = json!(["sed -i s/admin.conf/super-admin.conf/ /etc/kubernetes/manifests/*"]);
        expect(&site.clone().set(&format!("{CONFIG}.preKubeadmCommands"), switch), None);
    }
    let older = admin.clone().set("KubeadmControlPlane.spec.version", "v1.28.9").without("MachineDeployment");
    expect(&older, None);
    older.clone().set("KubeadmControlPlane.spec.version", "v1.29.0").after(&older).finds(0, &[]);
    admin.after(&super_admin).finds(0, &[]);
    let alone = super_admin.clone().set("KubeadmControlPlane.spec.replicas", 1);
    expect(&alone, None);
    super_admin.after(&alone).finds(0, &["warn kube-vip-kubeconfig UPDATE shop"]);
}

#[test]
fn a_talos_patch_that_cannot_apply_is_a_warning() {
    let talos =
        |spec| Site(vec![part("bootstrap", "TalosConfigTemplate", "a", json!({"template": {"spec": spec}}))]);
    let fault = Some("warn talos-patch-fails CREATE a");
    for (patch, finding) in [
        ("machine:\n  install:\n disk: /dev/sda", fault),
        ("machine:\ninstall: {disk: /dev/sda}", fault),
        ("machine: {proxy: {disabled: true}}", fault),
        ("- machine: {install: {}}", fault),
        ("@patch.yaml", fault),
        ("machine: {install: {disk: /dev/sda}}\n---\napiVersion: v1alpha1\nkind: HostnameConfig", None),
        ("- {op: remove, path: /cluster/proxy}", None),
        ("cluster:\n  ${SECTION}\n  proxy: {}", None),
        ("", None),
    ] {
        expect(&talos(json!({"strategicPatches": [patch]})), finding);
    }
    let operation = |op: &str, path: &str| json!({"op": op, "path": path, "value": []});
    for (version, patches, finding) in [
        ("v1.11", vec![operation("add", "/machine/files/-")], fault),
        ("v1.11", vec![operation("remove", "/machine/time")], fault),
        ("v1.11", vec![operation("append", "/machine/certSANs")], fault),
        ("v1.11", vec![operation("add", "machine.install")], fault),
        ("v1.12.1", vec![operation("add", "/machine/files")], fault),
        ("v1.11", vec![operation("replace", "/machine/files"), operation("add", "/machine/files/-")], None),
        (
            "v1.11",
            vec![operation("add", "/machine/network"), operation("add", "/machine/network/interfaces/0/vip")],
            None,
        ),
    ] {
        expect(&talos(json!({"talosVersion": version, "configPatches": patches})), finding);
    }
}
