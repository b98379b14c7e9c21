//! A base or a file that a kustomization takes from an address.

use std::path::PathBuf;

/// Whether Kustomize would fetch the entry, even if a folder of that name exists.
pub fn is_remote(entry: &str) -> bool {
    let entry = entry.to_ascii_lowercase();
    let start = entry.split('/').next().unwrap_or_default();
    start.contains([':', '@']) || start == "github.com" || entry.contains("?ref=")
}

/// Where the folder of `--charts` holds it, such as `github.com/acme/bases@v2/cluster` for
/// `https://github.com/acme/bases//cluster?ref=v2`. This has no credentials, so it may be shown.
pub fn pulled_path(entry: &str) -> PathBuf {
    let (address, query) = entry.split_once('?').unwrap_or((entry, ""));
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    let address = address.rsplit_once('@').map_or(address, |(_, rest)| rest).replace(':', "/");
    let (repository, path) = address.split_once("//").or(address.split_once(".git/")).unwrap_or_else(|| {
        // A host, an owner and a name make a repository.
        address
            .match_indices('/')
            .nth(2)
            .map_or((&address, ""), |(at, _)| (&address[..at], &address[at + 1..]))
    });
    let mut parameters =
        query.split('&').filter_map(|it| it.strip_prefix("ref=").or(it.strip_prefix("version=")));
    let version = parameters.next().map(|it| format!("@{it}")).unwrap_or_default();
    let repository = repository.trim_start_matches('/').trim_end_matches(".git");
    format!("{repository}{version}/{path}").split('/').filter(|it| !it.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_address_has_one_place_and_no_credentials() {
        for entry in [
            "https://github.com/acme/bases//cluster?ref=v2",
            "github.com/acme/bases/cluster?timeout=9&ref=v2",
            "git@github.com:acme/bases.git/cluster?ref=v2",
            "git::https://me:hunter2@github.com/acme/bases.git//cluster/?version=v2&token=hunter2",
        ] {
            assert!(is_remote(entry), "{entry}");
            assert_eq!(pulled_path(entry), PathBuf::from("github.com/acme/bases@v2/cluster"), "{entry}");
        }
        assert!(!is_remote("../bases/a@b") && !is_remote("./github.com/a/b"));
    }
}
