//! C's types, as far as a hand of cards can use them.

use std::collections::HashMap;

use syntax::Node;

use super::constants::Constants;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::onze) enum Type {
    Void,
    Integer(Integer),
    /// A `FILE`.
    Stream,
    Pointer(Box<Type>),
    Array(Box<Type>, Option<usize>),
    /// A struct, by its index in [`Types::records`].
    Record(usize),
    /// A float, a union, a bit field, or a name that the file does not define.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::onze) enum Integer {
    Boolean,
    Character,
    Number,
}

/// A variable, a parameter, a field, or what a function returns.
#[derive(Clone, Debug)]
pub(in crate::onze) struct Variable<'tree> {
    pub(in crate::onze) name: &'tree str,
    pub(in crate::onze) ty: Type,
    /// Its type in C, without qualifiers.
    pub(in crate::onze) spelling: String,
    pub(in crate::onze) initial: Option<Node<'tree>>,
    pub(in crate::onze) is_const: bool,
    pub(in crate::onze) declaration: Node<'tree>,
}

/// The types and constants declared so far.
#[derive(Default)]
pub(in crate::onze) struct Types<'tree> {
    pub(in crate::onze) constants: Constants<'tree>,
    /// The fields of each struct.
    pub(in crate::onze) records: Vec<Vec<Variable<'tree>>>,
    pub(in crate::onze) aliases: HashMap<&'tree str, Type>,
    tags: HashMap<&'tree str, usize>,
}

/// A type with more pointers and dimensions than this is [`Type::Other`].
const DEEPEST: usize = 6;

impl Type {
    /// What an array of any number of dimensions holds, and how many.
    pub(in crate::onze) fn flattened(&self) -> (&Type, Option<usize>) {
        let Type::Array(inner, length) = self else { return (self, Some(1)) };
        let (element, each) = inner.flattened();
        (element, length.zip(each).and_then(|(length, each)| length.checked_mul(each)))
    }

    fn depth(&self) -> usize {
        match self {
            Type::Pointer(inner) | Type::Array(inner, _) => 1 + inner.depth(),
            _ => 0,
        }
    }
}

impl<'tree> Types<'tree> {
    /// Records a `typedef`.
    pub(super) fn define(&mut self, definition: Node<'tree>) {
        for alias in self.declare(definition) {
            self.aliases.insert(alias.name, alias.ty);
        }
    }

    /// The variables of a declaration. Prototypes are left out.
    pub(super) fn declare(&mut self, declaration: Node<'tree>) -> Vec<Variable<'tree>> {
        let all = self.declarators(declaration).into_iter();
        all.filter_map(|(variable, parameters)| parameters.is_none().then_some(variable)).collect()
    }

    /// All that a declaration declares, with the list of parameters for a function.
    pub(super) fn declarators(
        &mut self,
        declaration: Node<'tree>,
    ) -> Vec<(Variable<'tree>, Option<Node<'tree>>)> {
        let Some(specifier) = declaration.field("type") else { return Vec::new() };
        let has = |kind| declaration.children().any(|child| child.kind() == kind);
        let ty = if has("bitfield_clause") { Type::Other } else { self.specified_by(specifier) };
        let base = Variable {
            name: "",
            ty,
            spelling: specifier.text().to_owned(),
            initial: None,
            is_const: declaration.children().any(|child| child.text() == "const"),
            declaration,
        };
        let declarators = declaration.fields("declarator").into_iter();
        declarators.filter_map(|declarator| self.derive(base.clone(), declarator)).collect()
    }

    /// The type that a specifier names, recording the struct or the enumerators that it defines.
    pub(super) fn specified_by(&mut self, specifier: Node<'tree>) -> Type {
        match specifier.kind() {
            "struct_specifier" => self.record(specifier),
            "enum_specifier" => self.enumeration(specifier),
            "primitive_type" | "sized_type_specifier" | "type_identifier" => {
                self.named(specifier.text())
            }
            _ => Type::Other,
        }
    }

    fn derive(
        &mut self,
        mut variable: Variable<'tree>,
        mut declarator: Node<'tree>,
    ) -> Option<(Variable<'tree>, Option<Node<'tree>>)> {
        let mut parameters = None;
        while let Some(inner) = inside(declarator) {
            let (ty, spelling) = (Box::new(variable.ty.clone()), &variable.spelling);
            match declarator.kind() {
                "init_declarator" => variable.initial = declarator.field("value"),
                "function_declarator" => parameters = declarator.field("parameters"),
                "pointer_declarator" => {
                    variable.spelling = format!("__typeof__({spelling}) *");
                    variable.ty = Type::Pointer(ty);
                }
                "array_declarator" => {
                    let length = self.length(declarator, variable.initial);
                    variable.spelling = format!("__typeof__({spelling})[{}]", length.unwrap_or(1));
                    variable.ty = Type::Array(ty, length);
                }
                _ => {}
            }
            declarator = inner;
        }
        variable.name = declarator.text();
        if variable.ty.depth() > DEEPEST {
            variable.ty = Type::Other;
        }
        if variable.is_const
            && let Some(value) = variable.initial.and_then(|initial| self.constants.value(initial))
        {
            self.constants.name(variable.name, value);
        }
        let is_named = declarator.children().next().is_none() && !declarator.is_error();
        is_named.then_some((variable, parameters))
    }

    fn length(&self, array: Node<'tree>, initial: Option<Node<'tree>>) -> Option<usize> {
        match array.field("size") {
            Some(size) => self.constants.value(size)?.try_into().ok(),
            None => {
                let list = initial.filter(|initial| initial.kind() == "initializer_list")?;
                Some(list.named_children().count())
            }
        }
    }

    fn named(&self, name: &str) -> Type {
        let name = self.constants.body(name).unwrap_or(name);
        if let Some(alias) = self.aliases.get(name) {
            return alias.clone();
        }
        match name.split_whitespace().next_back().unwrap_or(name) {
            "void" => Type::Void,
            "FILE" => Type::Stream,
            "bool" | "_Bool" => Type::Integer(Integer::Boolean),
            "char" => Type::Integer(Integer::Character),
            "int" | "short" | "long" | "signed" | "unsigned" | "size_t" | "ssize_t" | "BOOL" => {
                Type::Integer(Integer::Number)
            }
            sized if sized.contains("int") && sized.ends_with("_t") => {
                Type::Integer(Integer::Number)
            }
            _ => Type::Other,
        }
    }

    fn record(&mut self, specifier: Node<'tree>) -> Type {
        let fresh = self.records.len();
        let tag = specifier.field("name").map(Node::text);
        let index = tag.map_or(fresh, |tag| *self.tags.entry(tag).or_insert(fresh));
        if index == fresh {
            self.records.push(Vec::new());
        }
        if let Some(body) = specifier.field("body") {
            let fields = body.named_children().flat_map(|field| self.declare(field)).collect();
            self.records[index] = fields;
        }
        Type::Record(index)
    }

    fn enumeration(&mut self, specifier: Node<'tree>) -> Type {
        let mut next = Some(0);
        for enumerator in specifier.field("body").into_iter().flat_map(Node::named_children) {
            let value = enumerator.field("value").map_or(next, |value| self.constants.value(value));
            if let Some((name, value)) = enumerator.field("name").zip(value) {
                self.constants.name(name.text(), value);
            }
            next = value.and_then(|value| value.checked_add(1));
        }
        Type::Integer(Integer::Number)
    }
}

fn inside(declarator: Node<'_>) -> Option<Node<'_>> {
    match declarator.kind() {
        "parenthesized_declarator" => declarator.named_children().next(),
        _ => declarator.field("declarator"),
    }
}
