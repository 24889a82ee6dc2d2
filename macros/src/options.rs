//! Lists of `name = value` options, and the options that both macros take.

use hoptable_codegen::front_end::{Culprit, Options};
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{DeriveInput, LitStr, Path, Result, Token};

use crate::report::{Spans, fail};
use crate::tokens::{described, expect, flag, list, listed, separated};

/// An option as an example that starts with its name, and the parser that fills in a `T` from its
/// value. If the example has no `=`, the option is a flag, and its parser gets all the rest.
pub type Entry<T> = (&'static str, fn(&mut T, &mut Given<'_>) -> Result<()>);

/// An option that is being read.
pub struct Given<'a> {
    pub input: ParseStream<'a>,
    /// Of the option's name.
    pub span: Span,
    pub example: &'static str,
    pub spans: &'a mut Spans,
}

impl Given<'_> {
    /// Blames the option's name for errors about `culprit`.
    pub fn blame_name(&mut self, culprit: Culprit) {
        self.spans.add(culprit, self.span);
    }

    pub fn blame_value(&mut self, culprit: Culprit) {
        self.spans.add(culprit, self.input.span());
    }

    /// Reads `{ Name: value, ... }`, where no name may repeat.
    pub fn named(
        &mut self,
        role: &str,
        mut value: impl FnMut(&Ident, ParseStream<'_>, &mut Spans) -> Result<()>,
    ) -> Result<()> {
        let mut seen = std::collections::HashSet::new();
        list(self.input, Delimiter::Brace, self.example, |input| {
            let name: Ident = expect(input, &format!("a name, as in `{}`", self.example))?;
            if !seen.insert(name.unraw().to_string()) {
                fail!(
                    name.span(),
                    "the {role} `{name}` is named twice; rename one, or join them in a list"
                );
            }
            expect::<Token![:]>(input, &format!("`:` after the name, as in `{}`", self.example))?;
            value(&name, input, self.spans)
        })
    }
}

const SHARED: [Entry<Options>; 6] = [
    ("partial", |options, given| flag(given.input).map(|is_on| options.partial = is_on)),
    ("routes", |options, given| flag(given.input).map(|is_on| options.routes = is_on)),
    ("compact", |options, given| flag(given.input).map(|is_on| options.compact = is_on)),
    ("neighbors", |options, given| {
        given.blame_name(Culprit::Neighbors);
        flag(given.input).map(|is_on| options.neighbors = is_on)
    }),
    ("section = \".tables\"", |options, given| {
        given.blame_value(Culprit::Section);
        let section: LitStr = expect(given.input, "a section name in double quotes")?;
        options.section = Some(section.value());
        Ok(())
    }),
    ("crate = ::hops", |options, given| {
        let wanted = format!("a path without quotes, as in `{}`", given.example);
        let path = described(given.input, &wanted, Path::parse_mod_style)?;
        options.traits = Some(path.into_token_stream());
        Ok(())
    }),
];

/// The options of an item that has none written.
pub fn defaults(item: &DeriveInput) -> Options {
    Options {
        traits: Some(quote!(::hoptable)),
        attributes: item.attrs.iter().map(|attribute| attribute.meta.to_token_stream()).collect(),
        visibility: item.vis.to_token_stream(),
        ..Options::default()
    }
}

/// Whether a list of options has `word` or its plural, even if it has a mistake before that.
pub fn mentions(options: TokenStream, word: &str) -> bool {
    options.into_iter().any(|token| match token {
        TokenTree::Ident(name) => name == word || name == format!("{word}s"),
        TokenTree::Group(group) => {
            group.delimiter() == Delimiter::None && mentions(group.stream(), word)
        }
        _ => false,
    })
}

/// The options that may be given, and those given so far.
pub struct OptionList<T: 'static> {
    own: &'static [Entry<T>],
    /// Where the shared options go, if they may be given.
    shared: Option<fn(&mut T) -> &mut Options>,
    seen: Vec<usize>,
}

impl<T> OptionList<T> {
    pub fn new(own: &'static [Entry<T>], shared: Option<fn(&mut T) -> &mut Options>) -> Self {
        Self { own, shared, seen: Vec::new() }
    }

    pub fn parse(
        &mut self,
        input: ParseStream<'_>,
        target: &mut T,
        spans: &mut Spans,
    ) -> Result<()> {
        let shared = SHARED.iter().filter(|_| self.shared.is_some()).map(|entry| entry.0);
        let examples: Vec<_> = self.own.iter().map(|entry| entry.0).chain(shared).collect();
        let names: Vec<_> =
            examples.iter().filter_map(|example| example.split(' ').next()).collect();
        separated(input, |input| {
            let Ok(name) = Ident::parse_any(input) else {
                fail!(input.span(), "expected an option; the options are {}", listed(&names));
            };
            let span = name.span();
            let Some(at) = names.iter().position(|known| name == known) else {
                fail!(span, "unknown option `{name}`; the options are {}", listed(&names));
            };
            if self.seen.contains(&at) {
                fail!(span, "the option `{name}` is given twice; remove one");
            }
            self.seen.push(at);
            let example = examples[at];
            if example.contains('=') && input.parse::<Token![=]>().is_err() {
                fail!(span, "this option needs `=` and a value, as in `{example}`");
            }
            let given = &mut Given { input, span, example, spans };
            match (at.checked_sub(self.own.len()), self.shared) {
                (Some(at), Some(options)) => SHARED[at].1(options(target), given),
                _ => self.own[at].1(target, given),
            }
        })
    }
}
