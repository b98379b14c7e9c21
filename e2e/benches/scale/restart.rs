//! Harmful deletions that reach a server all at once, before it has any list.

use std::thread;

use e2e::Stack;

use crate::fleet::Fleet;
use crate::requests::template;
use crate::server::{Server, shown};
use crate::table;

const ROUNDS: usize = 10;
const AT_ONCE: usize = 20;

pub fn report(stack: &Stack, fleet: &Fleet) {
    for (what, path) in
        [("template", template(fleet, "site-0-md-0")), ("Secret", fleet.path("v1", "Secret", 0))]
    {
        let title = format!("After a restart, {ROUNDS} rounds of {AT_ONCE} deletions of a {what} in use");
        table(&title, &measure(&Server::start(stack), &path));
    }
}

fn measure(server: &Server<'_>, path: &str) -> Vec<(String, String)> {
    let round = |_| {
        thread::scope(|scope| {
            let requests: Vec<_> = (0..AT_ONCE).map(|_| scope.spawn(|| server.send(path, None))).collect();
            Vec::from_iter(requests.into_iter().map(|request| request.join().unwrap()))
        })
    };
    let replies: Vec<_> = (0..ROUNDS).flat_map(round).collect();
    let rows = [
        ("Admitted", replies.iter().filter(|reply| reply.is_admitted()).count().to_string()),
        ("Slowest answer", shown(replies.iter().map(|reply| reply.time).max().unwrap())),
        ("Watchers", server.watchers().to_string()),
        ("Peak memory", server.peak_memory()),
    ];
    rows.map(|(title, figure)| (title.to_owned(), figure)).into()
}
