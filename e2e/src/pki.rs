//! Throwaway certificate authorities. One of them has issued the certificate for everything on 127.0.0.1.

use std::sync::{Arc, LazyLock};

use anyhow::Result;
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair,
};
use rustls::ServerConfig;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::TlsAcceptor;

/// All fields are in PEM.
pub struct Pki {
    pub authority: String,
    pub certificate: String,
    pub key: String,
}

/// kwctl checks the API server's certificate against the second name when it connects to an address.
pub(crate) static PKI: LazyLock<Pki> =
    LazyLock::new(|| Pki::for_hosts(&["127.0.0.1", "kubernetes.default.svc"]));

impl Pki {
    /// A new authority, and a certificate that it has issued.
    pub fn for_hosts(hosts: &[&str]) -> Self {
        generate(hosts).unwrap()
    }
}

fn generate(hosts: &[&str]) -> Result<Pki> {
    let mut authority = CertificateParams::default();
    authority.distinguished_name.push(DnType::CommonName, "bulkhead e2e");
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;

    let key = KeyPair::generate()?;
    let mut server = CertificateParams::new(Vec::from_iter(hosts.iter().map(|host| (*host).to_owned())))?;
    server.use_authority_key_identifier_extension = true;
    server.extended_key_usages.push(ExtendedKeyUsagePurpose::ServerAuth);
    let certificate = server.signed_by(&key, &authority)?.pem();
    Ok(Pki { authority: authority.pem(), certificate, key: key.serialize_pem() })
}

#[expect(deprecated, reason = "aws-lc has post-quantum key exchange, but takes minutes to compile")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// rustls is built without a default crypto provider, and HTTP clients need one.
pub(crate) fn install_provider() {
    _ = provider().install_default();
}

/// The server's side of TLS, from PEM.
pub fn acceptor(certificate: &[u8], key: &[u8]) -> Result<TlsAcceptor> {
    install_provider();
    let chain = vec![CertificateDer::from_pem_slice(certificate)?];
    let config = ServerConfig::builder_with_provider(provider().into())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth();
    Ok(Arc::new(config.with_single_cert(chain, PrivateKeyDer::from_pem_slice(key)?)?).into())
}
