import networkx as nx
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.centrality import centralities

PAIRS = st.tuples(st.sampled_from("abcdefgh"), st.sampled_from("abcdefgh"))
NETWORKS = st.dictionaries(PAIRS.filter(lambda p: p[0] < p[1]), st.integers(1, 9), min_size=1)
COLUMNS = ["work_id", "part_no", "entity_id", "other_entity_id", "utterance_count"]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(NETWORKS, min_size=1, max_size=3))
def test_each_part_agrees_with_networkx(networks):
    rows = [("w", no, *pair, n) for no, edges in enumerate(networks) for pair, n in edges.items()]
    found = centralities(pl.DataFrame(rows, schema=COLUMNS, orient="row"))
    for part_no, edges in enumerate(networks):
        graph = nx.Graph((*pair, {"weight": count}) for pair, count in edges.items())
        part = found.filter(part_no=part_no)
        expected = {
            "partner_count": dict(graph.degree),
            "utterance_count": dict(graph.degree(weight="weight")),
            "pagerank": nx.pagerank(graph, tol=1e-9, max_iter=1000),
            "betweenness": nx.betweenness_centrality(graph),
            "closeness": {
                k: v / (len(graph) - 1) for k, v in nx.harmonic_centrality(graph).items()
            },
        }
        for name, values in expected.items():
            assert dict(part.select("entity_id", name).rows()) == pytest.approx(values, abs=2e-5)
        assert part.filter(rank_no=1)["pagerank"].min() == part["pagerank"].max()


def test_no_talk_gives_no_rows_with_the_same_columns():
    edges = pl.DataFrame([("w", 1, "a", "b", 1)], schema=COLUMNS, orient="row")
    assert centralities(edges.clear()).schema == centralities(edges).schema
