//! As much of GitHub and GitLab as the jobs need, on loopback: the comments of one request, and a release's files.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};

pub const TOKEN: &str = "the-secret-token";
/// The account of a personal token.
pub const OWNER: u64 = 1;
pub const BOT: u64 = 2;
pub const STRANGER: u64 = 3;

#[derive(Default)]
pub struct State {
    /// Each as its author and its text. A comment's id is its index.
    pub comments: Vec<(u64, String)>,
    /// Each as `METHOD path`, and whether it had the token.
    pub requests: Vec<(String, bool)>,
    /// A request that holds this text gets this status.
    pub refusal: Option<(&'static str, u16)>,
    /// Whether GitHub takes the token for a person's and not for a workflow's.
    pub is_personal: bool,
}

pub struct Forge {
    pub address: String,
    state: Arc<Mutex<State>>,
}

impl Forge {
    /// Every version of `makers/bulkhead` has the files in `release`.
    pub fn start(release: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let forge =
            Self { address: format!("http://{}", listener.local_addr().unwrap()), state: Arc::default() };
        let state = Arc::clone(&forge.state);
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (request, has_token, body) = read(&stream);
                let mut state = state.lock().unwrap();
                state.requests.push((request.clone(), has_token));
                let file = request.rsplit('/').next().unwrap();
                let (status, body) = match state.refusal {
                    Some((text, status)) if request.contains(text) => (status, Vec::new()),
                    // GitHub redirects every download.
                    _ if request.starts_with("GET /makers/bulkhead/releases/download/") => (302, Vec::new()),
                    _ if request.starts_with("GET /storage/") => {
                        std::fs::read(release.join(file)).map_or((404, Vec::new()), |it| (200, it))
                    }
                    _ if !has_token => (401, Vec::new()),
                    _ => {
                        let (status, body) = state.answer(&request, &body);
                        (status, body.to_string().into_bytes())
                    }
                };
                _ = write!(
                    stream,
                    "HTTP/1.1 {status} X\r\nlocation: /storage/{file}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n",
                    body.len()
                );
                _ = stream.write_all(&body);
            }
        });
        forge
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

fn read(stream: &TcpStream) -> (String, bool, Value) {
    let mut reader = BufReader::new(stream);
    let head = Vec::from_iter((&mut reader).lines().map_while(Result::ok).take_while(|it| !it.is_empty()));
    let header = |name: &str| head.iter().find_map(|line| line.strip_prefix(name));
    let mut body = vec![0; header("Content-Length: ").map_or(0, |it| it.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    let is_json = header("Content-Type: ") == Some("application/json");
    (
        head[0].rsplit_once(' ').unwrap().0.to_owned(),
        header("Authorization: Bearer ") == Some(TOKEN),
        if is_json { serde_json::from_slice(&body).unwrap() } else { Value::Null },
    )
}

impl State {
    fn answer(&mut self, request: &str, body: &Value) -> (u16, Value) {
        const GITHUB: &str = "/github/repos/team/fleet/issues";
        const GITLAB: &str = "/gitlab/projects/42/merge_requests/7/notes";
        let (method, target) = request.split_once(' ').unwrap();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let is_github = path.starts_with("/github/");
        let account = if is_github && !self.is_personal { BOT } else { OWNER };
        let (list, edit, update) = if is_github {
            (format!("{GITHUB}/7/comments"), format!("{GITHUB}/comments/"), "PATCH")
        } else {
            (GITLAB.to_owned(), format!("{GITLAB}/"), "PUT")
        };
        let number = |name: &str, default: usize| {
            query.split('&').find_map(|it| it.strip_prefix(name)).map_or(default, |it| it.parse().unwrap())
        };
        match (method, body["body"].as_str(), path.strip_prefix(&edit)) {
            ("GET", ..) if path == "/github/user" || path == "/gitlab/user" => {
                if account == BOT {
                    (403, json!({}))
                } else {
                    (200, json!({"id": account}))
                }
            }
            ("GET", ..) if path == list => {
                let size = number("per_page=", 20).min(100);
                let all = self.comments.iter().enumerate().map(|(id, (author, text))| {
                    let kind = if *author == BOT { "Bot" } else { "User" };
                    if is_github {
                        json!({"id": id, "body": text, "user": {"id": author, "type": kind}})
                    } else {
                        json!({"id": id, "body": text, "author": {"id": author}})
                    }
                });
                (200, all.skip((number("page=", 1) - 1) * size).take(size).collect())
            }
            ("POST", Some(text), _) if path == list => {
                self.comments.push((account, text.to_owned()));
                (201, json!({}))
            }
            (_, Some(text), Some(id)) if method == update => {
                self.comments[id.parse::<usize>().unwrap()].1 = text.to_owned();
                (200, json!({}))
            }
            _ => (404, json!({})),
        }
    }
}
