//! Declares the enum of a table's goals.

use proc_macro2::Ident;
use quote::quote;

use super::names::{NONE, OPTION, SOME, USIZE, companion, number, users_ident};
use super::{Code, place};

pub(super) fn type_name(table: &Ident) -> Ident {
    companion("", table, "Goal")
}

pub(super) fn add(code: &mut Code<'_>) {
    let blueprint = code.blueprint;
    let Some(goals) = &blueprint.world.goals else { return };
    let (name, public) = (type_name(&blueprint.declaration.name), &code.public);
    let names: Vec<_> = goals.iter().map(|goal| users_ident(&goal.name)).collect();
    let (variants, count) = (names.iter(), number(goals.len()));
    let doc = format!(" Where routes on `{}` lead.", blueprint.declaration.name);
    let rest =
        place::new_enum(&blueprint.options.visibility, &name, variants.clone(), "Goal", false);
    code.declarations.push(quote!(#[doc = #doc] #rest));
    // Reading `ALL` would link a table that `TOTAL_BYTES` does not count.
    let indexes = (0..goals.len()).map(number);
    let arms = indexes.zip(variants.clone()).map(|(at, goal)| quote!(#at => #SOME(Self::#goal)));
    code.goal_members = quote! {
        /// The number of goals.
        #public const COUNT: #USIZE = #count;
        /// Every goal, in the order written.
        #public const ALL: &'static [Self; #count] = &[#(Self::#variants),*];
        /// This goal's position in `ALL`.
        #[inline(always)]
        #[must_use]
        #public const fn index(self) -> #USIZE {
            self as #USIZE
        }
        /// The goal at `index` in `ALL`, if there is one.
        #[inline]
        #[must_use]
        #public const fn from_index(index: #USIZE) -> #OPTION<Self> {
            match index { #(#arms,)* _ => #NONE }
        }
    };
}
