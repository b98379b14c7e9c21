//! Tells which values are credentials, by their schema, their name or their form.

use kit::json::Json;
use serde_json::{Map, Value};

/// A word that ends in one of these names a credential, as `rootpassword` does.
const CREDENTIAL_ENDINGS: &[&str] = &[
    "password",
    "passwd",
    "passphrase",
    "secret",
    "token",
    "credential",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
    "authkey",
    "kubeconfig",
    "dockerconfigjson",
];
const CREDENTIAL_WORDS: &[&str] =
    &["auth", "authorization", "bearer", "cred", "jwt", "pass", "psk", "pw", "pwd"];
/// These words make `key` a credential. By itself, it may mean a label's key or a public key.
const KINDS_OF_KEY: &[&str] = &[
    "access",
    "account",
    "activation",
    "api",
    "app",
    "application",
    "ca",
    "certificate",
    "client",
    "encryption",
    "licence",
    "license",
    "master",
    "private",
    "shared",
    "signing",
    "tls",
];
/// After a credential's name, these words only describe it, as in `secretName` and `tokenTTL`.
const ABOUT_A_CREDENTIAL: &[&str] = &[
    "arn",
    "audience",
    "dir",
    "duration",
    "enabled",
    "endpoint",
    "file",
    "id",
    "issuer",
    "kind",
    "length",
    "method",
    "mode",
    "name",
    "namespace",
    "path",
    "policy",
    "provider",
    "ref",
    "reference",
    "selector",
    "source",
    "timeout",
    "ttl",
    "type",
    "uri",
    "url",
    "version",
];
const KEYS_OF_A_REFERENCE: &[&str] =
    &["apiGroup", "apiVersion", "key", "kind", "name", "namespace", "optional"];

pub fn is_credential_name(name: &str) -> bool {
    let (mut is_credential, mut previous) = (false, String::new());
    for word in words(name) {
        let forms = [word.as_str(), word.strip_suffix('s').unwrap_or(&word)];
        let is_among = |list: &[&str]| forms.iter().any(|form| list.contains(form));
        // Vault's secret ID is the secret itself.
        let is_secret_id = previous == "secret" && is_among(&["id"]);
        is_credential = is_credential && (is_secret_id || !is_among(ABOUT_A_CREDENTIAL))
            || forms.iter().any(|form| CREDENTIAL_ENDINGS.iter().any(|ending| form.ends_with(ending)))
            || is_among(CREDENTIAL_WORDS)
            || is_among(&["key"]) && KINDS_OF_KEY.contains(&previous.as_str());
        previous = word;
    }
    is_credential
}

/// Splits `registryPassword`, `API_KEY` and `TLSKey2` into their words, in lower case.
fn words(name: &str) -> impl Iterator<Item = String> {
    name.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).flat_map(|run| {
        let starts_word = move |at: &usize| {
            let is_lower = |at: usize| run.get(at).is_some_and(u8::is_ascii_lowercase);
            *at == 0 || run[*at].is_ascii_uppercase() && (is_lower(at - 1) || is_lower(at + 1))
        };
        let starts: Vec<_> = (0..run.len()).filter(starts_word).chain([run.len()]).collect();
        let word = |bounds: &[usize]| String::from_utf8_lossy(&run[bounds[0]..bounds[1]]).to_lowercase();
        starts.windows(2).map(word).collect::<Vec<_>>()
    })
}

/// Whether the text has a private key in PEM, a URL with a password, or an assignment to a credential.
pub fn holds_credential(text: &str) -> bool {
    let has_password = |after_scheme: &str| {
        let authority = after_scheme.split(|it: char| it == '/' || it.is_whitespace()).next();
        authority.and_then(|it| it.rsplit_once('@')).is_some_and(|(user, _)| user.contains(':'))
    };
    text.contains("PRIVATE KEY-----")
        || text.split("://").skip(1).any(has_password)
        || text.lines().any(assigns_credential)
}

/// Whether the line is like `--token=abc` or `password: abc`, with a value that is no variable, path or switch.
fn assigns_credential(line: &str) -> bool {
    const PADDING: [char; 4] = [' ', '\t', '"', '\''];
    let is_in_word = |it: char| it.is_alphanumeric() || "_-.".contains(it);
    line.match_indices(['=', ':']).any(|(at, sign)| {
        let (before, after) = (line[..at].trim_end_matches(PADDING), &line[at + 1..]);
        let name = &before[before.trim_end_matches(is_in_word).len()..];
        let value = after.trim_start_matches(PADDING);
        let first_word = &value[..value.len() - value.trim_start_matches(is_in_word).len()];
        (sign == "=" || after.starts_with(PADDING))
            && value.starts_with(|it: char| !"$/{[(<=`|>".contains(it))
            && !["true", "false", "yes", "no"].contains(&first_word)
            && is_credential_name(name)
    })
}

/// What the position of a value says about whether it is a credential.
#[derive(Clone, Default)]
pub struct Position<'s> {
    /// The schema of this position in each version of the ClusterClass that declares it.
    schemas: Vec<Json<'s>>,
    is_named_as_credential: bool,
    is_marked_as_password: bool,
    /// In a field such as `secretRef`, `password` names a key of the Secret.
    is_in_reference: bool,
}

impl<'s> Position<'s> {
    pub fn of_variable(name: &str, schemas: Vec<Json<'s>>) -> Self {
        Self::default().inner(name, schemas)
    }

    pub fn of_member(&self, key: &str) -> Self {
        let of_member = |schema: &Json<'s>| {
            let own = schema.get("properties").get(key);
            if own.exists() { own } else { schema.get("additionalProperties") }
        };
        self.inner(key, self.schemas.iter().map(of_member).collect())
    }

    pub fn of_item(&self) -> Self {
        self.inner("", self.schemas.iter().map(|schema| schema.get("items")).collect())
    }

    fn inner(&self, name: &str, schemas: Vec<Json<'s>>) -> Self {
        Self {
            is_named_as_credential: self.is_named_as_credential || is_credential_name(name),
            is_marked_as_password: self.is_marked_as_password
                || schemas.iter().any(|schema| schema.text_at("format") == "password"),
            is_in_reference: self.is_in_reference || name.ends_with("Ref"),
            schemas,
        }
    }

    /// Whether a schema lists the values that are allowed here.
    pub fn has_choices(&self) -> bool {
        self.schemas.iter().any(|schema| schema.get("enum").exists())
    }

    pub fn is_secret(&self) -> bool {
        self.is_marked_as_password
            || self.is_named_as_credential && !self.is_in_reference && !self.has_choices()
    }

    /// Calls `visit` with each credential in the value. A boolean or an empty string gives nothing away.
    pub fn for_each_credential(&self, value: &mut Value, visit: &mut dyn FnMut(&mut Value, &Self)) {
        match value {
            Value::String(text) if !text.is_empty() && (self.is_secret() || holds_credential(text)) => {
                visit(value, self);
            }
            Value::Number(_) if self.is_secret() => visit(value, self),
            Value::Array(items) => {
                let position = self.of_item();
                items.iter_mut().for_each(|item| position.for_each_credential(item, visit));
            }
            Value::Object(members) => {
                let (is_reference, is_named_pair) = (is_reference(members), is_named_as_credential(members));
                for (key, member) in members {
                    let mut position = self.of_member(key);
                    position.is_named_as_credential &= !is_reference;
                    position.is_named_as_credential |= is_named_pair && key == "value";
                    position.for_each_credential(member, visit);
                }
            }
            _ => {}
        }
    }
}

/// Whether the map only says which Secret holds a credential.
fn is_reference(members: &Map<String, Value>) -> bool {
    members.contains_key("name") && members.keys().all(|key| KEYS_OF_A_REFERENCE.contains(&key.as_str()))
}

/// Whether the map is like `{name: API_TOKEN, value: ...}`, as environment variables and extra arguments are.
fn is_named_as_credential(members: &Map<String, Value>) -> bool {
    ["name", "key"].iter().filter_map(|key| members.get(*key)?.as_str()).any(is_credential_name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_credential_is_told_from_what_describes_one() {
        let credentials = "password rootpassword adminPass DB_PWD registry-token clientSecret apiKey APIKey tls.key \
                           secretAccessKey sshPrivateKey passwordForRegistry tokens credentialsB64 password2 vaultSecretID secret_id";
        let others = "zone secretName secretKeyRef tokenTTL accessKeyID sshKey sshAuthorizedKeys key passthrough \
                      bypass token-auth-file authURL author compass";
        credentials.split(' ').for_each(|name| assert!(is_credential_name(name), "{name}"));
        others.split(' ').for_each(|name| assert!(!is_credential_name(name), "{name}"));
    }

    #[test]
    fn a_credential_is_found_inside_a_text() {
        for text in
            ["http://me:abc@proxy:3128", "join --token=abc", "a\npassword = \"abc\"", r#"{"apiKey":"abc"}"#]
        {
            assert!(holds_credential(text), "{text}");
        }
        for text in
            ["http://proxy:3128/a@b", "TOKEN=\"$1\"", "token: {{ .Token }}", "auth: true", "/run/secrets:ro"]
        {
            assert!(!holds_credential(text), "{text}");
        }
    }
}
