//! Whatever the request, a module must answer within its limits and must not reveal a Secret.

use std::cell::RefCell;

use bulkhead_casebook::{Case, Scene, module};
use kit::{Operation, Policy};
use kubewarden_policy_sdk::response::ValidationResponse;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::support::{damage, fields_besides_type, for_cases, named_case, pointers};

const SECRET: &str = "hunter2hunter2h";
const SECRET_IN_BASE64: &str = "aHVudGVyMmh1bnRlcjJo";

/// Each way in which the policy server fails a look-up, and two replies that it should never give.
const OUTAGES: [Result<&str, &str>; 13] = [
    Err("Callback evaluation failure: Cannot find v1/Secret named 'x' inside of namespace 'None'"),
    Err("Callback evaluation failure: Cannot find resource example.com/v1/Widget"),
    Err(
        "Callback evaluation failure: error finding resource a/v1 / B: ApiError: 404 page not found\n (Status { code: 404 })",
    ),
    Err(
        "Callback evaluation failure: error finding resource a/v1 / B: ApiError: down (Status { code: 503 })",
    ),
    Err("Callback evaluation failure: ApiError: no: Forbidden (Status { status: Some(Failure), code: 403 })"),
    Err("Callback evaluation failure: Resource a/v1/B is namespaced, but no namespace was provided"),
    Err(
        "Callback evaluation failure: resource a/v1/B is cluster wide. Cannot search for it inside of a namespace",
    ),
    Err("Callback evaluation failure: kube::Client was not initialized properly"),
    Err(
        "Callback evaluation failure: error deserializing response {\"token\":\"aHVudGVyMmh1bnRlcjJo\"} code: é",
    ),
    Err(
        "Policy has not been granted access to Kubernetes a/v1/B resources. The violation has been reported.",
    ),
    Err("Policy has not been granted access to the 'kubernetes/get_resource' host capability."),
    Ok(r#"{"data":{"token":"aHVudGVyMmh1bnRlcjJo""#),
    Ok(r#"{"items":[null,7,{"metadata":[]}]}"#),
];

fn plant_secrets(case: &mut Case) {
    for secret in [&mut case.old_object]
        .into_iter()
        .chain(&mut case.context)
        .filter(|object| object["kind"] == "Secret")
    {
        secret["data"]["planted"] = Value::Null;
        secret["data"]
            .as_object_mut()
            .unwrap()
            .values_mut()
            .for_each(|value| *value = SECRET_IN_BASE64.into());
    }
}

#[test]
fn a_damaged_case_gets_the_linked_code_s_answer_from_the_module() {
    for_cases(
        100,
        || vec(damage(), 1..3),
        |policy, mut case, damages| {
            damages.iter().for_each(|damage| damage.apply(&mut case));
            // An API server never lists an object without a name, and a module relies on names to find a list's items.
            case.context.retain(|object| object["metadata"]["name"].is_string());
            let scene = Scene::new(policy, &case);
            prop_assert_eq!(scene.built().unwrap(), scene.linked());
            Ok(())
        },
    );
}

#[test]
fn damage_and_failing_look_ups_give_an_answer_with_no_secret_in_it() {
    // Each bit says whether one of the first host calls fails.
    let trouble =
        || (vec(damage(), 0..3), select(&OUTAGES[..]), prop_oneof![Just(0), Just(!1), any::<u32>()]);
    for_cases(150, trouble, |policy, mut case, (damages, outage, failing)| {
        plant_secrets(&mut case);
        damages.iter().for_each(|damage| damage.apply(&mut case));
        let scene = Scene::new(policy, &case);
        let sent = RefCell::new(Vec::new());
        let outcome = scene.with_host(|host| {
            scene.validate_with(&|namespace, operation, payload| {
                let mut sent = sent.borrow_mut();
                sent.push(String::from_utf8_lossy(payload).into_owned());
                match failing >> ((sent.len() - 1) % 32) & 1_u32 {
                    0 => host(namespace, operation, payload),
                    _ => outage.map(Into::into).map_err(Into::into),
                }
            })
        });
        let reply =
            String::from_utf8(outcome.map_err(|trap| TestCaseError::fail(format!("{trap:#}")))?.reply)
                .unwrap();
        let response: ValidationResponse = serde_json::from_str(&reply).unwrap();
        prop_assert!(
            response.warnings.iter().flatten().all(|warning| !warning.contains(char::is_control)),
            "{reply}"
        );
        for text in sent.take().iter().chain([&reply]) {
            prop_assert!(!text.contains(SECRET) && !text.contains(SECRET_IN_BASE64), "{text}");
        }
        Ok(())
    });
}

/// The policy server's limit on a request.
const MAX_REQUEST: usize = 2 << 20;

/// A way to enlarge a field until the request reaches its size limit.
#[derive(Clone, Copy, Debug)]
enum Filling {
    /// Text that repeats a piece, after what the field held.
    Text(&'static str),
    List(&'static str),
    /// A list of copies of the field's first item, each with other strings in it.
    Copies,
    /// The field's own members, after many others.
    Members(&'static str),
    /// The field's own members, after many others whose keys have escapes to decode.
    EscapedKeys,
    Nested(&'static str, &'static str),
    /// Text that is itself a long JSON list.
    Embedded,
}

const FILLINGS: [Filling; 20] = [
    Filling::Text("a"),
    Filling::Text(" "),
    Filling::Text("\\\\"),
    Filling::Text("\\u0001"),
    Filling::Text("é,"),
    Filling::Text("1h"),
    Filling::Text("{{.Name}}"),
    Filling::Text("{{if 1}}"),
    Filling::List("0"),
    Filling::List("\"\""),
    Filling::List("{}"),
    Filling::List("\"\\n\""),
    Filling::Copies,
    Filling::Members("0"),
    Filling::EscapedKeys,
    Filling::Members("\"{{\""),
    Filling::Members(r#"{"spec":{"hetzner":{}}}"#),
    Filling::Nested("[", "]"),
    Filling::Nested("{\"a\":", "}"),
    Filling::Embedded,
];

impl Filling {
    /// JSON of about `room` bytes to stand in place of `field`.
    fn fill(self, field: &Value, room: usize) -> String {
        let many = |item: &dyn Fn(usize) -> String| {
            let mut text = String::new();
            for item in (0..).map(item) {
                if text.len() + item.len() >= room {
                    break;
                }
                text.extend([&item, ","]);
            }
            text
        };
        let repeated = |piece: &str| piece.repeat(room / piece.len());
        match self {
            Self::Text(piece) => {
                let held = Value::from(field.as_str().unwrap_or_default()).to_string();
                format!("{}{}\"", &held[..held.len() - 1], repeated(piece))
            }
            Self::List(item) => format!("[{}{item}]", repeated(&format!("{item},"))),
            Self::Copies => {
                let mut item = Value::from([field.get(0).unwrap_or(field).clone()]);
                for pointer in pointers(&item) {
                    if let Some(Value::String(text)) = item.pointer_mut(&pointer) {
                        text.insert(0, '§');
                    }
                }
                let item = item[0].to_string();
                format!("[{}]", many(&|index| item.replace('§', &index.to_string())).trim_end_matches(','))
            }
            Self::Members(value) => {
                let own = field
                    .as_object()
                    .filter(|own| !own.is_empty())
                    .map_or(r#"{"a":0}"#.to_owned(), |_| field.to_string());
                format!("{{{}{}", many(&|index| format!("\"{index:x}\":{value}")), &own[1..])
            }
            Self::EscapedKeys => {
                Self::Members("0000000").fill(field, room).replace("\":0000000", "\\n\\t\\b\":0")
            }
            Self::Nested(open, close) => {
                let depth = room / (open.len() + close.len());
                format!("{}0{}", open.repeat(depth), close.repeat(depth))
            }
            Self::Embedded => format!("\"[{}0]\"", repeated("0,")),
        }
    }
}

/// Fills the field of the case's subject until the request is at the limit, in the old object too if `in_both`.
fn check_cost_when_filled(
    policy: &'static Policy,
    mut case: Case,
    (pointer, filling, in_both): (&str, Filling, bool),
) -> Result<(), TestCaseError> {
    const MARK: &str = "the field to fill";
    let held = std::mem::replace(subject(&mut case).pointer_mut(pointer).unwrap(), MARK.into());
    if in_both && let Some(old) = case.old_object.pointer_mut(pointer) {
        *old = MARK.into();
    }
    let scene = Scene::new(policy, &case);
    let (payload, mark) = (host::payload(&scene.request(), scene.settings()), format!("\"{MARK}\""));
    let room = (MAX_REQUEST - payload.len()) / payload.matches(&mark).count() - held.to_string().len() - 32;
    let payload = payload.replace(&mark, &filling.fill(&held, room));
    prop_assert!((MAX_REQUEST - 20_000..=MAX_REQUEST).contains(&payload.len()), "{} bytes", payload.len());

    let outcome = scene.with_host(|host| module(policy).call("validate", payload.as_bytes(), host));
    let outcome = outcome.map_err(|trap| TestCaseError::fail(format!("{pointer}: {trap:#}")))?;
    let (instructions, memory) = (outcome.instructions, outcome.memory_bytes);
    // `class-patches` may spend two billion instructions to try an updated ClusterClass on its Clusters.
    let tries_fleet = policy.name == "class-patches" && case.old_object["kind"] == "ClusterClass";
    let limit = if tries_fleet { 2_000_000_000 } else { 500_000_000 };
    prop_assert!(
        instructions < limit && memory < 64 << 20,
        "{pointer}: {instructions} instructions, {memory} bytes"
    );
    let unreadable = module(policy).call("validate", b"not JSON", &|_, _, _| unreachable!()).unwrap();
    prop_assert!(outcome.reply != unreadable.reply, "{pointer}: the filling is not JSON");
    Ok(())
}

fn subject(case: &mut Case) -> &mut Value {
    if case.operation == Operation::Delete { &mut case.old_object } else { &mut case.object }
}

#[test]
fn a_request_of_two_mebibytes_stays_under_64_mebibytes_and_500_million_instructions() {
    let shape = || (any::<Index>(), select(&FILLINGS[..]), any::<bool>());
    for_cases(40, shape, |policy, mut case, (field, filling, in_both)| {
        let fields = fields_besides_type(subject(&mut case));
        check_cost_when_filled(policy, case, (field.get(&fields).as_str(), filling, in_both))
    });
}

/// These fields are listed by hand, because a random choice seldom picks them.
#[test]
fn the_limits_hold_for_the_fields_whose_items_cost_the_most() {
    let pools = "/spec/topology/workers/machineDeployments";
    let overridden = format!("{pools}/0/variables/overrides/0/value");
    let alternatives = "/spec/variables/0/schema/openAPIV3Schema/items/oneOf";
    let flag = "/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/0/name";
    for (policy, case, pointer, filling) in [
        ("address-conflict", "wide-pool-holds-narrow", "/spec/addresses", Filling::List("\"\"")),
        ("class-patches", "cluster-turns-on-broken-patch", pools, Filling::List("0")),
        ("class-patches", "guard-tests-another-item", alternatives, Filling::List("0")),
        ("class-patches", "override-breaks-pool", &overridden, Filling::EscapedKeys),
        ("node-bootstrap", "image-named-like-the-flag", flag, Filling::Text(" ")),
    ] {
        let (policy, case) = named_case(policy, case);
        check_cost_when_filled(policy, case, (pointer, filling, false)).unwrap();
    }
    // Alternatives as large as a whole request are dropped unread, so test about the longest that are still read.
    for words in [vec![0; 570_000], Vec::from_iter(0..175_000)] {
        let (policy, mut case) = named_case("class-patches", "guard-tests-another-item");
        *case.object.pointer_mut(alternatives).unwrap() = words.into();
        case.object["status"] = Value::Null;
        check_cost_when_filled(policy, case, ("/status", Filling::List("0"), false)).unwrap();
    }
}

#[test]
fn a_pool_of_very_many_entries_is_cheap_and_still_meets_the_pool_that_it_overlaps() {
    let (policy, mut case) = named_case("address-conflict", "wide-pool-holds-narrow");
    let pool = case.context[0].clone();
    let pool_of = |name: &str, addresses: Value| {
        let mut pool = pool.clone();
        (pool["metadata"]["name"], pool["spec"]["addresses"]) = (name.into(), addresses);
        pool
    };
    let elsewhere = (0..4_500).map(|index| format!("172.16.{}.{}", index / 250, index % 250));
    let large = pool_of("large", elsewhere.chain(["10.7.3.15".to_owned()]).collect());
    let small = pool_of("small", ["10.7.3.10-10.7.3.20"].into());
    let bystanders = (0..3_000).map(|index| {
        pool_of(&format!("rack-{index}"), [format!("10.8.{}.{}", index / 250, index % 250)].into())
    });
    for (new, stored) in [(&large, &small), (&small, &large)] {
        case.object = new.clone();
        case.context = bystanders.clone().chain([stored.clone()]).collect();
        let scene = Scene::new(policy, &case);
        let findings = scene.built().unwrap().findings;
        assert_eq!(Vec::from_iter(findings.iter().map(|finding| finding.rule.as_str())), ["pools-overlap"]);
        let instructions = scene.validate().unwrap().instructions;
        assert!(instructions < 500_000_000, "{instructions} instructions");
    }
}
