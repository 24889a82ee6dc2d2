//! The builder through which a build script describes a graph.

use quote::ToTokens;

use super::graph::{Edge, GraphDescription, Node};
use super::options::option_setters;
use crate::limits;

/// Describes a graph or state machine from any data, for a build script to solve and write out.
///
/// Mistakes are reported by [`solve`](Self::solve). Unlike `#[derive(hoptable::Graph)]`, this:
///
/// - declares the type itself, as `pub`, with `Copy`, `Debug`, `Ord` and `Hash`;
/// - implements the traits of `hoptable` only if you call [`traits`](Self::traits);
/// - takes types and expressions through [`code`](crate::code), which rustc checks only when it
///   compiles the output;
/// - has no edge from every node at once: add each with [`edges`](Self::edges).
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
pub struct Graph(pub(crate) GraphDescription);

impl Graph {
    /// Nodes 0 to `count - 1`. The generated type converts with `index` and `from_index`.
    pub fn numbered(count: usize) -> Self {
        Self(GraphDescription::numbered(count))
    }

    /// Nodes that become the variants of an enum. Each name must be a Rust identifier.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut graph = GraphDescription::default();
        graph.name_nodes(names.into_iter().map(|name| name.as_ref().to_owned()));
        Self(graph)
    }

    /// Adds an edge that leaves `from`. Of two routes with equal cost and equally many edges, the
    /// one whose first edge was added first wins.
    pub fn edge(self, from: impl Into<Node>, edge: Edge) -> Self {
        self.edges([(from, edge)])
    }

    /// Adds edges, each with the node that it leaves.
    pub fn edges(mut self, edges: impl IntoIterator<Item = (impl Into<Node>, Edge)>) -> Self {
        for (from, edge) in edges {
            self.0.add_edge(&from.into(), edge);
            if self.0.mistake.is_some() {
                break;
            }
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
        let nodes = if self.0.count <= limits::PLACES { 0..self.0.count } else { 0..0 };
        self.edges(
            nodes.flat_map(|from| successors(from).into_iter().map(move |edge| (from, edge))),
        )
    }

    /// The `Copy` type of a move, such as `code("bool")?`. Each edge then needs a
    /// [`via`](Edge::via), and the type gains `first_move_to` and `moves_to`.
    pub fn via(mut self, move_type: impl ToTokens) -> Self {
        self.0.via = Some(self.0.options.code_for("via", move_type));
        self
    }

    /// Makes each edge run both ways. With a `via` type, each also needs a [`back`](Edge::back).
    pub fn undirected(mut self) -> Self {
        self.0.undirected = true;
        self
    }

    /// Stores routes only to the goals named this way, in place of routes to every node.
    ///
    /// `name` becomes a variant of the enum `<Type>Goal`, which queries then take. Giving a name
    /// again adds a node to that goal, and a route ends at whichever is cheapest to reach.
    ///
    /// ```
    /// use hoptable_codegen::{Edge, Graph};
    ///
    /// let dial = Graph::numbered(60_000).successors(|tick| [Edge::to((tick + 1) % 60_000)]);
    /// let dial = dial.goal("Stop", 0).goal("Stop", 20_000).solve("Dial")?;
    /// assert_eq!(dial.distance(19_990, 0), Some(10));
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn goal(mut self, name: &str, node: impl Into<Node>) -> Self {
        self.0.goals.push((name.to_owned(), node.into()));
        self
    }

    option_setters!();
}
