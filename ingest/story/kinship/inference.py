"""What follows from two relationships: a sister's father is one's own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from ingest.story.kinship.families import OTHER_FAMILY, Member, fit_of_names, may_be_one
from ingest.story.kinship.vocabulary import Link
from ingest.story.kinship.weighing import KINDS, Case, Cases, Clue

_LARGEST_FAMILY = 15


def _deductions(cases: Cases) -> Iterator[tuple[Link, Case, Case]]:
    ties = {
        name: defaultdict[int, dict[int, Case]](dict) for name in ("spouse", "child", "sibling")
    }
    for (one, relation, other), case in cases.items():
        if not case.holds:
            continue
        if relation == "parent_of":
            ties["child"][one][other] = case
        elif (name := relation.removesuffix("_of")) in ("spouse", "sibling"):
            ties[name][one][other] = ties[name][other][one] = case
    for group in (*ties["child"].values(), *ties["sibling"].values()):
        if len(group) <= _LARGEST_FAMILY:
            for (one, first), (other, second) in combinations(group.items(), 2):
                yield Link.of(one, "sibling_of", other), first, second
    for parent, children in ties["child"].items():
        spouses = ties["spouse"].get(parent, {})
        for child, first in children.items():
            for sibling, second in ties["sibling"].get(child, {}).items():
                yield Link(parent, "parent_of", sibling), first, second
            for spouse, second in spouses.items() if len(spouses) == 1 else ():
                yield Link(spouse, "parent_of", child), first, second


def infer(cases: Cases, cast: Sequence[Member]) -> None:
    """Adds support to what the cases that hold imply. Its evidence is the best sentence of each."""
    best: dict[Link, tuple[float, Case, Case]] = {}
    for link, first, second in _deductions(cases):
        one, other = cast[link.one], cast[link.other]
        if link.one == link.other or one.is_nameless or other.is_nameless:
            continue
        fit = fit_of_names(one, link.relation, other)
        is_twice = link.relation == "sibling_of" and may_be_one(one, other)
        strength = min(first.confidence, second.confidence) * fit**0.25
        if fit > OTHER_FAMILY and not is_twice and strength > best.get(link, (0,))[0]:
            best[link] = strength, first, second
    for link, (strength, *premises) in best.items():
        case = cases.setdefault(link, Case())
        if not case.holds and all(clue.method != "inference" for clue in case.clues):
            case.support += KINDS["inference"].worth * strength
            for premise in premises:
                clue = max(premise.clues, key=lambda clue: clue.weight)
                case.clues.append(Clue(clue.token, "inference", strength / 2))
