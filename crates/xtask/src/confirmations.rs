//! Lists the rules whose harm a test of `make controllers` reproduces with a real controller.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

struct Confirmation {
    policy: &'static str,
    rule: &'static str,
    controller: &'static str,
    harm: &'static str,
}

macro_rules! confirmations {
    ($($test:ident: $policy:literal $rule:literal on $controller:literal, $harm:literal;)*) => {
        const CONFIRMATIONS: &[Confirmation] =
            &[$(Confirmation { policy: $policy, rule: $rule, controller: $controller, harm: $harm }),*];
    };
}

include!("../../../e2e/tests/controllers/confirmations.rs");

pub fn data() -> Result<Value> {
    let (mut confirmed, mut unconfirmed) = (Vec::new(), Vec::new());
    for policy in catalog::policies() {
        let mut others = Vec::new();
        for rule in policy.rules {
            let before = confirmed.len();
            let own = CONFIRMATIONS.iter().filter(|it| (it.policy, it.rule) == (policy.name, rule.id));
            confirmed.extend(
                own.map(|it| json!({"policy": it.policy, "rule": it.rule, "controller": it.controller, "harm": it.harm})),
            );
            if confirmed.len() == before {
                others.push(format!("`{}`", rule.id));
            }
        }
        if !others.is_empty() {
            unconfirmed.push(json!({"policy": policy.name, "rules": others}));
        }
    }
    ensure!(confirmed.len() == CONFIRMATIONS.len(), "a controller test declares a rule that no policy has");
    Ok(json!({"confirmed": confirmed, "unconfirmed": unconfirmed}))
}
