//! The registry that is pushed to, reached with Docker's credentials.

use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use docker_credential::{CredentialRetrievalError, DockerCredential};
use oci_client::client::{ClientConfig, ClientProtocol};
use oci_client::errors::{OciDistributionError, OciErrorCode};
use oci_client::manifest::OCI_IMAGE_MEDIA_TYPE;
use oci_client::secrets::RegistryAuth;
use oci_client::{Client, Reference, RegistryOperation};
use tokio::runtime::{Builder, Runtime};

use crate::artifact::Artifact;

pub struct Registry {
    path: String,
    plain_http: bool,
    auth: RegistryAuth,
    client: Client,
    runtime: Runtime,
}

impl Registry {
    pub fn new(path: &str, plain_http: bool) -> Result<Self> {
        let path = checked(path)?;
        #[expect(deprecated, reason = "aws-lc has post-quantum key exchange, but takes minutes to compile")]
        let provider = rustls::crypto::ring::default_provider();
        // This fails only if a provider is already installed.
        _ = provider.install_default();
        let client = Client::try_from(ClientConfig {
            protocol: if plain_http { ClientProtocol::Http } else { ClientProtocol::Https },
            // Not every registry takes chunks, and the blobs are small.
            use_monolithic_push: true,
            connect_timeout: Some(Duration::from_secs(30)),
            read_timeout: Some(Duration::from_secs(300)),
            ..ClientConfig::default()
        })?;
        let runtime = Builder::new_current_thread().enable_all().build()?;
        Ok(Self { path: path.to_owned(), plain_http, auth: credentials(host(path))?, client, runtime })
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn host(&self) -> &str {
        host(&self.path)
    }

    pub fn is_plain_http(&self) -> bool {
        self.plain_http
    }

    pub fn tagged(&self, artifact: &Artifact) -> String {
        format!("{}/{}:{}", self.path, artifact.name, artifact.tag)
    }

    /// Returns the digest under the artifact's tag. Only a clear "not found" gives `None`.
    pub fn digest(&self, artifact: &Artifact) -> Result<Option<String>> {
        let reference: Reference = self.tagged(artifact).parse()?;
        let held = self.runtime.block_on(async {
            // Some registries refuse a pull-only token for a repository that does not exist yet.
            let token = self.client.auth(&reference, &self.auth, RegistryOperation::Push).await?;
            if let Some(token) = token {
                self.client.auth(&reference, &RegistryAuth::Bearer(token), RegistryOperation::Pull).await?;
            }
            self.client.fetch_manifest_digest(&reference, &self.auth).await
        });
        match held {
            Ok(digest) => Ok(Some(digest)),
            Err(error) if is_not_found(&error) => Ok(None),
            Err(error) => Err(self.explain(error, &format!("cannot look up {reference}"))),
        }
    }

    pub fn push(&self, artifact: &Artifact) -> Result<()> {
        let reference: Reference = self.tagged(artifact).parse()?;
        let media_type = OCI_IMAGE_MEDIA_TYPE.parse()?;
        let pushed = self.runtime.block_on(async {
            self.client.auth(&reference, &self.auth, RegistryOperation::Push).await?;
            for blob in [&artifact.config, &artifact.layer] {
                let digest = blob.sha256_digest();
                match self.client.push_blob(&reference, blob.data.clone(), &digest).await {
                    // Some registries store the blob without saying where.
                    Err(OciDistributionError::RegistryNoLocationError)
                        if self.client.blob_exists(&reference, &digest).await? => {}
                    outcome => _ = outcome?,
                }
            }
            self.client.push_manifest_raw(&reference, artifact.manifest.clone(), media_type).await
        });
        pushed.map_err(|error| self.explain(error, &format!("cannot push {reference}")))?;
        ensure!(
            self.digest(artifact)?.as_ref() == Some(&artifact.digest),
            "the registry changed the manifest of {reference}, so its digest cannot be pinned"
        );
        Ok(())
    }

    fn explain(&self, error: OciDistributionError, failure: &str) -> Error {
        use OciDistributionError::{AuthenticationFailure, RequestError, ServerError, UnauthorizedError};
        let advice = match &error {
            AuthenticationFailure(_) | UnauthorizedError { .. } | ServerError { code: 401 | 403, .. } => {
                format!("; log in with `docker login {}`, as a user who may push there", self.host())
            }
            RequestError(_) if !self.plain_http => {
                "; a private CA goes in SSL_CERT_FILE, and a registry without TLS needs PLAIN_HTTP=1"
                    .to_owned()
            }
            _ => String::new(),
        };
        Error::new(error).context(format!("{failure}{advice}"))
    }
}

fn host(path: &str) -> &str {
    path.split_once('/').map_or(path, |(host, _)| host)
}

fn checked(path: &str) -> Result<&str> {
    let path = path.trim_end_matches('/');
    let wrong = |why: &str| anyhow!("REGISTRY must be host/path, and {path:?} {why}");
    if path.contains("://") {
        return Err(wrong("has a scheme; for a registry without TLS, add PLAIN_HTTP=1"));
    }
    // Clients read any other first part as a user on Docker Hub.
    if !host(path).contains(['.', ':']) && host(path) != "localhost" {
        return Err(wrong("does not start with a host"));
    }
    match format!("{path}/name:tag").parse::<Reference>() {
        Ok(_) => Ok(path),
        Err(_) => Err(wrong("is not a repository's name: lower case, with no tag or digest")),
    }
}

fn credentials(host: &str) -> Result<RegistryAuth> {
    use CredentialRetrievalError::{ConfigNotFound, ConfigReadError, HelperFailure, NoCredentialConfigured};
    let server = if host == "docker.io" { "https://index.docker.io/v1/" } else { host };
    match docker_credential::get_credential(server) {
        Ok(DockerCredential::UsernamePassword(user, password)) => Ok(RegistryAuth::Basic(user, password)),
        Ok(DockerCredential::IdentityToken(_)) => {
            bail!(
                "Docker holds an identity token for {host}, which cannot be used here; log in with a password"
            )
        }
        Err(ConfigNotFound | NoCredentialConfigured) => Ok(RegistryAuth::Anonymous),
        Err(ConfigReadError) if !has_docker_config() => Ok(RegistryAuth::Anonymous),
        // This is how a credential store says that it has nothing for this host.
        Err(HelperFailure { stdout, .. }) if stdout.contains("credentials not found") => {
            Ok(RegistryAuth::Anonymous)
        }
        Err(error) => Err(error).with_context(|| format!("cannot read Docker's credentials for {host}")),
    }
}

/// `docker_credential` has one error for a file that is absent and for one that is broken.
fn has_docker_config() -> bool {
    let home = || std::env::home_dir().map(|home| home.join(".docker"));
    let folder = std::env::var_os("DOCKER_CONFIG").map(Into::into).or_else(home);
    folder.is_some_and(|folder| folder.join("config.json").exists())
}

fn is_not_found(error: &OciDistributionError) -> bool {
    use OciErrorCode::{ManifestUnknown, NameUnknown, NotFound};
    match error {
        OciDistributionError::RegistryError { envelope, .. } => {
            envelope.errors.iter().any(|error| matches!(error.code, ManifestUnknown | NameUnknown | NotFound))
        }
        OciDistributionError::ServerError { code, .. } => *code == 404,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_registry_is_a_host_and_perhaps_a_path() {
        for path in ["registry.example/team/bulkhead", "127.0.0.1:5000", "localhost/policies"] {
            assert_eq!(checked(&format!("{path}/")).unwrap(), path);
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (path, cause) in [
            ("", "does not start with a host"),
            ("team/bulkhead", "does not start with a host"),
            ("https://registry.example/team", "has a scheme"),
            ("registry.example/Team", "lower case"),
            ("registry.example/team:v1", "no tag"),
        ] {
            let error = checked(path).unwrap_err().to_string();
            assert!(error.contains(cause), "{path}: {error}");
        }
    }
}
