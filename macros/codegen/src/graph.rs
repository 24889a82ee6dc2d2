//! The description of a graph, and its way to a network.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use crate::emit::literals::Lexer;
use crate::emit::{self, GraphShape, Nodes, Shape};
use crate::error::{Culprit, EdgePart, Error, fail};
use crate::limits::{self, Counted};
use crate::network::{Link, Network};
use crate::options::{Options, option_setters};
use crate::{Table, solve, syntax};

/// Refers to a node of a [`Graph`]. A `usize` or a string converts into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// By its position, from 0.
    Index(usize),
    /// By its name, in a [named](Graph::named) graph.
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

/// A way out of a node, as `#[edge(...)]` is for the derive.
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
    via: Option<TokenStream>,
    back: Option<TokenStream>,
}

impl Edge {
    /// An edge that costs 1.
    pub fn to(node: impl Into<Node>) -> Self {
        Self { to: node.into(), cost: 1, via: None, back: None }
    }

    /// Replaces the cost. It may be 0, but not negative.
    pub fn cost(self, cost: i64) -> Self {
        Self { cost, ..self }
    }

    /// The move that takes this edge: a value such as `true` or `7_u8`, or [`code`](crate::code)
    /// for any constant expression of the graph's [`via`](Graph::via) type.
    pub fn via(self, value: impl ToTokens) -> Self {
        Self { via: Some(value.into_token_stream()), ..self }
    }

    /// The move for the way back, in an [undirected](Graph::undirected) graph.
    pub fn back(self, value: impl ToTokens) -> Self {
        Self { back: Some(value.into_token_stream()), ..self }
    }
}

/// Describes a graph or state machine: all that `#[derive(hoptable::Graph)]` can, from any data.
///
/// Mistakes are reported by [`solve`](Self::solve).
///
/// ```
/// use hoptable_codegen::{Edge, Graph, code};
///
/// let lamp = Graph::named(["Off", "Dim", "Bright"])
///     .via(code("bool")?)
///     .undirected()
///     .edge("Off", Edge::to("Dim").via(true).back(false))
///     .edge("Dim", Edge::to("Bright").cost(4).via(true).back(false))
///     .solve("Lamp")?;
/// assert_eq!(lamp.max_distance(), 5);
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Graph {
    count: usize,
    /// Empty for numbered nodes.
    names: Vec<String>,
    edges: Vec<(Node, Edge)>,
    /// Whether a list was too long to read to its end.
    is_cut_short: bool,
    via: Option<TokenStream>,
    undirected: bool,
    options: Options,
}

impl Graph {
    /// Nodes 0 to `count - 1`. The generated type converts with `index` and `from_index`.
    pub fn numbered(count: usize) -> Self {
        Self {
            count,
            names: Vec::new(),
            edges: Vec::new(),
            is_cut_short: false,
            via: None,
            undirected: false,
            options: Options::default(),
        }
    }

    /// Nodes that become the variants of an enum. Each name must be a Rust identifier.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut names = names.into_iter();
        // Well past the limit, so that its error can nearly always give the true count.
        let kept: Vec<_> =
            names.by_ref().take(16 * limits::PLACES).map(|name| name.as_ref().to_owned()).collect();
        Self {
            is_cut_short: names.next().is_some(),
            count: kept.len(),
            names: kept,
            ..Self::numbered(0)
        }
    }

    /// Adds an edge. Of two equally good routes, the one whose first edge was added first wins.
    pub fn edge(self, from: impl Into<Node>, edge: Edge) -> Self {
        self.edges([(from, edge)])
    }

    /// Adds edges, each with the node that it leaves.
    pub fn edges(mut self, edges: impl IntoIterator<Item = (impl Into<Node>, Edge)>) -> Self {
        for (from, edge) in edges {
            if !limits::is_solvable(self.count.max(1), self.edges.len()) {
                self.is_cut_short = true;
                break;
            }
            self.edges.push((from.into(), edge));
        }
        self
    }

    /// Adds the edges that `successors` gives for each node's index.
    ///
    /// ```
    /// use hoptable_codegen::{Edge, Graph};
    ///
    /// let dial = Graph::numbered(10).successors(|digit| [Edge::to((digit + 1) % 10)]);
    /// assert_eq!(dial.solve("Dial")?.max_distance(), 9);
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn successors<Edges: IntoIterator<Item = Edge>>(
        self,
        mut successors: impl FnMut(usize) -> Edges,
    ) -> Self {
        let nodes = if self.count <= limits::PLACES { 0..self.count } else { 0..0 };
        self.edges(
            nodes.flat_map(|from| successors(from).into_iter().map(move |edge| (from, edge))),
        )
    }

    /// The `Copy` type of a move, such as `code("bool")?`. Each edge then needs a
    /// [`via`](Edge::via), and the type gains `first_move_to` and `moves_to`.
    pub fn via(mut self, move_type: impl ToTokens) -> Self {
        self.via = Some(move_type.into_token_stream());
        self
    }

    /// Makes each edge run both ways. With a `via` type, each also needs a [`back`](Edge::back).
    pub fn undirected(mut self) -> Self {
        self.undirected = true;
        self
    }

    option_setters!();

    /// Works out every route, for a type called `name`.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, or if a pair has no route and the
    /// graph is not [`partial`](Self::partial).
    pub fn solve(self, name: &str) -> Result<Table, Error> {
        let name = syntax::identifier(name, "type", Culprit::Table)?;
        self.check_size()?;
        let variant =
            |(node, name): (usize, &String)| syntax::identifier(name, "node", Culprit::Node(node));
        let variants: Vec<_> =
            self.names.iter().enumerate().map(variant).collect::<Result<_, _>>()?;
        let nodes = if variants.is_empty() { Nodes::Numbered } else { Nodes::NewEnum(variants) };
        self.into_table(name, nodes)
    }

    /// As `solve`, for the derive: the enum exists, and `variants` are its nodes.
    #[doc(hidden)]
    pub fn expand(
        self,
        name: Ident,
        variants: Vec<Ident>,
        has_discriminants: bool,
        lex: Lexer,
    ) -> Result<TokenStream, Error> {
        self.check_size()?;
        Ok(self.into_table(name, Nodes::UsersEnum { variants, has_discriminants })?.expansion(lex))
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.count == 0 {
            fail!(Culprit::Table, "the graph has no nodes; give it at least one");
        }
        let counted = if self.is_cut_short { Counted::InPart } else { Counted::Fully };
        limits::check_solvable(
            self.count,
            self.edges.len() << usize::from(self.undirected),
            counted,
        )
    }

    fn into_table(self, name: Ident, nodes: Nodes) -> Result<Table, Error> {
        self.options.check()?;
        let by_name = self.index_names()?;
        let mut exits = vec![Vec::new(); self.count];
        let mut moves = vec![Vec::new(); self.count];
        for (listed, (from, edge)) in self.edges.iter().enumerate() {
            let from = self.resolve(from, &by_name, listed)?;
            let to = self.resolve(&edge.to, &by_name, listed)?;
            self.check_edge(edge, listed, from, to)?;
            let ways = [(from, to, &edge.via), (to, from, &edge.back)];
            for &(from, to, via) in &ways[..1 + usize::from(self.undirected)] {
                let choice = exits[from].len() as u32;
                exits[from].push(Link { to, cost: edge.cost as u64, choice });
                moves[from].extend(via.clone());
            }
        }
        let shape = GraphShape {
            nodes,
            targets: exits
                .iter()
                .map(|links| links.iter().map(|link| link.to as u32).collect())
                .collect(),
            via: self
                .via
                .clone()
                .map(|move_type| (move_type, moves.into_iter().flatten().collect())),
        };
        let cure = if self.undirected {
            "or add an edge"
        } else {
            "add an edge, or make the graph `undirected`"
        };
        let matrices =
            solve::solve(&Network::new(exits), &self.options, &|node| self.node_name(node), cure)?;
        Table::new(name, Shape::Graph(shape), matrices, self.options)
    }

    fn node_name(&self, node: usize) -> String {
        self.names.get(node).map_or_else(|| format!("node {node}"), |name| format!("`{name}`"))
    }

    fn index_names(&self) -> Result<BTreeMap<&str, usize>, Error> {
        let mut by_name = BTreeMap::new();
        for (node, name) in self.names.iter().enumerate() {
            let name = syntax::unraw(name);
            if emit::is_reserved(name) {
                fail!(
                    Culprit::Node(node),
                    "the variant `{name}` would hide the generated `{name}`; rename it"
                );
            }
            if by_name.insert(name, node).is_some() {
                fail!(Culprit::Node(node), "the node name `{name}` is given twice; rename one");
            }
        }
        Ok(by_name)
    }

    fn resolve(
        &self,
        node: &Node,
        by_name: &BTreeMap<&str, usize>,
        listed: usize,
    ) -> Result<usize, Error> {
        const MOST_NAMES_SHOWN: usize = 32;
        let (culprit, last) = (Culprit::Edge(listed, EdgePart::To), self.count - 1);
        match node {
            Node::Index(index) if *index <= last => Ok(*index),
            Node::Index(index) => {
                fail!(culprit, "an edge names node {index}, but the nodes are 0 to {last}")
            }
            Node::Name(name) if self.names.is_empty() => {
                fail!(
                    culprit,
                    "an edge names {name:?}, but the nodes are numbered 0 to {last}; give its \
                     number"
                )
            }
            Node::Name(name) => match by_name.get(syntax::unraw(name)) {
                Some(&index) => Ok(index),
                None => fail!(
                    culprit,
                    "an edge names the unknown variant `{}`; the variants are {}{}",
                    name.escape_debug(),
                    self.names[..self.count.min(MOST_NAMES_SHOWN)].join(", "),
                    if self.count > MOST_NAMES_SHOWN { ", ..." } else { "" }
                ),
            },
        }
    }

    fn check_edge(&self, edge: &Edge, listed: usize, from: usize, to: usize) -> Result<(), Error> {
        let (part, fault) = match (self.via.is_some(), edge.via.is_some(), edge.back.is_some()) {
            _ if edge.cost < 0 => (EdgePart::Cost, "has a negative cost; use 0 or more"),
            (false, true, _) => (
                EdgePart::Via,
                "has a `via`, but the graph has no `via` type; give the graph one, such as `via = \
                 bool`, or remove this",
            ),
            (true, false, _) => (
                EdgePart::Via,
                "is missing its `via`; the graph has a `via` type, so give each edge its move",
            ),
            (false, _, true) => {
                (EdgePart::Back, "has a `back`, but the graph has no `via` type; remove it")
            }
            (true, _, true) if !self.undirected => (
                EdgePart::Back,
                "has a `back`, but runs one way; remove it, or make the graph `undirected`",
            ),
            (true, _, false) if self.undirected => (
                EdgePart::Back,
                "is missing its `back`; the graph is `undirected`, so give the move for the way \
                 back",
            ),
            _ => return Ok(()),
        };
        fail!(
            Culprit::Edge(listed, part),
            "the edge from {} to {} {fault}",
            self.node_name(from),
            self.node_name(to)
        )
    }
}
