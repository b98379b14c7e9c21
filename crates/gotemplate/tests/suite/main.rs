//! One test binary, so that the crate is linked once.
#![cfg(test)]

mod checker;
mod json_data;
mod limits;
mod second_parse;
mod syntax;

use gotemplate::types::{ANY, BOOL, Field, INT32, Kind, STRING, STRING_MAP, STRINGS, Type};
use gotemplate::{Checker, Data, Dialect, Fact, Function, TemplateFault, sprig};

static REGION: Type =
    Type::new("Region", Kind::String).with_methods(&[Function::test_for("IsCold", &["north"])]);
static ADDRESS: Type =
    Type::structure("Address", &[Field::new("Street", &STRING), Field::new("Town", &STRING)]);
static ADDRESS_POINTER: Type =
    Type::new("*Address", Kind::Pointer(&ADDRESS)).with_methods(&[Function::new("IsKnown", &[], &BOOL)]);
static STRING_POINTER: Type = Type::new("*string", Kind::Pointer(&STRING));
static ORDER: Type = Type::structure(
    "Order",
    &[
        Field::new("Address", &ADDRESS_POINTER),
        Field::new("Count", &INT32),
        Field::new("Extra", &ANY),
        Field::new("Gift", &BOOL),
        Field::new("Items", &STRINGS),
        Field::new("Labels", &STRING_MAP),
        Field::new("Name", &STRING),
        Field::new("Note", &STRING_POINTER),
        Field::new("Region", &REGION),
        Field::new("Retired", &STRING),
        Field::new("Town", &STRING),
        Field::new("Unused", &STRING),
        Field::new("Version", &STRING),
    ],
);

static TABLES: [&[Function]; 1] = [sprig::FUNCTIONS];
static DIALECT: Dialect = Dialect { functions: &TABLES, ..Dialect::BUILTINS };

fn checker_for(go_minor_version: u8) -> Checker<'static> {
    let data = Data::of(&ORDER)
        .with(".Address.IsKnown", Fact::SetWithAny(&[".Address.Street", ".Address.Town"]))
        .with(".Gift", Fact::ZeroUnless(".Region", &["north", "south"]))
        .with(".Name", Fact::Set)
        .with(".Region", Fact::OneOf(&["north", "south", "east"]))
        .with(".Retired", Fact::Missing)
        .with(".Town", Fact::SameAs(".Address.Town"))
        .with(".Unused", Fact::Zero)
        .with(".Version", Fact::Like(&["v1.2.0", "v1.3.1"]));
    Checker::new(Dialect { go_minor_version, ..DIALECT }, data)
}

fn checker() -> Checker<'static> {
    checker_for(24)
}

#[track_caller]
fn only_fault(source: &str) -> TemplateFault {
    let mut faults = checker().check(source);
    assert_eq!(faults.len(), 1, "{source}: {faults:?}");
    faults.remove(0)
}

#[track_caller]
fn assert_sound(sources: &[&str]) {
    for source in sources {
        assert_eq!(checker().check(source), [], "{source}");
    }
}
