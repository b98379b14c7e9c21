//! A mock API server on loopback, with just what `--cluster` needs.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::support::Desk;

pub struct Mock {
    /// The desk's home folder holds the kubeconfig.
    pub desk: Desk,
    /// The requests so far, each as `METHOD path`.
    pub requests: Arc<Mutex<Vec<String>>>,
}

impl Mock {
    /// Lists come in pages of one. A request whose path contains a refusal's text gets that status. The two statuses
    /// that ask for a retry are given only once.
    pub fn start(objects: Vec<Value>, refusals: &'static [(&str, u16)]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let kubeconfig = json!({
            "current-context": "mock",
            "clusters": [{"name": "mock", "cluster": {"server": format!("http://{}", listener.local_addr().unwrap())}}],
            "contexts": [
                {"name": "mock", "context": {"cluster": "mock"}},
                {"name": "team", "context": {"cluster": "mock", "namespace": "team"}},
            ],
        });
        let requests = Arc::new(Mutex::new(Vec::<String>::new()));
        let log = Arc::clone(&requests);
        std::thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let head: Vec<_> = BufReader::new(&stream)
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|it| !it.is_empty())
                    .collect();
                let Some((request, _)) = head.first().and_then(|line| line.rsplit_once(' ')) else {
                    continue;
                };
                let mut log = log.lock().unwrap();
                let refusal = refusals.iter().find(|(text, status)| {
                    request.contains(text)
                        && !([410, 429, 503].contains(status) && log.iter().any(|it| it.contains(text)))
                });
                log.push(request.to_owned());
                let (status, body) = match (refusal, answer(&objects, request.split_once(' ').unwrap().1)) {
                    (Some((_, status)), _) => (*status, json!({})),
                    (None, Some(body)) => (200, body),
                    (None, None) => (404, json!({})),
                };
                let body = body.to_string();
                let reply = format!(
                    "HTTP/1.1 {status} X\r\nconnection: close\r\nretry-after: 0\r\ncontent-length: {}\r\n\r\n{body}",
                    body.len()
                );
                _ = stream.write_all(reply.as_bytes());
            }
        });
        Self { desk: Desk::new().with(".kube/config", kubeconfig.to_string()), requests }
    }
}

fn answer(objects: &[Value], target: &str) -> Option<Value> {
    let api_version = |object: &Value| object["apiVersion"].as_str().unwrap().to_owned();
    let plural =
        |object: &Value| (object["kind"].as_str().unwrap().to_lowercase() + "s").replace("sss", "sses");
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    Some(match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["apis"] => {
            let served: BTreeSet<_> = objects.iter().map(api_version).collect();
            let groups = served.iter().filter_map(|it| it.split_once('/'));
            json!({"groups": Vec::from_iter(groups.map(|(name, version)| json!({"name": name, "versions": [{"version": version}]})))})
        }
        ["apis", group, version] => {
            let served = objects.iter().filter(|it| api_version(it) == format!("{group}/{version}"));
            json!({"resources": Vec::from_iter(served.map(|it| json!({"name": plural(it), "kind": it["kind"]})))})
        }
        ["apis", group, _, resource] | ["api", group, resource] => {
            let all: Vec<_> = objects
                .iter()
                .filter(|it| api_version(it).starts_with(group) && plural(it) == resource)
                .collect();
            let page: usize =
                query.split_once("continue=page%3D").map_or(0, |(_, page)| page.parse().unwrap());
            let next = (page + 1 < all.len()).then(|| format!("page={}", page + 1));
            json!({"items": Vec::from_iter(all.get(page)), "metadata": {"continue": next}})
        }
        ["api", "v1", resource @ "namespaces", name] | ["apis", _, _, resource, name] => {
            objects.iter().find(|it| plural(it) == resource && it["metadata"]["name"] == name)?.clone()
        }
        [.., "namespaces", namespace, resource, name] => {
            let is_it = |it: &&Value| {
                plural(it) == resource
                    && it["metadata"]["name"] == name
                    && it["metadata"]["namespace"] == namespace
            };
            objects.iter().find(is_it)?.clone()
        }
        _ => return None,
    })
}
