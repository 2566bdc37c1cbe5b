"""Evidence from names: `Mr. and Mrs. Weston`, or a Mr. and a Mrs. of one surname."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from ingest.story.grammar.reading import Reading
from ingest.story.kinship.evidence import evidence_rows
from ingest.story.kinship.families import WIVES_TITLES, Member, is_titled

_SIDE_BY_SIDE = 5  # tokens from one surname to the other
_SAME_PASSAGE = 80


def _couples(members: Sequence[Member]) -> Iterator[tuple[int, int, float]]:
    """Each wife by title with each man who could have given it to her, and his share."""
    men = defaultdict[str | None, list[int]](list)
    for number, member in enumerate(members):
        if member.gender == "male" and member.standing not in ("master", "kin"):
            for word in {*member.surnames, member.given_name}:
                men[word].append(number)
    for wife, member in enumerate(members):
        for name in member.married_names:
            fitting = [
                man
                for man in men[name.words[-1]]
                if (members[man].standing in ("sir", "lord")) == ("lady" in name.titles)
            ]
            # Mrs. John Knightley is John's wife. A plain Mrs. is more often a titled man's.
            by_given = [man for man in fitting if members[man].given_name == name.words[0]]
            titled = [man for man in fitting if members[man].standing]
            chosen = by_given or titled or fitting
            share = 3.0 if by_given else 1.0 if titled else 0.5
            yield from ((man, wife, share / len(chosen)) for man in chosen)


def from_titles(reading: Reading, members: Sequence[Member]) -> list[pl.DataFrame]:
    heads = reading.name_heads
    people, is_joined = reading.who[heads], reading.tree.word("and")[heads + 1]
    is_mrs = is_titled(reading, WIVES_TITLES)
    order = np.argsort(people, kind="stable")
    starts = np.searchsorted(people[order], np.arange(len(members) + 1))
    found = []
    shares = {(man, wife): share for man, wife, share in _couples(members)}
    for (man, wife), share in shares.items():
        his, hers = (order[starts[one] : starts[one + 1]] for one in (man, wife))
        if not (len(his) and len(hers)):
            continue
        after = np.searchsorted(hers, his)
        following, previous = hers[after.clip(max=len(hers) - 1)], hers[(after - 1).clip(0)]
        is_couple = is_joined[his] & (following == his + 1) & is_mrs[following]
        is_couple &= heads[following] - heads[his] <= _SIDE_BY_SIDE
        gaps = np.minimum(abs(heads[following] - heads[his]), abs(heads[previous] - heads[his]))
        found += [("couple", token, man, wife, 1.0) for token in heads[his[is_couple]]]
        if not is_couple.any() and gaps.min() <= _SAME_PASSAGE:
            found.append(("titles", heads[his[gaps.argmin()]], man, wife, share))
    return [
        evidence_rows(method, tokens, (men, wives), chances, ["spouse_of"] * len(tokens))
        for method in ("couple", "titles")
        if (rows := [row[1:] for row in found if row[0] == method])
        for tokens, men, wives, chances in [map(np.array, zip(*rows, strict=True))]
    ]
