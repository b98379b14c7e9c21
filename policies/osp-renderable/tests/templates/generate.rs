//! Writes random templates over the controller's data. Most expressions have the type that their place
//! needs, so that a template gets far enough to test the checker; a few are of any type at all.

use fastrand::Rng;

use crate::{PROVIDERS, Sample};

/// A function as Go prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<String>,
    pub rest: Option<String>,
    pub result: String,
}

impl Signature {
    pub fn parse(line: &str) -> Option<Self> {
        let (name, signature) = line.split_once("\tfunc(")?;
        let (parameters, result) = signature.split_once(") ")?;
        let mut parameters: Vec<_> = parameters.split_terminator(", ").map(String::from).collect();
        let rest = parameters.pop_if(|last| last.starts_with("...")).map(|last| last.replace("...", ""));
        let result = result.trim_start_matches('(').trim_end_matches(", error)").to_owned();
        Some(Self { name: name.to_owned(), parameters, rest, result })
    }

    /// Leaves out functions that are slow (keys and hashes), random, or can put a dict into itself, which never prints.
    fn is_usable(&self) -> bool {
        let unusable = [
            "gen",
            "bcrypt",
            "htpasswd",
            "derive",
            "rand",
            "shuffle",
            "set",
            "merge",
            "mustMerge",
            "untilStep",
            "seq",
        ];
        !unusable.iter().any(|start| self.name.starts_with(start))
    }
}

/// Expressions by type. `<type>` is filled in with another expression, and `@` with a way to the root.
#[rustfmt::skip]
const EXPRESSIONS: &[(&str, &[&str])] = &[
    ("string", &[
        "\"\"", "\"aws\"", "\"a,b\"", "`IPv6`", "\"containerd\"", "\"cpu\"", "\"a\"", "@.KubeVersion", "@.Token", "@.HostCACert",
        "@.InitialTaints", "@.CNIVersion", "@.NetworkIPFamily", "@.ContainerRuntime", "@.CloudConfig", "@.NoProxy",
        "@.NetworkConfig.Gateway", "@.RhelConfig.RHELSatelliteServer", "$text", "$text", "(toString @.CloudProviderName)",
        "(printf \"%s-%v\" <string> <any>)", "(print <any>)", "(<any> | default <string>)", "(or <string> <string>)",
        "(ternary <string> <string> <bool>)", "(index <map> <string>)", "<map>.cpu", "(first <list>)", "(<string> | trim | upper)",
        "(get <dict> <string>)", "$dict.a", "(coalesce <pointer> <string>)", "(index @.ClusterDNSIPs 0).String",
    ]),
    ("bool", &[
        "true", "false", "@.ExternalCloudProvider", "@.InTreeCCMAvailable", "@.UbuntuConfig.DistUpgradeOnBoot",
        "@.FlatcarConfig.DisableAutoUpdate", "@.NetworkConfig.IsStaticIPConfig", "@.NetworkConfig.GetIPFamily.HasIPv6",
        "@.NetworkConfig.GetIPFamily.HasIPv4", "$flag", "(not <any>)", "(empty <any>)", "(eq @.CloudProviderName <provider>)",
        "(ne @.CloudProviderName <provider>)", "(eq @.CloudProviderName <provider> <provider>)", "(eq <string> <string>)",
        "(<order> <int> <int>)", "(<order> <string> <string>)", "(<order> <any> <any>)", "(eq <pointer> nil)", "(ne <any> nil)",
        "(and <bool> <bool>)", "(or <bool> <bool>)", "(semverCompare <constraint> @.KubeVersion)", "(hasKey <dict> <string>)",
        "(has <string> <list>)", "(has @.CloudProviderName (list <provider>))", "(hasPrefix <string> <string>)",
        "(<order> (len <collection>) <int>)", "(<order> (semver @.KubeVersion).Minor 33)",
    ]),
    ("int", &["0", "1", "2", "-1", "3", "'\\t'", "0x2", "(len <collection>)", "(int <any>)", "(int (add <int> <int>))", "$count"]),
    ("list", &[
        "list", "(list <string> <string>)", "(list <any>)", "(list <int> <any>)", "@.ClusterDNSIPs", "@.NetworkConfig.DNS.Servers",
        "(splitList \",\" <string>)", "(until 3)", "(append <list> <any>)", "(rest <list>)", "(keys <dict>)",
    ]),
    ("dict", &["dict", "(dict \"a\" <any>)", "(dict <string> <any> \"b\" @)", "$dict", "(urlParse @.ServerURL)"]),
    ("map", &["@.KubeReserved", "@.EvictionHard", "@.RHSubscription", "@.KubeletFeatureGates", "(split \",\" <string>)", "<dict>"]),
    ("pointer", &["@.HTTPProxy", "@.NoProxy", "@.MaxPods", "@.KubeReserved", "@.NetworkConfig", "@.ImageMinimumGCAge"]),
    ("collection", &["<list>", "<list>", "<map>"]),
    ("condition", &["<bool>", "<bool>", "<pointer>", "<any>", "(and <pointer> <any>)", "(or (not <pointer>) <any>)"]),
    ("any", &["<string>", "<string>", "<bool>", "<int>", "<list>", "<map>", "<pointer>", ".", "<odd>"]),
    ("odd", &[
        "nil", "1.5", "2.0", "1i", "<number>", "<number>", "@", "@.CloudProviderName", "@.FlatcarConfig", "@.Nope", ".Gateway", ".a",
        ".String", "(<any>).a", "(<any>).a.b", "@.ImageMinimumGCAge.Seconds", "@.ImageMinimumGCAge.Duration", "now.Year",
        "(index <any> <any>)", "(index <collection> <int>)", "(len <any>)", "(call <any>)", "(<any> <any>)", "(<any> | <any>)",
        "(and <any> <any>)", "(<any> | or <any>)", "($text := <any>)", "(semver <string>)", "(@.KubeReserved.cpu <any>)",
    ]),
    ("order", &["eq", "ne", "lt", "le", "gt", "ge"]),
    ("constraint", &[
        "\">=1.33\"", "\"<1.32.0\"", "\"~1.34.0\"", "\">1.35\"", "\"<=1.31\"", "\"^1.35\"", "\"1.33.x\"", "\"!=1.34\"", "\"<1.20\"",
        "\">= 1.32, < 1.35\"", "\"<1.32 || >1.35\"", "\">=1.34.0-0\"", "\"1.32 - 1.33\"", "\"=v1.33.0\"", "\">1\"", "\"~1\"",
    ]),
    ("braces", &[
        "\"{{\"", "\"}}\"", "\"{\"", "`{{ .Token }}`", "`{{ .Nope }}`", "`{{ json . }}`", "`{{ \"{{\" }}`", "`{{ if . }}`", "`{{ end }}`",
        "`{{ template \"b\" . }}`", "(print <braces> <string>)", "(<braces> | quote)", "(<braces> | b64enc | b64dec)",
    ]),
    ("node", &[
        "text\n", " {", "} ", "{{/* c */}}", "{{ <any> }}", "{{ <string> }}\n", "{{- <call> -}}", "{{ <call> }}", "{{ <string> | upper }}",
        "{{ if <condition> }}<nodes>{{ end }}", "{{ if <condition> }}\n<nodes>{{ else }}<nodes>{{ end }}",
        "{{ if <condition> }}<nodes>{{ else if <condition> }}<nodes>{{ end }}", "{{ if <condition> }}{{ $.Nope }}{{ end }}",
        "{{ if <bool> }}{{ else }}{{ if <bool> }}{{ $.Nope }}{{ end }}{{ end }}", "{{ with <pointer> }}<nodes>{{ end }}",
        "{{ with $text := <any> }}<nodes>{{ else with <any> }}<nodes>{{ end }}", "{{ range <collection> }}<nodes>{{ end }}",
        "{{ range $count, $text := <collection> }}<nodes>{{ else }}<nodes>{{ end }}", "{{ range $text = <collection> }}<nodes>{{ end }}",
        "{{ range <int> }}<nodes>{{ end }}", "{{ range <list> }}<nodes>{{ if <condition> }}{{ <exit> }}{{ end }}<nodes>{{ end }}",
        "{{ $text = <string> }}", "{{ $flag = <bool> }}", "{{ $count = <int> }}", "{{ $text := <any> }}",
        "{{ $_ := set $dict \"a\" \"x\" }}", "{{ $_ := unset $dict \"a\" }}",
    ]),
    ("exit", &["break", "continue"]),
    ("nodes", &["<node>", "<node>", "<node><node>"]),
];

const VARIABLES: &str = "{{ $text := \"\" }}{{ $flag := false }}{{ $count := 1 }}{{ $dict := dict \"a\" 1 }}";

pub struct Generator {
    random: Rng,
    functions: Vec<Signature>,
    /// Inside a block, dot may not be the root.
    open_blocks: usize,
}

impl Generator {
    pub fn new(seed: u64, functions: Vec<Signature>) -> Self {
        let functions = functions.into_iter().filter(Signature::is_usable).collect();
        Self { random: Rng::with_seed(seed), functions, open_blocks: 0 }
    }

    pub fn sample(&mut self) -> Sample {
        let os = self.pick(&["ubuntu", "flatcar", "rhel"]).to_owned();
        let providers = (0..self.random.usize(..3)).map(|_| self.provider().to_owned()).collect();
        let mut sample = Sample { os, providers, ..Sample::default() };
        let body = self.pick(&["<nodes>", "<nodes>", "<node><nodes>"]);
        sample.template = match self.random.u8(..10) {
            0 => {
                let call = self.pick(&["", " .", " $", " <any>"]);
                format!("{{{{ define \"d\" }}}}{}{{{{ end }}}}", self.template(body))
                    + &self.template(&format!("{{{{ template \"d\"{call} }}}}"))
            }
            1 | 2 => {
                let printing = self.pick(&[
                    "<nodes>",
                    "{{ <braces> }}<node>{{ <braces> }}",
                    "{{ if <condition> }}{{ <braces> }}{{ end }}\n{{ <braces> }}",
                    "{{ range <list> }}{{ <braces> }}{{ else }}<node>{{ end }}",
                    "{{ $text = <braces> }}<node>{{ $text }}",
                ]);
                sample.templates =
                    [("a".into(), self.template(printing)), ("b".into(), "text".into())].into();
                self.pick(&[
                    "{{ template \"a\" }}",
                    "{{ template \"a\" . }}",
                    "{{ block \"a\" . }}{{ .Nope }}{{ end }}",
                ])
                .into()
            }
            _ => self.template(body),
        };
        sample
    }

    fn template(&mut self, pattern: &str) -> String {
        let body = self.fill(pattern, 5);
        let is_used =
            |declaration: &&str| declaration.split(' ').nth(1).is_some_and(|name| body.contains(name));
        VARIABLES.split_inclusive("}}").filter(is_used).chain([body.as_str()]).collect()
    }

    fn pick<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.random.usize(..options.len())]
    }

    /// Half of the picks come from two providers, so that they often match those that the OperatingSystemProfile lists.
    fn provider(&mut self) -> &'static str {
        if self.random.bool() { self.pick(&["aws", "hetzner"]) } else { self.pick(PROVIDERS) }
    }

    fn fill(&mut self, pattern: &str, depth: usize) -> String {
        let is_block = pattern.contains("with") || pattern.contains("range");
        self.open_blocks += usize::from(is_block);
        let root = if self.open_blocks > 0 || self.random.bool() { "$" } else { "" };
        let mut filled = pattern.replace("@.", &format!("{root}.")).replace('@', "$");
        if !pattern.starts_with('"') {
            let holes = std::mem::take(&mut filled);
            let mut parts = holes.split('<');
            filled.extend(parts.next());
            for (ty, after) in parts.map(|part| part.split_once('>').unwrap()) {
                filled += &(self.expression(ty, depth) + after);
            }
        }
        self.open_blocks -= usize::from(is_block);
        filled
    }

    fn expression(&mut self, ty: &str, depth: usize) -> String {
        let is_value = matches!(ty, "string" | "bool" | "int" | "list" | "dict");
        match ty {
            "provider" => return format!("{:?}", self.provider()),
            "number" => return self.number(),
            "call" => return self.call(None, depth),
            _ if is_value && depth > 0 && self.random.u8(..40) == 0 => {
                return self.expression("any", depth - 1);
            }
            "string" | "bool" if depth > 0 && self.random.u8(..10) == 0 => {
                return self.call(Some(ty), depth - 1);
            }
            _ => {}
        }
        let (_, options) = EXPRESSIONS.iter().find(|(name, _)| *name == ty).unwrap();
        let flat: Vec<_> = options.iter().copied().filter(|option| !option.contains('<')).collect();
        let pattern = self.pick(if depth == 0 && !flat.is_empty() { &flat } else { options });
        self.fill(pattern, depth.saturating_sub(1))
    }

    fn call(&mut self, result: Option<&str>, depth: usize) -> String {
        let fitting: Vec<_> =
            self.functions.iter().filter(|function| result.is_none_or(|ty| ty == function.result)).collect();
        let function = fitting[self.random.usize(..fitting.len())].clone();
        let further = function.rest.iter().cycle().take(self.random.usize(..3));
        let mut call = format!("({}", function.name);
        for parameter in function.parameters.iter().chain(further) {
            let ty = match parameter.as_str() {
                ty @ ("string" | "bool" | "int") => ty,
                "map[string]any" => "dict",
                _ => self.pick(&["any", "list"]),
            };
            call += &format!(" {}", self.expression(ty, depth.min(2)));
        }
        call + ")"
    }

    fn number(&mut self) -> String {
        let parts: [&[&str]; 6] = [
            &["", "", "-", "+"],
            &["", "", "0", "0x", "0X", "0b", "0o", "0x_"],
            &["", "0", "1", "17", "1_0", "9", "1e", "9223372036854775808", "18446744073709551616"],
            &["", "", "", ".", ".0", ".5", "._1"],
            &["", "", "", "e2", "E-2", "p1", "p+1_0", "e400", "p1024", "e"],
            &["", "", "", "", "i", "+2i", "-0i", "+0x1p1i", "_"],
        ];
        parts.iter().map(|options| self.pick(options)).collect()
    }
}
