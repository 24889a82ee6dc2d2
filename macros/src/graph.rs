//! Parses `#[derive(Graph)]` into a graph's description.

use hoptable_codegen::front_end::{self, Culprit, EdgePart, GraphDescription};
use hoptable_codegen::{Edge, Node};
use proc_macro2::{Delimiter, Ident, Span, TokenStream};
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{Attribute, Data, DeriveInput, Fields, Meta, Path, Result, Type, Variant, token};

use crate::expression::expression;
use crate::options::{self, Entry, Given, OptionList};
use crate::report::{Spans, fail};
use crate::tokens::{described, expect, flag, integer, list};

const EDGE_EXAMPLE: &str = "#[edge(to = Idle)]";

pub fn expand(item: &DeriveInput) -> TokenStream {
    let mut graph = GraphDescription::default();
    graph.options = options::defaults(item);
    let mut description = Description { graph, enum_name: item.ident.clone() };
    let mut spans = Spans::default();
    let outcome = description.parse(item, &mut spans);
    let options = description.graph.options.clone();
    let generate = |()| {
        front_end::expand_graph(description.graph, item.ident.clone(), crate::lex)
            .map_err(|error| spans.locate(&error, item.ident.span()))
    };
    outcome.and_then(generate).unwrap_or_else(|error| {
        let error = error.into_compile_error();
        if !item.generics.params.is_empty() {
            return error;
        }
        let mut lists = named(&item.attrs, "graph").filter_map(|one| one.meta.require_list().ok());
        let has_goals = lists.any(|list| options::mentions(list.tokens.clone(), "goal"));
        front_end::enum_stub(&item.ident, &options, has_goals, &error)
    })
}

struct Description {
    graph: GraphDescription,
    enum_name: Ident,
}

const OPTIONS: [Entry<Description>; 3] = [
    ("via = bool", |Description { graph, .. }, given| {
        let move_type: Type = expect(given.input, "the type of a move, as in `via = bool`")?;
        graph.via = Some(move_type.into_token_stream());
        Ok(())
    }),
    ("undirected", |Description { graph, .. }, given| {
        flag(given.input).map(|is_on| graph.undirected = is_on)
    }),
    (
        "goals = { Safe: [Asleep, Idle], Busy: Sending }",
        |Description { graph, enum_name }, given| {
            given.blame_name(Culprit::Goals);
            given.named("goal", |name, input, spans| {
                let mut add = |input: ParseStream<'_>| {
                    spans.add(Culprit::Goal(graph.goals.len()), name.span());
                    spans.add(Culprit::GoalNode(graph.goals.len()), input.span());
                    target(input, enum_name).map(|node| graph.goals.push((name.to_string(), node)))
                };
                match input.peek(token::Bracket) {
                    true => list(input, Delimiter::Bracket, "[Asleep, Idle]", add),
                    false => add(input),
                }
            })
        },
    ),
];

impl Description {
    fn parse(&mut self, item: &DeriveInput, spans: &mut Spans) -> Result<()> {
        let mut options = OptionList::new(&OPTIONS, Some(|all| &mut all.graph.options));
        for attribute in named(&item.attrs, "graph") {
            arguments(attribute, "#[graph(via = bool)]", |input| {
                options.parse(input, self, spans)
            })?;
        }
        let (Data::Enum(data), true) = (&item.data, item.generics.params.is_empty()) else {
            fail!(
                item.ident.span(),
                "`Graph` is derived for an enum with no generics, whose variants are the nodes"
            );
        };
        let variants: Vec<_> = data.variants.iter().map(|variant| variant.ident.clone()).collect();
        let has_discriminants = data.variants.iter().any(|variant| variant.discriminant.is_some());
        self.graph.name_nodes(variants.iter().map(Ident::to_string));
        self.graph.users_enum = Some((variants, has_discriminants));

        let mut listed = 0;
        for (node, variant) in data.variants.iter().enumerate() {
            check_variant(variant)?;
            spans.add(Culprit::Node(node), variant.ident.span());
            let deprecations = named(&variant.attrs, "deprecated");
            self.graph
                .options
                .attributes
                .extend(deprecations.map(|one| one.meta.to_token_stream()));
            for attribute in named(&variant.attrs, "edge") {
                let edge = edge(attribute, &item.ident, listed, spans)?;
                self.graph.add_edge(&Node::Index(node), edge);
                listed += 1;
            }
        }
        for attribute in named(&item.attrs, "edge") {
            self.graph.add_edge_from_all(edge(attribute, &item.ident, listed, spans)?);
            listed += 1;
        }
        Ok(())
    }
}

fn check_variant(Variant { ident, fields, attrs, .. }: &Variant) -> Result<()> {
    if !matches!(fields, Fields::Unit) {
        fail!(
            ident.span(),
            "the variant `{ident}` has fields, and a node cannot; keep that data outside the enum"
        );
    }
    if let Some(stray) = named(attrs, "graph").next() {
        fail!(
            name_span(stray),
            "`graph` goes on the enum, not on a variant; move it there, or write `{EDGE_EXAMPLE}`"
        );
    }
    Ok(())
}

struct EdgeOptions {
    enum_name: Ident,
    /// How many edges came before.
    listed: usize,
    to: Option<Node>,
    cost: Option<i64>,
    via: Option<TokenStream>,
    back: Option<TokenStream>,
}

const EDGE_OPTIONS: [Entry<EdgeOptions>; 4] = [
    ("to = Idle", |edge, given| {
        given.blame_value(Culprit::Edge(edge.listed, EdgePart::To));
        target(given.input, &edge.enum_name).map(|node| edge.to = Some(node))
    }),
    ("cost = 2", |edge, given| {
        given.blame_value(Culprit::Edge(edge.listed, EdgePart::Cost));
        integer(given.input).map(|cost| edge.cost = Some(cost))
    }),
    ("via = true", |edge, given| {
        given.blame_name(Culprit::Edge(edge.listed, EdgePart::Via));
        value(given).map(|value| edge.via = Some(value))
    }),
    ("back = false", |edge, given| {
        given.blame_name(Culprit::Edge(edge.listed, EdgePart::Back));
        value(given).map(|value| edge.back = Some(value))
    }),
];

fn edge(
    attribute: &Attribute,
    enum_name: &Ident,
    listed: usize,
    spans: &mut Spans,
) -> Result<Edge> {
    let span = name_span(attribute);
    let enum_name = enum_name.clone();
    // A missing part is the fault of the whole edge.
    spans.add(Culprit::Edge(listed, EdgePart::Via), span);
    spans.add(Culprit::Edge(listed, EdgePart::Back), span);
    let mut given = EdgeOptions { enum_name, listed, to: None, cost: None, via: None, back: None };
    let mut options = OptionList::new(&EDGE_OPTIONS, None);
    arguments(attribute, EDGE_EXAMPLE, |input| options.parse(input, &mut given, spans))?;
    let Some(to) = given.to else {
        fail!(span, "this edge is missing its `to`; name its target, as in `{EDGE_EXAMPLE}`")
    };
    let mut edge = Edge::to(to);
    if let Some(cost) = given.cost {
        edge = edge.cost(cost);
    }
    if let Some(via) = given.via {
        edge = edge.via(via);
    }
    if let Some(back) = given.back {
        edge = edge.back(back);
    }
    Ok(edge)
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
fn target(input: ParseStream<'_>, enum_name: &Ident) -> Result<Node> {
    let path = described(input, "a variant's name, without quotes", Path::parse_mod_style)?;
    let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
    Ok(Node::Name(match names.as_slice() {
        [owner, variant] if owner == "Self" || enum_name == owner => variant.clone(),
        other => other.join("::"),
    }))
}

fn value(given: &Given<'_>) -> Result<TokenStream> {
    match expression(given.input)? {
        tokens if tokens.is_empty() => {
            fail!(given.span, "expected a constant expression after this `=`")
        }
        tokens => Ok(tokens.into_iter().collect()),
    }
}
