use std::fs::File;

use bulkhead::limits::{DEPTH, FILE_BYTES, OBJECT_VALUES};

use crate::support::{BLANK, Desk, blank_pool};

#[test]
fn a_huge_file_is_refused_unread() {
    let desk = Desk::new();
    File::create(desk.path("huge.yaml")).unwrap().set_len(FILE_BYTES + 1).unwrap();
    desk.check("huge.yaml").cannot_check("larger than 256 MiB");
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| format!("{}x: {}{}", blank_pool(), "[".repeat(depth), "]".repeat(depth));
    Desk::new().pipe("check - --format json", nested(DEPTH)).finds(1, &[BLANK]);
    let through_aliases: String = (1..200).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect();
    for text in
        [nested(DEPTH + 1), nested(100_000), "- ".repeat(100_000), format!("a0: &a0 x\n{through_aliases}")]
    {
        Desk::new().pipe("check -", text).cannot_check("nested more than 100 deep");
    }
}

#[test]
fn aliases_cannot_blow_up() {
    let levels: String =
        (1..30).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9))).collect();
    Desk::new()
        .pipe("check -", format!("a0: &a0 x\n{levels}"))
        .cannot_check("aliases expand to more than 64 MiB");
    Desk::new().pipe("check -", "a: &a [*a]").cannot_check("inside its own anchor");
}

#[test]
fn the_values_of_one_object_are_limited() {
    Desk::new()
        .pipe("check -", format!("a: [{}]", "x,".repeat(OBJECT_VALUES)))
        .cannot_check("more than 1000000 values");
}
