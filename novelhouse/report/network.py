"""Places a work's characters for the chart of who talks with whom."""

import networkx as nx

from novelhouse.report.results import Row


def lay_out(pairs: list[Row]) -> list[Row]:
    """The pairs, with the places of their two ends, followed by a row for each character.

    Each character has a line to themselves, so that no two names collide on any screen.
    """
    graph = nx.Graph()
    for pair in pairs:
        graph.add_node(pair["entity_id"], name=pair["name"])
        graph.add_node(pair["other_entity_id"], name=pair["other_name"])
        graph.add_edge(pair["entity_id"], pair["other_entity_id"], turns=pair["turns"])
    most = max(pair["turns"] for pair in pairs)
    for *_, edge in graph.edges(data=True):
        edge["weight"] = (edge["turns"] / most) ** 0.5
    places = nx.spring_layout(graph, seed=0, iterations=80)

    def ranks(axis: int) -> dict[str, float]:
        ordered = sorted(graph, key=lambda node: places[node][axis])
        return {node: round(rank / max(len(graph) - 1, 1), 3) for rank, node in enumerate(ordered)}

    # On an even grid, three characters are often in a row, and their ties hide each other.
    x = {
        node: round(0.7 * rank + 0.15 * float(places[node][0] + 1), 3)
        for node, rank in ranks(0).items()
    }
    y = ranks(1)
    ties = [
        pair | {"x": x[one], "y": y[one], "x2": x[other], "y2": y[other]}
        for pair in pairs
        for one, other in [(pair["entity_id"], pair["other_entity_id"])]
    ]
    return ties + [
        dict.fromkeys(ties[0])
        | {"name": graph.nodes[node]["name"], "turns": turns, "x": x[node], "y": y[node]}
        for node, turns in graph.degree(weight="turns")
    ]
