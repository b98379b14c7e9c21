//! etcd and kube-apiserver.

use std::path::PathBuf;

use anyhow::ensure;
use rcgen::KeyPair;
use serde_json::json;

use crate::Sandbox;
use crate::api::Api;
use crate::audit::{self, AuditLog};
use crate::process::{Daemon, free_port};

pub(crate) struct ControlPlane {
    /// This client acts as the administrator.
    pub api: Api,
    pub url: String,
    /// This is the administrator's token.
    pub token: String,
    pub audit: AuditLog,
    _servers: [Daemon; 2],
    /// This field comes last, so that the sandbox is removed after its servers have ended.
    _sandbox: Sandbox,
}

impl ControlPlane {
    pub fn start(name: &str) -> Self {
        let sandbox = Sandbox::new(name);
        let [clients, peers] = [(); 2].map(|()| format!("http://127.0.0.1:{}", free_port()));
        let etcd = sandbox.start(
            "etcd",
            sandbox
                .launcher("etcd")
                .args([
                    "--data-dir=etcd",
                    "--unsafe-no-fsync",
                    "--initial-cluster",
                    &format!("default={peers}"),
                ])
                .args(["--listen-client-urls", &clients, "--advertise-client-urls", &clients])
                .args(["--listen-peer-urls", &peers, "--initial-advertise-peer-urls", &peers]),
        );

        let port = free_port();
        let token = secret_token();
        sandbox.write("tokens.csv", format!("{token},admin,admin,system:masters\n"));
        let accounts = KeyPair::generate().unwrap();
        sandbox.write("accounts.key", accounts.serialize_pem());
        sandbox.write("accounts.pub", accounts.public_key_pem());
        sandbox.write("audit.yaml", audit::POLICY);
        let url = format!("https://127.0.0.1:{port}");
        let mut server = sandbox.start(
            "kube-apiserver",
            sandbox
                .launcher("kube-apiserver")
                .args([format!("--etcd-servers={clients}"), format!("--secure-port={port}")])
                // A loopback address may be advertised only if no Endpoints are made of it.
                .args([
                    "--bind-address=127.0.0.1",
                    "--advertise-address=127.0.0.1",
                    "--endpoint-reconciler-type=none",
                ])
                .args(["--tls-cert-file=tls.pem", "--tls-private-key-file=tls.key"])
                .args(["--token-auth-file=tokens.csv", "--authorization-mode=RBAC"])
                .args([
                    "--service-account-key-file=accounts.pub",
                    "--service-account-signing-key-file=accounts.key",
                ])
                .args(["--service-account-issuer", &url, "--service-cluster-ip-range=192.0.2.0/24"])
                // By default the log is rotated at 100 MB, which would hide earlier events.
                .args(["--audit-policy-file=audit.yaml", "--audit-log-maxsize=10000", "--audit-log-path"])
                .arg(sandbox.log("audit")),
        );
        let api = Api::new(&write_kubeconfig(&sandbox, "kubeconfig", &url, &token)).unwrap();
        server.wait_until(|| {
            for path in ["/readyz", "/api/v1/namespaces/default", "/api/v1/namespaces/kube-system"] {
                let (status, body) = api.fetch(path)?;
                ensure!(status == 200, "{body}");
            }
            Ok(())
        });
        let audit = AuditLog::at(sandbox.log("audit"));
        Self { api, url, token, audit, _servers: [server, etcd], _sandbox: sandbox }
    }
}

/// The token is random, because other users of the machine can reach loopback too.
pub(crate) fn secret_token() -> String {
    KeyPair::generate().unwrap().public_key_raw().iter().take(24).map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn write_kubeconfig(sandbox: &Sandbox, file: &str, url: &str, token: &str) -> PathBuf {
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "e2e",
        "contexts": [{"name": "e2e", "context": {"cluster": "e2e", "user": "e2e"}}],
        "clusters": [{"name": "e2e", "cluster": {"server": url, "certificate-authority": sandbox.path("ca.pem")}}],
        "users": [{"name": "e2e", "user": {"token": token}}],
    });
    sandbox.write(file, config.to_string())
}
