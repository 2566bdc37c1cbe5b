"""A work's parse as arrays by token, each with one more place, so that NONE can be looked up."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
import polars as pl

from ingest.story.text import NONE, Flags, Positions, Text

Words = str | Collection[str]


def either(*options: Positions) -> Positions:
    """The first that is not NONE."""
    chosen = options[0]
    for option in options[1:]:
        chosen = np.where(chosen == NONE, option, chosen)
    return chosen


def only(flags: Flags, positions: Positions) -> Positions:
    """NONE where a flag is false."""
    # NONE has every bit set. This is three times as fast as np.where.
    return positions | (flags.view(np.int8) - 1)


def picked(values: pl.Series, positions: Positions) -> pl.Series:
    """NULL for NONE."""
    return values.extend_constant(None, 1).gather(positions)


class Tree:
    def __init__(self, text: Text, turn_at: Positions) -> None:
        self.text = text
        self.own: Positions = np.append(np.arange(text.size), NONE)
        heads = np.append(text.head, NONE)
        self.turn_at = np.append(turn_at, NONE)
        # A speech hangs on its tag, but says what it says for itself.
        self.parent = only((heads != self.own) & (self.turn_at == self.turn_at[heads]), heads)
        self._flags: dict[tuple[str, frozenset[str]], Flags] = {}

    def _has(self, column: str, values: Words) -> Flags:
        key = column, frozenset(values.split() if isinstance(values, str) else values)
        if key not in self._flags:
            found = self.text.is_one_of(key[1]) if column == "text" else self.text.has(*key)
            self._flags[key] = np.append(found, False)
            self._flags[key].flags.writeable = False
        return self._flags[key]

    def dep(self, labels: Words) -> Flags:
        return self._has("dep", labels)

    def pos(self, labels: Words) -> Flags:
        return self._has("pos", labels)

    def tag(self, labels: Words) -> Flags:
        return self._has("tag", labels)

    def lemma(self, words: Words) -> Flags:
        return self._has("lemma", words)

    def word(self, words: Words) -> Flags:
        """As written, in any case."""
        return self._has("text", words)

    def kind(self, kinds: Words) -> Flags:
        return self._has("entity_kind", kinds)

    def child(self, flags: Flags) -> Positions:
        """Each token's first dependent with the flag."""
        found = np.flatnonzero(flags)[::-1]
        children = np.full(len(flags), NONE)
        children[self.parent[found]] = found
        children[NONE] = NONE
        return children

    def has_child(self, flags: Flags) -> Flags:
        found = np.zeros(len(flags), bool)
        found[self.parent[np.flatnonzero(flags)]] = True
        found[NONE] = False
        return found

    def object_of(self, prepositions: Words, *, if_it_is: Flags | None = None) -> Positions:
        """For `fond` in `fond of Anne`, `Anne`."""
        is_wanted = self.word(prepositions) & self.dep("prep dative agent")
        objects = self.prepositional_object
        is_wanted &= objects != NONE if if_it_is is None else if_it_is[objects]
        return objects[self.child(is_wanted)]

    @cached_property
    def prepositional_object(self) -> Positions:
        return self.child(self.dep("pobj"))

    @cached_property
    def lead(self) -> Positions:
        """The first of the list that a token is in: `Tom` for `Sam` in `Tom, Ned and Sam`."""
        is_verb = self.pos("VERB AUX") & ~self.dep("amod acomp")
        is_listed = self.dep("conj") & (is_verb == is_verb[self.parent])
        leads = either(only(is_listed, self.parent), self.own)
        while not np.array_equal(further := leads[leads], leads):
            leads = further
        return leads

    @cached_property
    def _lists(self) -> tuple[Positions, Positions]:
        listed = np.flatnonzero(self.lead[:NONE] != self.own[:NONE])
        listed = listed[np.argsort(self.lead[listed], kind="stable")]
        return listed, self.lead[listed]

    def with_conjuncts(self, tokens: Positions) -> tuple[Positions, Positions]:
        """Each token and the rest of any list that it leads, with the row that it came from."""
        listed, leads = self._lists
        starts, ends = np.searchsorted(leads, [tokens, tokens + 1])
        rows = np.repeat(np.arange(len(tokens)), ends - starts + 1)
        places = np.arange(len(rows)) - np.searchsorted(rows, rows)
        further = np.append(listed, NONE)[starts[rows] + places - 1]
        return rows, np.where(places == 0, tokens[rows], further)

    @cached_property
    def phrase_start(self) -> Positions:
        """With the words that lean on it from the left: `the very next` for `day`."""
        starts = self.own.copy()
        modifiers = np.flatnonzero(
            self.dep("det amod compound nummod poss advmod npadvmod quantmod predet nmod")
        )
        for _ in range(2):
            np.minimum.at(starts, self.parent[modifiers], starts[modifiers])
        starts[NONE] = NONE
        return starts

    def lemmas(self, tokens: Positions) -> pl.Series:
        """In lower case; NULL for NONE."""
        return picked(self.text.tokens["lemma"], tokens).str.to_lowercase()
