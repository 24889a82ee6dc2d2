//! Points the generator's errors at the tokens that they blame.

use hoptable_codegen::front_end::{self, Culprit};
use proc_macro2::Span;

/// Where each part of a description was written.
#[derive(Default)]
pub struct Spans(Vec<(Culprit, Span)>);

impl Spans {
    /// A later span for the same culprit replaces an earlier one.
    pub fn add(&mut self, culprit: Culprit, span: Span) {
        self.0.push((culprit, span));
    }

    /// Records a token that has no other name, and gives its tag.
    pub fn tag(&mut self, span: Span) -> usize {
        let tag = self.0.len();
        self.add(Culprit::Tagged(tag), span);
        tag
    }

    /// `otherwise` takes the blame for what has no tokens of its own.
    pub fn locate(&self, error: &hoptable_codegen::Error, otherwise: Span) -> syn::Error {
        let found = self.0.iter().rfind(|(culprit, _)| *culprit == front_end::culprit(error));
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
