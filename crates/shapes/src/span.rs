//! Ranges of IP addresses.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use kit::json::Type;
use kit::{Field, Object};

/// An IPv4 or IPv6 address as one number. An IPv4 address is stored in its IPv4-mapped IPv6 form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub first: Address,
    pub last: Address,
}

impl Address {
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self(match text.trim().parse().ok()? {
            IpAddr::V4(address) => address.to_ipv6_mapped().to_bits(),
            IpAddr::V6(address) => address.to_bits(),
        }))
    }

    pub fn is_v4(self) -> bool {
        self.standard().is_ipv4()
    }

    /// The network of this prefix length that holds it.
    pub fn network(self, prefix: u32) -> Option<Span> {
        let host_bits = if self.is_v4() { 32_u32 } else { 128 }.checked_sub(prefix)?;
        let host_mask = u128::MAX.checked_shr(128 - host_bits).unwrap_or(0);
        Some(Span { first: Self(self.0 & !host_mask), last: Self(self.0 | host_mask) })
    }

    fn standard(self) -> IpAddr {
        Ipv6Addr::from_bits(self.0).to_canonical()
    }
}

impl Span {
    pub fn of(address: Address) -> Self {
        Self { first: address, last: address }
    }

    /// Parses a single address, `first-last`, or `address/prefix`.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some((address, prefix)) = text.split_once('/') {
            return Address::parse(address)?.network(prefix.parse().ok()?);
        }
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let (first, last) = (Address::parse(first)?, Address::parse(last)?);
        (first <= last && first.is_v4() == last.is_v4()).then_some(Self { first, last })
    }

    /// The entries of the list at `path` that parse. A wrong type is not noted, because that would be a denial and
    /// rules about ranges only warn.
    pub fn each_in<'a>(
        object: &Object<'a>,
        path: &'a str,
    ) -> impl Iterator<Item = (Field<'a>, Self)> + use<'a> {
        let entries = (object.json().at(path).value_type() == Type::List).then(|| object.at(path).items());
        entries.into_iter().flatten().filter_map(|entry| Some((entry, Self::parse(entry.json().as_str()?)?)))
    }

    pub fn holds(self, address: Address) -> bool {
        (self.first..=self.last).contains(&address)
    }
}

/// Ranges that are sorted and do not overlap.
pub struct Spans(Vec<Span>);

impl Spans {
    pub fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let overlaps = next.first <= kept.last;
            if overlaps {
                kept.last = kept.last.max(next.last);
            }
            overlaps
        });
        Self(spans)
    }

    pub fn without(&self, excluded: &Self) -> Self {
        let starts = excluded.0.iter().map(|span| span.last.0.checked_add(1));
        let ends = excluded.0.iter().map(|span| span.first.0.checked_sub(1));
        let bounds = [Some(0)].into_iter().chain(starts).zip(ends.chain([Some(u128::MAX)]));
        let gaps =
            bounds.filter_map(|(first, last)| Some(Span { first: Address(first?), last: Address(last?) }));
        Self(self.shared_with(&Self(gaps.filter(|gap| gap.first <= gap.last).collect())).collect())
    }

    pub fn shared_with(&self, other: &Self) -> impl Iterator<Item = Span> {
        self.0.iter().flat_map(|own| {
            let from = other.0.partition_point(|span| span.last < own.first);
            let touching = other.0.iter().skip(from).take_while(|span| span.first <= own.last);
            touching.map(|span| Span { first: own.first.max(span.first), last: own.last.min(span.last) })
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.standard().fmt(formatter)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first == self.last {
            true => self.first.fmt(formatter),
            false => write!(formatter, "{}-{}", self.first, self.last),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_gives_its_ends() {
        for (text, ends) in [
            ("192.0.2.7", "192.0.2.7"),
            ("192.0.2.7/30", "192.0.2.4-192.0.2.7"),
            ("192.0.2.7/32", "192.0.2.7"),
            ("0.0.0.0/0", "0.0.0.0-255.255.255.255"),
            ("192.0.2.7-192.0.3.1", "192.0.2.7-192.0.3.1"),
            ("2001:DB8::/126", "2001:db8::-2001:db8::3"),
            ("::/0", "::-ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"),
        ] {
            assert_eq!(Span::parse(text).unwrap().to_string(), ends);
        }
        for text in
            ["", "gateway", "192.0.2.7/33", "192.0.2.7/", "192.0.2.7-192.0.2.6", "192.0.2.7-2001:db8::1"]
        {
            assert_eq!(Span::parse(text), None, "{text}");
        }
    }

    #[test]
    fn taking_away_agrees_with_counting_at_both_ends_of_the_space() {
        for base in [0, u128::MAX - 3] {
            let span =
                |first: u128, last: u128| Span { first: Address(base + first), last: Address(base + last) };
            let all: Vec<_> =
                (0..4).flat_map(|first| (first..4).map(move |last| span(first, last))).collect();
            let pairs: Vec<_> =
                all.iter().flat_map(|one| all.iter().map(|other| vec![*one, *other])).collect();
            for (kept, excluded) in pairs.iter().flat_map(|kept| pairs.iter().map(move |it| (kept, it))) {
                let left = Spans::new(kept.clone()).without(&Spans::new(excluded.clone()));
                for address in (0..4).map(|offset| Address(base + offset)) {
                    let count = |spans: &[Span]| spans.iter().filter(|span| span.holds(address)).count();
                    assert_eq!(count(&left.0), usize::from(count(kept) > 0 && count(excluded) == 0));
                }
            }
        }
    }
}
