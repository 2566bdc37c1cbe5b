"""Ties each word that says something of an entity to that entity, whatever the word means."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ingest.story.grammar.reading import Reading
from ingest.story.grammar.stance import own_negation, set_aside
from ingest.story.grammar.tree import either, only
from ingest.story.text import NONE, Flags, Positions, shifted

# What is said of one of these is said of its owner. A cruel fate or a fine house is not.
_SELF = """temper manner heart mind conduct behaviour behavior nature character disposition face eye
    voice smile look tone word air expression feeling spirit principle soul countenance feature
    sense taste judgment judgement understanding motive opinion speech way habit action act glance
    gaze laugh figure person appearance thought intention sentiment attention language treatment"""
_HAVING = "have feel show express betray display possess entertain conceive harbour cherish lack"
_TOWARDS = "for to towards toward of with at against in upon on by"
_NOT_MANNER = "only spite order reply answer fact front case vain short time return turn truth"


@dataclass(frozen=True)
class Ties:
    """By token: the mention that it describes, its verb, and whom it is aimed at."""

    holder: Positions
    clause: Positions
    target: Positions


class Describer:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.tree, self.clauses = reading, reading.tree, reading.clauses
        tree = self.tree
        self.is_noun = tree.pos("NOUN")
        self.is_person = tree.kind("person") | reading.is_character
        self.is_modifier = tree.dep("amod")[tree.lead] & tree.pos("ADJ VERB")
        self.governor = tree.parent[tree.lead]

    @cached_property
    def _owner(self) -> Positions:
        """`her kindness`, `the kindness of Anne`"""
        tree = self.tree
        own = self.clauses.meant[tree.child(tree.dep("poss"))]
        is_definite = tree.has_child(tree.word("the"))
        of = tree.object_of("of", if_it_is=self.reading.who != NONE)
        owners = either(own, only(is_definite, of))
        return only(self.is_noun, either(owners, owners[tree.lead]))

    @cached_property
    def _bearer(self) -> Positions:
        """For `her temper`, `her`; for any other token, itself."""
        return either(only(self.tree.lemma(_SELF), self._owner), self.tree.own)

    @cached_property
    def _towards(self) -> Positions:
        """`fond of him`, `her contempt for his conduct`"""
        means = self._bearer[self.clauses.meant]
        return means[self.tree.object_of(_TOWARDS, if_it_is=self.reading.is_character[means])]

    @cached_property
    def attributes(self) -> Ties:
        tree, clauses, lead, verb = self.tree, self.clauses, self.tree.lead, self.governor
        is_quality = tree.pos("ADJ NOUN") | (tree.dep("acomp")[lead] & tree.pos("VERB"))
        is_small_clause = tree.dep("ccomp")[lead] & (clauses.own_subject[lead] != NONE)
        is_predicate = tree.dep("acomp attr advcl")[lead] & (clauses.surface_subject[verb] != lead)
        predicated = either(
            only(is_predicate, clauses.surface_subject[verb]),
            only(tree.dep("oprd")[lead], clauses.object[verb]),
            only(is_small_clause, clauses.own_subject[lead]),
        )
        # `he was far from honest`
        far = only(shifted(tree.word("from"), 1) & shifted(tree.word("far"), 2), tree.own - 2)
        verb = either(tree.parent[far], verb)
        predicated = either(predicated, clauses.surface_subject[only(far != NONE, verb)])
        predicated = only(is_quality, self._bearer[predicated])
        is_description = self.is_noun & (self.reading.who != NONE) & ~self.reading.is_name
        holder = either(
            predicated,
            only(is_description, tree.own),
            only(self.is_noun & tree.dep("appos")[lead] & self.is_person, verb),
        )
        clause = only(predicated != NONE, verb)
        noun = only(self.is_modifier, self.governor)
        holder = either(holder, holder[noun], self._bearer[noun])
        return Ties(holder, either(clause, clause[noun]), self._towards)

    @cached_property
    def possessions(self) -> Ties:
        tree, clauses, governor = self.tree, self.clauses, self.governor
        said = self.attributes
        is_had = tree.dep("dobj")[tree.lead] & tree.lemma(_HAVING)[governor]
        # `a man of honour`, `she was full of joy`
        is_made_of = tree.word("of")[governor] & ~tree.has_child(
            tree.dep("poss") | tree.word("the")
        )
        whole = only(is_made_of & ~self.is_person, tree.parent[governor])
        whole = only(self.is_person[whole] | tree.lemma("full capable guilty")[whole], whole)
        holder = either(self._owner, only(is_had, clauses.subject[governor]), said.holder[whole])
        holder = only(self.is_noun & (said.holder != tree.own) | self.is_person, holder)
        clause = only(self._owner == NONE, either(only(is_had, governor), said.clause[whole]))
        target = either(self._towards, only(is_had, self._towards[governor]))
        return Ties(only(self.is_noun, holder), clause, target)

    @cached_property
    def qualities_had(self) -> Ties:
        """`she had a sweet temper`"""
        had = self.possessions
        noun = only(self.is_modifier & self.tree.lemma(_SELF)[self.governor], self.governor)
        holder = only(self._owner[noun] == NONE, had.holder[noun])
        return Ties(holder, had.clause[noun], had.target[noun])

    @cached_property
    def manners(self) -> Ties:
        """`she said coldly`, `with a sneer`, `in a bitter tone`"""
        tree, clauses, governor = self.tree, self.clauses, self.governor
        is_adverb = tree.dep("advmod")[tree.lead] & tree.pos("ADV")
        is_adverb &= np.append(tree.text.matches("ly$"), False)
        is_accompaniment = self.is_noun & ~self.is_person & tree.word("with in without")[governor]
        is_accompaniment &= tree.dep("pobj")[tree.lead] & ~tree.has_child(tree.word("the"))
        verb = either(
            only(is_adverb, governor),
            only(is_accompaniment & (self._owner == NONE), tree.parent[governor]),
        )
        verb = only(~tree.word(_NOT_MANNER), verb)
        verb = either(verb, only(self.is_modifier & tree.lemma(_SELF)[governor], verb[governor]))
        verb = only(clauses.is_verb[verb] & (clauses.complement[verb] == NONE), verb)
        target = either(self._towards, self.actions.target[verb])
        return Ties(clauses.subject[verb], verb, target)

    @cached_property
    def actions(self) -> Ties:
        tree, clauses = self.tree, self.clauses
        is_deed = clauses.is_verb & ~tree.lemma("be have") & (clauses.complement == NONE)
        is_deed &= tree.tag("VB VBD VBG VBN VBP VBZ") & np.append(tree.text.is_word, False)
        is_deed &= ~(tree.lemma("help") & tree.has_child(tree.word("can could ca")))
        thing = self._bearer[clauses.object]
        target = either(only(self.reading.who[thing] != NONE, thing), clauses.recipient)
        return Ties(only(is_deed, clauses.subject), tree.own, only(is_deed, target))

    @cached_property
    def is_denied(self) -> Flags:
        """By the words around it; its verb may deny it too."""
        tree, governor = self.tree, self.governor
        denied = own_negation(tree) & ~self.clauses.is_verb
        denied |= tree.has_child(tree.word("little less least") & tree.dep("advmod")) & ~shifted(
            tree.word("a"), 2
        )
        denied |= tree.dep("pobj")[tree.lead] & (
            tree.word("without")[governor]
            | tree.lemma("want lack absence devoid incapable destitute")[tree.parent[governor]]
        )
        denied |= tree.has_child(tree.word("or nor"))[tree.lead] & denied[tree.lead]
        denied |= shifted(tree.word("from"), 1) & shifted(tree.word("far free"), 2)
        denied |= tree.dep("dobj")[tree.lead] & tree.lemma("lack")[governor]
        return denied | (self.is_modifier & denied[governor]) | set_aside(tree)
