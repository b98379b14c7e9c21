//! What each version of Kubernetes has removed or locked. `make removals` writes the table by probing the binaries.

/// The lines are sorted, and each has a sort, a component, a name, the value of a lock, the first version that is known
/// to refuse, the first that may, and a source.
static TABLE: &str = include_str!("../removals.tsv");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub minor: u32,
    is_prerelease: bool,
}

pub struct Row {
    pub locked_to: &'static str,
    deny_from: Option<u32>,
    warn_from: Option<u32>,
}

/// The minor version from which a setting is refused.
#[derive(Clone, Copy)]
pub struct Refusal {
    pub since: u32,
    /// A clause that says why the machine's version may accept it after all.
    pub doubt: Option<&'static str>,
}

impl Version {
    /// This is later than every row, and so finds every fault that some version has.
    pub const LATEST: Self = Self { minor: u32::MAX, is_prerelease: false };

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('v').split('+').next()?.strip_prefix("1.")?;
        let (release, suffix) = text.split_once('-').unwrap_or((text, ""));
        let (minor, patch) = release.split_once('.').unwrap_or((release, "0"));
        // Vendors put suffixes on later patch releases too.
        let is_prerelease = patch.parse::<u32>().ok()? == 0 && !suffix.is_empty();
        Some(Self { minor: minor.parse().ok()?, is_prerelease })
    }

    /// Says why nothing is certain at this version, if it is newer than the table.
    pub fn doubt(self) -> Option<&'static str> {
        (self.minor > last_known_minor()).then_some("this version is newer than those that bulkhead knows")
    }
}

impl Row {
    /// The answer is `None` if the version accepts the setting.
    pub fn refusal(&self, version: Version) -> Option<Refusal> {
        let is_reached = |since: &u32| *since <= version.minor;
        if let Some(since) = self.deny_from.filter(is_reached) {
            let is_early = version.is_prerelease && since == version.minor;
            return Some(Refusal {
                since,
                doubt: is_early.then_some("a prerelease may be older than that change"),
            });
        }
        let since = self.warn_from.filter(is_reached)?;
        Some(Refusal { since, doubt: Some("no binary of this version has confirmed that") })
    }
}

/// The table says nothing of later minor versions than this.
pub fn last_known_minor() -> u32 {
    find("version", "*", "last").and_then(|row| row.deny_from).unwrap_or_default()
}

pub fn find(sort: &str, component: &str, name: &str) -> Option<Row> {
    let key = [sort, component, name, ""].join("\t");
    let mut columns = lines_from(&key).next()?.strip_prefix(&key)?.split('\t');
    let locked_to = columns.next()?;
    let mut minor = || columns.next()?.strip_prefix("1.")?.parse().ok();
    Some(Row { locked_to, deny_from: minor(), warn_from: minor() })
}

/// Lists the flags that the newest version of the component has.
pub fn flags_of(component: &str) -> impl Iterator<Item = &'static str> {
    let key = ["flag", component, ""].join("\t");
    let rows = lines_from(&key).map_while(move |line| line.strip_prefix(&key));
    rows.filter_map(|row| row.split_once('\t'))
        .filter(|(_, rest)| rest.starts_with("\t\t"))
        .map(|(name, _)| name)
}

/// Starts at the first line that is not less than the key.
fn lines_from(key: &str) -> std::str::Lines<'static> {
    let (bytes, mut low, mut high) = (TABLE.as_bytes(), 0, TABLE.len());
    let slice = |start: usize, end: usize| bytes.get(start..end).unwrap_or_default();
    while low < high {
        let middle = low.midpoint(high);
        let start = slice(low, middle).iter().rposition(|it| *it == b'\n').map_or(low, |it| low + it + 1);
        let end = slice(middle, bytes.len())
            .iter()
            .position(|it| *it == b'\n')
            .map_or(bytes.len(), |it| middle + it + 1);
        if slice(start, end) < key.as_bytes() { low = end } else { high = start }
    }
    TABLE.get(low..).unwrap_or_default().lines()
}
