//! Points the generator's errors at the tokens that they blame.

use hoptable_codegen::front_end::Culprit;
use proc_macro2::Span;

/// Where each part of a description was written.
#[derive(Default)]
pub struct Spans(Vec<(Culprit, Span)>);

impl Spans {
    /// A later span for the same culprit replaces an earlier one.
    pub fn add(&mut self, culprit: Culprit, span: Span) {
        self.0.push((culprit, span));
    }

    /// Records an operator of the cost rule, and gives its tag.
    pub fn add_operator(&mut self, span: Span) -> usize {
        let tag = self.0.len();
        self.add(Culprit::Operator(tag), span);
        tag
    }

    /// `otherwise` takes the blame for what has no tokens of its own.
    pub fn locate(&self, error: &hoptable_codegen::Error, otherwise: Span) -> syn::Error {
        let found = self.0.iter().rfind(|(culprit, _)| *culprit == error.culprit());
        syn::Error::new(found.map_or(otherwise, |&(_, span)| span), error)
    }
}

/// Returns an error at a span.
macro_rules! fail {
    ($span:expr, $($message:tt)+) => {
        return Err(syn::Error::new($span, format!($($message)+)))
    };
}
pub(crate) use fail;
