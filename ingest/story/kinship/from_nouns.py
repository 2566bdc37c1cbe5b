"""Evidence from words such as `wife`, `papa` and `friend`: whose they are, and whom they mean."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np
import polars as pl

from ingest.story.cast.nouns import KIN
from ingest.story.coreference.references import UNKNOWN, gender_codes, genders_clash
from ingest.story.grammar.compounds import compound_words, is_hyphenated
from ingest.story.grammar.reading import Reading
from ingest.story.grammar.tree import either, only
from ingest.story.kinship.evidence import (
    Chances,
    chance_of,
    evidence_rows,
    is_stated,
    linked_mentions,
)
from ingest.story.kinship.families import SAME_FAMILY, Member, by_surname, fit_of_names
from ingest.story.kinship.vocabulary import BY_SURNAME, INVERSES, RELATION_NOUNS, Link
from ingest.story.text import NONE, Flags, Positions, shifted

_UNREAL = "no future intended second true real ideal prospective supposed pretended false"
_PARENTS = "mother mamma mama ma mummy mom father papa pa dad daddy"
_TITLES = "aunt auntie aunty uncle cousin grandmother grandmamma grandma grandfather grandpapa"
_GENDERS = (None, "female", "male")  # in the order of their codes
_NAMES_AROUND = 6
_LEAST_SHARE = 0.05
_MENTION_STRIDE = 3  # a sample of mentions shows the usual company well enough
_REACH = 60  # tokens, over which a name's nearness falls by a factor of e


class _Nouns:
    """Arrays by token."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.tree, self.clauses = reading, reading.tree, reading.clauses
        tree = self.tree
        parts = {part for noun in RELATION_NOUNS for part in noun.split("-")} - {"in", "law"}
        is_part = (tree.lemma(parts) | tree.word(parts)) & ~tree.pos("VERB ADJ")
        found = np.flatnonzero(is_part & ~(is_hyphenated(tree) & tree.dep("compound")))
        words = compound_words(tree, found).fill_null(tree.lemmas(found))
        self._relations, self.gender = {}, np.full(len(tree.own), UNKNOWN)
        for token, word in zip(found.tolist(), words, strict=True):
            if word in RELATION_NOUNS:
                self._relations[token], gender = RELATION_NOUNS[word]
                self.gender[token] = _GENDERS.index(gender)
        self.is_noun: Flags = np.zeros(len(tree.own), bool)
        self.is_noun[list(self._relations)] = True
        self.is_noun &= ~tree.has_child(tree.word(_UNREAL))
        self.is_named = reading.is_name & reading.is_character
        self.is_plural = tree.tag("NNS")
        self.governor = tree.parent[tree.lead]
        self._genders = gender_codes(reading.cast)

    def rows(
        self, method: str, tokens: Positions, pair: tuple[Positions, Positions], chances: Chances
    ) -> pl.DataFrame:
        one = only(~genders_clash(self._genders[pair[0]], self.gender[tokens]), pair[0])
        relations = [self._relations[token] for token in tokens.tolist()]
        genders = [_GENDERS[code] for code in self.gender[tokens].tolist()]
        return evidence_rows(method, tokens, (one, pair[1]), chances, relations, genders)

    @cached_property
    def titled(self) -> Positions:
        """For `aunt` in `my aunt Norris`, `Norris`."""
        tree = self.tree
        is_title = tree.dep("compound nmod") & self.is_named[tree.parent] & self.is_noun
        return only(is_title & ~shifted(tree.tag("POS"), -1), tree.parent)

    @cached_property
    def owner(self) -> Positions:
        tree, clauses, governor = self.tree, self.clauses, self.governor
        is_someone = self.reading.is_character[clauses.meant]
        is_had = tree.dep("dobj")[tree.lead] & tree.lemma("have bear")[governor]
        is_definite = ~tree.has_child(tree.word("a an"))
        possessor = tree.child(tree.dep("poss"))
        owners = either(
            possessor,
            possessor[self.titled],
            tree.object_of("of", if_it_is=is_someone),
            only(is_definite, tree.object_of("to", if_it_is=is_someone)),
            only(is_had & is_stated(self.reading)[governor], clauses.subject[governor]),
        )
        # `her father and mother`
        is_shared = (
            ~tree.has_child(tree.dep("det")) & ~self.reading.is_name & self.is_noun[tree.lead]
        )
        owners = clauses.meant[either(owners, only(is_shared, owners[tree.lead]))]
        return only(self.is_noun & self.reading.is_character[owners], owners)

    @cached_property
    def apposed(self) -> Positions:
        """`his sister Anne`, `his sister, Anne`, `Anne, his sister`"""
        tree, reading, governor = self.tree, self.reading, self.governor
        after = tree.child(tree.dep("appos") & self.is_named)
        # Not `Where is your sister, Anne?`
        is_called = (reading.who[after] == reading.hearer) | tree.word("your")[self.owner]
        is_called &= shifted(tree.tag(","), -1) & (reading.turn_at != NONE)
        # Nor a list: `my brothers, Anne, and Tom`, `Anne, Tom, my father, and I`
        has_serial_comma = tree.has_child(tree.dep("cc") & shifted(tree.tag(","), 1))
        is_apposed = tree.dep("appos")[tree.lead] & self.is_named[governor]
        is_apposed &= ~tree.dep("conj appos")[governor] & ~has_serial_comma
        called = tree.child(tree.dep("oprd") & self.is_named)
        return either(
            only(~tree.word(_PARENTS), self.titled),
            only(~is_called & ~has_serial_comma[after] & ~has_serial_comma, after),
            called[tree.child(tree.dep("acl") & tree.lemma("name call"))],
            only(is_apposed, governor),
        )

    def mutual(self) -> pl.DataFrame:
        """`Anne and Tom were cousins`, or `brother and sister`."""
        tree, reading = self.tree, self.reading
        is_predicate = self.is_noun & tree.dep("attr") & is_stated(reading)[tree.parent]
        is_predicate &= ~tree.has_child(tree.dep("poss prep det"))
        is_predicate &= self.is_plural | tree.has_child(tree.dep("conj") & self.is_noun)
        ones = only(is_predicate, self.clauses.subject[tree.parent])
        others = tree.child(tree.dep("conj") & reading.is_character)[ones]
        tokens, pair, chances = linked_mentions(reading, ones, others, is_predicate)
        relations = [self._relations[token] for token in tokens.tolist()]
        rows = evidence_rows("copula", tokens, pair, chances, relations)
        return rows.filter(
            pl.col("relation").is_in([r for r, back in INVERSES.items() if r == back])
        )

    def stated(self) -> list[pl.DataFrame]:
        tree, clauses, governor = self.tree, self.clauses, self.governor
        is_copula = (tree.lemma("be become remain") & is_stated(self.reading))[governor]
        is_affirmed = self.is_named & ~tree.has_child(tree.dep("neg"))
        name = only(is_affirmed[clauses.complement], clauses.complement)
        predicated = either(
            only(is_copula & tree.dep("attr")[tree.lead], clauses.subject[governor]),
            only(is_copula & tree.dep("nsubj"), name[governor]),
        )
        predicated = only((predicated != tree.own) & (self.apposed == NONE), predicated)
        # `the daughter of Tom and Anne`
        partner = only(
            tree.dep("pobj")[self.owner], tree.child(tree.dep("conj") & self.is_named)[self.owner]
        )
        return [
            self.rows(method, *linked_mentions(self.reading, ones, owners, self.is_plural))
            for method, ones in (("apposition", self.apposed), ("copula", predicated))
            for owners in (self.owner, only(tree.lemma("son daughter child"), partner))
        ]

    @cached_property
    def _is_passing(self) -> Flags:
        """As in `her father smiled`, where only the context says who that is."""
        tree = self.tree
        is_open = (self.apposed == NONE) & ~tree.dep("attr oprd")[tree.lead]
        return is_open & ~self.reading.is_call & ~tree.has_child(tree.word("a an"))

    def possessives(self) -> pl.DataFrame:
        ones = only(self._is_passing & ~self.is_plural, self.tree.own)
        return self.rows(
            "possessive", *linked_mentions(self.reading, ones, self.owner, ones < NONE)
        )

    def _shares(self, tokens: Positions, owners: Positions, genders: Positions) -> pl.DataFrame:
        """Each token shared out among the others of that gender who are named around it."""
        reading = self.reading
        names = np.append(np.flatnonzero(self.is_named), NONE)
        offsets = np.arange(-_NAMES_AROUND, _NAMES_AROUND)
        around = np.searchsorted(names[:NONE], tokens)[:, None] + offsets
        near = names[only((around >= 0) & (around < len(names)), around)]
        people = reading.who[near]
        is_fit = (near != NONE) & (people != owners[:, None])
        is_fit &= ~genders_clash(self._genders[people], genders[:, None])
        is_fit &= people != only(reading.turn_at != NONE, reading.voice)[tokens, None]
        nearness = np.exp(-abs(near - tokens[:, None]) / _REACH) * is_fit
        shares = nearness / np.maximum(nearness.sum(1, keepdims=True), 1)
        rows, columns = np.nonzero(shares > _LEAST_SHARE)
        found = pl.DataFrame(
            {"token": tokens[rows], "other": owners[rows], "one": people[rows, columns]}
        ).with_columns(share=shares[rows, columns])
        return found.group_by("token", "other", "one", maintain_order=True).sum()

    def nearby_names(self) -> pl.DataFrame:
        """Who is named near `her father` more than they are near `her` in general."""
        reading = self.reading
        tokens = np.flatnonzero(self._is_passing & (self.owner != NONE))
        owners = reading.who[self.owner[tokens]]
        mentions = np.flatnonzero(np.isin(reading.who, owners))[::_MENTION_STRIDE]
        counts = np.bincount(reading.who[mentions], minlength=len(self._genders))
        usual = (
            self._shares(mentions, reading.who[mentions], np.full(len(mentions), UNKNOWN))
            .group_by("other", "one")
            .agg(usual=pl.sum("share"))
        )
        uses = pl.DataFrame(
            {"token": tokens, "other": owners, "noun": self.tree.lemmas(tokens).replace(KIN)}
        ).with_columns(
            use_count=pl.len().over("other", "noun"), mention_count=counts[owners].clip(1)
        )
        expected = pl.col("usual").fill_null(0) / pl.col("mention_count") * pl.col("use_count")
        excess = (1 - expected / pl.sum("share").over("other", "one", "noun")).clip(0)
        found = (
            self._shares(tokens, owners, self.gender[tokens])
            .join(uses, on=["token", "other"], maintain_order="left")
            .join(usual, on=["other", "one"], how="left", maintain_order="left")
            .select("token", "one", "other", chance=pl.col("share") * excess)
            .filter(pl.col("chance") > _LEAST_SHARE)
        )
        tokens, one, other, chances = (column.to_numpy() for column in found)
        chances = chances * chance_of(reading, self.owner[tokens])
        return self.rows("nearby", tokens, (one, other), chances)

    def namesakes(self, members: Sequence[Member]) -> pl.DataFrame:
        """Miss Bingley's `brother` is likely to be a man called Bingley."""
        reading, families = self.reading, by_surname(members)
        tokens = np.flatnonzero(self._is_passing & (self.owner != NONE))
        prominence = np.sqrt([member.name_count for member in members])

        @cache
        def shares(relation: str, gender: int, owner: int) -> list[tuple[int, float]]:
            links = {
                member: Link.of(member, relation, owner)
                for surname in sorted(members[owner].surnames)
                for member in families[surname]
                if member != owner and gender in (UNKNOWN, self._genders[member])
            }
            fitting = [
                member
                for member, link in links.items()
                if link.relation in BY_SURNAME
                and fit_of_names(members[link.one], link.relation, members[link.other])
                == SAME_FAMILY
            ]
            total = max(prominence[fitting].sum(), 1)
            return [(member, prominence[member] / total) for member in fitting]

        uses = zip(
            *(a.tolist() for a in (tokens, self.gender[tokens], reading.who[self.owner[tokens]])),
            strict=True,
        )
        found = [
            (token, member, owner, share)
            for token, gender, owner in uses
            for member, share in shares(self._relations[token], gender, owner)
        ]
        table = np.array(found).reshape(-1, 4)
        tokens, one, other = table[:, :3].T.astype(int)
        chances = table[:, 3] * chance_of(reading, self.owner[tokens])
        return self.rows("surname", tokens, (one, other), chances)

    def addresses(self) -> pl.DataFrame:
        """`Yes, papa`, `Mamma is out` and `Aunt Norris` relate someone to the speaker."""
        tree, reading, titled = self.tree, self.reading, self.titled
        is_bare = ~tree.has_child(tree.dep("det poss")) & (self.owner == NONE) & ~self.is_plural
        is_call = reading.is_call & (is_bare | tree.word("my")[self.owner]) & (titled == NONE)
        is_call &= ~tree.word("child master mistress") & ~self.is_plural
        one = either(
            only(is_call, reading.hearer),
            only(is_bare & tree.word(_TITLES), reading.who[titled]),
            only(is_bare & tree.word(_PARENTS) & (titled == NONE), reading.who),
        )
        tokens = np.flatnonzero(self.is_noun & (one != NONE))
        chances = reading.voice_chance[tokens] * np.where(is_call[tokens], 1, 0.5)
        return self.rows("address", tokens, (one[tokens], reading.voice[tokens]), chances)


def from_nouns(reading: Reading, members: Sequence[Member]) -> list[pl.DataFrame]:
    nouns = _Nouns(reading)
    return [
        *nouns.stated(),
        nouns.mutual(),
        nouns.addresses(),
        nouns.possessives(),
        nouns.nearby_names(),
        nouns.namesakes(members),
    ]
