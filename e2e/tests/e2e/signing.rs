//! Signatures, and the mirror recipe, which must keep them and the digests.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::process::Command;

use e2e::api::{items, objects};
use e2e::{Output, Registry, Run, checkout, read};
use serde_json::json;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A proxy that passes nothing on. Whatever is meant for a host beyond loopback ends here.
struct Outside(TcpListener);

impl Outside {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self(listener)
    }

    #[track_caller]
    fn is_not_called_by(&self, command: &mut Command) -> Output {
        let proxy = format!("http://{}", self.0.local_addr().unwrap());
        let output = command
            .envs([("HTTPS_PROXY", &proxy), ("HTTP_PROXY", &proxy)])
            .env("NO_PROXY", "127.0.0.1")
            .run();
        let call = self.0.accept().map(drop).map_err(|error| error.kind());
        assert_eq!(call, Err(ErrorKind::WouldBlock), "a host beyond loopback was called by {output}");
        output
    }
}

/// Pushes with the key `release`, and copies everything to a mirror. Returns the mirror, and its modules as the chart
/// pins them.
fn sign_and_mirror(registry: &Registry, outside: &Outside) -> (String, Vec<String>) {
    let sandbox = &registry.sandbox;
    for name in ["release", "stranger"] {
        let mut generate = sandbox.line(&format!("cosign generate-key-pair --output-key-prefix {name}"));
        generate.env("COSIGN_PASSWORD", "right").run().succeeds();
    }
    let path = format!("{}/platform", registry.secured);
    let publish = |password| {
        let mut command = registry.publish(&path);
        outside
            .is_not_called_by(command.args(["--cosign-key", "release.key"]).env("COSIGN_PASSWORD", password))
    };
    publish("wrong").fails_with("cannot use COSIGN_KEY");
    assert_eq!(registry.run(&format!("crane catalog {}", registry.secured)).succeeds().stdout, "");
    publish("right").succeeds();
    publish("right").succeeds();

    let mirror = format!("{}/mirror", registry.open);
    let mut shell = sandbox.command("sh");
    shell
        .args(["-ec", &mirror_recipe()])
        .current_dir(registry.dist(""))
        .envs([("FROM", &path), ("TO", &mirror)]);
    shell.run().succeeds();

    let chart = format!("oci://{mirror}/bulkhead --version {VERSION} --plain-http --set registry={mirror}");
    let rendered = registry.run(&format!("helm template bulkhead {chart}")).succeeds().stdout;
    let rendered = objects(&rendered[rendered.find("---").unwrap()..]);
    // A policy's webhook that fails closed names the same module.
    let modules: BTreeSet<_> =
        rendered.iter().filter_map(|object| object["spec"]["module"].as_str()).collect();
    (mirror, modules.into_iter().map(str::to_owned).collect())
}

#[test]
fn signatures_are_in_kubewardens_form_and_survive_the_mirror_recipe() {
    let (registry, outside) = (Registry::start("signed"), Outside::new());
    let (mirror, modules) = sign_and_mirror(&registry, &outside);
    assert_eq!(modules.len(), catalog::ENTRIES.len());
    for module in &modules {
        let pinned = module.strip_prefix("registry://").unwrap();
        assert!(pinned.starts_with(&mirror), "{pinned}");
        registry.run(&format!("crane manifest {pinned}")).succeeds();
        let signature = pinned.replace("@sha256:", ":sha256-") + ".sig";
        let manifest = registry.run(&format!("crane manifest {signature}")).json();
        let [layer] = items(&manifest["layers"]) else { panic!("{signature} must have one signature") };
        assert_eq!(layer["mediaType"], "application/vnd.dev.cosign.simplesigning.v1+json");
        assert!(layer["annotations"]["dev.sigstore.cosign/bundle"].is_null(), "it is in a transparency log");
    }

    let verify = |line: String| outside.is_not_called_by(&mut registry.sandbox.line(&line));

    let cosign = "cosign verify --new-bundle-format=false --insecure-ignore-tlog --allow-http-registry --key";
    verify(format!("{cosign} release.pub {mirror}/bulkhead:{VERSION}")).succeeds();
    verify(format!("{cosign} stranger.pub {mirror}/bulkhead:{VERSION}")).fails_with("no matching signatures");
}

#[test]
#[ignore = "needs kwctl: make kubewarden"]
fn kwctl_verifies_the_mirror_s_signatures() {
    let (registry, outside) = (Registry::start("verified"), Outside::new());
    let ((_, modules), sandbox) = (sign_and_mirror(&registry, &outside), &registry.sandbox);
    // A key needs no root of trust, but without one of its own kwctl would fetch Sigstore's.
    let authority: String =
        read(sandbox.path("ca.pem")).lines().filter(|line| !line.starts_with("--")).collect();
    let root = json!({
        "mediaType": "application/vnd.dev.sigstore.trustedroot+json;version=0.1",
        "certificateAuthorities": [{
            "certChain": {"certificates": [{"rawBytes": authority}]},
            "validFor": {"start": "2000-01-01T00:00:00Z"},
        }],
    });
    sandbox.write("trust.json", json!({"trustedRoot": root}).to_string());
    sandbox.write("sources.yaml", json!({"insecure_sources": [registry.open]}).to_string());
    let verify = |line: String| outside.is_not_called_by(&mut sandbox.line(&line));
    let kwctl =
        "kwctl verify --sigstore-trust-config trust.json --sources-path sources.yaml --verification-key";
    for module in &modules {
        verify(format!("{kwctl} release.pub {module}")).succeeds();
    }
    verify(format!("{kwctl} stranger.pub {}", modules[0])).fails_with("missing signatures");
}

/// The commands in the docs, as they stand.
fn mirror_recipe() -> String {
    let page = read(checkout("docs/install.md"));
    let section = page.split_once("## Air-gapped sites").unwrap().1;
    section.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0.to_owned()
}
