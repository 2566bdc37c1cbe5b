"""Evidence from marrying, being engaged and living somewhere."""

import polars as pl

from ingest.story.grammar.reading import Reading
from ingest.story.grammar.tree import either, only
from ingest.story.kinship.evidence import evidence_rows, is_stated, linked_mentions
from ingest.story.text import NONE, Flags, Positions

_UNIONS = (
    ("spouse_of", "marry wed married", "marriage wedding"),
    ("engaged_to", "engaged betroth betrothed affianced", "engagement betrothal"),
)
_HOMES = "house home cottage residence estate farm lodging seat mansion"
_GENTRY = "mr. mrs. miss sir squire mr mrs"


def _link(
    reading: Reading, method: str, ones: Positions, relation: str, others: Positions
) -> pl.DataFrame:
    is_home = relation == "lives_at"
    others = only((reading.is_place if is_home else reading.is_character)[others], others)
    tokens, pair, chances = linked_mentions(reading, ones, others, (ones != NONE) & is_home)
    return evidence_rows(method, tokens, pair, chances, [relation] * len(tokens))


def _unions(reading: Reading, is_counted: Flags) -> list[pl.DataFrame]:
    tree, clauses = reading.tree, reading.clauses
    to, to_or_with = (clauses.meant[tree.object_of(words)] for words in ("to", "to with"))
    owner, of = tree.child(tree.dep("poss")), tree.object_of("of between")
    second, subject = tree.child(tree.dep("conj")), clauses.surface_subject
    is_state = clauses.is_passive | tree.dep("acomp acl amod")
    found = []
    for relation, verbs, nouns in _UNIONS:
        is_verb = (tree.lemma(verbs) | tree.word(verbs)) & is_counted
        # Who marries a daughter to someone does not marry her.
        direct = only(~is_state & (clauses.preposition == NONE) & (to == NONE), clauses.object)
        is_alone = (to_or_with == NONE) & (is_state | (clauses.object == NONE))
        couple = only(is_alone & (relation == "spouse_of"), second[subject])
        partner = either(direct, only(is_state, to), couple)
        found.append(_link(reading, "verb", only(is_verb, subject), relation, partner))
        is_noun = tree.lemma(nouns) & ~tree.has_child(tree.word("a an no any intended proposed"))
        ones = only(is_noun, either(owner, of))
        found.append(_link(reading, "noun", ones, relation, either(to_or_with, second[of])))
    return found


def talk_of_matches(reading: Reading) -> pl.DataFrame:
    """Marriages and engagements, whether they are stated, hoped for or only supposed."""
    tree = reading.tree
    is_bride = tree.word("wife husband") & tree.dep("attr")
    brides = only(is_bride, reading.clauses.subject[tree.parent])
    asked = _link(reading, "copula", brides, "spouse_of", tree.child(tree.dep("poss")))
    return pl.concat([asked, *_unions(reading, ~reading.stance.is_negated)])


def from_verbs(reading: Reading) -> list[pl.DataFrame]:
    tree, stated = reading.tree, is_stated(reading)
    is_true = (stated & ~tree.dep("acomp")) | (stated[tree.parent] & tree.dep("acomp"))
    # `when you marry him`
    is_true &= ~(tree.lemma("marry wed") & tree.tag("VB VBP VBZ VBG"))
    home, seat = (tree.object_of(words, if_it_is=reading.is_place) for words in ("at in", "of"))
    residents = only(tree.lemma("live reside dwell lodge") & is_true, reading.clauses.subject)
    owners = only(tree.lemma(_HOMES), tree.child(tree.dep("poss")))
    gentry = only(reading.is_name & tree.has_child(tree.word(_GENTRY)), tree.own)
    return [
        *_unions(reading, is_true),
        _link(reading, "verb", residents, "lives_at", home),
        _link(reading, "noun", owners, "lives_at", home),
        _link(reading, "apposition", gentry, "lives_at", seat),
    ]
