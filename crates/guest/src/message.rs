//! Findings as the lines of a denial, or as warnings.

use kit::{Cause, Finding, NAMED_BLOCKERS};

/// How many faults a response spells out.
const SHOWN_FAULTS: usize = 20;

pub fn lines(findings: &[Finding]) -> Vec<String> {
    let faults = Finding::by_fault(findings, |finding| finding);
    let rest: usize = faults.iter().skip(SHOWN_FAULTS).map(Vec::len).sum();
    let spelt_out = faults.iter().take(SHOWN_FAULTS).flat_map(|findings| lines_of_fault(findings));
    spelt_out.chain((rest > 0).then(|| format!("... and {rest} more"))).collect()
}

/// The hint to run `bulkhead doctor` is added here, because it would not help where the CLI shows a failed look-up.
fn line(finding: &Finding) -> String {
    let advice = match finding.cause {
        Some(Cause::LookupFailed) => " Run `bulkhead doctor` to find the cause.",
        _ => "",
    };
    format!("{}. {}{advice} ({})", finding.located_problem(), finding.remedy, finding.rule)
}

/// Names a few of the blocking objects, counts the rest, and gives each remedy once.
fn lines_of_fault(findings: &[&Finding]) -> Vec<String> {
    let (named, counted) = findings.split_at(findings.len().min(NAMED_BLOCKERS));
    let [first, _, ..] = named else { return named.iter().map(|finding| line(finding)).collect() };
    let mut ending =
        Vec::from_iter((!counted.is_empty()).then(|| format!("... and {} more.", counted.len())));
    for finding in named {
        if !ending.contains(&finding.remedy) {
            ending.push(finding.remedy.clone());
        }
    }
    let problems = named.iter().map(|finding| format!("{}.", finding.located_problem()));
    problems.chain([format!("{} ({})", ending.join(" "), first.rule)]).collect()
}
