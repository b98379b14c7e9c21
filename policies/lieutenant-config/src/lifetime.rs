//! `tokenLifeTime`, which the operator parses only while a Cluster has no bootstrap token.

use kit::text::quoted;
use kit::{Fault, Field, Object, Review};
use shapes::lieutenant::is_bad_lifetime;

use crate::{BAD_LIFETIME, parent};

const OWN: &str = "spec.tokenLifeTime";
const IN_TEMPLATE: &str = "spec.clusterTemplate.tokenLifeTime";
const NO_TOKEN: &str = "the Cluster would get no bootstrap token";

pub fn check_cluster<'a>(review: &Review<'a>, cluster: &Object<'a>) {
    let field = cluster.at(OWN);
    if !is_bad_lifetime(field.text()) {
        return;
    }
    let has_token = |cluster: &Object<'a>| cluster.at("status.bootstrapToken").is_set();
    // A manifest has no status, but a running Cluster with a valid lifetime has been given its token.
    let was_running =
        |old: Object<'a>| review.is_taken_as_running(&old) && !is_bad_lifetime(old.at(OWN).text());
    review.report(if review.is_or_was(has_token) || review.previous().is_some_and(was_running) {
        fault(field, "the operator could not make another bootstrap token").allowed_because("the Cluster has its token already")
    } else if may_be_merged(review, cluster) {
        fault(field, NO_TOKEN).allowed_because(
            "the operator takes this from the Tenant's clusterTemplate and would retry in a loop; fix it there too",
        )
    } else if let Some(tenant) = merging_tenant(review, cluster) {
        fault(field, NO_TOKEN).rests_on(&tenant, IN_TEMPLATE)
    } else {
        fault(field, NO_TOKEN)
    });
}

/// The fault of a lifetime that a Tenant or TenantTemplate gives to Clusters as it stands, without rendering it.
pub fn of_template(tenant: &Object<'_>) -> Option<Fault> {
    let field = tenant.at(IN_TEMPLATE);
    (is_bad_lifetime(field.text()) && !field.text().contains("{{")).then(|| fault(field, NO_TOKEN))
}

/// Whether this update may be the operator's, which fills an empty lifetime from the Tenant's template.
fn may_be_merged<'a>(review: &Review<'a>, cluster: &Object<'a>) -> bool {
    let gives_it = |tenant: Object<'a>| {
        let template = tenant.at(IN_TEMPLATE).text();
        template.contains("{{") || template == cluster.at(OWN).text()
    };
    merging_tenant(review, cluster).is_some_and(gives_it)
}

/// The Cluster's Tenant, if this update fills a lifetime that was empty.
fn merging_tenant<'a>(review: &Review<'a>, cluster: &Object<'a>) -> Option<Object<'a>> {
    let was_empty = review.previous()?.at(OWN).text().is_empty();
    if was_empty { parent::of(review, cluster).found() } else { None }
}

fn fault(field: Field<'_>, consequence: &str) -> Fault {
    let problem = format!("{} is not a Go duration, so {consequence}", quoted(field.text()));
    BAD_LIFETIME
        .fault(field, problem, "Use the units h, m and s: a week is 168h.")
        .identified_by(field.text())
}
