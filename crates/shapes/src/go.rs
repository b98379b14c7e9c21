//! Text as Go's standard library reads it.

/// Whether `strconv.ParseBool` gives false.
pub fn is_false(text: &str) -> bool {
    matches!(text, "0" | "f" | "F" | "false" | "FALSE" | "False")
}
