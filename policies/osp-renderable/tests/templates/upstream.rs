//! operating-system-manager's own OperatingSystemProfiles, which may not be copied into this repository.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::findings;

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn upstreams_own_profiles_get_no_finding() {
    let folder = Path::new(&std::env::var_os("UPSTREAM").expect("UPSTREAM is not set")).join("manifests/osm");
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 6);
    for path in paths {
        let mut profile: Value = serde_saphyr::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(findings(&profile), [], "{}", path.display());

        profile["spec"]["bootstrapConfig"]["files"][0]["content"]["inline"]["data"] =
            "{{ .Misspelt }}".into();
        assert_eq!(findings(&profile).len(), 1, "{}", path.display());
    }
}
