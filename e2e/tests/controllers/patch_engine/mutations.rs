//! The mistakes that are made in a ClusterClass or its templates.

use e2e::api::{items, text};
use fastrand::Rng;
use serde_json::{Value, json};

use super::clusters::pick;

const BUILTINS: &[&str] = &[
    "cluster.name",
    "cluster.uid",
    "cluster.topology.version",
    "cluster.topology.classRef.name",
    "cluster.network.pods",
    "cluster.network.serviceDomain",
    "cluster.metadata.labels",
    "controlPlane.version",
    "controlPlane.replicas",
    "controlPlane.name",
    "machineDeployment.class",
    "machineDeployment.replicas",
    "machinePool.infrastructureRef.name",
];
const LITERALS: &[&str] = &[
    "\"\"",
    "\"a\"",
    "\"gold\"",
    "\",\"",
    "\">=1.30\"",
    "\"%v-%s\"",
    "\"%d\"",
    "0",
    "1",
    "2.0",
    "true",
    "false",
    "list",
    "dict",
];
/// The functions are grouped by their number of arguments.
const FUNCTIONS: [&[&str]; 3] = [
    &[
        "not",
        "empty",
        "len",
        "quote",
        "squote",
        "upper",
        "lower",
        "trim",
        "toJson",
        "toString",
        "int",
        "first",
        "last",
        "uniq",
        "sortAlpha",
        "keys",
        "b64enc",
        "print",
        "list",
        "compact",
        "semver",
        "float64",
        "rest",
        "title",
    ],
    &[
        "and",
        "or",
        "eq",
        "ne",
        "gt",
        "lt",
        "default",
        "index",
        "has",
        "hasKey",
        "get",
        "join",
        "concat",
        "append",
        "printf",
        "trimPrefix",
        "trimSuffix",
        "splitList",
        "split",
        "semverCompare",
        "contains",
        "hasPrefix",
        "add",
        "coalesce",
        "indent",
        "nindent",
        "all",
        "any",
        "dict",
        "regexMatch",
        "merge",
        "trunc",
        "div",
        "unset",
        "without",
    ],
    &["ternary", "replace", "dig", "index", "set", "printf", "eq", "substr", "slice"],
];
const PUNCTUATION: &[&str] = &[
    ": ", ":", "- ", "\n", "\n  ", "\"", "'", "[", "]", "{", "}", ",", " #", "|", "&a ", "*a", "!", "\t",
    "? ", "%", "\\", "---\n", "@",
];

/// Takes a ClusterClass and then its templates.
pub fn mutate(random: &mut Rng, objects: &mut [Value]) {
    let paths = variable_paths(&objects[0]);
    let selectors: Vec<_> =
        maps_with(&mut objects[0], "matchResources").into_iter().map(|it| it.clone()).collect();
    let (choice, index) = (random.u8(..20), random.usize(1..objects.len()));
    let key = match choice {
        0..=9 => "op",
        10..=11 => "template",
        12..=14 => "definitions",
        15 => "selector",
        16..=18 => "type",
        _ => return drop_a_member(random, &mut objects[index]["spec"]["template"]["spec"]),
    };
    let part = if key == "type" { "variables" } else { "patches" };
    let mut candidates = maps_with(&mut objects[0]["spec"][part], key);
    if candidates.is_empty() {
        return;
    }
    let place = candidates.swap_remove(random.usize(..candidates.len()));
    let mut take_value_from = |source: Value| {
        place.as_object_mut().unwrap().remove("value");
        place["valueFrom"] = source;
    };
    match choice {
        0..=5 => take_value_from(json!({"template": template(random, &paths)})),
        6 => take_value_from(
            json!({"variable": pick(random, &paths) + pick(random, &["", "", "[0]", ".1", ".a"])}),
        ),
        7 => place["op"] = pick(random, &["add", "replace", "remove"]).into(),
        8 => {
            place["path"] =
                [text(&place["path"]), pick(random, &["/-", "/0", "/a", "/a/b", "/", "/a~1b", "/-1"])]
                    .concat()
                    .into()
        }
        9 => {
            place["path"] = text(&place["path"]).rsplit_once('/').map_or("/spec", |(parent, _)| parent).into()
        }
        10..=11 => place["template"] = mistyped(random, text(&place["template"])).into(),
        12 => _ = place.as_object_mut().unwrap().remove("enabledIf"),
        13 => place["enabledIf"] = format!("{{{{ {} }}}}", expression(random, &paths, 2)).into(),
        14 => {
            place["enabledIf"] =
                format!("{{{{ if {} }}}}true{{{{ end }}}}", expression(random, &paths, 2)).into()
        }
        15 => place["selector"] = pick(random, &selectors),
        16 => _ = place.as_object_mut().unwrap().remove("default"),
        17 => _ = place.as_object_mut().unwrap().remove("required"),
        _ => *place = json!({"type": pick(random, &["string", "integer", "boolean", "object"])}),
    }
}

/// Returns the outermost maps that have this key. A schema with an odd number of properties is skipped for those inside
/// it, so that both outer and inner ones get mutated.
fn maps_with<'v>(value: &'v mut Value, key: &str) -> Vec<&'v mut Value> {
    let is_leaf_schema = key != "type"
        || value.get("properties").is_none_or(|it| it.as_object().is_some_and(|it| it.len() % 2 == 0));
    if value.get(key).is_some() && is_leaf_schema {
        return vec![value];
    }
    match value {
        Value::Array(list) => list.iter_mut().flat_map(|item| maps_with(item, key)).collect(),
        Value::Object(map) => {
            let members =
                map.iter_mut().filter(|(name, _)| !["value", "default", "example"].contains(&name.as_str()));
            members.flat_map(|(_, member)| maps_with(member, key)).collect()
        }
        _ => Vec::new(),
    }
}

fn drop_a_member(random: &mut Rng, value: &mut Value) {
    let Some(map) = value.as_object_mut().filter(|map| !map.is_empty()) else { return };
    let key = pick(random, &Vec::from_iter(map.keys().cloned()));
    if random.bool() { drop_a_member(random, &mut map[&key]) } else { _ = map.remove(&key) }
}

fn variable_paths(class: &Value) -> Vec<String> {
    let mut paths: Vec<_> = BUILTINS.iter().map(|path| format!("builtin.{path}")).collect();
    for variable in items(&class["spec"]["variables"]) {
        let name = text(&variable["name"]);
        let fields = variable["schema"]["openAPIV3Schema"]["properties"].as_object().into_iter().flatten();
        paths.extend(
            fields.map(|(field, _)| format!("{name}.{field}")).chain([name.to_owned(), name.to_owned()]),
        );
    }
    paths
}

fn expression(random: &mut Rng, paths: &[String], depth: u8) -> String {
    if depth == 0 || random.u8(..3) == 0 {
        return match random.u8(..12) {
            0..=2 => pick(random, LITERALS).to_owned(),
            3 => format!("$.{}.a", pick(random, paths)),
            _ => format!("$.{}", pick(random, paths)),
        };
    }
    let count = pick(random, &[1, 1, 2, 2, 2, 3]);
    let arguments: Vec<_> = (0..count).map(|_| expression(random, paths, depth - 1)).collect();
    format!("({} {})", pick(random, FUNCTIONS[count - 1]), arguments.join(" "))
}

fn template(random: &mut Rng, paths: &[String]) -> String {
    let shape = pick(
        random,
        &[
            "{{ A }}",
            "{{ A }}",
            "{{ A | toJson }}",
            "key: {{ A }}\nother: \"{{ B }}\"",
            "[{{ A }}, x-{{ B }}]",
            "{{ if A }}{{ B }}{{ else }}none{{ end }}",
            "{{ with A }}{{ . }}{{ else }}{{ B }}{{ end }}",
            "{{ range $key, $item := A }}\n- {{ $key }}: {{ $item }}{{ else }}[]{{ end }}",
            "{{ $x := A }}{{ if B }}{{ $x = 1 }}{{ end }}{{ $x }}",
            "{{ define \"t\" }}{{ .a }}{{ end }}{{ template \"t\" A }}",
        ],
    );
    let [first, second] = [2, 1].map(|depth| expression(random, paths, depth));
    shape.replace(" B ", " \0 ").replace(" A ", &format!(" {first} ")).replace('\0', &second)
}

fn mistyped(random: &mut Rng, source: &str) -> String {
    let mut source = source.to_owned();
    let at = source.floor_char_boundary(random.usize(..=source.len()));
    if at < source.len() && random.u8(..3) == 0 {
        _ = source.remove(at)
    } else {
        source.insert_str(at, pick(random, PUNCTUATION))
    }
    source
}
