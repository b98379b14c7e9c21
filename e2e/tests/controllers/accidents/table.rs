//! The losses of every accident as a Markdown table, which is printed when its last column is complete.

use std::collections::BTreeMap;
use std::sync::Mutex;

use e2e::announce;

use super::catalogue::{ACCIDENTS, Accident};
use super::fleet::{Losses, machines_in_fleet_of};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Without,
    Budget,
    MarkedClusters,
    MarkedNamespace,
}

const COLUMNS: [(Column, &str); 4] = [
    (Column::Without, "Without bulkhead"),
    (Column::Budget, "With the budget"),
    (Column::MarkedClusters, "Clusters marked"),
    (Column::MarkedNamespace, "Namespace marked"),
];

static CELLS: Mutex<BTreeMap<(&str, Column), String>> = Mutex::new(BTreeMap::new());

/// `losses` is `None` if the accident does not apply to the column.
pub fn record(accident: &Accident, column: Column, losses: Option<Losses>) {
    let cell = losses.map_or("n/a".to_owned(), |lost| format!("{} / {}", lost.clusters, lost.machines));
    announce(&format!("{}; {}: {cell}", accident.title, COLUMNS[column as usize].1));
    let mut cells = CELLS.lock().unwrap();
    cells.insert((accident.title, column), cell);
    if cells.len() < ACCIDENTS.len() * COLUMNS.len() {
        return;
    }
    let headings = COLUMNS.map(|(_, heading)| heading).join(" | ");
    let mut table = format!("| Accident | Fleet | {headings} |\n|---|---|---|---|---|---|\n");
    for Accident { title, clusters, .. } in ACCIDENTS {
        let row = COLUMNS.map(|(column, _)| cells[&(title, column)].as_str()).join(" | ");
        table += &format!("| {title} | {clusters} / {} | {row} |\n", machines_in_fleet_of(clusters));
    }
    announce(&format!("Clusters / Machines lost\n\n{table}"));
}
