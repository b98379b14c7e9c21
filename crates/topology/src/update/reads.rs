//! Which parts of a Cluster's data a patch can read, whatever their values are.

use std::collections::BTreeSet;

use gotemplate::syntax::{Command, Node, Operand, Pipeline, Template, Term};

use crate::class::{Operation, Parsed, Patch, Source};
use crate::{Budget, cost};

/// Walking a parsed template is much cheaper than running it.
const BYTES_WALKED_PER_STEP: usize = 64;

/// Paths of keys from the root of the data. Each stands for all that is below it, so the empty one is everything.
#[derive(Clone, Default)]
pub(crate) struct Reads<'c>(BTreeSet<Vec<&'c str>>);

impl<'c> Reads<'c> {
    pub fn of_switch(patch: &'c Patch<'c>, budget: &mut Budget) -> Self {
        patch.enabled_if.as_ref().map(|switch| Self::of_template(switch, budget)).unwrap_or_default()
    }

    pub fn of_value(operation: &'c Operation<'c>, budget: &mut Budget) -> Self {
        let mut reads = Self::default();
        match &operation.value {
            Source::Template(template) => return Self::of_template(template, budget),
            Source::Variable(path)
                if budget.spend(cost::VARIABLE_PATH + path.len() / cost::PATH_BYTES_SPLIT_PER_STEP) =>
            {
                let before_index = path.split('[').next().unwrap_or_default();
                reads.add(before_index.split('.').collect());
            }
            _ => {}
        }
        reads
    }

    fn of_template(parsed: &'c Parsed<'c>, budget: &mut Budget) -> Self {
        let Ok(template) = parsed else { return Self::default() };
        let mut walk = Walk { template, reads: Self::default(), called: BTreeSet::new(), bodies: Vec::new() };
        if budget.spend(cost::TEMPLATE_WALK + template.source.len() / BYTES_WALKED_PER_STEP) {
            walk.bodies.push(&template.body);
        }
        while let Some(body) = walk.bodies.pop() {
            walk.nodes(body, true);
        }
        budget.spend(cost::PATH_READ * walk.reads.0.len());
        walk.reads
    }

    pub fn add(&mut self, path: Vec<&'c str>) {
        self.0.insert(path);
    }

    pub fn add_all(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Whether the value at this path, a part of it, or a value that holds it is read.
    pub fn touches(&self, path: &[&str]) -> bool {
        self.0.iter().any(|read| read.starts_with(path) || path.starts_with(read))
    }

    pub fn touches_any(&self, variables: &BTreeSet<&str>) -> bool {
        let is_one = |read: &Vec<&str>| read.first().is_none_or(|name| variables.contains(name));
        !variables.is_empty() && self.0.iter().any(is_one)
    }

    /// The paths in order, without those that are below another.
    pub fn outermost(&self) -> Vec<Vec<&'c str>> {
        let mut paths: Vec<_> = self.0.iter().cloned().collect();
        paths.dedup_by(|later, earlier| later.starts_with(earlier));
        paths
    }
}

/// Records each value that a template reads from the root. What the template then does with it does not matter.
struct Walk<'c> {
    template: &'c Template<'c>,
    reads: Reads<'c>,
    /// The named templates that are called with the root as their data.
    called: BTreeSet<&'c str>,
    bodies: Vec<&'c [Node<'c>]>,
}

impl<'c> Walk<'c> {
    /// The parser's limit on nesting bounds the recursion.
    fn nodes(&mut self, nodes: &'c [Node<'c>], dot_is_root: bool) {
        for node in nodes {
            match node {
                Node::Action(pipeline) => self.pipeline(pipeline, dot_is_root),
                Node::If(choice) | Node::With(choice) => {
                    for (condition, body) in &choice.arms {
                        self.pipeline(condition, dot_is_root);
                        self.nodes(body, dot_is_root && matches!(node, Node::If(_)));
                    }
                    self.nodes(&choice.otherwise, dot_is_root);
                }
                Node::Range(range) => {
                    self.pipeline(&range.pipeline, dot_is_root);
                    self.nodes(&range.body, false);
                    self.nodes(&range.otherwise, dot_is_root);
                }
                Node::Call(call) => match &call.argument {
                    Some(argument) if is_root(argument, dot_is_root) => self.call_with_root(&call.name),
                    Some(argument) => self.pipeline(argument, dot_is_root),
                    None => {}
                },
                Node::Text(_) | Node::Break | Node::Continue => {}
            }
        }
    }

    fn call_with_root(&mut self, name: &'c str) {
        if self.called.insert(name)
            && let Some(body) = self.template.definitions.get(name)
        {
            self.bodies.push(body);
        }
    }

    fn pipeline(&mut self, pipeline: &'c Pipeline<'c>, dot_is_root: bool) {
        for command in &pipeline.commands {
            let mut arguments = command.arguments.iter();
            if let Some(path) = path_by_literal_key(command, dot_is_root) {
                self.reads.add(path);
                arguments.next();
            }
            for operand in arguments.chain([&command.head]) {
                if let Term::Group(inner) = &operand.term {
                    self.pipeline(inner, dot_is_root);
                } else if let Some(path) = path_of(operand, dot_is_root) {
                    self.reads.add(path);
                }
            }
        }
    }
}

fn path_of<'c>(operand: &Operand<'c>, dot_is_root: bool) -> Option<Vec<&'c str>> {
    let starts_at_root = match operand.term {
        Term::Dot => dot_is_root,
        Term::Variable(name) => name == "$",
        _ => false,
    };
    starts_at_root.then(|| operand.fields.split('.').skip(1).collect())
}

/// `index . "a-b"` is how a template reads a name that is no identifier.
fn path_by_literal_key<'c>(command: &'c Command<'c>, dot_is_root: bool) -> Option<Vec<&'c str>> {
    let (Term::Function(function), [map, key, ..]) = (&command.head.term, command.arguments.as_slice())
    else {
        return None;
    };
    let ("index" | "hasKey" | "get", Term::String(Some(key))) = (function.name, &key.term) else {
        return None;
    };
    let mut path = path_of(map, dot_is_root)?;
    path.push(key);
    Some(path)
}

fn is_root(pipeline: &Pipeline<'_>, dot_is_root: bool) -> bool {
    let [command] = pipeline.commands.as_slice() else { return false };
    pipeline.variables.is_empty() && path_of(&command.head, dot_is_root).is_some_and(|path| path.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::DIALECT;

    #[test]
    fn a_template_reads_what_it_takes_from_the_root() {
        for (source, expected) in [
            ("{{ .a.b }} {{ .a.c | default (upper .d) }}", "a.b a.c d"),
            ("{{ if .a }}{{ .a.b }}{{ else if .c.d }}{{ .e }}{{ end }}", "a c.d e"),
            ("{{ with .a }}{{ .b }}{{ $.c }}{{ else }}{{ .d }}{{ end }}", "a c d"),
            ("{{ range $x := .a }}{{ .b }}{{ $x.c }}{{ else }}{{ .d }}{{ end }}", "a d"),
            (r#"{{ index . "a-b" .c }} {{ hasKey .d "e" }} {{ (index .f .g).h }}"#, "a-b c d.e f g"),
            (r#"{{ define "x" }}{{ .a }}{{ template "x" $ }}{{ end }}{{ template "x" . }}"#, "a"),
            (r#"{{ define "x" }}{{ $.a }}{{ end }}{{ template "x" .b }}"#, "b"),
            ("{{ .a }}{{ $all := . }}", ""),
        ] {
            let budget = &mut Budget::of(10_000);
            let parsed = gotemplate::syntax::parse("tpl", source, DIALECT, budget);
            let paths = Reads::of_template(&parsed, budget).outermost();
            assert!(!paths.is_empty(), "{source}");
            assert_eq!(
                Vec::from_iter(paths.iter().map(|path| path.join("."))).join(" "),
                expected,
                "{source}"
            );
        }
    }
}
