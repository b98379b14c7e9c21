//! Text as Go's standard library reads it.

/// Whether `strconv.ParseBool` gives false.
pub fn is_false(text: &str) -> bool {
    matches!(text, "0" | "f" | "F" | "false" | "FALSE" | "False")
}

/// Whether `time.ParseDuration` accepts it: `90m` and `1.5h30m`, but not `7d`.
pub fn is_duration(text: &str) -> bool {
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest == "0" {
        return true;
    }
    let in_number = |character: char| character.is_ascii_digit() || character == '.';
    let mut nanoseconds = 0.0;
    loop {
        let (number, after) =
            rest.split_at(rest.find(|character| !in_number(character)).unwrap_or(rest.len()));
        let (unit, after) = after.split_at(after.find(in_number).unwrap_or(after.len()));
        let scale = match unit {
            "ns" => 1.0,
            "us" | "\u{b5}s" | "\u{3bc}s" => 1e3,
            "ms" => 1e6,
            "s" => 1e9,
            "m" => 60e9,
            "h" => 3600e9,
            _ => return false,
        };
        let Ok(number) = number.parse::<f64>() else { return false };
        nanoseconds += number * scale;
        rest = after;
        if rest.is_empty() {
            return nanoseconds <= i64::MAX as f64;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_go_s() {
        for valid in ["0", "-0", "+5s", "1.5h30m", ".5m", "5.m", "1\u{b5}s", "2562047h", "1h1h"] {
            assert!(is_duration(valid), "{valid}");
        }
        for invalid in
            ["", "-", "7d", "30", "00", "h", ".s", "1..5h", "1h 30m", "1H", "1e3s", "1h-5m", "2562048h"]
        {
            assert!(!is_duration(invalid), "{invalid}");
        }
    }
}
