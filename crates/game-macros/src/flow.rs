//! Walks a machine's body once, and gives both the code that runs and the code that describes it.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{
    Arm, Attribute, Block, Error, Expr, ExprForLoop, ExprIf, ExprMatch, ExprWhile, Ident, Path,
    Result, Stmt,
};

use crate::annotation::{Case, State};
use crate::inspect::{self, Deed};

/// The code that runs, and the expression that describes it.
type Both = (TokenStream, TokenStream);

pub(crate) struct Flow<'a> {
    machine: &'a Ident,
    names: Vec<Ident>,
    callees: Vec<Path>,
}

impl Flow<'_> {
    pub(crate) fn new(machine: &Ident) -> Flow<'_> {
        Flow { machine, names: Vec::new(), callees: Vec::new() }
    }

    /// The machines that the body calls.
    pub(crate) fn callees(&self) -> &[Path] {
        &self.callees
    }

    /// A closing `Ok(())` or `Ok(name)` does nothing, so it needs no state: it is the chart's end.
    pub(crate) fn body(&mut self, mut body: Block) -> Result<Both> {
        let closing = body.stmts.pop_if(|last| is_plain_ok(last));
        let (code, states) = self.statements(body.stmts)?;
        Ok((quote!({ #code #closing }), states))
    }

    fn statements(&mut self, statements: Vec<Stmt>) -> Result<Both> {
        let both = statements.into_iter().map(|statement| self.statement(statement));
        let (code, states): (Vec<_>, Vec<_>) = both.collect::<Result<_>>()?;
        Ok((
            quote!(#(#code)*),
            quote!(::std::vec::Vec::new().into_iter() #(.chain(#states))* .collect::<::std::vec::Vec<::game_core::machine::State>>()),
        ))
    }

    fn statement(&mut self, statement: Stmt) -> Result<Both> {
        let (mut attributes, statement) = split_attributes(&statement)?;
        if let Stmt::Expr(expression, _) = &statement {
            inspect::jump(expression)?;
        }
        let Some(State { name, label, only_if }) = take(&mut attributes, "state")? else {
            let advice = "this statement needs a state: `#[state(name, \"French\", \"English\")]`";
            return Err(Error::new(statement.span(), advice));
        };
        let enter = self.declare(&name)?;

        // What is left of the state when its `only_if` is false: nothing, but for an `else`.
        let mut without = (quote!(), quote!(::std::vec::Vec::new()));
        let (code, kind) = match statement {
            Stmt::Expr(Expr::If(branch), _) => self.branch(branch, &enter, &mut without)?,
            Stmt::Expr(Expr::While(repeat), _) => self.repeat(repeat, &enter)?,
            Stmt::Expr(Expr::ForLoop(each), _) => self.each(each, &enter)?,
            Stmt::Expr(Expr::Match(choice), _) => self.choice(choice, &enter)?,
            Stmt::Local(local) if only_if.is_some() => {
                let why = "a `let` cannot have an `only_if`: the states after it need its variable";
                return Err(Error::new(local.span(), why));
            }
            plain => (quote!(#enter #(#attributes)* #plain), self.deed(&plain)?),
        };

        let name = name.to_string();
        let state = quote!(
            ::std::vec![::game_core::machine::State::new(#name, #label, ::game_core::machine::Kind::#kind)]
        );
        let (other_code, other_states) = without;
        Ok(match only_if {
            None => (code, state),
            Some(option) => (
                quote!(if #option { #code } else { #other_code }),
                quote!(if #option { #state } else { #other_states }),
            ),
        })
    }

    /// Reserves a state's name, and gives the statement that reports it.
    fn declare(&mut self, name: &Ident) -> Result<TokenStream> {
        if self.names.contains(name) {
            return Err(Error::new(
                name.span(),
                format!("there is already a state named `{name}`"),
            ));
        }
        self.names.push(name.clone());
        let id = format!("{}.{name}", self.machine);
        Ok(quote!(::game_core::Trace::enter(table, #id);))
    }

    fn deed(&mut self, statement: &Stmt) -> Result<TokenStream> {
        Ok(match inspect::deed(statement)? {
            Deed::Action => quote!(Action),
            Deed::Output => quote!(Output),
            Deed::Call(callee) if callee.is_ident(self.machine) => {
                return Err(Error::new(callee.span(), "a machine cannot call itself: use a loop"));
            }
            Deed::Call(callee) => {
                self.callees.push(callee.clone());
                quote!(Call(::std::boxed::Box::new(#callee::describe(rules, lang))))
            }
        })
    }

    fn branch(&mut self, branch: ExprIf, enter: &TokenStream, without: &mut Both) -> Result<Both> {
        let ExprIf { cond, then_branch, else_branch, .. } = branch;
        inspect::condition(&cond)?;
        let (yes_code, yes) = self.statements(then_branch.stmts)?;
        match else_branch.map(|(_, otherwise)| *otherwise) {
            None => {}
            Some(Expr::Block(otherwise)) => *without = self.statements(otherwise.block.stmts)?,
            Some(chained) => {
                let advice =
                    "an `else if` has no room for its state: write `else { #[state(…)] if … }`";
                return Err(Error::new(chained.span(), advice));
            }
        }
        let (no_code, no) = without;
        Ok((
            quote!(#enter if #cond { #yes_code } else { #no_code }),
            quote!(If { yes: #yes, no: #no }),
        ))
    }

    /// A loop's state is entered at each test, the last one included.
    fn repeat(&mut self, repeat: ExprWhile, enter: &TokenStream) -> Result<Both> {
        let ExprWhile { cond, body, .. } = repeat;
        inspect::condition(&cond)?;
        let (code, states) = self.statements(body.stmts)?;
        Ok((quote!(#enter while #cond { { #code } #enter }), quote!(While(#states))))
    }

    fn each(&mut self, each: ExprForLoop, enter: &TokenStream) -> Result<Both> {
        let ExprForLoop { pat, expr, body, .. } = each;
        inspect::condition(&expr)?;
        let (code, states) = self.statements(body.stmts)?;
        Ok((quote!(#enter for #pat in #expr { { #code } #enter }), quote!(For(#states))))
    }

    fn choice(&mut self, choice: ExprMatch, enter: &TokenStream) -> Result<Both> {
        let ExprMatch { expr, arms, .. } = choice;
        inspect::condition(&expr)?;
        let (code, cases): (Vec<_>, Vec<_>) =
            arms.into_iter().map(|arm| self.case(arm)).collect::<Result<_>>()?;
        Ok((
            quote!(#enter match #expr { #(#code)* }),
            quote!(Match([#(#cases),*].into_iter().flatten().collect())),
        ))
    }

    fn case(&mut self, arm: Arm) -> Result<Both> {
        let Arm { mut attrs, pat, body, .. } = arm;
        let Some(Case { label, only_if }) = take(&mut attrs, "case")? else {
            return Err(Error::new(
                pat.span(),
                "this arm needs a label: `#[case(\"French\", \"English\")]`",
            ));
        };
        inspect::pattern(&pat)?;
        let Expr::Block(body) = *body else {
            return Err(Error::new(
                body.span(),
                "an arm is a block of states: `=> { #[state(…)] … }`",
            ));
        };
        let (code, states) = self.statements(body.block.stmts)?;
        let check = only_if.as_ref().map(
            |option| quote!(::core::debug_assert!(#option, "an arm that is not drawn was run");),
        );
        let drawn = only_if.map_or(quote!(true), ToTokens::into_token_stream);
        Ok((
            quote!(#pat => { #check #code }),
            quote!(if #drawn { Some(::game_core::machine::Case::new(#label, #states)) } else { None }),
        ))
    }
}

/// syn hangs a statement's attributes in a different place for each kind; its tokens start with them.
fn split_attributes(statement: &Stmt) -> Result<(Vec<Attribute>, Stmt)> {
    let split = |input: ParseStream<'_>| {
        let attributes = Attribute::parse_outer(input)?;
        let statement = Block::parse_within(input)?.into_iter().next();
        Ok((attributes, statement.ok_or_else(|| input.error("expected a statement"))?))
    };
    split.parse2(statement.to_token_stream())
}

/// Removes and reads the one attribute called `name`.
fn take<T: Parse>(attributes: &mut Vec<Attribute>, name: &str) -> Result<Option<T>> {
    let mut found = attributes.extract_if(.., |attribute| attribute.path().is_ident(name));
    match (found.next(), found.next()) {
        (_, Some(second)) => Err(Error::new(second.span(), format!("one `#[{name}]` is enough"))),
        (first, None) => first.map(|attribute| attribute.parse_args()).transpose(),
    }
}

fn is_plain_ok(statement: &Stmt) -> bool {
    let Stmt::Expr(Expr::Call(call), None) = statement else { return false };
    let does_nothing = |value: &Expr| match value {
        Expr::Tuple(tuple) => tuple.elems.is_empty(),
        other => matches!(other, Expr::Path(_)),
    };
    call.attrs.is_empty()
        && matches!(&*call.func, Expr::Path(path) if path.path.is_ident("Ok") && path.attrs.is_empty())
        && call.args.iter().all(does_nothing)
}
