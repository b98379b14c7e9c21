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
    let nutanix = faulty.clone().with(part("infrastructure", "NutanixMachineTemplate", "workers", json!({})));
    assert!(!nutanix.check().stdout.contains("not-jinja"));
    faulty.clone().set("KubeadmControlPlane.spec.replicas", 5).after(&faulty).finds(0, &[]);
    expect(&Site::plain().set(CONFIG, json!({"preKubeadmCommands": ["ctr info --format {{.ID}}"]})), fault);
}

fn with_kube_vip(kubeconfig: &str) -> Site {
    let pod = format!(
        "kind: Pod
metadata: {{name: kube-vip}}
spec:
  containers:
    - env: [{{name: cp_enable, value: 'true'}}, {{name: vip_arp, value: 'true'}}, {{name: address, value: '${{VIP}}'}}]
      volumeMounts: [{{mountPath: /etc/kubernetes/admin.conf}}]
  volumes: [{{hostPath: {{path: /etc/kubernetes/{kubeconfig}}}}}]"
    );
    Site::plain()
        .set(CONFIG, json!({"files": [{"path": "/etc/kubernetes/manifests/kube-vip.yaml", "content": pod}]}))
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
