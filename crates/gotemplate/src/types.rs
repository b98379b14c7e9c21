//! Go's types, as far as a template can tell them apart. Descriptions are statics, so they cost nothing
//! at start-up and can refer to each other.

use crate::Function;

/// Two types are the same if their names are.
pub struct Type {
    pub name: &'static str,
    pub kind: Kind,
    /// The methods of a pointer type are taken to accept nil; the methods of its target type are not.
    pub methods: &'static [Function],
    /// Whether a struct may have exported fields and methods besides those that are described.
    pub is_open: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// An interface, or a part of the data that is not described. Anything may be done with it.
    Any,
    Bool,
    Int,
    Uint,
    Float,
    Complex,
    String,
    Slice(&'static Type),
    /// A map whose keys are of type `string`.
    Map(&'static Type),
    Pointer(&'static Type),
    /// All exported fields, those of embedded structs included.
    Struct(&'static [Field]),
}

pub struct Field {
    pub name: &'static str,
    pub ty: &'static Type,
}

impl Field {
    pub const fn new(name: &'static str, ty: &'static Type) -> Self {
        Self { name, ty }
    }
}

impl Type {
    pub const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, methods: &[], is_open: false }
    }

    pub const fn structure(name: &'static str, fields: &'static [Field]) -> Self {
        Self::new(name, Kind::Struct(fields))
    }

    /// A struct that gains fields from release to release. Any name that Go could export passes, and one that
    /// begins in lower case never does.
    pub const fn open_structure(name: &'static str, fields: &'static [Field]) -> Self {
        Self { is_open: true, ..Self::structure(name, fields) }
    }

    pub const fn with_methods(self, methods: &'static [Function]) -> Self {
        Self { methods, ..self }
    }

    pub(crate) fn is(&self, other: &Type) -> bool {
        std::ptr::eq(self, other) || self.name == other.name
    }

    pub(crate) fn is_any(&self) -> bool {
        matches!(self.kind, Kind::Any)
    }

    pub(crate) fn can_be_nil(&self) -> bool {
        matches!(self.kind, Kind::Any | Kind::Slice(_) | Kind::Map(_) | Kind::Pointer(_))
    }

    pub(crate) fn is_assignable_to(&self, wanted: &Type) -> bool {
        let is_literal = |ty: &Type| ty.name.starts_with("[]") || ty.name.starts_with("map[");
        match (self.kind, wanted.kind) {
            (Kind::Any, _) | (_, Kind::Any) => true,
            (Kind::Slice(a), Kind::Slice(b)) | (Kind::Map(a), Kind::Map(b)) => {
                self.is(wanted) || (a.is(b) && (is_literal(self) || is_literal(wanted)))
            }
            _ => self.is(wanted),
        }
    }

    /// What a pointer points to; any other type itself.
    pub(crate) fn target(&'static self) -> &'static Type {
        match self.kind {
            Kind::Pointer(target) => target,
            _ => self,
        }
    }

    pub(crate) fn fields(&self) -> &'static [Field] {
        match self.kind {
            Kind::Struct(fields) => fields,
            _ => &[],
        }
    }

    pub(crate) fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields().iter().find(|field| field.name == name)
    }

    pub(crate) fn may_export(&self, name: &str) -> bool {
        self.is_open && !name.starts_with(|first: char| first.is_ascii_lowercase() || first == '_')
    }

    pub(crate) fn method(&self, name: &str) -> Option<&'static Function> {
        self.methods.iter().find(|method| method.name == name)
    }
}

pub static ANY: Type = Type::new("any", Kind::Any);
pub static BOOL: Type = Type::new("bool", Kind::Bool);
pub static INT: Type = Type::new("int", Kind::Int);
pub static INT32: Type = Type::new("int32", Kind::Int);
pub static INT64: Type = Type::new("int64", Kind::Int);
pub static BYTE: Type = Type::new("uint8", Kind::Uint);
pub static UINT32: Type = Type::new("uint32", Kind::Uint);
pub static UINT64: Type = Type::new("uint64", Kind::Uint);
pub static FLOAT: Type = Type::new("float64", Kind::Float);
pub static COMPLEX: Type = Type::new("complex128", Kind::Complex);
pub static STRING: Type = Type::new("string", Kind::String);
pub static BYTES: Type = Type::new("[]uint8", Kind::Slice(&BYTE));
pub static INTS: Type = Type::new("[]int", Kind::Slice(&INT));
pub static STRINGS: Type = Type::new("[]string", Kind::Slice(&STRING));
pub static LIST: Type = Type::new("[]any", Kind::Slice(&ANY));
pub static DICT: Type = Type::new("map[string]any", Kind::Map(&ANY));
pub static STRING_MAP: Type = Type::new("map[string]string", Kind::Map(&STRING));
