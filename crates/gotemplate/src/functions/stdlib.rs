//! Types of Go's standard library that turn up in data and results. Methods that a template cannot call,
//! because of what they return, are left out.

use super::Function;
use crate::types::{ANY, BOOL, BYTE, BYTES, FLOAT, INT, INT64, Kind, STRING, Type};

pub static IP: Type = Type::new("net.IP", Kind::Slice(&BYTE)).with_methods(&[
    Function::new("AppendText", &[&BYTES], &BYTES),
    Function::new("DefaultMask", &[], &ANY),
    Function::new("Equal", &[&IP], &BOOL),
    Function::new("IsGlobalUnicast", &[], &BOOL),
    Function::new("IsInterfaceLocalMulticast", &[], &BOOL),
    Function::new("IsLinkLocalMulticast", &[], &BOOL),
    Function::new("IsLinkLocalUnicast", &[], &BOOL),
    Function::new("IsLoopback", &[], &BOOL),
    Function::new("IsMulticast", &[], &BOOL),
    Function::new("IsPrivate", &[], &BOOL),
    Function::new("IsUnspecified", &[], &BOOL),
    Function::new("MarshalText", &[], &BYTES),
    Function::new("Mask", &[&ANY], &IP),
    Function::new("String", &[], &STRING),
    Function::new("To16", &[], &IP),
    Function::new("To4", &[], &IP),
    Function::new("UnmarshalText", &[&BYTES], &ANY),
]);

pub static DURATION: Type = Type::new("time.Duration", Kind::Int).with_methods(&[
    Function::new("Abs", &[], &DURATION),
    Function::new("Hours", &[], &FLOAT),
    Function::new("Microseconds", &[], &INT64),
    Function::new("Milliseconds", &[], &INT64),
    Function::new("Minutes", &[], &FLOAT),
    Function::new("Nanoseconds", &[], &INT64),
    Function::new("Round", &[&DURATION], &DURATION),
    Function::new("Seconds", &[], &FLOAT),
    Function::new("String", &[], &STRING),
    Function::new("Truncate", &[&DURATION], &DURATION),
]);

pub static TIME: Type = Type::structure("time.Time", &[]).with_methods(&[
    Function::new("Add", &[&DURATION], &TIME),
    Function::new("AddDate", &[&INT, &INT, &INT], &TIME),
    Function::new("After", &[&TIME], &BOOL),
    Function::new("AppendBinary", &[&BYTES], &BYTES),
    Function::new("AppendFormat", &[&BYTES, &STRING], &BYTES),
    Function::new("AppendText", &[&BYTES], &BYTES),
    Function::new("Before", &[&TIME], &BOOL),
    Function::new("Compare", &[&TIME], &INT),
    Function::new("Day", &[], &INT),
    Function::new("Equal", &[&TIME], &BOOL),
    Function::new("Format", &[&STRING], &STRING),
    Function::new("GoString", &[], &STRING),
    Function::new("GobDecode", &[&BYTES], &ANY),
    Function::new("GobEncode", &[], &BYTES),
    Function::new("Hour", &[], &INT),
    Function::new("In", &[&ANY], &TIME),
    Function::new("IsDST", &[], &BOOL),
    Function::new("IsZero", &[], &BOOL),
    Function::new("Local", &[], &TIME),
    Function::new("Location", &[], &ANY),
    Function::new("MarshalBinary", &[], &BYTES),
    Function::new("MarshalJSON", &[], &BYTES),
    Function::new("MarshalText", &[], &BYTES),
    Function::new("Minute", &[], &INT),
    Function::new("Month", &[], &MONTH),
    Function::new("Nanosecond", &[], &INT),
    Function::new("Round", &[&DURATION], &TIME),
    Function::new("Second", &[], &INT),
    Function::new("String", &[], &STRING),
    Function::new("Sub", &[&TIME], &DURATION),
    Function::new("Truncate", &[&DURATION], &TIME),
    Function::new("UTC", &[], &TIME),
    Function::new("Unix", &[], &INT64),
    Function::new("UnixMicro", &[], &INT64),
    Function::new("UnixMilli", &[], &INT64),
    Function::new("UnixNano", &[], &INT64),
    Function::new("UnmarshalBinary", &[&BYTES], &ANY),
    Function::new("UnmarshalJSON", &[&BYTES], &ANY),
    Function::new("UnmarshalText", &[&BYTES], &ANY),
    Function::new("Weekday", &[], &WEEKDAY),
    Function::new("Year", &[], &INT),
    Function::new("YearDay", &[], &INT),
]);

static MONTH: Type =
    Type::new("time.Month", Kind::Int).with_methods(&[Function::new("String", &[], &STRING)]);
static WEEKDAY: Type =
    Type::new("time.Weekday", Kind::Int).with_methods(&[Function::new("String", &[], &STRING)]);
