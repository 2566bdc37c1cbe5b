"""Adds up the evidence for each relationship, and sets it against what contradicts it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import polars as pl

from ingest.story.kinship.families import Member, fit_of_names, may_be_one
from ingest.story.kinship.vocabulary import BY_SURNAME, CLOSE_KIN, Link


class Kind(NamedTuple):
    worth: float  # of one sure sentence
    # One mistake about who is who tends to be repeated, so the count is raised to this.
    diminishing: float = 0.65
    # How far names and titles strengthen or weaken it, as a power.
    heed: float = 0.5
    is_guess: bool = False


KINDS = {
    "couple": Kind(2.5),
    "copula": Kind(1.4),
    "apposition": Kind(1.1),
    "verb": Kind(0.9),
    "inference": Kind(0.8),
    "wedding": Kind(1.4),
    "noun": Kind(0.4),
    "titles": Kind(0.33),
    "address": Kind(0.42, heed=0.7, is_guess=True),
    "nearby": Kind(0.2, 0.55, heed=1.5, is_guess=True),
    "possessive": Kind(0.15, heed=1, is_guess=True),
    "surname": Kind(0.09, 0.45, is_guess=True),
}
_ENOUGH = 0.7  # for even odds, if nothing is against it
_STEEPNESS = 3
_LOOSE_WORDS = {"friend_of": 0.6, "servant_of": 0.8}
_ONE_SIDED, _MUTUAL, _MUTUAL_CLUES = 0.8, 1.4, 1.5
_SECOND_MARRIAGE = 0.45  # how far one spouse speaks against another
_BEATEN_RIVAL = 0.4
_STRAY_SHARE = 0.4  # of the evidence for whoever else has most


class Clue(NamedTuple):
    token: int
    method: str
    chance: float
    is_turned: bool = False  # said from the other side: `her son` for a mother

    @property
    def weight(self) -> float:
        return KINDS[self.method].worth * self.chance


@dataclass
class Case:
    clues: list[Clue] = field(default_factory=list)
    support: float = 0.0
    opposition: float = 0.0

    @property
    def confidence(self) -> float:
        odds = self.support**_STEEPNESS / (_ENOUGH**_STEEPNESS + self.opposition**_STEEPNESS)
        return odds / (1 + odds)

    @property
    def holds(self) -> bool:
        return self.confidence >= 0.5


Cases = dict[Link, Case]


def _is_possible(link: Link, cast: Sequence[Member]) -> bool:
    """Two men or two women who seem to marry are nearly always a misread pronoun."""
    one, other = cast[link.one].gender, cast[link.other].gender
    return not (link.relation in ("spouse_of", "engaged_to") and one and one == other)


def _support(link: Link, clues: list[Clue], cast: Sequence[Member]) -> float:
    fit = _LOOSE_WORDS.get(link.relation, 1.0)
    if link.relation in BY_SURNAME:
        fit = fit_of_names(cast[link.one], link.relation, cast[link.other])
    totals, sides = defaultdict[str, float](float), [0.0, 0.0]
    for clue in clues:
        totals[clue.method] += clue.chance
        sides[clue.is_turned] += clue.chance
    # Where the text names both in so many words, their surnames cannot say otherwise.
    plain = {
        c.method for c in clues if c.chance == 1 and c.method in ("apposition", "copula", "verb")
    }
    # A mother who is never said to have a child is probably someone else's.
    mutuality = _ONE_SIDED + (_MUTUAL - _ONE_SIDED) * min(*sides, _MUTUAL_CLUES) / _MUTUAL_CLUES
    return sum(
        kind.worth
        * min(total, total**kind.diminishing)
        * (max(fit, 1) if method in plain else fit) ** kind.heed
        * (mutuality if kind.is_guess else 1)
        for method, total in totals.items()
        for kind in [KINDS[method]]
    )


def _without_strays(evidence: pl.DataFrame) -> pl.DataFrame:
    """Who calls one man `guardian` a hundred times will seem, twice, to say it to another."""
    total = pl.col("chance").sum().over("one", "relation", "other", "method")
    evidence = evidence.filter(pl.col("chance") > 0).with_columns(total=total)
    share = pl.col("total") / pl.col("total").max().over("relation", "other", "method", "gender")
    is_guess = pl.col("method").is_in(["address", "possessive"])
    chance = pl.col("chance") * pl.when(is_guess).then((share / _STRAY_SHARE).clip(0, 1)).otherwise(
        1
    )
    return evidence.select("token", "one", "relation", "other", chance, "method")


def gather_cases(evidence: pl.DataFrame, cast: Sequence[Member]) -> Cases:
    cases = defaultdict[Link, Case](Case)
    for token, one, relation, other, chance, method in _without_strays(evidence).rows():
        if _is_possible(link := Link.of(one, relation, other), cast):
            cases[link].clues.append(Clue(token, method, chance, link.one != one))
    for link, case in cases.items():
        case.support = _support(link, case.clues, cast)
    return dict(cases)


def _claims(link: Link, cast: Sequence[Member]) -> Iterator[tuple[Hashable, int | None, float]]:
    """Each place that only one link can fill, who fills it here, and how strict that is."""
    pair = frozenset((link.one, link.other))
    if link.relation in CLOSE_KIN:
        yield pair, None, 1.0
    if link.relation in (CLOSE_KIN - {"spouse_of"}) | {"cousin_of"}:  # cousins marry
        yield (pair, "blood"), None, 1.0
    if link.relation == "parent_of":
        yield ("parent", link.other, cast[link.one].gender), link.one, 1.0
    if link.relation == "spouse_of":
        yield ("spouse", link.one), link.other, _SECOND_MARRIAGE
        yield ("spouse", link.other), link.one, _SECOND_MARRIAGE


def weigh(cases: Cases, cast: Sequence[Member]) -> None:
    """Sets each case's opposition: the support for its strongest rival."""
    claimants = defaultdict[Hashable, list[tuple[int | None, Case]]](list)
    for link, case in cases.items():
        for claim, filler, _ in _claims(link, cast) if case.support > _ENOUGH / 4 else ():
            claimants[claim].append((filler, case))
    # A rival that has itself been beaten counts for little the second time round.
    beaten: set[int] = set()
    for _ in range(2):
        for link, case in cases.items():
            rivals = [
                strictness * rival.support * (_BEATEN_RIVAL if id(rival) in beaten else 1)
                for claim, filler, strictness in _claims(link, cast)
                for other, rival in claimants.get(claim, ())
                if rival is not case
                if filler is None or other is None or not _may_share(cast[filler], cast[other])
            ]
            case.opposition = max(rivals, default=0.0)
        beaten = {id(case) for case in cases.values() if case.opposition > case.support}


def _may_share(filler: Member, rival: Member) -> bool:
    return rival.is_nameless or may_be_one(filler, rival)
