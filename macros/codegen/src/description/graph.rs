//! A graph or state machine, as the user gave it.

use std::collections::HashMap;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use super::argument::{self, Unspellable};
use super::options::Options;
use super::{reserved, syntax};
use crate::error::{Culprit, EdgePart, Error, Result, fail};
use crate::limits::{self, Counted, Size};

/// Refers to a node of a [`Graph`](super::Graph). A `usize` or a string converts into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// By its position, from 0.
    Index(usize),
    /// By its name, in a [named](super::Graph::named) graph.
    Name(String),
}

impl From<usize> for Node {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl From<&str> for Node {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl From<&String> for Node {
    fn from(name: &String) -> Self {
        Self::Name(name.clone())
    }
}

impl From<String> for Node {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

/// A way from one node of a [`Graph`](super::Graph) to another, with its cost and the move
/// that takes it.
///
/// ```
/// use hoptable_codegen::{Edge, code};
///
/// let plain = Edge::to(3);
/// let pin_high = Edge::to("Idle").cost(2).via(true);
/// let door = Edge::to("Hall").via(code("Door::North")?).back(code("Door::South")?);
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Edge {
    to: Node,
    cost: i64,
    via: Option<Value>,
    back: Option<Value>,
}

/// A move as code, or why it has none.
type Value = std::result::Result<TokenStream, Unspellable>;

impl Edge {
    /// An edge that leads to `node`, and costs 1.
    pub fn to(node: impl Into<Node>) -> Self {
        Self { to: node.into(), cost: 1, via: None, back: None }
    }

    /// Replaces the cost. It may be 0, but not negative.
    pub fn cost(self, cost: i64) -> Self {
        Self { cost, ..self }
    }

    /// The move that takes this edge, which `first_move_to` and `moves_to` will give.
    ///
    /// Pass a value that has a literal, such as `true`, `7_u8` or `"text"`. For any other constant
    /// of the graph's [`via`](super::Graph::via) type, an `Option` included, use
    /// [`code`](crate::code).
    pub fn via(self, value: impl ToTokens) -> Self {
        Self { via: Some(argument::expression(value)), ..self }
    }

    /// The move for the way back, in an [undirected](super::Graph::undirected) graph.
    pub fn back(self, value: impl ToTokens) -> Self {
        Self { back: Some(argument::expression(value)), ..self }
    }
}

/// What [`Graph`](super::Graph)'s methods and the derive's options fill in; the methods
/// explain each field.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct GraphDescription {
    pub via: Option<TokenStream>,
    pub undirected: bool,
    pub goals: Vec<(String, Node)>,
    pub options: Options,
    /// The derive's variants, and whether any has a discriminant.
    pub users_enum: Option<(Vec<Ident>, bool)>,
    pub(crate) count: usize,
    /// Empty for numbered nodes.
    pub(crate) names: Vec<String>,
    pub(crate) edges: Vec<ListedEdge>,
    /// Each edge's `via` and `back`, as indexes into `values`. It ends at the last that has one.
    pub(crate) moves: Vec<[Option<u32>; 2]>,
    /// These count as listed after `edges`.
    pub(crate) edges_from_all: Vec<EdgeFromAll>,
    pub(crate) values: Vec<TokenStream>,
    /// A mistake that a method met, and left for `solve` to report.
    pub(crate) mistake: Option<Error>,
    node_by_name: HashMap<String, usize>,
    value_by_text: HashMap<String, u32>,
    edges_from: Vec<usize>,
}

/// An [`Edge`] in a form small enough to keep millions of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListedEdge {
    pub from: u32,
    pub to: u32,
    pub cost: i64,
}

/// An `#[edge]` on the enum, which leads one way from every node but its target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EdgeFromAll {
    pub to: u32,
    pub cost: i64,
    /// Its `via` and `back`, as indexes into `values`.
    pub moves: [Option<u32>; 2],
}

impl GraphDescription {
    pub(super) fn numbered(count: usize) -> Self {
        Self { count, ..Self::default() }
    }

    /// Makes a node for each name.
    pub fn name_nodes(&mut self, names: impl Iterator<Item = String>) {
        let mut bytes = 0;
        let fits = |name: &String| {
            bytes += name.len();
            bytes <= limits::NAME_BYTES
        };
        self.names = names.take(limits::PLACES + 1).take_while(fits).collect();
        self.count = self.names.len();
        self.mistake = match bytes > limits::NAME_BYTES {
            true => Some(limits::too_many("bytes of names", limits::NAME_BYTES)),
            false => self.index_names().err(),
        };
    }

    fn index_names(&mut self) -> Result<()> {
        Size { places: self.count, edges: 0, goals: Some(1) }.check(Counted::InPart)?;
        for (node, name) in self.names.iter().enumerate() {
            let name = syntax::unraw(name);
            if reserved::for_node(name) {
                fail!(
                    Culprit::Node(node),
                    "the variant `{name}` would hide the generated `{name}`; rename it"
                );
            }
            if self.node_by_name.insert(name.to_owned(), node).is_some() {
                fail!(Culprit::Node(node), "the node name `{name}` is given twice; rename one");
            }
        }
        Ok(())
    }

    /// Adds an edge, or notes why it cannot be added.
    pub fn add_edge(&mut self, from: &Node, edge: Edge) {
        if self.mistake.is_none()
            && let Err(mistake) = self.try_add_edge(from, edge)
        {
            self.mistake = Some(mistake);
        }
    }

    fn try_add_edge(&mut self, from: &Node, edge: Edge) -> Result<()> {
        let listed = self.edges.len();
        if listed == 0 {
            Size { places: self.count, edges: 0, goals: Some(1) }.check(Counted::Fully)?;
            self.edges_from = vec![0; self.count];
        }
        let culprit = Culprit::Edge(listed, EdgePart::To);
        let from = self.resolve(from, "an edge", culprit)?;
        let to = self.resolve(&edge.to, "an edge", culprit)?;
        self.count_edge_from(from)?;
        if listed == limits::EDGES {
            return Err(limits::too_many_edges(listed + 1, Counted::InPart));
        }
        self.edges.push(ListedEdge { from: from as u32, to: to as u32, cost: edge.cost });
        if let Edge { via: None, back: None, .. } = edge {
            return Ok(());
        }
        let moves = self.number_moves(edge, listed)?;
        self.moves.resize(listed, [None; 2]);
        self.moves.push(moves);
        Ok(())
    }

    /// Adds an edge from every named node but its target, once all other edges are in.
    pub fn add_edge_from_all(&mut self, edge: Edge) {
        if self.mistake.is_none() {
            self.mistake = self.try_add_edge_from_all(edge).err();
        }
    }

    fn try_add_edge_from_all(&mut self, edge: Edge) -> Result<()> {
        let listed = self.edges.len() + self.edges_from_all.len();
        let to = self.resolve(&edge.to, "an edge", Culprit::Edge(listed, EdgePart::To))?;
        self.edges_from.resize(self.count, 0);
        for from in 0..self.count {
            if from != to {
                self.count_edge_from(from)?;
            }
        }
        let cost = edge.cost;
        let moves = self.number_moves(edge, listed)?;
        self.edges_from_all.push(EdgeFromAll { to: to as u32, cost, moves });
        match self.one_way_edges() {
            edges if edges > limits::EDGES => Err(limits::too_many_edges(edges, Counted::InPart)),
            _ => Ok(()),
        }
    }

    /// How many edges there are, once each stands for one direction between two nodes.
    pub(crate) fn one_way_edges(&self) -> usize {
        let directions = if self.undirected { 2 } else { 1 };
        self.edges.len() * directions + self.edges_from_all.len() * (self.count - 1)
    }

    fn count_edge_from(&mut self, node: usize) -> Result<()> {
        let edges = &mut self.edges_from.as_mut_slice()[node];
        *edges += 1;
        if *edges > limits::EDGES_FROM_A_NODE {
            let edges = format!("edges from {}", self.node_name(node));
            return Err(limits::too_many(&edges, limits::EDGES_FROM_A_NODE));
        }
        Ok(())
    }

    fn number_moves(&mut self, edge: Edge, listed: usize) -> Result<[Option<u32>; 2]> {
        let mut number = |value: Option<Value>| match value {
            None => Ok(None),
            Some(Ok(tokens)) => self.number(tokens).map(Some),
            Some(Err(Unspellable::NotFinite)) => fail!(
                Culprit::Table,
                "the move of edge {listed} has no Rust literal, as with an infinite or NaN float; \
                 spell it as code, such as `code(\"f32::INFINITY\")?`"
            ),
            Some(Err(Unspellable::Option)) => fail!(
                Culprit::Table,
                "the move of edge {listed} is an `Option`, which has no Rust literal; spell it as \
                 code, such as `code(\"Some(3)\")?`"
            ),
        };
        Ok([number(edge.via)?, number(edge.back)?])
    }

    /// A value's index in `values`, which keeps equal ones once.
    fn number(&mut self, tokens: TokenStream) -> Result<u32> {
        let tokens = syntax::regrouped(tokens);
        let next = self.values.len() as u32;
        let number = match self.users_enum.is_some() && syntax::depends_on_origin(&tokens) {
            true => next,
            false => *self.value_by_text.entry(tokens.to_string()).or_insert(next),
        };
        if number == next {
            if self.values.len() == limits::VIA_VALUES {
                return Err(limits::too_many("different `via` values", limits::VIA_VALUES));
            }
            self.values.push(tokens);
        }
        Ok(number)
    }

    /// A node as an error names it.
    pub(crate) fn node_name(&self, node: usize) -> String {
        self.names.get(node).map_or_else(|| format!("node {node}"), |name| format!("`{name}`"))
    }

    /// The index of a node that `user` names.
    pub(crate) fn resolve(&self, node: &Node, user: &str, culprit: Culprit) -> Result<usize> {
        const MOST_NAMES_SHOWN: usize = 32;
        let last = self.count.saturating_sub(1);
        match *node {
            Node::Index(index) if index < self.count => Ok(index),
            Node::Index(index) => {
                fail!(culprit, "{user} names node {index}, but the nodes are 0 to {last}")
            }
            Node::Name(ref name) if self.names.is_empty() => fail!(
                culprit,
                "{user} names {name:?}, but the nodes are numbered 0 to {last}; give its number"
            ),
            Node::Name(ref name) => match self.node_by_name.get(syntax::unraw(name)) {
                Some(&index) => Ok(index),
                None => fail!(
                    culprit,
                    "{user} names the unknown variant `{}`; the variants are {}{}",
                    name.escape_debug(),
                    self.names[..self.count.min(MOST_NAMES_SHOWN)].join(", "),
                    if self.count > MOST_NAMES_SHOWN { ", ..." } else { "" }
                ),
            },
        }
    }
}
