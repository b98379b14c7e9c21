//! Repositories as they are: with history, templates, variables and kustomizations.

use serde_json::{Value, json};

use crate::site::Site;
use crate::support::{BLANK, Desk, blank_pool, documents, pool, secret, user_of};

const NEEDED: &str = "deny credentials-needed DELETE login";
const KUSTOMIZATION: &str = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n";

fn committed(desk: Desk) -> Desk {
    assert_eq!(desk.shell("git init -q . && git add -f . && git commit -qm one").code, 0);
    desk
}

fn with_a_user() -> Desk {
    Desk::new()
        .with("edge/user.yaml", user_of("login").to_string())
        .with("edge/secret.yaml", secret().to_string())
}

#[test]
fn the_base_comes_from_git_and_leaves_the_repository_as_it_was() {
    let desk = committed(with_a_user().with("other/pool.yaml", blank_pool()).with(".gitignore", "secret*"));
    assert_eq!(
        desk.shell("bulkhead check . --base-ref HEAD --format json").finds(0, &[]).json()["checked"],
        0
    );
    let run = desk.shell("rm edge/secret.yaml && cd edge && bulkhead check . --base-ref HEAD --format json");
    assert_eq!(run.finds(1, &[NEEDED]).json()["findings"][0]["file"], "secret.yaml");
    assert_eq!(desk.shell("git status --short").stdout, " D edge/secret.yaml\n");

    let run = desk.shell("rm -r edge && bulkhead check edge other --base-ref HEAD --format json");
    assert_eq!(run.json()["plan"]["deletes"], 2);
    desk.shell("bulkhead check egde --base-ref HEAD").cannot_check("egde: No such file");
    desk.shell("bulkhead check other --base-ref=--help").cannot_check("Git has no revision");
    with_a_user().shell("bulkhead check edge --base-ref HEAD").cannot_check("not a git repository");
}

#[test]
fn what_is_left_out_of_the_new_state_has_not_been_deleted() {
    let desk = committed(with_a_user());
    for option in ["--exclude 'secret*'", "--exclude edge/secret.yaml", "--context edge/secret.yaml"] {
        desk.shell(&format!("bulkhead check edge --base-ref HEAD --format json {option}")).finds(0, &[]);
    }
    let removed =
        "mkdir old && mv edge/secret.yaml old && cp edge/user.yaml old && bulkhead check edge --format json";
    desk.shell(&format!("{removed} --base old")).finds(1, &[NEEDED]);
    desk.check("edge --base old --exclude edge/secret.yaml").finds(0, &[]);
}

#[test]
fn a_base_that_is_broken_is_a_note_and_one_that_is_absent_an_error() {
    let desk =
        Desk::new().with("old/a.yaml", "apiVersion: v1\nkind: [").with("new/a.yaml", pool("a", "[net]"));
    desk.check("new --base old").finds(0, &[]).says("in the base, old/a.yaml:");
    desk.check("new --base odl").cannot_check("odl: No such file");
}

#[test]
fn an_empty_render_deletes_everything_only_if_that_is_allowed() {
    let desk = Desk::new().with("old.yaml", Site::from_class().text());
    desk.pipe("check - --base old.yaml", "# nothing\n").cannot_check("--allow-empty");
    assert_eq!(
        desk.pipe("check - --base old.yaml --allow-empty", "").says("Cluster fleet/shop: destroyed").code,
        0
    );
}

#[test]
fn templates_are_skipped_by_document_and_named_by_their_first_action() {
    let head = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n";
    for (body, line) in [
        ("  name: {{ name }}\n", 17),
        ("  name: a\n  namespace: '{{ .Values.namespace }}'\n", 18),
        ("  name: a\n{% if debug %}\ndata: {a: '{{ b }}'}\n{% endif %}\n", 18),
        ("  name: a\n  {{- include \"labels\" . | nindent 2 }}\n", 18),
        ("  name: a\n${EXTRA}\ndata: {}\n", 18),
    ] {
        let desk = Desk::new().with("tree/a.yaml", format!("{}---\n{head}{body}", blank_pool()));
        let report =
            desk.check("tree").finds(1, &[BLANK]).says(&format!("skipped tree/a.yaml:{line}:")).json();
        assert_eq!((&report["skipped"], &report["skippedFiles"][0]["line"]), (&json!(1), &json!(line)));
    }
}

#[test]
fn a_file_for_ytt_is_a_template() {
    let desk = Desk::new().with("a.yaml", pool("a", "[net]"));
    let overlay = format!(
        "# Adds a network.\n#@overlay/match by=overlay.all\n---\n{}",
        pool("#@ data.values.name", "[]")
    );
    desk.with("b.yaml", overlay).check(".").finds(0, &[]).says("skipped b.yaml:2: this is a template");
}

#[test]
fn only_a_comment_that_ytt_would_run_makes_a_file_a_template() {
    let check = |comment| Desk::new().with("a.yaml", format!("{comment}\n{}", blank_pool())).check(".");
    for comment in [
        "#@platform-team",
        "#@example/platform owns this",
        "#@data/platform",
        "#@ platform-team",
        "#@ if you change this, ask (anyone)",
        "#@@@@",
    ] {
        check(comment).finds(1, &[BLANK]);
    }
    for code in [r#"#@ load("@ytt:data", "data")"#, "#@data/values", "#@ size = 3", "#@ for pool in pools:"] {
        check(code).says("this is a template");
    }
}

#[test]
fn no_key_of_a_manifest_hides_it() {
    let marked = format!("bulkheadImplied: true\n{}", blank_pool());
    assert_eq!(Desk::new().with("a.yaml", marked).check(".").finds(1, &[BLANK]).json()["checked"], 1);
}

#[test]
#[cfg(unix)]
fn kustomize_gets_no_hook_s_repository_and_its_error_is_not_printed() {
    let script = "#!/bin/sh\necho \"$GIT_DIR$GIT_INDEX_FILE\" > seen\necho error: hunter2 >&2\nexit 1\n";
    let desk = Desk::new()
        .with("bin/kustomize", script)
        .with("my root/kustomization.yaml", "resources: [../base, 'https://me:hunter2@example.com/a']")
        .with("base/kustomization.yaml", "resources: [absent.yaml]");
    for format in ["text", "json", "sarif", "junit", "github", "markdown"] {
        let run = desk.shell(&format!(
            "chmod +x bin/*; GIT_DIR=x GIT_INDEX_FILE=y PATH=$PWD/bin:$PATH bulkhead check . --kustomize --format {format}"
        ));
        let run =
            run.cannot_check(r#"base/kustomization.yaml names "absent.yaml""#).says("None './my root'`");
        assert!(!(run.stdout + &run.stderr).contains("hunter2"));
    }
    assert_eq!(std::fs::read_to_string(desk.path("seen")).unwrap(), "\n");
}

#[test]
fn a_broken_document_does_not_pass_for_a_template() {
    for text in [
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  a: |\n    {{ if .A }}\n b: c\n",
        "apiVersion: cluster.x-k8s.io/v1beta2\nkind: ClusterClass\nmetadata: {name: a}\nspec:\n  enabledIf: {{ .a }}\n",
        "apiVersion: operatingsystemmanager.k8c.io/v1alpha1\nkind: OperatingSystemProfile\ndata: |\n  a\n{{ end }}\n",
    ] {
        Desk::new().with("tree/a.yaml", text).check("tree").cannot_check("tree/a.yaml:");
    }
}

#[test]
fn an_object_that_moves_into_a_template_has_not_been_deleted() {
    let template =
        "apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\nstringData:\n  password: {{ vault }}\n";
    let desk = with_a_user().with("new/user.yaml", user_of("login").to_string());
    desk.check("new --base edge").finds(1, &[NEEDED]);
    desk.with("new/vault.yaml", template)
        .check("new --base edge")
        .finds(0, &[])
        .says("because new/vault.yaml is a template");

    let user = "apiVersion: infrastructure.cluster.x-k8s.io/v1beta1\nkind: NutanixCluster\nmetadata:\n  name: edge\nspec: {{ spec }}\n";
    with_a_user().with("new/site.yaml", user).check("new --base edge").finds(0, &[]);
}

#[test]
fn what_moves_out_of_sight_has_not_been_deleted() {
    for (step, options) in [
        ("mkdir edge/shared && mv edge/secret.yaml edge/shared", "--context edge/shared"),
        ("mkdir edge/shared && mv edge/secret.yaml edge/shared", "--exclude shared"),
        ("mv edge/secret.yaml edge/secret.yaml.j2", ""),
        ("git update-index --skip-worktree edge/secret.yaml && rm edge/secret.yaml", ""),
        ("sed -i.old 's/login/log${IN}/' edge/secret.yaml", ""),
        ("echo '  namespace: ${NS}' >> edge/secret.yaml", ""),
        (
            "rm edge/secret.yaml && echo '{resources: [user.yaml], secretGenerator: [{name: login}]}' > edge/kustomization.yaml",
            "",
        ),
        (
            "echo '  namespace: other' >> edge/secret.yaml && echo '{namespace: default, resources: [secret.yaml, user.yaml]}' > edge/kustomization.yaml",
            "",
        ),
    ] {
        let desk = committed(
            with_a_user()
                .with("edge/secret.yaml", "apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\n"),
        );
        let run =
            desk.shell(&format!("{step} && bulkhead check edge --base-ref HEAD --format json {options}"));
        assert_eq!((run.findings(), run.code), (Vec::new(), 0), "{step}");
    }
}

#[test]
fn a_reference_to_what_may_be_unread_is_not_broken() {
    let repointed =
        Site::plain().set("MachineDeployment.spec.template.spec.bootstrap.configRef.name", "workers2");
    let head = "apiVersion: bootstrap.cluster.x-k8s.io/v1beta2\nkind: KubeadmConfigTemplate\nmetadata:\n  namespace: fleet\n";
    for rest in ["  name: workers2\nspec: {{ spec }}", "  name: workers${REVISION}"] {
        let desk = repointed.desk_after(&Site::plain()).with("new/more.yaml", format!("{head}{rest}"));
        desk.check("new --base old").finds(0, &[]);
    }
}

#[test]
fn a_cluster_that_may_be_going_is_never_passed_in_silence() {
    let (site, addon) =
        (Site::from_class().text(), "---\napiVersion: v1\nkind: ConfigMap\ndata: {{ data }}\n");
    let change = |old: &str| Desk::new().with("old/a.yaml", old).with("new/b.yaml", secret().to_string());
    change(&format!("{site}{addon}"))
        .with("new/a.yaml", addon)
        .check("new --base old")
        .says("cluster-destroyed");
    change("apiVersion: cluster.x-k8s.io/v1beta2\nkind: Cluster\nspec: {{ spec }}")
        .check("new --base old")
        .finds(0, &["warn cluster-may-be-destroyed DELETE a"]);
    change(&site).check("new --base old --no-prune").says("among them Cluster fleet/shop");
    change(&site)
        .with("old/c.yaml", &site)
        .with("new/c.yaml", &site)
        .check("new --base old")
        .says("a copy of Cluster fleet/shop");
}

#[test]
fn skipped_files_are_named_a_few_or_all() {
    let desk =
        (0..8).fold(Desk::new(), |desk, number| desk.with(&format!("values-{number}.yaml"), "size: m"));
    let desk = desk.with("z.yaml", pool("{{ name }}", "[]")).with("pool.yaml", pool("a", "[net]"));
    let few = desk.check(".").says("skipped z.yaml:4").says("skipped 4 more");
    assert_eq!((few.stderr.lines().count(), few.json()["skippedFiles"].as_array().unwrap().len()), (6, 9));
    assert_eq!(desk.check(". --verbose").stderr.lines().count(), 9);
}

#[test]
fn providers_whose_credentials_are_unknown_are_named() {
    assert_eq!(Site::plain().check().other_notes(), "");
    let renamed = Site::plain().text().replace("OpenStack", "Orchard");
    Desk::new()
        .pipe("check -", renamed)
        .says("bulkhead does not know which credentials are used by OrchardCluster");
}

#[test]
fn an_unknown_value_is_never_denied_but_its_neighbours_are() {
    let check = |networks| Desk::new().pipe("check - --format json", pool("a", networks));
    check("${NETWORKS}").finds(0, &[]).says("depend on variables");
    check("ENC[AES256_GCM,data:AAAA,type:str]").finds(0, &[]);
    check("['${NETWORK}', '']").finds(1, &[BLANK]);
    Desk::new().pipe("check - --format json", blank_pool().replace("hel1", "${PLACE}")).finds(1, &[BLANK]);

    let profile = |data: &str| {
        let files = json!([{"path": "/a", "content": {"inline": {"data": data}}}]);
        let spec = json!({"osName": "ubuntu", "provisioningConfig": {"files": files}});
        crate::support::object("operatingsystemmanager.k8c.io/v1alpha1", "OperatingSystemProfile", "p", spec)
    };
    let run = Desk::new().pipe("check - --format json", profile("cd ${HOME} {{ .Nothing }}").to_string());
    assert_eq!(run.code, 1, "{}", run.stdout);
}

#[test]
fn a_deletion_that_rests_on_a_variable_is_a_warning() {
    let text = |objects: &[&Value]| documents(objects).replace("edge", "${NAME}");
    let desk = Desk::new()
        .with("old.yaml", text(&[&secret(), &user_of("login")]))
        .with("new.yaml", text(&[&user_of("login")]));
    desk.check("new.yaml --base old.yaml").finds(0, &["warn credentials-needed DELETE login"]);
}

#[test]
fn a_field_that_an_unbuilt_patch_may_set_is_unknown() {
    let networks = "/spec/providerSpec/value/cloudProviderSpec/networks";
    let check = |patches: Value| {
        let desk = Desk::new().with("base/pool.yaml", blank_pool()).with("prod/net.yaml", pool("a", "[net]"));
        desk.with(
            "prod/kustomization.yaml",
            format!("{KUSTOMIZATION}resources: [../base/pool.yaml]\npatches: {patches}"),
        )
        .check("base prod")
    };
    let inline = |name, path| json!([{"target": {"kind": "Machine", "name": name}, "patch": format!("- {{op: add, path: {path}}}")}]);
    check(json!([{"path": "net.yaml"}]))
        .finds(0, &[])
        .says("skipped prod/net.yaml: it is a kustomization's patch");
    check(inline(".*", format!("{networks}/0"))).finds(0, &[]);
    let elsewhere = format!("{KUSTOMIZATION}patches: {}", inline("a", networks.to_owned()));
    Desk::new()
        .with("pool.yaml", blank_pool())
        .with("app/kustomization.yaml", elsewhere)
        .check(".")
        .finds(1, &[BLANK]);
    check(inline("b", networks.to_owned())).finds(1, &[BLANK]);
    check(inline("a", "/metadata/labels".to_owned())).finds(1, &[BLANK]);
}

#[test]
fn kustomize_must_be_on_the_path() {
    let desk = Desk::new().with("kustomization.yaml", KUSTOMIZATION);
    crate::support::Run::of(desk.command("check . --kustomize").env("PATH", desk.path("")))
        .cannot_check("kustomize or kubectl");
}

#[test]
#[ignore = "needs kustomize or kubectl: make e2e"]
fn with_renderers_roots_that_share_a_name_are_judged_apart() {
    let overlay = |resources: &str| format!("{KUSTOMIZATION}resources: [../base, {resources}]\n");
    let desk = Desk::with_renderers()
        .with("base/user.yaml", user_of("login").to_string())
        .with("base/kustomization.yaml", format!("{KUSTOMIZATION}resources: [user.yaml]\n"))
        .with("loose.yaml", blank_pool());
    let desk = committed(["dev", "prod"].into_iter().fold(desk, |desk, root| {
        let desk = desk.with(&format!("{root}/secret.yaml"), secret().to_string());
        desk.with(&format!("{root}/kustomization.yaml"), overlay("secret.yaml"))
    }));
    let check =
        |desk: &Desk, options| desk.shell(&format!("bulkhead check . --kustomize --format json {options}"));
    assert_eq!(check(&desk, "").finds(1, &[BLANK]).json()["checked"], 5);

    desk.shell("mv prod live");
    assert_eq!(check(&desk, "--base-ref HEAD").finds(0, &[]).json()["plan"]["deletes"], 0);
    desk.shell("mv live prod");

    let desk = desk.with("dev/kustomization.yaml", overlay(""));
    let report = check(&desk, "--base-ref HEAD")
        .finds(1, &[NEEDED])
        .says("dev/secret.yaml: no kustomization names it")
        .json();
    assert_eq!(
        (&report["findings"][0]["file"], &report["findings"][0]["line"]),
        (&json!("dev/secret.yaml"), &json!(1))
    );

    let desk = desk.with("dev/kustomization.yaml", overlay("absent.yaml"));
    check(&desk, "--base-ref HEAD").finds(2, &[]).says("absent.yaml");
}

#[test]
#[ignore = "needs kustomize or kubectl: make e2e"]
fn with_renderers_roots_may_move_and_need_each_other() {
    let root = |desk: Desk, (folder, object): (&str, String)| {
        let desk = desk
            .with(&format!("{folder}/kustomization.yaml"), format!("{KUSTOMIZATION}resources: [all.yaml]"));
        desk.with(&format!("{folder}/all.yaml"), object)
    };
    let roots = [
        ("eu/prod", secret().to_string()),
        ("us/prod", user_of("login").to_string()),
        ("old/a", blank_pool()),
    ];
    let desk = committed(roots.into_iter().fold(Desk::with_renderers(), root));
    let check = |step: &str, paths| {
        desk.shell(&format!("{step} && bulkhead check {paths} --kustomize --base-ref HEAD --format json"))
    };
    assert_eq!(check("mv old/a old/b", "old").finds(0, &[]).json()["checked"], 0);
    check("sed -i.old s/login/other/ eu/prod/all.yaml", "eu/prod us/prod").finds(1, &[NEEDED]);
    check("echo 'resources: [.]' > old/b/kustomization.yaml", "old").finds(2, &[]);
}
