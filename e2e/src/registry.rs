//! crane's registry, with a second endpoint that needs TLS and a password, as a real registry would.

use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::{fs, thread};

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio_rustls::TlsAcceptor;

use crate::control_plane::secret_token;
use crate::pki::PKI;
use crate::process::{Daemon, free_port};
use crate::{Output, Run, Sandbox, acceptor, built, checkout};

const CHALLENGE: &[u8] = b"HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"e2e\"\r\n\
                           Content-Length: 0\r\nConnection: close\r\n\r\n";

pub struct Registry {
    /// The host and port that take plain HTTP from anyone.
    pub open: String,
    /// The host and port that need TLS and a password.
    pub secured: String,
    /// A Docker `config.json` with that password.
    pub docker_config: String,
    _server: Daemon,
    /// Commands in this sandbox are logged in to the registry.
    pub sandbox: Sandbox,
}

impl Registry {
    pub fn start(name: &str) -> Self {
        let sandbox = Sandbox::new(name);
        let open = format!("127.0.0.1:{}", free_port());
        let mut server = sandbox
            .start("registry", sandbox.launcher("crane").args(["registry", "serve", "--address", &open]));
        server.wait_until(|| TcpStream::connect(&open).map(drop));

        let door = TcpListener::bind("127.0.0.1:0").unwrap();
        let secured = door.local_addr().unwrap().to_string();
        let login = BASE64_STANDARD.encode(format!("e2e:{}", secret_token()));
        let docker_config = json!({"auths": {&secured: {"auth": login}}}).to_string();
        sandbox.write("docker/config.json", &docker_config);
        let behind = open.clone();
        thread::spawn(move || guard(door, &behind, &login).unwrap());
        Self { open, secured, docker_config, _server: server, sandbox }
    }

    /// What `make push` runs, on the sandbox's own copy of `artifacts`.
    pub fn publish(&self, path: &str) -> Command {
        let artifacts = self.sandbox.path("artifacts");
        if fs::create_dir(&artifacts).is_ok() {
            let sources = ["artifacts/wasm", "artifacts/chart"].map(checkout);
            self.sandbox.command("cp").arg("-R").args(sources).arg(artifacts).run().succeeds();
        }
        let mut command = self.sandbox.command(built("publish"));
        command.args([path, "--created", "2026-01-01T00:00:00Z"]);
        command
    }

    /// A file that the last push wrote.
    pub fn dist(&self, file: &str) -> PathBuf {
        self.sandbox.path("artifacts/dist").join(file)
    }

    /// Runs a tool that is logged in to the registry.
    pub fn run(&self, line: &str) -> Output {
        self.sandbox.line(line).run()
    }
}

fn guard(door: TcpListener, registry: &str, login: &str) -> Result<()> {
    let tls = acceptor(PKI.certificate.as_bytes(), PKI.key.as_bytes())?;
    door.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let door = tokio::net::TcpListener::from_std(door)?;
        loop {
            let (client, _) = door.accept().await?;
            tokio::spawn(admit(tls.clone(), client, registry.to_owned(), format!("Basic {login}")));
        }
    })
}

/// Passes a connection on if its first request has the password.
async fn admit(
    tls: TlsAcceptor,
    client: tokio::net::TcpStream,
    registry: String,
    login: String,
) -> Result<()> {
    client.set_nodelay(true)?;
    let mut client = BufReader::new(tls.accept(client).await?);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        ensure!(client.read_line(&mut head).await? > 0, "the client hung up");
    }
    if !head.contains(&login) {
        client.write_all(CHALLENGE).await?;
        return Ok(client.shutdown().await?);
    }
    let mut registry = tokio::net::TcpStream::connect(registry).await?;
    registry.set_nodelay(true)?;
    registry.write_all(head.as_bytes()).await?;
    copy_bidirectional(&mut client, &mut registry).await?;
    Ok(())
}
