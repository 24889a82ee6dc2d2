//! Parses `#[derive(Graph)]` into a [`Graph`].

use hoptable_codegen::front_end::{Culprit, EdgePart, Options, enum_stub};
use hoptable_codegen::{Edge, Graph};
use proc_macro2::{Ident, Span, TokenStream};
use syn::parse::ParseStream;
use syn::{Attribute, Data, DeriveInput, Fields, Meta, Path, Result, Type};

use crate::options::{self, OptionList, described, equals, expect, expression, flag, integer};
use crate::report::{Spans, fail};

const EDGE_EXAMPLE: &str = "#[edge(to = Idle)]";

pub fn expand(item: &DeriveInput) -> TokenStream {
    let mut description = Description { options: options::defaults(), ..Description::default() };
    description.generate(item).unwrap_or_else(|error| {
        let error = error.into_compile_error();
        if item.generics.params.is_empty() {
            enum_stub(&item.ident, &description.options, &error)
        } else {
            error
        }
    })
}

#[derive(Default)]
struct Description {
    edges: Vec<(usize, Edge)>,
    via: Option<Type>,
    undirected: bool,
    options: Options,
    spans: Spans,
}

impl Description {
    fn generate(&mut self, item: &DeriveInput) -> Result<TokenStream> {
        let name = &item.ident;
        let mut given = OptionList::new(&[&["via", "undirected"], &options::SHARED]);
        for attribute in named(&item.attrs, "graph") {
            arguments(attribute, "#[graph(via = bool)]", |input| {
                given.parse(input, |name, span, input| self.parse_option(name, span, input))
            })?;
        }
        if let Some(stray) = named(&item.attrs, "edge").next() {
            fail!(
                name_span(stray),
                "`edge` goes on the variant that it leaves, not on the enum; move it there"
            );
        }
        let (Data::Enum(data), true) = (&item.data, item.generics.params.is_empty()) else {
            fail!(
                name.span(),
                "`Graph` is derived for an enum with no generics, whose variants are the nodes"
            );
        };
        for (node, variant) in data.variants.iter().enumerate() {
            let (ident, span) = (&variant.ident, variant.ident.span());
            if !matches!(variant.fields, Fields::Unit) {
                fail!(
                    span,
                    "the variant `{ident}` has fields, and a node cannot; keep that data outside \
                     the enum"
                );
            }
            if let Some(stray) = named(&variant.attrs, "graph").next() {
                fail!(
                    name_span(stray),
                    "`graph` goes on the enum, not on a variant; move it there, or write \
                     `{EDGE_EXAMPLE}`"
                );
            }
            self.spans.add(Culprit::Node(node), span);
            for attribute in named(&variant.attrs, "edge") {
                let edge = arguments(attribute, EDGE_EXAMPLE, |input| {
                    self.parse_edge(input, name, name_span(attribute))
                })?;
                self.edges.push((node, edge));
            }
        }

        let variants: Vec<_> = data.variants.iter().map(|variant| variant.ident.clone()).collect();
        let mut graph = Graph::named(variants.iter().map(Ident::to_string))
            .edges(self.edges.drain(..))
            .options(self.options.clone());
        if let Some(move_type) = &self.via {
            graph = graph.via(move_type);
        }
        if self.undirected {
            graph = graph.undirected();
        }
        let has_discriminants = data.variants.iter().any(|variant| variant.discriminant.is_some());
        graph
            .expand(name.clone(), variants, has_discriminants, crate::lex)
            .map_err(|error| self.spans.locate(&error, name.span()))
    }

    fn parse_option(&mut self, name: &str, span: Span, input: ParseStream<'_>) -> Result<()> {
        match name {
            "via" => {
                equals(input, span, "via = bool")?;
                self.via = Some(expect(input, "the type of a move, as in `via = bool`")?);
            }
            "undirected" => self.undirected = flag(input)?,
            _ => options::parse_shared(name, span, input, &mut self.options, &mut self.spans)?,
        }
        Ok(())
    }

    fn parse_edge(
        &mut self,
        input: ParseStream<'_>,
        enum_name: &Ident,
        edge_span: Span,
    ) -> Result<Edge> {
        let listed = self.edges.len();
        // A missing part is the fault of the whole edge.
        self.spans.add(Culprit::Edge(listed, EdgePart::Via), edge_span);
        self.spans.add(Culprit::Edge(listed, EdgePart::Back), edge_span);
        let (mut to, mut cost, mut via, mut back) = (None, None, None, None);
        OptionList::new(&[&["to", "cost", "via", "back"]]).parse(input, |name, span, input| {
            equals(input, span, &format!("{name} = ..."))?;
            let value_span = input.span();
            let (part, span) = match name {
                "to" => {
                    to = Some(parse_target(input, enum_name)?);
                    (EdgePart::To, value_span)
                }
                "cost" => {
                    cost = Some(integer(input)?);
                    (EdgePart::Cost, value_span)
                }
                "via" => {
                    via = Some(parse_move(input, span)?);
                    (EdgePart::Via, span)
                }
                _ => {
                    back = Some(parse_move(input, span)?);
                    (EdgePart::Back, span)
                }
            };
            self.spans.add(Culprit::Edge(listed, part), span);
            Ok(())
        })?;
        let Some(to) = to else {
            fail!(
                edge_span,
                "this edge is missing its `to`; name its target, as in `{EDGE_EXAMPLE}`"
            )
        };
        let edge = cost.into_iter().fold(Edge::to(to), Edge::cost);
        Ok(back.into_iter().fold(via.into_iter().fold(edge, Edge::via), Edge::back))
    }
}

fn named<'a>(attributes: &'a [Attribute], name: &'a str) -> impl Iterator<Item = &'a Attribute> {
    attributes.iter().filter(move |attribute| attribute.path().is_ident(name))
}

fn name_span(attribute: &Attribute) -> Span {
    attribute.path().segments[0].ident.span()
}

fn arguments<T>(
    attribute: &Attribute,
    example: &str,
    parser: impl FnOnce(ParseStream<'_>) -> Result<T>,
) -> Result<T> {
    match &attribute.meta {
        Meta::List(list) => list.parse_args_with(parser),
        _ => fail!(
            name_span(attribute),
            "this attribute needs options in parentheses, as in `{example}`"
        ),
    }
}

/// `Idle`, `Self::Idle` or `Tap::Idle`. Any other path keeps its `::`, and so matches no variant.
fn parse_target(input: ParseStream<'_>, enum_name: &Ident) -> Result<String> {
    let path = described(input, "a variant's name, without quotes", Path::parse_mod_style)?;
    let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
    Ok(match names.as_slice() {
        [owner, variant] if owner == "Self" || enum_name == owner => variant.clone(),
        other => other.join("::"),
    })
}

fn parse_move(input: ParseStream<'_>, span: Span) -> Result<TokenStream> {
    match expression(input)? {
        tokens if tokens.is_empty() => fail!(span, "expected a constant expression after this `=`"),
        tokens => Ok(tokens.into_iter().collect()),
    }
}
