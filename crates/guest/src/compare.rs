//! Compares bytes a word at a time.
//!
//! Every comparison of strings calls `memcmp`, and Wasm has no instruction for it. Rust's version goes byte by byte,
//! which makes a request 10-20% slower, as `docs/performance.md` shows.

use std::cmp::Ordering;

/// Replaces the `memcmp` in `compiler_builtins`.
///
/// # Safety
///
/// Both pointers must be valid for reading `length` bytes.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(one: *const u8, other: *const u8, length: usize) -> i32 {
    if length == 0 || one == other {
        return 0;
    }
    // SAFETY: the caller guarantees `length` readable bytes at each pointer. Neither is null, since `length` is not
    // zero.
    unsafe {
        compare(std::slice::from_raw_parts(one, length), std::slice::from_raw_parts(other, length)) as i32
    }
}

/// Compares two slices of equal length. It must not use `==` on slices or arrays, which would call `memcmp` again.
#[inline(always)]
fn compare(one: &[u8], other: &[u8]) -> Ordering {
    // Most slices of equal length are equal, and comparing two overlapping words settles most of them.
    let is_equal = match one.len() {
        4..=8 => have_same_ends(one, other, u32::from_ne_bytes),
        9..=16 => have_same_ends(one, other, u64::from_ne_bytes),
        _ => false,
    };
    if is_equal {
        return Ordering::Equal;
    }
    let words = one.as_chunks().0.iter().zip(other.as_chunks().0);
    let same = 8 * words
        .take_while(|(word, other)| u64::from_ne_bytes(**word) == u64::from_ne_bytes(**other))
        .count();
    let mut bytes = one.iter().zip(other).skip(same);
    bytes.find(|(byte, other)| byte != other).map_or(Ordering::Equal, |(byte, other)| byte.cmp(other))
}

#[inline(always)]
fn have_same_ends<const N: usize, Word: Eq>(
    one: &[u8],
    other: &[u8],
    word: impl Fn([u8; N]) -> Word,
) -> bool {
    let ends = |bytes: &[u8]| Some((word(*bytes.first_chunk()?), word(*bytes.last_chunk()?)));
    ends(one) == ends(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_that_of_slices_wherever_they_differ() {
        for length in 0..40 {
            let plain = vec![7; length];
            assert_eq!(compare(&plain, &plain), Ordering::Equal);
            for (first, byte) in (0..length).flat_map(|first| [(first, 0), (first, 255)]) {
                let mut changed = plain.clone();
                changed[first] = byte;
                assert_eq!(compare(&changed, &plain), changed.cmp(&plain), "{changed:?}");
                changed[first + 1..].fill(!byte);
                assert_eq!(compare(&changed, &plain), changed.cmp(&plain), "{changed:?}");
            }
        }
    }
}
