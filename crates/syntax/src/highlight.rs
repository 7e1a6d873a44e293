//! Cuts a program into lines of pieces, each with the kind of token that a page colours it by.

use std::collections::HashSet;
use std::ops::Range;

use crate::{Language, Node, Tree};

/// A piece of one line. Its text is raw: the page escapes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span<'source> {
    /// The text, with no line break.
    pub text: &'source str,
    /// What it is, or `None` for plain text.
    pub token: Option<Token>,
}

/// What a piece of code is, as far as colour goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token {
    /// `while`, `return`, `#include`.
    Keyword,
    /// `int`, or the name of a type.
    Type,
    /// The name of a function, where it is defined or called.
    Function,
    /// A string or a character.
    String,
    /// A number, `True`, `NULL`.
    Constant,
    /// A comment.
    Comment,
}

impl Token {
    /// Its name in lower case, fit for a CSS class.
    pub fn name(self) -> &'static str {
        match self {
            Token::Keyword => "keyword",
            Token::Type => "type",
            Token::Function => "function",
            Token::String => "string",
            Token::Constant => "constant",
            Token::Comment => "comment",
        }
    }
}

/// The pieces of each line of `source`. A text past the parser's limits comes back plain.
pub fn highlight(language: Language, source: &str) -> Vec<Vec<Span<'_>>> {
    let tokens = Tree::parse(language, source).map(|tree| tokens(&tree)).unwrap_or_default();
    let mut lines = vec![Vec::new()];
    let mut done = 0;
    for (bytes, token) in tokens {
        if let (Some(plain), Some(text)) =
            (source.get(done..bytes.start), source.get(bytes.clone()))
        {
            append(&mut lines, plain, None);
            append(&mut lines, text, Some(token));
            done = bytes.end;
        }
    }
    append(&mut lines, &source[done..], None);
    lines.pop_if(|last| last.is_empty());
    lines
}

fn append<'source>(lines: &mut Vec<Vec<Span<'source>>>, text: &'source str, token: Option<Token>) {
    for (index, text) in text.split('\n').enumerate() {
        if index > 0 {
            lines.push(Vec::new());
        }
        if let Some(line) = lines.last_mut().filter(|_| !text.is_empty()) {
            line.push(Span { text, token });
        }
    }
}

fn tokens(tree: &Tree) -> Vec<(Range<usize>, Token)> {
    let mut function_names = HashSet::new();
    let mut tokens = Vec::new();
    for node in tree.root().descendants_entering(|node| token(node).is_none()) {
        function_names.extend(function_name(node).map(Node::bytes));
        let is_function =
            node.kind().ends_with("identifier") && function_names.remove(&node.bytes());
        let token = if is_function { Some(Token::Function) } else { token(node) };
        tokens.extend(token.map(|token| (node.bytes(), token)));
    }
    tokens
}

fn token(node: Node) -> Option<Token> {
    if !node.is_named() {
        let is_word = node.kind().starts_with(|first: char| first.is_alphabetic() || first == '#');
        return is_word.then_some(Token::Keyword);
    }
    match node.kind() {
        "comment" => Some(Token::Comment),
        "string" | "string_literal" | "raw_string_literal" | "char_literal"
        | "system_lib_string" => Some(Token::String),
        "integer" | "float" | "number_literal" | "true" | "false" | "none" | "null" => {
            Some(Token::Constant)
        }
        "primitive_type" | "sized_type_specifier" | "type_identifier" | "auto" => Some(Token::Type),
        "this" | "preproc_directive" => Some(Token::Keyword),
        _ => None,
    }
}

fn function_name(node: Node) -> Option<Node> {
    let name = match node.kind() {
        "call" | "call_expression" => node.field("function")?,
        "function_definition" => node.field("name")?,
        "function_declarator" => node.field("declarator")?,
        _ => return None,
    };
    ["attribute", "field", "name"].into_iter().find_map(|last| name.field(last)).or(Some(name))
}
