"""Maximum-weight matching. rustworkx has no wheel for Windows on Arm, which gets the slower NetworkX."""

import platform
import sys
from collections.abc import Sequence

Edges = Sequence[tuple[int, int, int]]  # two nodes and a weight
Matching = set[tuple[int, int]]


def by_rustworkx(edges: Edges) -> Matching:
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(edges)
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def by_networkx(edges: Edges) -> Matching:
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    return set(networkx.max_weight_matching(graph, maxcardinality=True))


# As many pairs as can be made, and of those the heaviest. The condition is that of pyproject.toml.
best_matching = by_networkx if (sys.platform, platform.machine()) == ("win32", "ARM64") else by_rustworkx
