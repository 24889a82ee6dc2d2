//! Parses `|from, to| ...` into a [`Rule`].

use hoptable_codegen::front_end::{Operator, Rule, check_rule_depth};
use proc_macro2::{Delimiter, Group, Span, TokenTree};
use syn::parse::ParseStream;
use syn::{Lit, Result};

use crate::expression::expression;
use crate::report::{Spans, fail};
use crate::tokens::is_punct;

const ALLOWED: &str = "a cost rule has only integers, `.x` and `.y` of its two names, `+ - * / %`, \
    parentheses, and the methods `abs`, `abs_diff`, `min`, `max` and `pow`; for more, pass a real \
    closure to `hoptable_codegen::Grid::cost` in a build script";

/// Parses the value of the `cost` option, whose name is at `span`.
pub fn parse(input: ParseStream<'_>, span: Span, spans: &mut Spans) -> Result<Rule> {
    let mut tokens = expression(input)?;
    while let [TokenTree::Group(group)] = tokens.as_slice()
        && group.delimiter() == Delimiter::None
    {
        tokens = group.stream().into_iter().collect();
    }
    match unwrapped(tokens).as_slice() {
        [open, TokenTree::Ident(from), comma, TokenTree::Ident(to), close, body @ ..]
            if is_punct(open, '|') && is_punct(comma, ',') && is_punct(close, '|') =>
        {
            if from == to && to != "_" {
                fail!(to.span(), "the cost rule uses the name `{to}` twice; write `|from, to|`");
            }
            let names = [from.to_string(), to.to_string()];
            let mut parser =
                RuleParser { names: &names, spans, rest: body, last: close.span(), nesting: 0 };
            Ok(parser.whole()?.rule)
        }
        other => fail!(
            other.first().map_or(span, TokenTree::span),
            "expected `|from, to| ...`, with two plain names; {ALLOWED}"
        ),
    }
}

/// Takes each lone token out of the invisible group that `macro_rules!` has put it in.
fn unwrapped(tokens: impl IntoIterator<Item = TokenTree>) -> Vec<TokenTree> {
    let unwrap = |token| match &token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            <[_; 1]>::try_from(unwrapped(group.stream())).map_or(token, |[lone]| lone)
        }
        _ => token,
    };
    tokens.into_iter().map(unwrap).collect()
}

/// A rule, and how many levels its syntax tree has.
struct Tree {
    rule: Rule,
    depth: usize,
}

fn leaf(rule: Rule) -> Tree {
    Tree { rule, depth: 1 }
}

fn check_depth(depth: usize, span: Span) -> Result<usize> {
    check_rule_depth(depth).map(|()| depth).map_err(|error| syn::Error::new(span, error))
}

struct RuleParser<'a> {
    names: &'a [String; 2],
    spans: &'a mut Spans,
    rest: &'a [TokenTree],
    /// The last token read, which takes the blame if the rule stops short.
    last: Span,
    /// How deep the parser has recursed.
    nesting: usize,
}

impl<'a> RuleParser<'a> {
    fn next(&mut self) -> Result<&'a TokenTree> {
        let [token, rest @ ..] = self.rest else {
            fail!(self.last, "the cost rule stops short: expected more after this");
        };
        self.rest = rest;
        self.last = token.span();
        Ok(token)
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest.first().is_some_and(|token| is_punct(token, mark)) && self.next().is_ok()
    }

    fn unsupported<T>(token: &TokenTree) -> Result<T> {
        fail!(token.span(), "this is not supported here: {ALLOWED}")
    }

    fn apply(&mut self, operator: Operator, span: Span, left: Tree, right: Tree) -> Result<Tree> {
        let depth = check_depth(1 + left.depth.max(right.depth), span)?;
        let rule = Rule::Apply(operator, self.spans.tag(span), Box::new((left.rule, right.rule)));
        Ok(Tree { rule, depth })
    }

    fn whole(&mut self) -> Result<Tree> {
        let product = |parser: &mut Self| {
            parser.chain(
                &[('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)],
                Self::signed,
            )
        };
        let sum = self.chain(&[('+', Operator::Add), ('-', Operator::Subtract)], product)?;
        self.rest.first().map_or(Ok(sum), Self::unsupported)
    }

    /// Operands joined from the left by operators of one precedence.
    fn chain(
        &mut self,
        operators: &[(char, Operator)],
        operand: fn(&mut Self) -> Result<Tree>,
    ) -> Result<Tree> {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(mark, _)| self.eat(*mark)) {
            let span = self.last;
            let right = operand(self)?;
            left = self.apply(operator, span, left, right)?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Tree> {
        let mut signs = Vec::new();
        while self.eat('-') {
            signs.push(self.last);
        }
        let mut value = self.atom()?;
        while self.eat('.') {
            value = self.method(value)?;
        }
        signs.into_iter().rev().try_fold(value, |value, sign| {
            self.apply(Operator::Subtract, sign, leaf(Rule::Number(0)), value)
        })
    }

    fn atom(&mut self) -> Result<Tree> {
        match self.next()? {
            token @ TokenTree::Literal(literal) => match Lit::new(literal.clone()) {
                Lit::Int(integer) if !integer.suffix().starts_with('f') => {
                    match integer.base10_parse() {
                        Ok(number) => Ok(leaf(Rule::Number(number))),
                        Err(_) => fail!(
                            token.span(),
                            "overflow: {integer} does not fit an `i64`; use a smaller number"
                        ),
                    }
                }
                _ => Self::unsupported(token),
            },
            token @ TokenTree::Ident(name) => {
                let which = self.names.iter().position(|known| name == known && known != "_");
                if which.is_none() || !self.eat('.') {
                    return Self::unsupported(token);
                }
                let field = self.next()?;
                match (which, field.to_string().as_str()) {
                    (Some(0), "x") => Ok(leaf(Rule::FromX)),
                    (Some(0), "y") => Ok(leaf(Rule::FromY)),
                    (_, "x") => Ok(leaf(Rule::ToX)),
                    (_, "y") => Ok(leaf(Rule::ToY)),
                    _ => Self::unsupported(field),
                }
            }
            TokenTree::Group(group) if group.delimiter() != Delimiter::Bracket => {
                let inner = self.group(group)?;
                Ok(Tree { depth: check_depth(inner.depth + 1, group.span())?, ..inner })
            }
            token => Self::unsupported(token),
        }
    }

    fn method(&mut self, receiver: Tree) -> Result<Tree> {
        let name = self.next()?;
        let (operator, takes_argument) = match name.to_string().as_str() {
            "abs" => (Operator::AbsDiff, false),
            "abs_diff" => (Operator::AbsDiff, true),
            "min" => (Operator::Min, true),
            "max" => (Operator::Max, true),
            "pow" => (Operator::Pow, true),
            _ => return Self::unsupported(name),
        };
        let argument = match self.next() {
            Ok(TokenTree::Group(group))
                if group.delimiter() == Delimiter::Parenthesis
                    && group.stream().is_empty() != takes_argument =>
            {
                if takes_argument {
                    self.group(group)?
                } else {
                    leaf(Rule::Number(0))
                }
            }
            _ => fail!(
                name.span(),
                "write this method as `.{name}({})`",
                if takes_argument { "value" } else { "" }
            ),
        };
        self.apply(operator, name.span(), receiver, argument)
    }

    fn group(&mut self, group: &Group) -> Result<Tree> {
        let nesting = check_depth(self.nesting + 1, group.span())?;
        let tokens = unwrapped(group.stream());
        let rest = match tokens.as_slice() {
            [rest @ .., comma] if is_punct(comma, ',') => rest,
            all => all,
        };
        RuleParser { names: self.names, spans: self.spans, rest, last: group.span(), nesting }
            .whole()
    }
}

#[cfg(test)]
mod tests {
    use hoptable_codegen::Point;
    use proc_macro2::Ident;
    use quote::quote;

    use super::*;
    use crate::tokens::parse_tokens;

    const UNBALANCED: &str = "unbalanced";
    const FROM: Point = Point { x: 0, y: 0 };
    const TO: Point = Point { x: 3, y: 2 };

    /// The cost of the one move from `FROM` to `TO`, or the error.
    fn evaluate(rule: &str) -> std::result::Result<u32, String> {
        let tokens = rule.parse().map_err(|_| UNBALANCED)?;
        let first_option = |input: ParseStream<'_>| {
            let rule = parse(input, Span::call_site(), &mut Spans::default())?;
            input.parse::<proc_macro2::TokenStream>().map(|_| rule)
        };
        let rule = parse_tokens(tokens, first_option).map_err(|error| error.to_string())?;
        let grid = hoptable_codegen::Grid::new(4, 3).moves([hoptable_codegen::Move::offset(3, 2)]);
        let cost = rule.evaluate(FROM, TO).map_err(|error| error.to_string())?;
        grid.cost(|_, _| cost)
            .partial()
            .routes(false)
            .solve("T")
            .map(|table| table.max_distance())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn rules_mean_what_they_do_in_rust() {
        macro_rules! same {
            ($(|$a:ident, $b:ident| $body:expr;)*) => {$({
                let $a = FROM;
                let $b = TO;
                assert_eq!(evaluate(stringify!(|$a, $b| $body)), Ok($body as u32), "{}", stringify!($body));
            })*};
        }
        same! {
            |a, b| a.x + b.x + b.y * 10;
            |to, from| 100 - from.x - from.y + to.y;
            |a, b| 100 / b.x / b.y % 7 + a.x;
            |a, b| 50 + -b.x.pow(2) + (a.x - 7) / 2 + (a.y - 7) % 4;
            |a, b| (a.x - b.x).abs().max(b.y).min(9) * -(-2);
            |a, b| a.x.abs_diff(b.x - 10);
            |a, b| { (a.x - 1).pow(4_000_000_001) + b.x };
        }
    }

    #[test]
    fn a_group_from_macro_rules_keeps_its_precedence() {
        let sum = Group::new(Delimiter::None, quote!(1 + 2));
        let name = Ident::new("to", Span::call_site());
        let closure = Group::new(Delimiter::None, quote!(|_, #name| #sum * #name.x));
        let rule = parse_tokens(quote!(#closure), |input| {
            parse(input, Span::call_site(), &mut Spans::default())
        })
        .unwrap();
        assert!(matches!(rule, Rule::Apply(Operator::Multiply, ..)), "{rule:?}");
    }

    #[test]
    fn the_depth_limit_is_exact() {
        let shapes: [fn(usize) -> String; 4] = [
            |levels| format!("1{}", " * 1".repeat(levels - 1)),
            |levels| format!("{}1{}", "(".repeat(levels - 1), ")".repeat(levels - 1)),
            |levels| format!("{}1{}", "1.max(".repeat(levels - 1), ")".repeat(levels - 1)),
            |levels| format!("{}1.abs()", "-".repeat(levels - 2)),
        ];
        for shape in shapes {
            assert_eq!(evaluate(&format!("|a, b| {}", shape(128))), Ok(1));
            for levels in [129, 500] {
                assert!(
                    evaluate(&format!("|a, b| {}", shape(levels)))
                        .unwrap_err()
                        .contains("the limit is 128")
                );
            }
        }
    }

    #[test]
    fn mutated_rules_give_a_value_or_an_error_that_names_a_cause() {
        const CAUSES: [&str; 9] = [
            "this is not supported here: a cost rule has only",
            "expected `|from, to| ...`",
            "expected a comma before this",
            "the cost rule stops short",
            "write this method as",
            "the cost rule uses the name",
            "overflow",
            "division by zero",
            "negative cost",
        ];
        let seed = "| a , b | ( a . x - b . x ) . abs ( ) * 3 + b . y . pow ( 2 ) / ( a . y + 1 ) . max ( 1 ) % 9";
        let words: Vec<_> = "+ - * / % . , | ( ) () 0 63 9223372036854775807 9223372036854775808 1.5 a b x pow min abs_diff _ 'c' [] < =".split(' ').collect();
        let mut random = fastrand::Rng::with_seed(3);
        let mut accepted = 0;
        let mut seen = [false; CAUSES.len()];
        for _ in 0..5000 {
            let mut tokens: Vec<_> = seed.split(' ').collect();
            for _ in 0..random.usize(1..3) {
                let at = random.usize(..tokens.len());
                tokens.splice(
                    at..at + random.usize(..2),
                    random.choice(&words).copied().filter(|_| random.usize(..4) > 0),
                );
            }
            let rule = tokens.join(" ");
            match evaluate(&rule) {
                Ok(_) => accepted += 1,
                Err(message) if message == UNBALANCED => {}
                Err(message) => match CAUSES.iter().position(|cause| message.contains(cause)) {
                    Some(cause) => seen[cause] = true,
                    None => panic!("{rule}: {message}"),
                },
            }
        }
        assert!((100..4900).contains(&accepted), "{accepted}");
        assert_eq!(seen, [true; CAUSES.len()]);
    }
}
