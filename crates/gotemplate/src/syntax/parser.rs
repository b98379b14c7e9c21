//! Parses text, blocks and definitions. Pipelines are in `pipeline`.
//!
//! Go gives the line of the last token it has read, so this parser looks ahead only where Go's does.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem;

use super::lexer::{Kind, Lexer, Token};
use super::quoted::Unquoted;
use super::{Call, Choice, Node, Parsed, Range, Refusal, Template, is_blank};
use crate::fault::{offset_in, quote};
use crate::limits::{BYTES_PER_STEP, Budget, MAX_NESTING};
use crate::{Dialect, FaultKind, TemplateFault, cost};

pub(crate) fn parse_or_refuse<'s>(
    name: &'s str,
    source: &'s str,
    dialect: Dialect,
    budget: &mut Budget,
) -> Parsed<'s, Template<'s>> {
    budget.spend_on_text(source);
    let mut parser = Parser {
        source,
        dialect,
        budget,
        lexer: Lexer::new(source),
        peeked: None,
        last_read: source.get(..0).unwrap_or(source),
        scope: Scope::default(),
        depth: 0,
        definitions: BTreeMap::new(),
    };
    let (body, ending) = parser.nodes()?;
    match ending {
        Ending::Input => {}
        Ending::End => return parser.refuse("`{{ end }}` has no block to close"),
        Ending::Else => return parser.refuse("`{{ else }}` is not inside an `if`, `with` or `range`"),
    }
    let body = parser.settle(name, body)?;
    Ok(Template { name, source, body, definitions: parser.definitions })
}

/// The parser's state that each `define` or `block` resets.
#[derive(Default)]
pub(super) struct Scope<'s> {
    pub variables: Vec<&'s str>,
    /// Every variable so far on the left of `=`.
    pub reassigned: Vec<&'s str>,
    in_range: bool,
}

/// What ended a run of nodes. After `Else`, the rest of that action is still to be read.
#[derive(PartialEq)]
enum Ending {
    Input,
    End,
    Else,
}

pub(super) struct Parser<'s, 'b> {
    source: &'s str,
    pub dialect: Dialect,
    pub budget: &'b mut Budget,
    lexer: Lexer<'s>,
    peeked: Option<Token<'s>>,
    last_read: &'s str,
    pub scope: Scope<'s>,
    depth: usize,
    definitions: BTreeMap<Cow<'s, str>, Vec<Node<'s>>>,
}

impl<'s> Parser<'s, '_> {
    pub fn next(&mut self) -> Parsed<'s, Token<'s>> {
        self.peeked.take().map_or_else(|| self.read(), Ok)
    }

    pub fn peek(&mut self) -> Parsed<'s, Token<'s>> {
        let token = self.peeked.map_or_else(|| self.read(), Ok)?;
        Ok(*self.peeked.insert(token))
    }

    fn read(&mut self) -> Parsed<'s, Token<'s>> {
        self.spend(cost::TOKEN)?;
        let token = self.lexer.next()?;
        self.last_read = token.text;
        Ok(token)
    }

    pub fn spend(&mut self, steps: usize) -> Parsed<'s, ()> {
        if self.budget.spend(steps) { Ok(()) } else { self.refuse_with(TemplateFault::out_of_steps()) }
    }

    pub fn refuse<T>(&self, message: impl Into<String>) -> Parsed<'s, T> {
        Err(Refusal::syntax(self.last_read, message))
    }

    pub fn refuse_with<T>(&self, fault: TemplateFault) -> Parsed<'s, T> {
        Err(Refusal { at: self.last_read, fault: Box::new(fault) })
    }

    pub fn unexpected<T>(&self, token: Token<'s>, wanted: &str) -> Parsed<'s, T> {
        self.refuse(match token.text {
            "\\" => "a backslash has no meaning between `{{` and `}}`, outside a string".to_owned(),
            text => format!("expected {wanted}, found {}", quote(text)),
        })
    }

    /// The source from the start of one of its slices to the end of another.
    pub fn span(&self, first: &'s str, last: &'s str) -> &'s str {
        let range = offset_in(self.source, first)..offset_in(self.source, last) + last.len();
        self.source.get(range).unwrap_or(first)
    }

    /// The source from the start of one of its slices to the end of the last token read.
    pub fn span_from(&self, first: &'s str) -> &'s str {
        self.span(first, self.last_read)
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<'s, T>) -> Parsed<'s, T> {
        if self.depth == MAX_NESTING {
            let message = format!("blocks and parentheses are nested more than {MAX_NESTING} deep");
            return self.refuse_with(TemplateFault::new(FaultKind::TooComplex, message));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn close(&mut self) -> Parsed<'s, ()> {
        let token = self.next()?;
        if token.kind == Kind::Close { Ok(()) } else { self.unexpected(token, "`}}`") }
    }

    fn nodes(&mut self) -> Parsed<'s, (Vec<Node<'s>>, Ending)> {
        let mut nodes = Vec::new();
        loop {
            let token = self.next()?;
            match token.kind {
                Kind::EndOfInput => return Ok((nodes, Ending::Input)),
                Kind::Text => nodes.push(Node::Text(token.text)),
                _ => match self.peek()? {
                    word if word.is_word("end") => {
                        self.next()?;
                        self.close()?;
                        return Ok((nodes, Ending::End));
                    }
                    word if word.is_word("else") => {
                        self.next()?;
                        self.peek()?;
                        return Ok((nodes, Ending::Else));
                    }
                    _ => nodes.extend(self.action()?),
                },
            }
        }
    }

    fn action(&mut self) -> Parsed<'s, Option<Node<'s>>> {
        let first = self.next()?;
        Ok(Some(match first.text {
            "if" => Node::If(self.nested(|parser| parser.choice(first))?),
            "with" => Node::With(self.nested(|parser| parser.choice(first))?),
            "range" => Node::Range(self.nested(|parser| parser.range(first))?),
            "template" | "block" => Node::Call(self.call(first)?),
            "break" => self.loop_exit(first, Node::Break)?,
            "continue" => self.loop_exit(first, Node::Continue)?,
            "define" if self.depth > 0 => return self.refuse("`define` cannot be inside another block"),
            "define" => {
                let (source, name) = self.template_name()?;
                self.close()?;
                self.definition(self.span(first.text, source), name)?;
                return Ok(None);
            }
            _ => {
                self.peeked = Some(first);
                Node::Action(self.pipeline(1)?)
            }
        }))
    }

    /// The nodes of a block, and whether an `else` follows them.
    fn block_part(&mut self, opening: &str) -> Parsed<'s, (Vec<Node<'s>>, bool)> {
        match self.nodes()? {
            (_, Ending::Input) => self.refuse(format!("{} has no `{{{{ end }}}}`", quote(opening))),
            (nodes, ending) => Ok((nodes, ending == Ending::Else)),
        }
    }

    fn last_block_part(&mut self, opening: &str) -> Parsed<'s, Vec<Node<'s>>> {
        match self.block_part(opening)? {
            (nodes, false) => Ok(nodes),
            (_, true) => self.refuse(format!("{} has one `{{{{ else }}}}` too many", quote(opening))),
        }
    }

    fn choice(&mut self, keyword: Token<'s>) -> Parsed<'s, Choice<'s>> {
        let outer_variables = self.scope.variables.len();
        let mut choice = Choice { arms: Vec::with_capacity(1), otherwise: Vec::new() };
        let mut arm_keyword = keyword;
        loop {
            let condition = self.pipeline(1)?;
            let opening = self.span(arm_keyword.text, condition.source);
            let (body, has_else) = self.block_part(opening)?;
            choice.arms.push((condition, body));
            if !has_else {
                break;
            }
            if !self.peek()?.is_word(keyword.text) {
                self.close()?;
                choice.otherwise = self.last_block_part(opening)?;
                break;
            }
            arm_keyword = self.next()?;
            if keyword.text == "with" && !self.dialect.has_else_with() {
                return self.refuse("`else with` needs a program built with Go 1.23 or later");
            }
        }
        self.scope.variables.truncate(outer_variables);
        Ok(choice)
    }

    fn range(&mut self, keyword: Token<'s>) -> Parsed<'s, Box<Range<'s>>> {
        let outer_variables = self.scope.variables.len();
        let pipeline = self.pipeline(2)?;
        let opening = self.span(keyword.text, pipeline.source);

        let reassigned_before = self.scope.reassigned.len();
        let was_in_range = mem::replace(&mut self.scope.in_range, true);
        let (body, has_else) = self.block_part(opening)?;
        self.scope.in_range = was_in_range;
        let reassigned = self.scope.reassigned.get(reassigned_before..).unwrap_or_default().to_vec();
        self.budget.spend(reassigned.len());

        let mut otherwise = Vec::new();
        if has_else {
            self.close()?;
            otherwise = self.last_block_part(opening)?;
        }
        self.scope.variables.truncate(outer_variables);
        Ok(Box::new(Range { pipeline, body, otherwise, reassigned }))
    }

    fn loop_exit(&mut self, keyword: Token<'s>, node: Node<'s>) -> Parsed<'s, Node<'s>> {
        self.close()?;
        if !self.scope.in_range {
            return self.refuse(format!("`{}` is not inside a `range`", keyword.text));
        }
        Ok(node)
    }

    fn call(&mut self, keyword: Token<'s>) -> Parsed<'s, Box<Call<'s>>> {
        let (source, name) = self.template_name()?;
        let is_block = keyword.text == "block";
        let argument = if !is_block && self.peek()?.kind == Kind::Close {
            self.close()?;
            None
        } else {
            Some(self.pipeline(1)?)
        };
        if is_block {
            self.definition(self.span(keyword.text, source), name.clone())?;
        }
        Ok(Box::new(Call { source, name, argument }))
    }

    fn template_name(&mut self) -> Parsed<'s, (&'s str, Cow<'s, str>)> {
        let token = self.next()?;
        if token.kind != Kind::String {
            return self.unexpected(token, "a template's name in double quotes");
        }
        let name = match self.string(token)? {
            Unquoted::Text(name) => name,
            Unquoted::Bytes(bytes) => bytes.escape_ascii().to_string().into(),
        };
        Ok((token.text, name))
    }

    fn definition(&mut self, opening: &'s str, name: Cow<'s, str>) -> Parsed<'s, ()> {
        self.budget.spend(cost::TEMPLATE_DEFINITION + name.len() / BYTES_PER_STEP);
        let outer = mem::take(&mut self.scope);
        let body = self.nested(|parser| parser.last_block_part(opening))?;
        self.scope = outer;
        let body = self.settle(&name, body)?;
        self.definitions.insert(name, body);
        Ok(())
    }

    /// Removes any earlier `define` of `name`, and returns whichever of the two bodies Go keeps.
    fn settle(&mut self, name: &str, body: Vec<Node<'s>>) -> Parsed<'s, Vec<Node<'s>>> {
        let Some(earlier) = self.definitions.remove(name) else { return Ok(body) };
        if is_blank(&body, self.budget) {
            Ok(earlier)
        } else if is_blank(&earlier, self.budget) {
            Ok(body)
        } else {
            self.refuse(format!("the template {} is defined twice", quote(name)))
        }
    }
}
