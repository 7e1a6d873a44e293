//! Looks inside one state, where nothing may hide that the chart would not show.

use proc_macro2::TokenTree;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Error, Expr, ExprCall, Local, Macro, Pat, Path, Result, Stmt};

/// What a plain statement does, which decides the shape of its box.
pub(crate) enum Deed {
    Action,
    /// It calls `table.tell`.
    Output,
    /// It hands `table` to this other machine.
    Call(Path),
}

/// Classifies a statement that is neither a loop nor a branch.
pub(crate) fn deed(statement: &Stmt) -> Result<Deed> {
    let call = machine_call(statement);
    let mut inspector = Inspector { call: call.map(|(call, _)| call), ..Inspector::default() };
    inspector.visit_stmt(statement);
    match (inspector.error, call) {
        (Some(error), _) => Err(error),
        (None, Some((_, callee))) => Ok(Deed::Call(callee.clone())),
        (None, None) if inspector.tells => Ok(Deed::Output),
        (None, None) => Ok(Deed::Action),
    }
}

/// Checks what a loop or a branch tests.
pub(crate) fn condition(expression: &Expr) -> Result<()> {
    let mut inspector = Inspector::default();
    inspector.visit_expr(expression);
    inspector.error.map_or(Ok(()), Err)
}

/// Checks an arm's pattern, whose guard is code too.
pub(crate) fn pattern(pattern: &Pat) -> Result<()> {
    let mut inspector = Inspector::default();
    inspector.visit_pat(pattern);
    inspector.error.map_or(Ok(()), Err)
}

/// Refuses the four words that would make a chart unstructured.
pub(crate) fn jump(expression: &Expr) -> Result<()> {
    let word = match expression {
        Expr::Break(_) => "break",
        Expr::Continue(_) => "continue",
        Expr::Return(_) => "return",
        Expr::Loop(_) => "loop",
        _ => return Ok(()),
    };
    let advice = "say when to stop in the condition of a `while` or an `if`";
    Err(Error::new_spanned(expression, format!("a machine has no `{word}`: {advice}")))
}

/// `callee(…, table)`, when that is all there is to the statement but a `let`, a `=` or a `?`.
fn machine_call(statement: &Stmt) -> Option<(&ExprCall, &Path)> {
    let mut expression = match statement {
        Stmt::Local(local) => &*local.init.as_ref()?.expr,
        Stmt::Expr(expression, _) => expression,
        _ => return None,
    };
    loop {
        expression = match expression {
            Expr::Assign(assignment) => &assignment.right,
            Expr::Try(attempt) => &attempt.expr,
            Expr::Call(call) if call.args.iter().any(is_table) => {
                let Expr::Path(callee) = &*call.func else { return None };
                return Some((call, &callee.path));
            }
            _ => return None,
        }
    }
}

fn is_table(expression: &Expr) -> bool {
    matches!(expression, Expr::Path(path) if path.path.is_ident("table"))
}

const HIDDEN_FLOW: &str =
    "this flow would not be drawn: make it a statement with its own `#[state]`";
const HIDDEN_CALL: &str =
    "a state calls one other machine, once, and does nothing else: `let x = machine(…, table);`";

#[derive(Default)]
struct Inspector<'a> {
    /// The one call that may be given `table`.
    call: Option<&'a ExprCall>,
    tells: bool,
    error: Option<Error>,
}

impl Inspector<'_> {
    fn refuse(&mut self, place: &impl Spanned, why: &str) {
        self.error.get_or_insert_with(|| Error::new(place.span(), why));
    }
}

impl<'a> Visit<'a> for Inspector<'a> {
    fn visit_expr(&mut self, expression: &'a Expr) {
        if let Err(error) = jump(expression) {
            self.error.get_or_insert(error);
        }
        match expression {
            Expr::Call(call) if self.call.is_some_and(|allowed| std::ptr::eq(allowed, call)) => {
                call.args
                    .iter()
                    .filter(|argument| !is_table(argument))
                    .for_each(|argument| self.visit_expr(argument));
            }
            Expr::MethodCall(call) if is_table(&call.receiver) => {
                self.tells |= call.method == "tell";
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            Expr::Block(_) | Expr::ForLoop(_) | Expr::If(_) | Expr::Match(_) | Expr::While(_) => {
                // A `break` inside it is the more useful thing to point at.
                visit::visit_expr(self, expression);
                self.refuse(expression, HIDDEN_FLOW);
            }
            _ if is_table(expression) => self.refuse(expression, HIDDEN_CALL),
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_local(&mut self, local: &'a Local) {
        visit::visit_local(self, local);
        if let Some((keyword, _)) = local.init.as_ref().and_then(|init| init.diverge.as_ref()) {
            self.refuse(keyword, HIDDEN_FLOW);
        }
    }

    fn visit_macro(&mut self, invocation: &'a Macro) {
        let mut tokens: Vec<_> = invocation.tokens.clone().into_iter().collect();
        while let Some(token) = tokens.pop() {
            match token {
                TokenTree::Group(group) => tokens.extend(group.stream()),
                TokenTree::Ident(word)
                    if ["table", "break", "continue", "return"]
                        .iter()
                        .any(|hidden| word == hidden) =>
                {
                    self.refuse(
                        &word,
                        &format!(
                            "`{word}` cannot be used inside a macro, where the chart would miss it"
                        ),
                    );
                }
                _ => {}
            }
        }
    }

    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        if attribute.path().is_ident("state") {
            self.refuse(attribute, "only a whole statement is a state, and it has one `#[state]`");
        }
    }
}
