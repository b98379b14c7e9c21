//! The tree of a parsed template. It borrows from the source, and a node's `source` is also its position.

mod lexer;
mod number;
mod parser;
mod pipeline;
mod quoted;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub use number::{Number, NumberKind};
pub(crate) use parser::parse_or_refuse;

use self::lexer::{Kind, Lexer};
use crate::fault::{line_at, offset_in};
use crate::limits::{Budget, STEPS_PER_MESSAGE};
use crate::{Dialect, FaultKind, Function, TemplateFault, cost};

/// Go's `template.New(name).Parse(source)`.
pub fn parse<'s>(
    name: &'s str,
    source: &'s str,
    dialect: Dialect,
    budget: &mut Budget,
) -> Result<Template<'s>, Box<TemplateFault>> {
    parse_or_refuse(name, source, dialect, budget).map_err(|mut refusal| {
        budget.spend(STEPS_PER_MESSAGE);
        refusal.fault.line = line_at(source, offset_in(source, refusal.at));
        refusal.fault
    })
}

#[derive(Debug)]
pub struct Template<'s> {
    pub name: &'s str,
    pub source: &'s str,
    pub body: Vec<Node<'s>>,
    /// The bodies of `define` and `block`.
    pub definitions: BTreeMap<Cow<'s, str>, Vec<Node<'s>>>,
}

/// Comments leave no node.
#[derive(Debug)]
pub enum Node<'s> {
    /// Plain text, without the white space that `{{-` and `-}}` trim.
    Text(&'s str),
    Action(Pipeline<'s>),
    If(Choice<'s>),
    With(Choice<'s>),
    Range(Box<Range<'s>>),
    /// `template`, or the call that a `block` makes.
    Call(Box<Call<'s>>),
    Break,
    Continue,
}

/// An `if` or `with`, and the `else if` or `else with` arms after it.
#[derive(Debug)]
pub struct Choice<'s> {
    pub arms: Vec<(Pipeline<'s>, Vec<Node<'s>>)>,
    pub otherwise: Vec<Node<'s>>,
}

#[derive(Debug)]
pub struct Range<'s> {
    pub pipeline: Pipeline<'s>,
    pub body: Vec<Node<'s>>,
    pub otherwise: Vec<Node<'s>>,
    /// The variables that the body assigns to with `=`.
    pub reassigned: Vec<&'s str>,
}

#[derive(Debug)]
pub struct Call<'s> {
    /// The name as written, with its quotes.
    pub source: &'s str,
    pub name: Cow<'s, str>,
    pub argument: Option<Pipeline<'s>>,
}

#[derive(Debug)]
pub struct Pipeline<'s> {
    pub source: &'s str,
    /// The variables that get the result.
    pub variables: Vec<&'s str>,
    /// Whether the variables are assigned with `=`, rather than declared with `:=`.
    pub assigns: bool,
    pub commands: Vec<Command<'s>>,
}

#[derive(Debug)]
pub struct Command<'s> {
    pub source: &'s str,
    pub head: Operand<'s>,
    pub arguments: Vec<Operand<'s>>,
}

#[derive(Debug)]
pub struct Operand<'s> {
    pub source: &'s str,
    pub term: Term<'s>,
    /// What is selected from the term, as written: `.Spec.Name`, or nothing.
    pub fields: &'s str,
}

#[derive(Debug)]
pub enum Term<'s> {
    Dot,
    Variable(&'s str),
    Function(&'static Function),
    Group(Box<Pipeline<'s>>),
    Nil,
    Bool(bool),
    Number(Box<Number>),
    /// `None` when escapes make it something other than UTF-8.
    String(Option<Cow<'s, str>>),
}

impl<'s> Node<'s> {
    /// `Name`, if the node is `{{ .Name }}` and no more.
    pub fn plain_field(&self) -> Option<&'s str> {
        let Node::Action(Pipeline { variables, commands, .. }) = self else { return None };
        let [Command { head: Operand { term: Term::Dot, fields, .. }, arguments, .. }] = commands.as_slice()
        else {
            return None;
        };
        let name = fields.strip_prefix('.')?;
        (variables.is_empty() && arguments.is_empty() && !name.contains('.')).then_some(name)
    }
}

/// Go lets a blank definition be replaced, and never lets it replace another.
pub(crate) fn is_blank(body: &[Node<'_>], budget: &mut Budget) -> bool {
    body.iter().all(|node| {
        let Node::Text(text) = node else { return false };
        let visible = text.trim_start();
        budget.spend(cost::NODE + (text.len() - visible.len()) / cost::BLANK_BYTES_PER_STEP);
        visible.is_empty()
    })
}

/// The paths in an expression of a parsed template, for [`TemplateFault::reads`].
pub(crate) fn paths_in(expression: &str, budget: &mut Budget) -> Vec<String> {
    let mut paths: Vec<String> = Vec::new();
    if !budget.spend(expression.len() / cost::EXPRESSION_BYTES_PER_STEP) {
        return paths;
    }
    let (mut lexer, mut last) = (Lexer::in_action(expression), Kind::Open);
    // The lexer refuses the end of the text, since that is not the end of an action.
    while let Ok(token) = lexer.next() {
        match (token.kind, last, paths.last_mut()) {
            (Kind::Close | Kind::EndOfInput, ..) => break,
            (Kind::Field, Kind::Field | Kind::Variable, Some(path)) if !token.spaced => {
                if path == "$" {
                    path.clear();
                }
                path.push_str(token.text);
            }
            // This field is selected from an expression in parentheses, whose own paths are already listed.
            (Kind::Field, Kind::RightParen, _) if !token.spaced => continue,
            (Kind::Field | Kind::Variable | Kind::Dot, ..) => paths.push(token.text.to_owned()),
            _ => {}
        }
        last = token.kind;
    }
    paths
}

/// Why a text does not parse.
pub(crate) struct Refusal<'s> {
    /// The token that Go had read last, which gives the line.
    pub at: &'s str,
    pub fault: Box<TemplateFault>,
}

impl<'s> Refusal<'s> {
    fn syntax(at: &'s str, message: impl Into<String>) -> Self {
        Self { at, fault: Box::new(TemplateFault::new(FaultKind::Syntax, message.into())) }
    }
}

type Parsed<'s, T> = Result<T, Refusal<'s>>;
