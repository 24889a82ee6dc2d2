//! The only doors from a user's text and tokens into generated code.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::quote;

use crate::error::{Culprit, Error, Result, fail};
use crate::limits;

/// The strict and reserved keywords of editions 2021 and 2024.
const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

/// Reads text as Rust code, for the builder methods that take a type, a path or an expression.
///
/// Those methods take any `quote::ToTokens`, under which a plain `&str` is a string literal.
/// Text becomes code only through this function, or your own `quote!`.
///
/// ```
/// use hoptable_codegen::{Edge, code};
///
/// let edge = Edge::to("Hall").via(code("Door::North")?);
/// assert!(code("Door::North)").is_err());
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
///
/// # Errors
///
/// If the text is not a balanced sequence of Rust tokens, or is over 128 brackets deep.
pub fn code(text: &str) -> std::result::Result<TokenStream, Error> {
    match text.parse() {
        Ok(tokens) => check_depth(&tokens, 0).map(|()| tokens),
        Err(_) => fail!(Culprit::Table, "{text:?} is not Rust code; check its brackets and quotes"),
    }
}

/// Later passes recurse into brackets, and must not run out of stack.
fn check_depth(tokens: &TokenStream, depth: usize) -> Result<()> {
    limits::check_code_depth(depth)?;
    tokens.clone().into_iter().try_for_each(|token| match token {
        TokenTree::Group(group) => check_depth(&group.stream(), depth + 1),
        _ => Ok(()),
    })
}

pub(crate) fn identifier(name: &str, role: &str, culprit: Culprit) -> Result<Ident> {
    let first = code(name).ok().and_then(|tokens| tokens.into_iter().next());
    match first {
        Some(TokenTree::Ident(ident)) if ident == name => {
            if KEYWORDS.split(' ').any(|keyword| keyword == name) {
                fail!(
                    culprit,
                    "the {role} name {name:?} is a Rust keyword, not an identifier; rename it"
                );
            }
            Ok(ident)
        }
        _ => fail!(
            culprit,
            "the {role} name {name:?} is not a Rust identifier; use letters, digits and `_`, and \
             do not start with a digit"
        ),
    }
}

/// An identifier's name without any `r#`.
pub(crate) fn unraw(name: &str) -> &str {
    name.strip_prefix("r#").unwrap_or(name)
}

pub(crate) fn is_punct(token: &TokenTree, marks: &str) -> bool {
    matches!(token, TokenTree::Punct(punct) if marks.contains(punct.as_char()))
}

/// Whether two copies of this expression could differ: by `$crate`, by a macro such as `line!`, or
/// by names that each declares for itself.
pub(crate) fn depends_on_origin(expression: &TokenStream) -> bool {
    let mut after_word = false;
    for token in expression.clone() {
        let depends = match &token {
            TokenTree::Group(group) => depends_on_origin(&group.stream()),
            TokenTree::Ident(word) => word == "$crate" || word == "let" || word == "static",
            _ => after_word && is_punct(&token, "!"),
        };
        if depends {
            return true;
        }
        after_word = !matches!(token, TokenTree::Punct(_));
    }
    false
}

fn refilled(group: &Group, delimiter: Delimiter, tokens: TokenStream) -> TokenTree {
    let mut refilled = Group::new(delimiter, tokens);
    refilled.set_span(group.span());
    refilled.into()
}

/// Puts real parentheses round each `macro_rules!` fragment that an operator could split. rustc
/// ignores the invisible ones once they have passed through a procedural macro.
pub(crate) fn regrouped(tokens: TokenStream) -> TokenStream {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let is_edge = |at: usize| tokens.get(at).is_none_or(|token| is_punct(token, ",;"));
    let is_one_of = |at: usize, marks| tokens.get(at).is_some_and(|token| is_punct(token, marks));
    let regroup = |(at, token): (usize, &TokenTree)| {
        let TokenTree::Group(group) = token else { return token.clone() };
        let inner = regrouped(group.stream());
        let is_alone = is_edge(at.wrapping_sub(1)) && is_edge(at + 1);
        match group.delimiter() {
            Delimiter::None if !is_alone && has_operator(&inner) => {
                // A constant among generic arguments takes braces, which also suit a comparison.
                let is_argument = is_one_of(at.wrapping_sub(1), "<")
                    || is_one_of(at.wrapping_sub(1), ",") && is_one_of(at + 1, ">");
                match is_argument && starts_with_number(&inner) {
                    true => Group::new(Delimiter::Brace, inner).into(),
                    false => Group::new(Delimiter::Parenthesis, inner).into(),
                }
            }
            delimiter => refilled(group, delimiter, inner),
        }
    };
    tokens.iter().enumerate().map(regroup).collect()
}

fn starts_with_number(tokens: &TokenStream) -> bool {
    let first = tokens.clone().into_iter().next();
    first.is_some_and(|first| matches!(first, TokenTree::Literal(_)) || is_punct(&first, "-"))
}

/// False for a lone token or a path, which may stand where parentheses cannot.
fn has_operator(tokens: &TokenStream) -> bool {
    let tokens: Vec<_> = tokens.clone().into_iter().collect();
    let is_word = |token: &TokenTree| matches!(token, TokenTree::Ident(word) if word != "as");
    match tokens.as_slice() {
        [] | [_] => false,
        [quote, _] if is_punct(quote, "'") => false,
        all => {
            let has_generics = all.last().is_some_and(|last| is_punct(last, ">"));
            let mut path = all.iter().take_while(|token| !has_generics || !is_punct(token, "<"));
            path.any(|token| !is_word(token) && !is_punct(token, ":"))
        }
    }
}

/// Spells out `'static` wherever a type leaves a lifetime out, as a `const` would read it.
pub(crate) fn with_static_lifetimes(tokens: TokenStream) -> TokenStream {
    const FUNCTIONS: [&str; 4] = ["fn", "Fn", "FnMut", "FnOnce"];
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut spelt = TokenStream::new();
    let mut rest = tokens.as_slice();
    while let [token, after @ ..] = rest {
        match (token, after) {
            // The lifetimes in a function's signature are its own.
            (TokenTree::Ident(word), _) if FUNCTIONS.iter().any(|function| word == function) => {
                let (signature, others) = rest.split_at(type_length(rest));
                spelt.extend(signature.iter().cloned());
                rest = others;
                continue;
            }
            // From here on, `&` belongs to an array's length.
            _ if is_punct(token, ";") => break,
            (_, [next, ..]) if is_punct(token, "&") && !is_lifetime(next) => {
                spelt.extend(quote!(&'static));
            }
            (TokenTree::Ident(word), _) if word == "_" => spelt.extend(quote!(static)),
            (TokenTree::Group(group), _) if group.delimiter() != Delimiter::Brace => {
                let inner = with_static_lifetimes(group.stream());
                spelt.extend([refilled(group, group.delimiter(), inner)]);
            }
            _ => spelt.extend([token.clone()]),
        }
        rest = after;
    }
    spelt.extend(rest.iter().cloned());
    spelt
}

/// How many tokens the first of a list of types has.
fn type_length(tokens: &[TokenTree]) -> usize {
    let mut open_generics = 0;
    for (at, token) in tokens.iter().enumerate().skip(1) {
        let closes = is_punct(token, ">") && !is_punct(&tokens[at - 1], "-");
        if open_generics == 0 && (closes || is_punct(token, ",")) {
            return at;
        }
        open_generics += i32::from(is_punct(token, "<")) - i32::from(closes);
    }
    tokens.len()
}

fn is_lifetime(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            group.stream().into_iter().next().is_some_and(|first| is_lifetime(&first))
        }
        _ => is_punct(token, "'"),
    }
}
