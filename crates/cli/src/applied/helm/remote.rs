//! Finds a chart that is not in the repository: in the folder of pulled charts, or by downloading it.

use std::path::PathBuf;
use std::sync::Arc;

use semver::{Version, VersionReq};

use crate::applied::package::Remote;
use crate::applied::reader::Reader;
use crate::applied::tools::Tools;

pub enum Found<'t> {
    Folder(&'t Reader, PathBuf),
    Archive(Arc<[u8]>),
}

impl Remote {
    /// Parses an address that ends in the name of the chart or of its archive.
    pub fn at(address: &str, version: &str) -> Self {
        let (folder, last) = address.trim_end_matches('/').rsplit_once('/').unwrap_or(("", address));
        let (name, version, repository) = match last.strip_suffix(".tgz") {
            Some(archive) => {
                split_archive_name(archive).map_or((archive, "", address), |it| (it.0, it.1, address))
            }
            None => (last, version, folder),
        };
        Self { name: name.to_owned(), version: version.to_owned(), repository: repository.to_owned() }
    }

    pub fn find<'t>(&self, tools: Tools<'t>) -> Option<Found<'t>> {
        let pulled = tools.pulled.and_then(|pulled| self.among_pulled(pulled));
        pulled.or_else(|| Some(Found::Archive(tools.renderers.pull(self.pull_arguments(tools)?)?)))
    }

    /// Picks the latest matching version that `helm pull` has left, with or without `--untar`.
    fn among_pulled<'t>(&self, pulled: &'t Reader) -> Option<Found<'t>> {
        let entries = std::fs::read_dir(pulled.revision.top.as_ref()?).ok()?.flatten();
        let with_version = entries.filter_map(|entry| {
            let file_name = entry.file_name().into_string().ok().filter(|it| it.starts_with(&self.name))?;
            let version = match file_name.strip_suffix(".tgz") {
                Some(archive) => archive.strip_prefix(&self.name)?.strip_prefix('-')?.to_owned(),
                None => {
                    let chart = pulled
                        .value(&entry.path().join("Chart.yaml"))
                        .filter(|it| it["name"] == self.name)?;
                    chart["version"].as_str()?.to_owned()
                }
            };
            Some((parse_version(&version).filter(|it| self.accepts(it))?, entry.path()))
        });
        let (_, path) = with_version.max()?;
        Some(if path.is_dir() {
            Found::Folder(pulled, path)
        } else {
            Found::Archive(pulled.revision.read(&path).ok()?.into())
        })
    }

    fn accepts(&self, version: &Version) -> bool {
        if let Some(exact) = parse_version(&self.version) {
            return exact == *version;
        }
        // Helm separates the bounds of a range with spaces, and the `semver` crate with commas.
        let accepts = |range: &str| {
            let range =
                range.trim().replace('v', "").replace(", ", ",").replace(" <", ",<").replace(" >", ",>");
            range.is_empty() || VersionReq::parse(&range).is_ok_and(|it| it.matches(version))
        };
        self.version.split("||").any(accepts)
    }

    fn pull_arguments(&self, tools: Tools<'_>) -> Option<Vec<String>> {
        let Self { name, version, repository } = self;
        let is_web = ["http://", "https://"].iter().any(|scheme| repository.starts_with(scheme));
        // Argo CD names a registry without a scheme.
        let registry = repository
            .strip_prefix("oci://")
            .or(Some(repository).filter(|it| !it.contains("://")).map(|it| &**it));
        let source = match registry {
            _ if !tools.renderers.fetches || repository.is_empty() => return None,
            Some(registry) => {
                vec!["--".to_owned(), format!("oci://{}/{name}", registry.trim_end_matches('/'))]
            }
            None if !is_web => return None,
            None if repository.ends_with(".tgz") => vec!["--".to_owned(), repository.clone()],
            None => vec![format!("--repo={repository}"), "--".to_owned(), name.clone()],
        };
        Some([format!("--version={version}")].into_iter().chain(source).collect())
    }
}

fn parse_version(text: &str) -> Option<Version> {
    Version::parse(text.trim_start_matches('v')).ok()
}

/// Splits `edge-cluster-1.2.0-rc.1` into the chart's name and its version.
pub fn split_archive_name(archive: &str) -> Option<(&str, &str)> {
    let mut splits = archive.match_indices('-').map(|(at, _)| (&archive[..at], &archive[at + 1..]));
    splits.find(|(_, version)| parse_version(version).is_some())
}
