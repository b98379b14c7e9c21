//! Renders a Helm release, or outlines it if its chart is not available.

mod gather;
mod release;
mod remote;
mod subchart;
mod unread_values;

pub use self::gather::unused_chart;
pub use self::release::{Chart, Release};
