//! The incidents in which a patch stops the topology controller.

use e2e::api::items;
use e2e::{Run, built, eventually};
use serde_json::{Value, json};

use crate::site::Site;
use crate::trial::Trial;

const FIRST_OPERATION: &str = "/spec/patches/0/definitions/0/jsonPatches/0";

pub fn patch_with_wrong_type(trial: &Trial) {
    let value = "[{{ upper .builtin.machineDeployment }}]";
    let mistake =
        json!({"op": "replace", "path": format!("{FIRST_OPERATION}/valueFrom/template"), "value": value});
    stops_the_cluster(trial, "clusterclass standard", &mistake, "failed to render template");
}

pub fn patch_with_missing_parent(trial: &Trial) {
    let value = "/spec/template/spec/ntp/servers";
    let mistake = json!({"op": "replace", "path": format!("{FIRST_OPERATION}/path"), "value": value});
    stops_the_cluster(trial, "clusterclass standard", &mistake, "doc is missing path");
}

pub fn patch_loses_its_guard(trial: &Trial) {
    let mistake = json!({"op": "remove", "path": "/spec/patches/1/enabledIf"});
    stops_the_cluster(trial, "clusterclass standard", &mistake, r#"variable "greeting" does not exist"#);
}

pub fn variable_left_out(trial: &Trial) {
    let mistake = with_variables(json!([{"name": "isGreeted", "value": true}]));
    stops_the_cluster(trial, "cluster site", &mistake, r#"variable "greeting" does not exist"#);
}

fn with_variables(variables: Value) -> Value {
    json!({"op": "add", "path": "/spec/topology/variables", "value": variables})
}

/// Spaces in the JSON are escaped, since the arguments are split at spaces.
fn patch(object: &str, operation: &Value) -> String {
    format!("patch {object} --type=json -p {}", json!([operation]).to_string().replace(' ', "\\u0020"))
}

fn stops_the_cluster(trial: &Trial, object: &str, mistake: &Value, error: &str) {
    let mut site = trial.running_site(json!({"fromClass": true, "pools": {"workers": 0}}));
    if trial.gets_through(&site, &patch(object, mistake), "") {
        site.wait_for_condition("clusters", error);
        site.scale_workers(1);
        site.wait_for_condition("clusters", error);
        assert_eq!(site.list("machinedeployments")[0]["spec"]["replicas"], 0);
    } else {
        let sound = json!([{"name": "isGreeted", "value": true}, {"name": "greeting", "value": "hello"}]);
        site.kubectl(&patch("cluster site", &with_variables(sound))).succeeds();
        is_rendered_as_by_the_controller(&site);
    }
}

fn is_rendered_as_by_the_controller(site: &Site) {
    let expected = json!(["echo SITE", "hello"]);
    let has_commands =
        |template: &Value| template["spec"]["template"]["spec"]["preKubeadmCommands"] == expected;
    eventually("the pool's template is patched", || {
        site.list("kubeadmconfigtemplates.bootstrap")
            .iter()
            .any(has_commands)
            .then_some(())
            .ok_or("it is not")
    });
    let mut render = site.stack.command(built("bulkhead"), "render --cluster --format json --name");
    let rendered = render.arg(format!("{}/site", site.namespace)).run().succeeds().json();
    assert!(
        items(&rendered["clusters"][0]["templates"]).iter().any(|it| has_commands(&it["object"])),
        "{rendered}"
    );
}
