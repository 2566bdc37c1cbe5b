"""Gives a name that two characters share to the one who is about at the time."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ingest.story.cast.names import Name, parse_name
from ingest.story.cast.person import Person
from ingest.story.text import NONE, Positions

_SCENE = 1500  # tokens either way
_JUST_BEFORE = 60


def _distance_to(positions: Positions, others: Positions) -> tuple[Positions, Positions]:
    """Back to the last of the others, and to the nearest."""
    padded = np.concatenate([[-(2**40)], others, [2**40]])
    after = np.searchsorted(padded, positions)
    back = positions - padded[after - 1]
    return back, np.minimum(back, padded[after] - positions)


def resolve_namesakes(
    mentions: pl.DataFrame, people: Sequence[Person], rivals: dict[Name, list[int]]
) -> pl.DataFrame:
    """Changes `entity` where the context is plain, and adds the likeliest other as `rival`."""
    positions, entities = (mentions[column].to_numpy().astype(int) for column in ("last", "entity"))
    by_name: dict[Name, list[Positions]] = {}
    for written, rows in mentions.with_row_index().group_by("written").agg("index").rows():
        by_name.setdefault(parse_name(written), []).append(np.array(rows))
    resolved, others = entities.copy(), np.full(len(entities), NONE)
    for name, candidates in rivals.items():
        if name not in by_name:
            continue
        rows = np.concatenate(by_name[name])
        owner = entities[rows[0]]
        is_other_name = np.ones(len(entities), bool)
        is_other_name[rows] = False

        def distances(
            entity: int, rows: Positions = rows, mask: np.ndarray = is_other_name
        ) -> tuple[Positions, Positions]:
            return _distance_to(positions[rows], positions[(entities == entity) & mask])

        own_back, own_near = distances(owner)
        backs, nears = np.stack([distances(entity) for entity in candidates], axis=1)
        nearest = np.array(candidates)[nears.argmin(0)]
        is_main_name = len(rows) * 2 > people[owner].count if owner < len(people) else True
        is_rival = (nears.min(0) < _SCENE) & (own_near > _SCENE) & (not is_main_name)
        if not name.titles:
            is_rival |= (
                (backs.min(0) < _JUST_BEFORE)
                & (own_back > _SCENE)
                & (not is_main_name or len(rows) < 30)
            )
        if not name.words and not is_main_name:
            is_rival |= 2 * backs.min(0) < own_back
        resolved[rows] = np.where(is_rival, nearest, owner)
        others[rows] = np.where(is_rival, owner, nearest)
    return mentions.with_columns(entity=resolved, rival=others)
