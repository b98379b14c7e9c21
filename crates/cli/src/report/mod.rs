//! What a command found, and the formats that it is printed in.

mod account;
pub mod escape;
mod findings;
mod github;
mod json;
mod junit;
mod losses;
mod markdown;
mod options;
mod plan;
pub mod rendering;
mod sarif;
mod text;
mod upgrade;

pub use self::account::Account;
pub use self::findings::Report;
use self::losses::Deletion;
pub use self::options::{FailOn, Format, Outcome, RenderFormat};

pub fn print(report: &Report, format: Format) -> String {
    let ending = || {
        let deletion = Deletion::of(report).map(|deletion| format!("\n{}", deletion.as_text()));
        let upgrade = report.upgrade.as_ref().map(|it| format!("\n{}", upgrade::as_text(it)));
        report.plan.as_ref().map(plan::as_text).or(deletion).or(upgrade).unwrap_or_default()
    };
    match format {
        Format::Text => text::render(report) + &ending(),
        Format::Github => github::render(report) + &ending(),
        Format::Markdown => markdown::render(report),
        Format::Json => json::render(report),
        Format::Sarif => sarif::render(report),
        Format::Junit => junit::render(report),
    }
}
