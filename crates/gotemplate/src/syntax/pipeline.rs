//! Parses what stands inside an action: declarations, commands and operands.

use super::lexer::{Kind, Token};
use super::parser::Parser;
use super::quoted::{self, Unquoted};
use super::{Command, Number, Operand, Parsed, Pipeline, Term};
use crate::fault::{nearest, quote};
use crate::{FaultKind, TemplateFault, cost};

const KEYWORDS: [&str; 10] =
    ["block", "break", "continue", "define", "else", "end", "if", "range", "template", "with"];

impl<'s> Parser<'s, '_> {
    /// Reads up to and including the `}}` or `)` that ends the pipeline; the lexer knows which to expect.
    pub(super) fn pipeline(&mut self, most_variables: usize) -> Parsed<'s, Pipeline<'s>> {
        let start = self.peek()?.text;
        let mut pipeline = Pipeline {
            source: start,
            variables: Vec::new(),
            assigns: false,
            commands: Vec::with_capacity(1),
        };
        let mut token = self.declarations(&mut pipeline, most_variables)?;
        while !ends_pipeline(token) {
            let command = self.command(token)?;
            pipeline.source = self.span(start, command.source);
            pipeline.commands.push(command);
            token = self.next()?;
            if token.kind == Kind::Pipe {
                token = self.next()?;
            }
        }
        if pipeline.commands.is_empty() {
            return self.refuse(format!("a value is missing before {}", quote(token.text)));
        }
        match pipeline.commands.iter().skip(1).find(|command| is_constant(&command.head)) {
            Some(command) => self.refuse(format!("nothing can be piped into {}", quote(command.head.source))),
            None => Ok(pipeline),
        }
    }

    /// Returns the first token after the declarations.
    fn declarations(&mut self, pipeline: &mut Pipeline<'s>, most: usize) -> Parsed<'s, Token<'s>> {
        loop {
            let token = self.next()?;
            if token.kind != Kind::Variable {
                if pipeline.variables.is_empty() {
                    return Ok(token);
                }
                return self.unexpected(token, "a second variable");
            }
            let sign = self.peek()?.kind;
            if !matches!(sign, Kind::Declare | Kind::Assign | Kind::Comma) {
                return Ok(token);
            }
            self.next()?;
            pipeline.variables.push(token.text);
            self.scope.variables.push(token.text);
            if sign == Kind::Assign {
                pipeline.assigns = true;
                self.scope.reassigned.extend(&pipeline.variables);
            }
            if sign != Kind::Comma {
                return self.next();
            }
            if pipeline.variables.len() == most {
                return self.refuse("too many variables: `range` can set two, and anything else one");
            }
        }
    }

    /// Leaves the `|`, `)` or `}}` after the command unread.
    fn command(&mut self, first: Token<'s>) -> Parsed<'s, Command<'s>> {
        let head = self.operand(first)?;
        let mut command = Command { source: head.source, head, arguments: Vec::new() };
        loop {
            let token = self.peek()?;
            if token.kind == Kind::Pipe || ends_pipeline(token) {
                return Ok(command);
            }
            if !token.spaced {
                return self.unexpected(token, &format!("a space or `}}}}` after {}", quote(command.source)));
            }
            self.next()?;
            let argument = self.operand(token)?;
            command.source = self.span(command.source, argument.source);
            command.arguments.push(argument);
        }
    }

    fn operand(&mut self, first: Token<'s>) -> Parsed<'s, Operand<'s>> {
        let term = self.term(first)?;
        let source = if first.kind == Kind::LeftParen { self.span_from(first.text) } else { first.text };
        let mut operand =
            Operand { source, term, fields: if first.kind == Kind::Field { source } else { "" } };
        while matches!(self.peek()?, Token { kind: Kind::Field, spaced: false, .. }) {
            let field = self.next()?.text;
            if is_constant(&operand) {
                return self.refuse(format!("{} cannot come right after {}", quote(field), quote(source)));
            }
            operand.fields = if operand.fields.is_empty() { field } else { self.span(operand.fields, field) };
            operand.source = self.span(source, field);
        }
        Ok(operand)
    }

    fn term(&mut self, token: Token<'s>) -> Parsed<'s, Term<'s>> {
        match token.kind {
            Kind::Dot | Kind::Field => Ok(Term::Dot),
            Kind::Variable => self.variable(token.text),
            Kind::Word => self.word(token),
            Kind::LeftParen => Ok(Term::Group(Box::new(self.nested(|parser| parser.pipeline(1))?))),
            Kind::String => Ok(Term::String(match self.string(token)? {
                Unquoted::Text(text) => Some(text),
                Unquoted::Bytes(_) => None,
            })),
            Kind::Character => match quoted::character(token.text) {
                Some(code) => Ok(Term::Number(Box::new(Number::from_integer(code.into())))),
                None => self.refuse(format!(
                    "{} is not one character, and a string needs double quotes",
                    quote(token.text)
                )),
            },
            Kind::Number => {
                self.spend(cost::NUMBER + token.text.len() / cost::DIGITS_PER_STEP)?;
                match Number::parse(token.text) {
                    Some(number) => Ok(Term::Number(Box::new(number))),
                    None => self.refuse(format!("{} is not a number that Go can read", quote(token.text))),
                }
            }
            _ => self.unexpected(token, "a value"),
        }
    }

    pub(super) fn string(&mut self, token: Token<'s>) -> Parsed<'s, Unquoted<'s>> {
        self.spend(token.text.len() / cost::UNQUOTED_BYTES_PER_STEP)?;
        match quoted::string(token.text) {
            Some(string) => Ok(string),
            None => {
                self.refuse(format!("{} has a backslash escape that Go does not know", quote(token.text)))
            }
        }
    }

    fn variable(&mut self, name: &'s str) -> Parsed<'s, Term<'s>> {
        let known = &self.scope.variables;
        self.budget.spend_on_search_for(name, known.len());
        if name == "$" || known.contains(&name) {
            return Ok(Term::Variable(name));
        }
        let suggestion = nearest(name, &mut known.iter().copied(), self.budget);
        let message = format!("the variable {} is not declared here", quote(name));
        self.refuse_with(TemplateFault::new(FaultKind::UnknownVariable, message).suggesting(suggestion))
    }

    fn word(&mut self, token: Token<'s>) -> Parsed<'s, Term<'s>> {
        match token.text {
            "nil" => return Ok(Term::Nil),
            "true" => return Ok(Term::Bool(true)),
            "false" => return Ok(Term::Bool(false)),
            _ => {}
        }
        self.spend(cost::FUNCTION_LOOK_UP)?;
        if let Some(function) = self.dialect.function(token.text) {
            return Ok(Term::Function(function));
        }
        if KEYWORDS.contains(&token.text) {
            return self.unexpected(token, "a value");
        }
        let mut known = KEYWORDS.into_iter().chain(["nil", "true", "false"]).chain(self.dialect.names());
        let suggestion = nearest(token.text, &mut known, self.budget);
        let message = format!("there is no function {}", quote(token.text));
        self.refuse_with(TemplateFault::new(FaultKind::UnknownFunction, message).suggesting(suggestion))
    }
}

fn ends_pipeline(token: Token<'_>) -> bool {
    matches!(token.kind, Kind::Close | Kind::RightParen)
}

/// Whether the operand can be neither called nor followed by a field.
fn is_constant(operand: &Operand<'_>) -> bool {
    operand.fields.is_empty()
        && matches!(operand.term, Term::Dot | Term::Nil | Term::Bool(_) | Term::Number(_) | Term::String(_))
}
