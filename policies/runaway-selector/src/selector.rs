//! A selector as Cluster API's controllers flatten it, and the labels that it is matched against.

use std::collections::BTreeMap;

use kit::{Field, Object};
use shapes::capi::{CLUSTER_NAME_LABEL, DEPLOYMENT_NAME_LABEL};

pub struct Selector<'a> {
    pub terms: Vec<Term<'a>>,
    /// The expressions that cannot be flattened to a term.
    pub unsupported: Vec<Field<'a>>,
}

pub struct Term<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub field: Field<'a>,
}

impl<'a> Selector<'a> {
    pub fn of(object: &Object<'a>) -> Self {
        let labels = object.at("spec.selector.matchLabels").members();
        let mut terms: Vec<_> = labels.map(|(key, field)| Term { key, value: field.text(), field }).collect();
        let mut unsupported = Vec::new();
        for expression in object.at("spec.selector.matchExpressions").items() {
            let mut values = expression.key("values").items();
            match (expression.key("operator").text(), values.next(), values.next()) {
                ("In", Some(field), None) => {
                    terms.push(Term { key: expression.key("key").text(), value: field.text(), field })
                }
                _ => unsupported.push(expression),
            }
        }
        Self { terms, unsupported }
    }

    /// Whether the selector matches these labels from the same Cluster. An empty selector is defaulted to a unique one.
    pub fn selects(&self, labels: &BTreeMap<&str, &str>) -> bool {
        let holds =
            |term: &Term<'_>| term.key == CLUSTER_NAME_LABEL || labels.get(term.key) == Some(&term.value);
        !self.terms.is_empty() && self.unsupported.is_empty() && self.terms.iter().all(holds)
    }
}

/// The labels that a MachineDeployment's Machines get, except for the Cluster's name.
pub fn machine_labels<'a>(deployment: &Object<'a>) -> BTreeMap<&'a str, &'a str> {
    let mut labels = BTreeMap::new();
    labels.extend(
        deployment.at("spec.template.metadata.labels").members().map(|(key, value)| (key, value.text())),
    );
    labels.insert(DEPLOYMENT_NAME_LABEL, deployment.name());
    labels
}
