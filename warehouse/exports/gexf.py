"""Each work's networks of characters as GEXF, for Gephi."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import networkx as nx

from warehouse.connection import Connection
from warehouse.exports.xml_text import xml_text

GEXF_MODELS = ("dialogue_pairs", "dialogue_shares", "entity_cooccurrences")

_CHARACTERS = """
    select entity_id, entities.name as label, coalesce(entities.gender, 'unknown') as gender,
           is_narrator, mention_count, coalesce(shares.word_count, 0) as spoken_word_count
    from entities left join dialogue_shares as shares
        on entities.work_id = shares.work_id and entity_id = speaker_id
    where entities.work_id = $1 and kind = 'character' order by entity_id"""
_DIALOGUE = """
    select speaker_id as one, addressee_id as other, utterance_count + letter_count as weight,
           utterance_count, letter_count, word_count, conversation_count
    from dialogue_pairs where work_id = $1 order by one, other"""
_MENTIONS = """
    select entity_id as one, other_entity_id as other, paragraph_count as weight,
           pmi, log_likelihood
    from entity_cooccurrences where work_id = $1 order by one, other"""
_NETWORKS = {"dialogue": (nx.DiGraph, _DIALOGUE), "mentions": (nx.Graph, _MENTIONS)}


def _records(db: Connection, query: str, work_id: str) -> Iterator[dict[str, Any]]:
    names = [name for name, *_ in db.execute(query, [work_id]).description]
    for row in db.fetchall():
        yield {name: value for name, value in zip(names, row, strict=True) if value is not None}


def write_gexf(db: Connection, work_id: str, folder: Path) -> bool:
    """Returns whether the work has any network. Characters without a tie are left out."""
    characters = {
        row.pop("entity_id"): row | {"label": xml_text(row["label"])}
        for row in _records(db, _CHARACTERS, work_id)
    }
    has_network = False
    for name, (graph_type, query) in _NETWORKS.items():
        graph = graph_type()
        for edge in _records(db, query, work_id):
            ends = edge.pop("one"), edge.pop("other")
            if all(end in characters for end in ends):
                graph.add_nodes_from((end, characters[end]) for end in ends)
                graph.add_edge(*ends, **edge)
        if graph:
            nx.write_gexf(graph, folder / f"{work_id}.{name}.gexf")
            has_network = True
    return has_network
