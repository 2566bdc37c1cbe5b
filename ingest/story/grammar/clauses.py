"""Each verb's logical subject and objects, whatever the voice and wherever they are written."""

from functools import cached_property

import numpy as np

from ingest.story.grammar.tree import Tree, either, only
from ingest.story.text import NONE, Flags, Positions, shifted

DEEPEST_CLAUSE = 5
# `She promised him to go`: she goes. After other verbs, he would.
_SUBJECT_CONTROL = "promise vow swear threaten offer spend pass take have"
# `The day she left` does not say that she left a day.
_CIRCUMSTANCES = "time day night moment instant hour year morning evening way reason place minute"
_GIVING = "give send bring show hand offer lend pass tell write read pay sell leave owe introduce"
_INTRANSITIVE = """be go come sit stand rise turn stop pause smile laugh live die arrive look lie
    run walk sigh wait stay fall return start nod bow try think"""
_FURTHEST_PREPOSITION = 3  # tokens after its verb


class Clauses:
    """Arrays by token. A list, such as `Tom and Ned`, is known by its first member."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.is_verb = tree.pos("VERB AUX") & ~tree.dep("aux auxpass amod compound prep intj acomp")
        self.is_verb &= ~(tree.dep("conj") & tree.dep("amod acomp")[tree.lead])
        self.has_auxiliary = tree.has_child(tree.dep("aux auxpass"))
        self.is_infinitive = tree.has_child(tree.tag("TO") & tree.dep("aux"))
        self.own_subject = tree.child(tree.dep("nsubj nsubjpass"))
        is_existential = tree.has_child(tree.dep("expl"))
        self.own_subject = either(self.own_subject, only(is_existential, self._child("attr")))
        self.complement = only(~is_existential, self._child("attr acomp"))
        # `was seen and heard`, `would not eat or drink`
        self.shares_auxiliary = (
            tree.dep("conj") & ~self.has_auxiliary & (self.own_subject == NONE)
        ) & tree.tag("VB VBN VBG")

    def _child(self, labels: str) -> Positions:
        return self.tree.child(self.tree.dep(labels))

    @cached_property
    def meant(self) -> Positions:
        """For a relative pronoun, its noun; for any other token, itself."""
        tree = self.tree
        pronouns = np.flatnonzero(tree.word("who whom which that whose") & tree.pos("PRON DET"))
        pronouns = pronouns[~tree.dep("det")[pronouns]]
        meant, clause = tree.own.copy(), tree.parent[pronouns]
        for _ in range(3):
            is_found = tree.dep("relcl")[tree.lead[clause]]
            meant[pronouns[is_found]] = tree.parent[tree.lead[clause[is_found]]]
            pronouns, clause = pronouns[~is_found], tree.parent[clause[~is_found]]
        return meant

    @cached_property
    def is_passive(self) -> Flags:
        tree = self.tree
        is_participle = tree.tag("VBN") & ~tree.lemma("be go come")
        passive = tree.has_child(tree.dep("auxpass nsubjpass agent"))
        passive |= ~self.has_auxiliary & tree.dep("acl advcl oprd ccomp xcomp")
        passive &= is_participle
        for _ in range(DEEPEST_CLAUSE):
            passive |= self.shares_auxiliary & is_participle & passive[tree.parent]
        return passive

    @cached_property
    def _direct_object(self) -> Positions:
        return self.meant[self._child("dobj")]

    @cached_property
    def surface_subject(self) -> Positions:
        """The subject as grammar has it, or the one understood from the clause above."""
        tree, parent = self.tree, self.tree.parent
        is_gerund = tree.dep("pcomp")
        above = np.where(is_gerund, parent[parent], parent)
        # `persuaded him to go`, `thanked him for coming`
        is_controlled = tree.dep("xcomp oprd") | (is_gerund & tree.word("for of from")[parent])
        is_controlled &= ~tree.lemma(_SUBJECT_CONTROL)[above]
        subjects = either(
            self.meant[self.own_subject],
            only(is_controlled & self.is_verb, self._direct_object[above]),
            only(tree.dep("acl") & tree.tag("VBG VBN") & ~self.is_infinitive, parent),
            # `her wish to go`, `his leaving her`
            only(self.is_infinitive & tree.dep("acl"), self._child("poss")[parent]),
            only(self.is_verb, self._child("poss")),
        )
        # An adjective hands its subject on too: `she was glad to go`.
        leans = tree.dep("xcomp advcl pcomp acomp") | (tree.dep("conj") & ~tree.pos("NOUN PROPN"))
        is_impersonal = tree.word("it")[subjects]
        waiting = np.flatnonzero(leans & (subjects == NONE))
        for _ in range(DEEPEST_CLAUSE):
            subjects[waiting] = subjects[above[waiting]]
            is_impersonal[waiting] = is_impersonal[above[waiting]]
            waiting = waiting[subjects[waiting] == NONE]
        # In `it was hard to say`, nothing says who says.
        is_open = is_impersonal & self.is_infinitive & tree.lemma("be")[tree.parent[subjects]]
        return only(~is_open, subjects)

    @cached_property
    def subject(self) -> Positions:
        tree = self.tree
        agent = self.meant[tree.prepositional_object[self._child("agent")]]
        # `seen and heard by Anne`
        partner = self._close_partner
        agent = either(agent, only(self.is_passive[partner], agent[partner]))
        return np.where(self.is_passive, agent, self.surface_subject)

    @cached_property
    def _close_partner(self) -> Positions:
        """For `loved` in `loved and admired him`, `admired`."""
        tree = self.tree
        partner = tree.child(tree.dep("conj") & self.is_verb)
        is_close = (partner == tree.own + 2) & shifted(tree.dep("cc"), -1)
        return only(is_close & ~tree.lemma(_INTRANSITIVE), partner)

    @cached_property
    def _gap(self) -> Positions:
        """For `loved` in `the man she loved`, `man`."""
        tree = self.tree
        is_pronoun = (self.meant != tree.own) | tree.tag("WRB")
        has_pronoun = np.zeros_like(is_pronoun)
        above = np.flatnonzero(is_pronoun)
        for _ in range(3):
            above = tree.parent[above]
            has_pronoun[above] = True
        has_gap = tree.dep("relcl") & ~has_pronoun & ~tree.lemma(_CIRCUMSTANCES)[tree.parent]
        has_gap &= ~self.is_infinitive & ~tree.has_child(tree.dep("ccomp"))
        gap = only(has_gap, tree.parent)
        # `the man she meant to marry`
        gap = either(gap, only(tree.dep("xcomp"), gap[tree.parent]))
        return only(~tree.has_child(tree.dep("xcomp")), gap)

    @cached_property
    def _stranded(self) -> Positions:
        tree = self.tree
        return tree.child(tree.dep("prep") & ~tree.has_child(tree.dep("pobj pcomp prep")))

    @cached_property
    def _plain_object(self) -> Positions:
        direct = self._direct_object
        return either(
            direct,
            only(self.is_passive, self.surface_subject),
            self.complement,
            only(~self.tree.lemma(_INTRANSITIVE) | (self._stranded != NONE), self._gap),
            direct[self._close_partner],
        )

    @cached_property
    def preposition(self) -> Positions:
        """The `at` of `laughed at him` and `he was laughed at`."""
        tree = self.tree
        reach = tree.own - tree.parent
        is_near = (reach > 0) & (reach <= _FURTHEST_PREPOSITION) & ~shifted(tree.tag(","), 1)
        # `to whom she spoke`
        is_near |= (self.meant != tree.own)[tree.prepositional_object]
        near = tree.child(tree.dep("prep dative") & is_near & (tree.prepositional_object != NONE))
        is_fronted = (self._direct_object == NONE) & (self.complement == NONE)
        return np.where(self._plain_object == NONE, near, only(is_fronted, self._stranded))

    @cached_property
    def object(self) -> Positions:
        through = self.meant[self.tree.prepositional_object[self.preposition]]
        return either(self._plain_object, through)

    @cached_property
    def recipient(self) -> Positions:
        tree = self.tree
        dative = self._child("dative")
        is_person = tree.kind("person") | tree.pos("PRON")
        is_direct = self._plain_object != NONE
        return either(
            only(is_direct, self.meant[either(tree.prepositional_object[dative], dative)]),
            only(
                is_direct & tree.lemma(_GIVING),
                self.meant[tree.object_of("to", if_it_is=is_person)],
            ),
            only(self.is_passive & (self._direct_object != NONE), self.surface_subject),
        )

    @cached_property
    def particle(self) -> Positions:
        return self._child("prt")
