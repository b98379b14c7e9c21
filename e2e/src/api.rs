//! A small Kubernetes client for the stand-ins, which make too many calls to start kubectl for each.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::blocking::{Client, RequestBuilder};
use reqwest::header::{CONTENT_TYPE, WARNING};
use reqwest::{Certificate, Method};
use serde_json::Value;

#[derive(Clone)]
pub struct Api {
    client: Client,
    server: String,
    token: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub warnings: String,
    pub body: String,
}

impl Api {
    /// Takes only the kubeconfigs that [`crate::Cluster`] writes.
    pub fn new(kubeconfig: &Path) -> Result<Self> {
        crate::pki::install_provider();
        let config: Value = serde_json::from_slice(&fs::read(kubeconfig)?)?;
        let cluster = &config["clusters"][0]["cluster"];
        let authority = Certificate::from_pem(&fs::read(text(&cluster["certificate-authority"]))?)?;
        let client =
            Client::builder().no_proxy().tls_certs_only([authority]).timeout(Duration::from_secs(90));
        Ok(Self {
            client: client.build()?,
            server: text(&cluster["server"]).to_owned(),
            token: text(&config["users"][0]["user"]["token"]).to_owned(),
        })
    }

    /// Returns the status and the body, even for an error status.
    pub fn fetch(&self, path: &str) -> Result<(u16, String)> {
        let response = self.request(Method::GET, path).send()?;
        Ok((response.status().as_u16(), response.text()?))
    }

    pub fn get(&self, path: &str) -> Result<Option<Value>> {
        send(self.request(Method::GET, path))
    }

    pub fn list(&self, path: &str) -> Result<Vec<Value>> {
        let mut list = self.get(path)?.with_context(|| format!("{path} is not served"))?;
        Ok(list["items"].as_array_mut().map(std::mem::take).unwrap_or_default())
    }

    pub fn create(&self, path: &str, object: &Value) -> Result<Value> {
        send(self.request(Method::POST, path).json(object))?.with_context(|| format!("{path} is not served"))
    }

    /// Writes the object whole. If it has gone in the meantime, nothing is written.
    pub fn replace(&self, path: &str, object: &Value) -> Result<()> {
        send(self.request(Method::PUT, path).json(object)).map(drop)
    }

    /// Sends a merge patch, and ignores an object that no longer exists.
    pub fn patch(&self, path: &str, patch: &Value) -> Result<()> {
        let request = self.request(Method::PATCH, path).header(CONTENT_TYPE, "application/merge-patch+json");
        send(request.body(patch.to_string())).map(drop)
    }

    pub fn delete(&self, path: &str) -> Result<()> {
        send(self.request(Method::DELETE, path)).map(drop)
    }

    /// Sends a dry run that creates the object, or deletes the path if no object is given.
    pub fn dry_run(&self, path: &str, object: Option<&Value>) -> Result<Reply> {
        let path = format!("{path}{}dryRun=All", if path.contains('?') { '&' } else { '?' });
        let request = match object {
            Some(object) => self.request(Method::POST, &path).json(object),
            None => self.request(Method::DELETE, &path),
        };
        let response = request.send()?;
        let warnings = response.headers().get_all(WARNING).iter().flat_map(|it| it.to_str()).collect();
        Ok(Reply { status: response.status().as_u16(), warnings, body: response.text()? })
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.server)).bearer_auth(&self.token)
    }
}

fn send(request: RequestBuilder) -> Result<Option<Value>> {
    let response = request.send()?;
    let (status, path) = (response.status(), response.url().path().to_owned());
    if status == 404 {
        return Ok(None);
    }
    let body = response.text()?;
    ensure!(status.is_success(), "{path}: {body}");
    Ok(Some(serde_json::from_str(&body)?))
}

/// Returns the URL prefix of an API version's resources.
pub fn root(api_version: &str) -> String {
    format!("/{}/{api_version}", if api_version.contains('/') { "apis" } else { "api" })
}

/// Returns the resource name of a kind, by English plural rules.
pub fn plural(kind: &str) -> String {
    let singular = kind.to_lowercase();
    match singular.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if singular.ends_with('s') => singular + "es",
        None => singular + "s",
    }
}

/// Returns an empty string for anything but a string.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Returns an empty slice for anything but a list.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn name(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}

/// The objects in a stream of YAML documents.
pub fn objects(yaml: &str) -> Vec<Value> {
    serde_saphyr::from_multiple(yaml).unwrap_or_else(|error| panic!("{error}:\n{yaml}"))
}

/// Joins the objects into a stream for `kubectl -f`.
pub fn stream<'a>(objects: impl IntoIterator<Item = &'a Value>) -> String {
    objects.into_iter().map(|object| format!("{object}\n")).collect()
}
