//! The connection to an API server. It sends only requests that store nothing, such as reads and dry runs.

use std::error::Error;
use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use http::header::{ACCEPT, CONTENT_TYPE, WARNING};
use http::{HeaderValue, Method, StatusCode};
use hyper_util::client::proxy::matcher::Matcher;
use kit::Failure;
use kit::json::Document;
use kube::api::{ListParams, PostParams};
use kube::client::Body;
use kube::client::retry::RetryPolicy;
use kube::config::{KubeConfigOptions, Kubeconfig, KubeconfigError};
use kube::core::Request;
use kube::{Client, Config};
use tokio::runtime::Runtime;
use tower::retry::Policy;

use super::refusal::Refusal;

const JSON: HeaderValue = HeaderValue::from_static("application/json");
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The API server's own limit on a request.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);

/// kubectl asks for pages of the same size.
const PAGE_SIZE: u32 = 500;
const RETRIES: u32 = 3;
/// A server may ask for a longer pause, but all tries must fit into the limit on a request.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

pub struct Api {
    client: Client,
    runtime: Runtime,
    retries: RetryPolicy,
    /// The server's host and port.
    pub server: String,
    pub namespace: String,
}

pub struct Reply {
    pub status: u16,
    pub warnings: Vec<String>,
    pub body: Option<Document>,
}

impl Api {
    pub fn new(kubeconfig: Option<&Path>, context: Option<String>) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let config = runtime.block_on(configure(kubeconfig, context)).context("cannot use the kubeconfig")?;
        let url = &config.cluster_url;
        let port = url.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        let server = format!("{}{port}", url.host().unwrap_or_default());
        let namespace = config.default_namespace.clone();
        let client = runtime.block_on(async { Client::try_from(config) });
        let client = client.map_err(|error| anyhow!("cannot connect to {server}: {}", describe(&error)))?;
        let retries = RetryPolicy::new(Duration::from_millis(200), Duration::from_secs(5), RETRIES, true)?;
        Ok(Self { client, runtime, retries, server, namespace })
    }

    pub fn get(&self, path: &str) -> Result<Document, Refusal> {
        self.read(http::Request::get(path).body(Vec::new()).map_err(|_| Failure::Other)?)
    }

    pub fn list(&self, collection: &str, parameters: &ListParams) -> Result<Document, Refusal> {
        self.read(Request::new(collection).list(parameters).map_err(|_| Failure::Other)?)
    }

    /// Reads the first page of a list, or the one that the token of an earlier page leads to.
    pub fn page(&self, collection: &str, token: Option<String>) -> Result<Document, Refusal> {
        self.list(collection, &ListParams { continue_token: token, ..ListParams::default().limit(PAGE_SIZE) })
    }

    /// Sends a create that goes through admission and is not stored.
    pub fn dry_run(&self, collection: &str, object: &serde_json::Value) -> Result<Reply, Refusal> {
        let parameters = PostParams { dry_run: true, ..PostParams::default() };
        let request = Request::new(collection).create(&parameters, object.to_string().into());
        self.send(request.map_err(|_| Failure::Other)?, REQUEST_TIMEOUT)
    }

    /// Use this only for a request that stores nothing, such as a test admission request that `doctor` sends to a pod
    /// through the API server's proxy.
    pub fn post_within(
        &self,
        path: &str,
        body: &serde_json::Value,
        limit: Duration,
    ) -> Result<Reply, Refusal> {
        let request = http::Request::post(path).header(CONTENT_TYPE, JSON).body(body.to_string().into());
        self.send(request.map_err(|_| Failure::Other)?, limit)
    }

    fn read(&self, request: http::Request<Vec<u8>>) -> Result<Document, Refusal> {
        let reply = self.send(request, REQUEST_TIMEOUT)?;
        if reply.status >= 300 {
            return Err(Failure::Status(reply.status).into());
        }
        Ok(reply.body.ok_or(Failure::Other)?)
    }

    fn send(&self, mut request: http::Request<Vec<u8>>, limit: Duration) -> Result<Reply, Refusal> {
        request.headers_mut().insert(ACCEPT, JSON);
        let copy = || request.clone().map(Body::from);
        let lost = |cause| Refusal { failure: Failure::NoConnection, cause };
        let exchange = async {
            let mut retries = self.retries.clone();
            let response = loop {
                let response = self.client.send(copy()).await.map_err(|error| lost(describe(&error)))?;
                // A POST is retried only on 429, because the caller wants to see any other error.
                if request.method() == Method::POST && response.status() != StatusCode::TOO_MANY_REQUESTS {
                    break response;
                }
                let mut outcome = Ok(response);
                match retries.retry(&mut copy(), &mut outcome) {
                    Some(pause) => _ = tokio::time::timeout(LONGEST_PAUSE, pause).await,
                    None => break outcome.map_err(|error| lost(describe(&*error)))?,
                }
            };
            let (head, body) = response.into_parts();
            let body = body.collect_bytes().await.map_err(|error| lost(describe(&error)))?;
            // Each warning has the form `299 - "text"`, and a proxy may join several into one header.
            let headers = head.headers.get_all(WARNING).iter().filter_map(|header| header.to_str().ok());
            Ok(Reply {
                status: head.status.as_u16(),
                warnings: headers
                    .flat_map(|it| it.split('"').skip(1).step_by(2))
                    .map(str::to_owned)
                    .collect(),
                body: String::from_utf8(body.into()).ok().and_then(|text| Document::parse(text).ok()),
            })
        };
        let answered = self.runtime.block_on(async { tokio::time::timeout(limit, exchange).await });
        answered.unwrap_or_else(|_| Err(lost(format!("no answer in {} seconds", limit.as_secs()))))
    }
}

/// Finds the kubeconfig as kubectl does: the named file, those of `KUBECONFIG` that exist, the one in the home folder,
/// or a pod's service account.
async fn configure(named: Option<&Path>, context: Option<String>) -> Result<Config> {
    let files = match (named, std::env::var_os("KUBECONFIG").filter(|list| !list.is_empty())) {
        (Some(file), _) => vec![file.to_owned()],
        (None, Some(list)) => std::env::split_paths(&list).filter(|file| file.exists()).collect(),
        (None, None) => Vec::from_iter(
            std::env::home_dir().map(|home| home.join(".kube/config")).filter(|it| it.exists()),
        ),
    };
    if files.is_empty() {
        return Config::incluster()
            .ok()
            .context("no kubeconfig was found; set KUBECONFIG or give --kubeconfig");
    }
    let mut merged = Kubeconfig::default();
    for file in files {
        merged = match Kubeconfig::read_from(&file).and_then(|next| merged.merge(next)) {
            Ok(merged) => merged,
            Err(error @ KubeconfigError::ReadConfig(..)) => bail!("{error}"),
            // The parser's message quotes the file, which holds credentials.
            Err(_) => bail!("{} is not a valid kubeconfig; `kubectl config view` says why", file.display()),
        };
    }
    let clusters = merged.clusters.iter().filter_map(|named| named.cluster.as_ref());
    let own_proxies: Vec<_> =
        clusters.filter_map(|cluster| cluster.proxy_url.as_ref()?.parse::<http::Uri>().ok()).collect();
    let options = KubeConfigOptions { context, ..KubeConfigOptions::default() };
    let mut config =
        Config::from_custom_kubeconfig(merged, &options).await.map_err(|error| anyhow!("{error}"))?;
    config.connect_timeout = Some(CONNECT_TIMEOUT);
    // The default retries go on for minutes, and a failed look-up is reported anyway.
    config.default_retry = false;
    // `kube` takes HTTPS_PROXY from the environment, but ignores NO_PROXY.
    config
        .proxy_url
        .take_if(|proxy| !own_proxies.contains(proxy) && is_reached_directly(&config.cluster_url));
    Ok(config)
}

fn is_reached_directly(server: &http::Uri) -> bool {
    let host = server.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    is_local || Matcher::from_env().intercept(server).is_none()
}

/// Describes the innermost cause, since the outer ones only name the layers that it came through.
fn describe(error: &(dyn Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |error| (*error).source());
    let is_plugin =
        |error: &(dyn Error + 'static)| matches!(error.downcast_ref(), Some(kube::Error::Auth(_)));
    if causes.clone().any(is_plugin) {
        // The message would quote what the credential plugin printed.
        return "could not get the credentials of the kubeconfig's user; see whether kubectl can".to_owned();
    }
    causes.last().unwrap_or(error).to_string()
}
