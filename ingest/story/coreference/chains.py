"""Follows each reference's likely antecedents back to whom it means, in one pass."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, pairwise
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from ingest.story.cast.entity import Cast
from ingest.story.cast.nouns import KIN
from ingest.story.coreference.antecedents import Antecedents
from ingest.story.coreference.references import FEMALE, MALE, Form, References, Role, gender_codes
from ingest.story.text import NONE, Positions, Text

_LEAST_CHANCE = 0.03
_MOST_READINGS = 3
_STATED_VOTES, _SURNAME_VOTES, _GUESSED_VOTES = 3.0, 2.5, 0.5
_ONLY_ONE = {"mother", "father", "wife", "husband"}
_STANDING_OF_KIN = {"mother": ("mrs", "lady"), "father": ("mr", "sir", "lord", "office")}
_STANDING_OF_KIN |= {"wife": _STANDING_OF_KIN["mother"], "husband": _STANDING_OF_KIN["father"]}

Readings = list[tuple[float, int]]  # chances and referents, likeliest first
_chance = itemgetter(0)


@dataclass(frozen=True)
class Referents:
    """A referent is an entity or, counting on from the last of those, a chain's first reference."""

    best: Positions
    chance: NDArray[np.float64]
    # Every likely entity of every reference, in reading order.
    rows: Positions
    entities: Positions
    weights: NDArray[np.float64]


def relatives_by_surname(cast: Cast) -> dict[tuple[int, str], int]:
    """Mrs. Bennet is Mr. Bennet's wife, and the mother of the other Bennets."""
    families: dict[str, list[int]] = {}
    for number, entity in enumerate(cast.entities):
        if entity.surname:
            families.setdefault(entity.surname, []).append(number)
    relatives = {}
    for family in families.values():
        for noun, standings in _STANDING_OF_KIN.items():
            elder = next((n for n in family if cast.entities[n].standing in standings), None)
            if elder is None:
                continue
            for member in family:
                is_elder = any(
                    cast.entities[member].standing in s for s in _STANDING_OF_KIN.values()
                )
                if member != elder and (is_elder or noun in ("mother", "father")):
                    relatives[member, noun] = elder
    return relatives


def _apposed_names(text: Text, refs: References) -> dict[int, int]:
    """`his sister, Martha`, `Martha, his sister` and `Martha was his sister`."""
    rows = np.flatnonzero(refs.role == Role.PREDICATE)
    governors = text.head[refs.head[rows]]
    others = refs.at[np.where(refs.at[governors] != NONE, governors, text.subject[governors])]
    apposed = {}
    for one, other in zip(
        rows[others != NONE].tolist(), others[others != NONE].tolist(), strict=True
    ):
        for name, description in ((one, other), (other, one)):
            if refs.form[name] == Form.NAME and refs.form[description] == Form.DESCRIPTION:
                apposed[description] = int(refs.entity[name])
    return apposed


def _links(antecedents: Antecedents, count: int) -> list[list[tuple[int, float]]]:
    """Each reference's likely antecedents and their chances. To have none is to be its own."""
    rows, columns = np.nonzero(antecedents.chances >= _LEAST_CHANCE)
    anaphors = antecedents.anaphors[rows]
    sources = np.column_stack([antecedents.candidates, antecedents.anaphors])[rows, columns]
    sources = np.where(sources == NONE, anaphors, sources)
    links = list(zip(sources.tolist(), antecedents.chances[rows, columns].tolist(), strict=True))
    bounds = np.searchsorted(anaphors, np.arange(count + 1)).tolist()
    return [links[start:end] for start, end in pairwise(bounds)]


class Chains:
    """Holds what is the same each time that the chains of one work are followed."""

    def __init__(self, text: Text, refs: References, antecedents: Antecedents, cast: Cast) -> None:
        self._refs, self._count = refs, len(cast.entities)
        self._apposed, self._relatives = _apposed_names(text, refs), relatives_by_surname(cast)
        self._genders = gender_codes(cast)[: self._count].tolist() + refs.gender.tolist()
        self._starts = np.where(
            refs.figure != NONE, refs.figure, self._count + np.arange(len(refs))
        )
        self._owners = refs.at[text.possessor[refs.head]]
        self._is_kin = (
            refs.noun_is(KIN) & (self._owners != NONE) & (self._owners < np.arange(len(refs)))
        )

        self._links = _links(antecedents, len(refs))

    def _fixed(self, known: Positions) -> Positions:
        fixed = np.where(self._refs.entity != NONE, self._refs.entity, known)
        for row, entity in self._apposed.items():
            if fixed[row] == NONE and self._refs.role[row] != Role.PREDICATE:
                fixed[row] = entity
        return fixed

    def follow(self, known: Positions, present: Mapping[int, tuple[int, ...]]) -> Referents:
        """`known` gives some referents, and `present` whom a reference cannot mean."""
        refs, genders, links = self._refs, self._genders, self._links
        # For each owner and word of kinship, the votes so far on whom it means.
        relatives = {kinship: {one: _SURNAME_VOTES} for kinship, one in self._relatives.items()}
        fixed = self._fixed(known)
        best = np.where(fixed != NONE, fixed, self._starts).tolist()
        readings: dict[int, Readings] = {}
        todo = np.flatnonzero((fixed == NONE) | self._is_kin)
        facts = todo, fixed[todo] != NONE, self._is_kin[todo], refs.gender[todo]
        for row, is_fixed, is_kin, gender in zip(
            *(values.tolist() for values in facts), strict=True
        ):
            kinship = (best[self._owners[row]], refs.noun[row]) if is_kin else None
            if not is_fixed:
                found: dict[int, float] = {}
                for source, chance in links[row]:
                    if source in readings:
                        for share, referent in readings[source]:
                            found[referent] = found.get(referent, 0.0) + chance * share
                    else:
                        found[best[source]] = found.get(best[source], 0.0) + chance
                if kinship in relatives:
                    relative = max(votes := relatives[kinship], key=votes.__getitem__)
                    found[relative] = found.get(relative, 0.0) + (
                        2.0 if kinship[1] in _ONLY_ONE else 0.5
                    )
                barred, clash = present.get(row, ()), FEMALE + MALE - gender
                barred += kinship[:1] if kinship else ()
                fitting = [
                    (p, r) for r, p in found.items() if genders[r] != clash and r not in barred
                ]
                if len(fitting) > 1:
                    total = sum(map(_chance, fitting))
                    fitting.sort(reverse=True)
                    readings[row] = [(p / total, r) for p, r in fitting[:_MOST_READINGS]]
                best[row] = fitting[0][1] if fitting else best[row]
            if kinship and (is_fixed or row in self._apposed or kinship not in relatives):
                relative, votes = (
                    self._apposed.get(row, best[row]),
                    relatives.setdefault(kinship, {}),
                )
                is_stated = row in self._apposed
                vote = _STATED_VOTES if is_stated else 1.0 if is_fixed else _GUESSED_VOTES
                votes[relative] = votes.get(relative, 0.0) + vote
        return self._gather(np.array(best, int), readings)

    def _gather(self, best: Positions, readings: Mapping[int, Readings]) -> Referents:
        """`readings` are of the references in doubt."""
        doubtful, sizes = np.array(list(readings), int), np.ones(len(best), int)
        sizes[doubtful] = list(map(len, readings.values()))
        rows = np.repeat(np.arange(len(best)), sizes)
        weights, referents = np.ones(len(rows)), best[rows]
        numbers = np.fromiter(chain.from_iterable(chain.from_iterable(readings.values())), float)
        weights[sizes[rows] > 1], referents[sizes[rows] > 1] = numbers.reshape(-1, 2).T
        chances, is_entity = weights[np.cumsum(sizes) - sizes], referents < self._count
        return Referents(best, chances, rows[is_entity], referents[is_entity], weights[is_entity])
