//! Serves modules as admission webhooks where Kubewarden's `policy-server` is not installed. It takes that server's
//! variables and files. For tests only: it has no timeouts or metrics, and caches only CRDs.

mod callbacks;
mod definitions;
mod policy;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::Parser;
use e2e::api::Api;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::definitions::DefinitionLists;
use crate::policy::{Entry, Policy};

#[derive(Parser)]
struct Options {
    #[arg(long, env = "KUBEWARDEN_BIND_ADDRESS")]
    addr: String,
    #[arg(long, env = "KUBEWARDEN_PORT")]
    port: u16,
    #[arg(long, env = "KUBEWARDEN_READINESS_PROBE_PORT")]
    readiness_probe_port: u16,
    #[arg(long, env = "KUBEWARDEN_CERT_FILE")]
    cert_file: PathBuf,
    #[arg(long, env = "KUBEWARDEN_KEY_FILE")]
    key_file: PathBuf,
    #[arg(long, env = "KUBEWARDEN_POLICIES")]
    policies: PathBuf,
    #[arg(long, env = "KUBEWARDEN_SOURCES_PATH")]
    sources_path: PathBuf,
}

struct Server {
    policies: BTreeMap<String, Policy>,
    api: Api,
    definitions: DefinitionLists,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let tls = e2e::acceptor(&fs::read(&options.cert_file)?, &fs::read(&options.key_file)?)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;

    let sources: Value = serde_json::from_slice(&fs::read(&options.sources_path)?)?;
    let entries: BTreeMap<String, Entry> = serde_json::from_slice(&fs::read(&options.policies)?)?;
    let mut policies = BTreeMap::new();
    for (id, entry) in entries {
        let policy =
            runtime.block_on(Policy::load(entry, &sources)).with_context(|| format!("cannot load {id}"))?;
        policies.insert(id, policy);
    }
    let api = Api::new(env::var("KUBECONFIG").context("KUBECONFIG is not set")?.as_ref())?;
    let server = Arc::new(Server { policies, api, definitions: DefinitionLists::default() });

    runtime.block_on(async {
        let listener = TcpListener::bind((options.addr.as_str(), options.port)).await?;
        let _ready = TcpListener::bind((options.addr.as_str(), options.readiness_probe_port)).await?;
        loop {
            let (connection, _) = listener.accept().await?;
            connection.set_nodelay(true)?;
            let (tls, server) = (tls.clone(), server.clone());
            tokio::spawn(async move {
                let connection = TokioIo::new(tls.accept(connection).await?);
                let service = service_fn(|request| answer(server.clone(), request));
                anyhow::Ok(http1::Builder::new().serve_connection(connection, service).await?)
            });
        }
    })
}

async fn answer(server: Arc<Server>, request: Request<Incoming>) -> Result<Response<String>> {
    let Some(id) = request.uri().path().strip_prefix("/validate/").map(str::to_owned) else {
        return Ok(Response::builder().status(StatusCode::NOT_FOUND).body(String::new())?);
    };
    let review: Value = serde_json::from_slice(&request.into_body().collect().await?.to_bytes())?;
    let response = tokio::task::spawn_blocking(move || {
        let policy = server.policies.get(&id).with_context(|| format!("no policy {id}"))?;
        anyhow::Ok(policy.review(&review["request"], &server.api, &server.definitions))
    });
    let review =
        json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response.await??});
    Ok(Response::builder().header("content-type", "application/json").body(review.to_string())?)
}
