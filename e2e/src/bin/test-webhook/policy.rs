//! One module: pulled, given its settings, and asked about requests.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use docker_credential::DockerCredential;
use e2e::api::{Api, items, text};
use host::Module;
use oci_client::client::{Certificate, CertificateEncoding, ClientConfig, ClientProtocol};
use oci_client::manifest::WASM_LAYER_MEDIA_TYPE;
use oci_client::secrets::RegistryAuth;
use oci_client::{Client, Reference};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::callbacks::Callbacks;
use crate::definitions::DefinitionLists;

/// An entry of `policies.yml`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    module: String,
    policy_mode: String,
    allowed_to_mutate: bool,
    settings: Value,
    context_aware_resources: Vec<Value>,
}

pub struct Policy {
    entry: Entry,
    module: Module,
}

impl Policy {
    pub async fn load(entry: Entry, sources: &Value) -> Result<Self> {
        let module = Module::compile(&pull(&entry.module, sources).await?)?;
        ensure!(module.metadata().is_some(), "the module has no metadata");
        let no_host = |_: &str, _: &str, _: &[u8]| Err("settings need no host".to_owned());
        let reply = module.call("validate_settings", entry.settings.to_string().as_bytes(), &no_host)?.reply;
        let verdict: Value = serde_json::from_slice(&reply)?;
        ensure!(verdict["valid"] == true, "invalid settings: {}", verdict["message"]);
        Ok(Self { entry, module })
    }

    /// Returns an AdmissionResponse. As on the real server, a module that fails denies, and monitor mode keeps only
    /// warnings and audit annotations.
    pub fn review(&self, request: &Value, api: &Api, definitions: &DefinitionLists) -> Value {
        let mut response = self.evaluate(request, api, definitions).unwrap_or_else(|error| {
            json!({"allowed": false, "status": {"code": 500, "message": format!("internal server error: {error:#}")}})
        });
        if self.entry.policy_mode == "monitor" {
            response = json!({
                "allowed": true,
                "warnings": response["warnings"],
                "auditAnnotations": response["auditAnnotations"],
            });
        }
        response["uid"] = request["uid"].clone();
        response
    }

    fn evaluate(&self, request: &Value, api: &Api, definitions: &DefinitionLists) -> Result<Value> {
        let mut sent = request.as_object().context("the request is not a map")?.clone();
        sent.retain(|_, value| !value.is_null());
        let payload = json!({"request": sent, "settings": self.entry.settings}).to_string();
        let callbacks = Callbacks::new(api, definitions, &self.entry.context_aware_resources);
        let host = |namespace: &str, operation: &str, payload: &[u8]| {
            callbacks.answer(namespace, operation, payload)
        };
        let reply: Value =
            serde_json::from_slice(&self.module.call("validate", payload.as_bytes(), &host)?.reply)?;
        callbacks.finish()?;

        let mut response = json!({
            "allowed": reply["accepted"],
            "status": {"code": reply["code"], "message": reply["message"]},
            "warnings": reply["warnings"],
            "auditAnnotations": reply["audit_annotations"],
        });
        if let Some(mutated) = reply.get("mutated_object").filter(|object| !object.is_null()) {
            ensure!(self.entry.allowed_to_mutate, "the policy is not allowed to mutate");
            let patch = serde_json::to_vec(&json_patch::diff(&request["object"], mutated))?;
            response["patch"] = BASE64_STANDARD.encode(patch).into();
            response["patchType"] = "JSONPatch".into();
        }
        Ok(response)
    }
}

async fn pull(module: &str, sources: &Value) -> Result<Vec<u8>> {
    let reference: Reference =
        module.strip_prefix("registry://").context("not a registry's module")?.parse()?;
    let host = reference.registry();
    let authority =
        |entry: &Value| Certificate { encoding: CertificateEncoding::Pem, data: text(&entry["data"]).into() };
    let insecure = items(&sources["insecure_sources"]).iter().map(|host| text(host).to_owned());
    let client = Client::try_from(ClientConfig {
        protocol: ClientProtocol::HttpsExcept(insecure.collect()),
        tls_certs_only: items(&sources["source_authorities"][host]).iter().map(authority).collect(),
        ..ClientConfig::default()
    })?;
    let auth = match docker_credential::get_credential(host) {
        Ok(DockerCredential::UsernamePassword(user, password)) => RegistryAuth::Basic(user, password),
        _ => RegistryAuth::Anonymous,
    };
    let image = client.pull(&reference, &auth, vec![WASM_LAYER_MEDIA_TYPE]).await?;
    ensure!(image.layers.len() == 1, "{module} has {} layers", image.layers.len());
    Ok(image.layers[0].data.to_vec())
}
