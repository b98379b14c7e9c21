//! `bulkhead render`, from arguments to output.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use kit::json::Json;
use shapes::capi::CLUSTER;
use typed_arena::Arena;

use super::args::RenderArgs;
use crate::applied::States;
use crate::classes::masking::{self, Side};
use crate::classes::rendering::{self, Rendered, clusters_concerned};
use crate::cluster::Live;
use crate::input::Name;
use crate::input::fields::{address_of, is_kind};
use crate::input::problem::Problem;
use crate::model::named::named_class;
use crate::model::{Change, Sides, Sites, Surroundings, Tree};
use crate::report::rendering::{Entry, print, shows_masks};
use crate::report::{Account, Outcome};

pub fn render(args: &RenderArgs) -> Result<(String, Outcome)> {
    let live = Live::of(&args.sources)?;
    let states = States::read(&args.sources, live.as_ref().map(Live::namespace), true)?;
    let mut account = Account::of_reading(&states, &args.sources);
    let (sides, unread, has_base) = (Sides::of(&states), states.input.unread(), states.base.is_some());
    let mut sites = Sites::of(&sides);
    sites.all[0].after.extend(states.input.backups.iter().flat_map(|backup| &backup.manifests));
    if sites.all.iter().any(|site| !site.patches.is_empty()) {
        account.notes.push(
            "some patches or values could not be applied, so their objects are used unchanged".to_owned(),
        );
    }

    let contexts = Arena::new();
    let (mut entries, mut met) = (Vec::new(), HashSet::new());
    for site in sites.all.iter().filter(|site| !site.after.is_empty() || args.sources.paths.is_empty()) {
        let context = contexts.alloc(Vec::from_iter(states.context.objects().chain(sites.neighbours(site))));
        let old_context =
            contexts.alloc(Vec::from_iter(states.context.objects().chain(sites.earlier_neighbours(site))));
        let change = Change::between(&site.before, &site.after);
        let before = Tree::new(change.earlier(), Surroundings::plain(old_context, live.as_ref(), &unread));
        let after = Tree::new(change.staying(), Surroundings::plain(context, live.as_ref(), &unread));
        let given: HashSet<_> = site.after.iter().map(|manifest| Name::of(manifest.json())).collect();
        let mut clusters =
            clusters_concerned(&after, if args.sources.paths.is_empty() { None } else { Some(&given) });
        let of_other_sites: HashSet<_> =
            sites.neighbours(site).iter().map(|it| address_of(it.json())).collect();
        clusters.retain(|it| !of_other_sites.contains(&address_of(*it)));
        // Each copy of a changed Cluster is compared with its own old version.
        let past: HashMap<_, _> = change
            .writes
            .iter()
            .filter_map(|(new, old)| Some((address_of(new.json()), (*old)?.json())))
            .collect();
        let is_earlier_copy = |it: &Json<'_>| {
            past.contains_key(&address_of(*it))
                && after.find(Name::of(*it)).map(address_of) != Some(address_of(*it))
        };
        clusters.extend(
            change
                .writes
                .iter()
                .map(|(new, _)| new.json())
                .filter(|it| is_kind(*it, &CLUSTER))
                .filter(is_earlier_copy),
        );
        for cluster in clusters {
            let name = Name::of(cluster);
            let asked = args
                .name
                .iter()
                .filter(|it| **it == name.name || **it == [name.namespace, name.name].join("/"));
            met.extend(asked.clone());
            if args.name.is_empty() || asked.count() > 0 {
                let own_past = past.get(&address_of(cluster)).copied();
                let old_cluster = own_past.or_else(|| rendering::find(&before, name));
                let old_cluster = if has_base { old_cluster } else { None };
                let mut old = old_cluster.and_then(|old| rendering::render(&before, old)).unwrap_or_default();
                account.notes.extend(old.failures.iter().map(|it| format!("{name}: in the base, {it}")));
                let Some(mut new) = render_one(&after, cluster, &mut account) else { continue };
                if !args.show_secrets {
                    masking::mask(
                        Side { tree: &after, cluster, rendered: &mut new },
                        old_cluster.map(|cluster| Side { tree: &before, cluster, rendered: &mut old }),
                    );
                }
                entries.push(Entry { cluster: name, new, old: has_base.then_some(old) });
            }
        }
    }

    account.add_unseen(live.as_ref());
    if shows_masks(&entries) {
        account.notes.push("credentials are masked; --show-secrets prints them".to_owned());
    }
    let absent = args.name.iter().filter(|name| !met.contains(name));
    account
        .problems
        .extend(absent.map(|name| Problem::general(format!("found no Cluster {name} that has a class"))));
    if entries.is_empty() && account.problems.is_empty() {
        account.problems.push(Problem::general(
            "found no Cluster that has a class; to render the Clusters of a ClusterClass, give them with --context \
             or --cluster",
        ));
    }
    let failures = entries.iter().flat_map(|entry| {
        entry.new.failures.iter().map(|it| Problem::general(format!("{}: {it}", entry.cluster)))
    });
    let outcome = if !account.problems.is_empty() {
        Outcome::CouldNotCheck
    } else if failures.clone().next().is_some() {
        Outcome::Failed
    } else {
        Outcome::Passed
    };
    account.problems.extend(failures);
    account.print();
    // Against a base that could not be read, every template would look new.
    if states.base.as_ref().is_some_and(|base| !base.problems.is_empty()) {
        entries.clear();
    }
    Ok((print(&entries, args.format)?, outcome))
}

fn render_one(tree: &Tree<'_>, cluster: Json<'_>, account: &mut Account) -> Option<Rendered> {
    let (name, (_, class)) = (Name::of(cluster), named_class(cluster)?);
    let rendered = rendering::render(tree, cluster);
    match &rendered {
        Some(rendered) => account.notes.extend(rendered.notes.iter().map(|note| format!("{name}: {note}"))),
        None => account.problems.push(Problem::general(format!(
            "{name}: {class} was not found; give it with --context or --cluster"
        ))),
    }
    rendered
}
