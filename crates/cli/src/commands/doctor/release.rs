//! The Helm release that a policy belongs to, so that a remedy can be a command that works as it stands.

use kube::api::ObjectMeta;

#[derive(Clone, Default)]
pub struct Release {
    /// This is `None` if neither Helm nor Flux installed the release.
    advice: Option<String>,
}

impl Release {
    /// Identifies the release from the metadata of one of its objects, and the reference of one of its modules.
    pub fn of(metadata: &ObjectMeta, module: &str) -> Self {
        let annotation = |key: &str| metadata.annotations.as_ref()?.get(key).map(String::as_str);
        let label = |key: &str| metadata.labels.as_ref()?.get(key).map(String::as_str);
        let by_flux = || {
            let [name, namespace] =
                ["name", "namespace"].map(|key| label(&format!("helm.toolkit.fluxcd.io/{key}")));
            let arguments = shlex::try_join([name?, "--namespace", namespace?]);
            Some(format!("run `flux reconcile helmrelease {} --force`", arguments.ok()?))
        };
        let by_helm = || {
            let (name, namespace) =
                (annotation("meta.helm.sh/release-name")?, annotation("meta.helm.sh/release-namespace")?);
            let chart = format!("oci://{}/bulkhead", module.strip_prefix("registry://")?.rsplit_once('/')?.0);
            let version = label("app.kubernetes.io/version").unwrap_or_default();
            let arguments = shlex::try_join([name, &chart, "--version", version, "--namespace", namespace]);
            // Without the last flag, Helm 4 refuses to undo a change that was made by hand.
            Some(format!(
                "run `helm upgrade {} --reuse-values --force-conflicts` (with Helm 3, leave out the last flag)",
                arguments.ok()?
            ))
        };
        Self { advice: by_flux().or_else(by_helm) }
    }

    /// How to put the release's objects back as the chart has them, as the end of a sentence.
    pub fn restore(&self) -> &str {
        self.advice
            .as_deref()
            .unwrap_or("apply the release's manifests again, or sync it with your GitOps tool")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_advice_is_for_the_tool_that_installed_the_release() {
        let mut metadata = json!({"labels": {"app.kubernetes.io/version": "1.2.3"}});
        let advice = |metadata: &Value| {
            Release::of(
                &serde_json::from_value(metadata.clone()).unwrap(),
                "registry://r.example/a/policy:v1",
            )
            .restore()
            .to_owned()
        };
        assert!(advice(&metadata).contains("GitOps tool"));
        metadata["annotations"] =
            json!({"meta.helm.sh/release-name": "a;b", "meta.helm.sh/release-namespace": "c"});
        let upgrade = "helm upgrade 'a;b' oci://r.example/a/bulkhead --version 1.2.3 --namespace c";
        assert!(advice(&metadata).contains(upgrade), "{}", advice(&metadata));
        metadata["labels"] =
            json!({"helm.toolkit.fluxcd.io/name": "d", "helm.toolkit.fluxcd.io/namespace": "e"});
        assert_eq!(advice(&metadata), "run `flux reconcile helmrelease d --namespace e --force`");
    }
}
