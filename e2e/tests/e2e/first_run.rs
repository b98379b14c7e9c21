//! What a newcomer sees before there is a cluster.

use e2e::{Run, Sandbox, built, checkout};

#[test]
fn make_run_shows_every_policy_refusing_and_ends_on_the_founding_incidents() {
    let sandbox = Sandbox::new("first-run");
    let [shown, by_modules] = [&[][..], &["--modules", "artifacts/wasm"]].map(|options| {
        let mut show = sandbox.command(checkout("scripts/show-examples"));
        show.current_dir(checkout("")).arg(built("bulkhead")).args(options).run().succeeds().stdout
    });
    assert_eq!(shown, by_modules);
    assert!(shown.lines().count() < 150, "{shown}");

    let (others, incidents) = shown.split_once("The incidents that bulkhead began with:").unwrap();
    let in_full =
        Vec::from_iter(incidents.split("--policy ").skip(1).filter_map(|it| it.split_whitespace().next()));
    let founding = [
        "hetzner-network",
        "osp-renderable",
        "crs-binding-owner",
        "credentials-in-use",
        "nutanix-image",
        "lieutenant-deletion",
    ];
    assert_eq!(in_full, founding);
    for name in catalog::policies().map(|policy| policy.name).filter(|name| !founding.contains(name)) {
        assert!(others.lines().any(|line| line.starts_with(name) && line.contains(" denied[")), "{name}");
    }
}

#[test]
fn a_rule_is_explained_with_no_checkout_at_hand() {
    let page = Sandbox::new("explain").command(built("bulkhead")).args(["explain", "blank-network"]).run();
    let page = page.succeeds().stdout;
    for part in [
        "For example:",
        "Why:",
        "This is accepted:",
        "Give a network name or ID.",
        "bulkhead/skip",
        "machine-controller/issues/943",
    ] {
        assert!(page.contains(part), "{page}");
    }
    assert!(!page.contains("../"), "{page}");
}
