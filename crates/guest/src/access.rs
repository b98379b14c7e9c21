//! Checks whether RBAC lets the policy server list a kind, because a forbidden list would hang for ever.

use std::cell::OnceCell;

use kit::json::{Document, Json};
use kit::{Answer, Failure, Kind, OWN_ROLE, Read, SERVER_ACCOUNT, SERVER_ROLE, Settings};
use memchr::{memmem, memrchr};

use crate::calls::Server;

const FORBIDDEN: Failure = Failure::Status(403);
/// Without `watch` a list would start, and then never change.
const VERBS: [&str; 2] = ["list", "watch"];

pub struct Rbac<'a> {
    server: Server<'a>,
    account: &'a str,
    role_name: &'a str,
    role: OnceCell<Answer<Vec<u8>>>,
}

impl<'a> Rbac<'a> {
    pub fn new(server: Server<'a>, settings: Settings<'a>) -> Self {
        let (account, role_name) = (settings.text(&SERVER_ACCOUNT), settings.text(&SERVER_ROLE));
        Self { server, account, role_name, role: OnceCell::new() }
    }

    /// Ignores the ClusterRole and asks the API server about each kind, which is slower but certain.
    pub fn without_role(self) -> Self {
        Self { role_name: "", ..self }
    }

    /// `Found` unless RBAC is known to forbid the list.
    pub fn may_list(&self, read: &Read, version: &str) -> Answer<()> {
        if self.account.is_empty() || self.is_settled_by_role(&read.kind) {
            return Answer::Found(());
        }
        for verb in VERBS {
            match self.server.can(self.account, verb, &read.kind) {
                Answer::Found(false) => return self.server.failed_if_granted(read, version, FORBIDDEN),
                // The policy server may not even send access reviews, as when its role is missing. A get is the next
                // best test.
                Answer::Failed(FORBIDDEN) => {
                    let answer = self.server.get_absent(read, version);
                    return if answer.is_absent() { Answer::Found(()) } else { answer };
                }
                _ => {}
            }
        }
        Answer::Found(())
    }

    /// Only the role grants the right to get the role, so a successful get also shows that it is still bound.
    fn is_settled_by_role(&self, kind: &Kind) -> bool {
        if self.role_name.is_empty() {
            return false;
        }
        match self.role.get_or_init(|| self.server.get(&OWN_ROLE, "v1", "", self.role_name)) {
            Answer::Found(role) => rules_mentioning(role, kind).any(|rule| allows_listing(rule.root(), kind)),
            Answer::Absent | Answer::Unavailable | Answer::Failed(FORBIDDEN) => false,
            // The API server is unreachable, but a list that has already started still answers from its cache.
            Answer::Failed(_) => true,
        }
    }
}

/// Parsing the whole role would add half to the cost of a small request. A rule contains no map, so it starts at the
/// nearest brace.
fn rules_mentioning(role: &[u8], kind: &Kind) -> impl Iterator<Item = Document> {
    let mentions = memmem::find_iter(role, &["\"", kind.plural, "\""].concat()).into_owned();
    mentions.filter_map(|at| Document::parse_leading(role.get(memrchr(b'{', role.get(..at)?)?..)?))
}

/// Reads only rules as the chart writes them. For any other, the API server is asked.
fn allows_listing(rule: Json<'_>, kind: &Kind) -> bool {
    let has = |key: &str, wanted: &str| rule.get(key).items().any(|item| item.as_str() == Some(wanted));
    has("apiGroups", kind.group.name)
        && VERBS.iter().all(|verb| has("verbs", verb))
        && has("resources", kind.plural)
        && !rule.get("resourceNames").exists()
}
