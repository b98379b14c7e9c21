use serde_json::{Value, json};

use super::repository::*;

fn with_secrets() -> Repository {
    let from = json!({"postBuild": {"substitute": {"NAME": "shop"}, "substituteFrom": [{"kind": "Secret", "name": "keys"}]}});
    Repository::new()
        .with("mgmt/sync.yaml", kustomization("shop", "./shop", from))
        .with("mgmt/keys.yaml", secret("flux-system", "keys", json!({"KEY": "hunter2"})))
        .with("shop/cluster.yaml", cluster("${NAME}", "v1.33.2"))
        .with(
            "shop/settings.yaml",
            config_map("fleet", "settings", json!({"address": "db?key=${KEY}", "log": "::error::a"})),
        )
        .with(
            "shop/addon.yaml",
            helm_release("addon", "ingress", json!({"values": {"password": "swordfish"}})),
        )
}

#[test]
fn the_objects_are_printed_as_applied_and_read_back() {
    let repository = with_secrets();
    let run = repository
        .shell("bulkhead objects .")
        .says("# Holder: Kustomization flux-system/shop")
        .says("holders apply: HelmRelease fleet/addon");
    let objects: Vec<Value> = serde_saphyr::from_multiple(&run.stdout).unwrap();
    assert!(
        objects.contains(&shop()) && objects.iter().any(|it| it["data"]["log"] == "::error::a"),
        "{}",
        run.stdout
    );
    assert_eq!(repository.shell("bulkhead objects . --format json").json()["items"], json!(objects));
    assert_eq!(
        repository.shell("bulkhead objects . | bulkhead check - --format json").finds(0, &[]).json()["checked"],
        5
    );
}

#[test]
fn the_data_of_a_secret_is_masked_wherever_it_goes() {
    let secrets = ["hunter2", "aHVudGVyMg==", "swordfish"];
    let shown = |options| {
        let printed = with_secrets().shell(&format!("bulkhead objects . {options}")).stdout;
        secrets.map(|secret| printed.contains(secret))
    };
    assert_eq!(
        [shown(""), shown("--format json"), shown("--show-secrets")],
        [[false; 3], [false; 3], [true; 3]]
    );
}
