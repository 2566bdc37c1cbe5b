"""Whether a clause is denied, and whether it is asserted at all."""

from enum import IntEnum

import numpy as np

from ingest.language.speech_verbs import SPEECH_VERBS
from ingest.story.grammar.clauses import DEEPEST_CLAUSE, Clauses
from ingest.story.grammar.tree import Tree
from ingest.story.text import NONE, Flags, Positions, next_true, shifted


class Modality(IntEnum):
    ASSERTED = 0
    REPORTED = 1
    POSSIBLE = 2
    NECESSARY = 3
    FUTURE = 4
    INTENDED = 5
    CONDITIONAL = 6
    QUESTION = 7
    COMMAND = 8


MODALITY_NAMES = [modality.name.lower() for modality in Modality]

THINKING = "think believe suppose consider find call deem imagine fancy suspect judge pronounce"
# Who begins, or is made, to do a thing does it.
_IMPLYING = """begin continue manage happen contrive proceed hasten use come go keep commence dare
    venture seem appear make force oblige compel cause persuade induce see hear watch feel let help
    enjoy remember like love hate glad sorry happy surprised pleased delighted lead get start"""
_AVERTING = "fail refuse forget neglect decline cease omit avoid unable forbear disdain scorn"
_WANTING = "wish hope want pray expect beg propose suggest insist desire intend order demand mean"
_DOUBTING = "fear afraid doubt wonder dream pretend guess"
_REPORTING = frozenset({*SPEECH_VERBS, *THINKING.split(), "hear", "deny", "rumour"}) - {
    "find",
    "observe",
    "confess",
    "admit",
}


def _is_aside(tree: Tree) -> Flags:
    """The `not` of `kind, not cruel`, which denies only the phrase after it."""
    is_set_off = tree.word("not") & shifted(tree.word(", and"), 1)
    is_set_off &= ~shifted(tree.pos("VERB AUX PART SCONJ ADP") | tree.word("only merely"), -1)
    return is_set_off


def set_aside(tree: Tree) -> Flags:
    """The `cruel` of `kind, not cruel`."""
    is_head = tree.pos("NOUN PROPN PRON ADJ") & ~tree.dep("compound poss")
    found = np.zeros(len(tree.own), bool)
    found[next_true(is_head[:NONE], np.flatnonzero(_is_aside(tree)))] = True
    found[NONE] = False
    return found


def own_negation(tree: Tree) -> Flags:
    """Whether a word's own dependents deny it: `not kind`, `no fool`, `never came`."""
    is_denial = tree.dep("neg") & ~_is_aside(tree)
    is_denial |= tree.word("no neither") & tree.dep("det advmod preconj")
    is_denial |= tree.word("almost nearly") & tree.tag("VBD VBN")[tree.parent] & tree.dep("advmod")
    is_denial |= tree.word("hardly scarcely seldom rarely nowise") & tree.dep("advmod")
    is_denial |= tree.word("longer more") & shifted(tree.word("no"), 1) & tree.dep("advmod")
    is_denial &= ~shifted(tree.word("only merely"), -1)
    # `no sooner`, `no doubt` and `no less` deny nothing of the verb.
    return tree.has_child(is_denial) & ~tree.word("sooner doubt less")


def _above(tree: Tree) -> Positions:
    return np.where(tree.dep("pcomp"), tree.parent[tree.parent], tree.parent)


def _negation(clauses: Clauses) -> Flags:
    tree, above = clauses.tree, _above(clauses.tree)
    own = own_negation(tree)
    is_nothing = (own & tree.pos("NOUN PRON PROPN NUM")) | tree.word("nobody nothing none neither")
    is_nothing &= ~tree.has_child(tree.word("but"))
    denied = own | tree.has_child(is_nothing & tree.dep("nsubj nsubjpass dobj attr"))
    denied |= tree.has_child(tree.word("nor") & (tree.own < tree.parent))
    denied |= tree.dep("conj") & tree.has_child(tree.word("nor"))[tree.parent]
    denied |= tree.dep("pcomp") & tree.word("without")[tree.parent]
    is_complement = tree.dep("xcomp")
    # `could not help laughing`, `could not but admire`
    is_averted = is_complement & (
        tree.lemma(_AVERTING)[above] | (tree.lemma("help")[above] & tree.tag("VBG"))
    )
    is_averted |= tree.dep("pcomp") & tree.word("from")[tree.parent]
    is_mistaken = tree.lemma("deny") | tree.has_child(
        tree.word("wrongly falsely mistakenly untrue")
    )
    is_averted |= tree.dep("ccomp") & is_mistaken[above]
    denied &= ~(shifted(tree.word("but"), 1) & shifted(tree.dep("neg"), 2))
    is_contrast = tree.has_child(tree.word("but") & tree.dep("cc"))[above]
    follows = (clauses.shares_auxiliary & ~is_contrast) | is_complement | tree.dep("acomp")
    # `I do not think that she loves him`
    follows |= (
        tree.dep("ccomp")
        & (tree.lemma("think believe suppose") | tree.has_child(tree.word("true")))[above]
    )
    result = denied ^ is_averted
    waiting = np.flatnonzero((follows | is_averted) & ~denied)
    for _ in range(DEEPEST_CLAUSE):
        result[waiting] = is_averted[waiting] ^ result[above[waiting]]
    return result


def _modality(clauses: Clauses) -> Positions:
    tree, above = clauses.tree, _above(clauses.tree)

    def has_auxiliary(words: str) -> Flags:
        return tree.has_child(tree.dep("aux") & tree.word(words))

    is_inside = above != NONE
    is_content = tree.dep("ccomp") & is_inside & (tree.own > above)
    is_content |= tree.dep("acl") & tree.has_child(tree.dep("mark"))
    is_open = tree.dep("xcomp advcl acl relcl csubj") & clauses.is_infinitive
    is_open |= tree.dep("pcomp") & tree.word("of about")[tree.parent] & tree.tag("VBG")
    is_implied = tree.lemma(_IMPLYING)[above] | tree.lemma(_AVERTING)[above]
    is_implied &= ~tree.dep("advcl") & ~tree.word("going")[above]
    first_auxiliary = tree.child(tree.dep("aux auxpass"))
    is_inverted = np.where(first_auxiliary == NONE, tree.own, first_auxiliary) < clauses.own_subject
    stops = next_true(tree.word(". ? ! ; :")[:NONE], np.arange(len(tree.own)))
    is_main = ~(tree.dep("relcl acl advcl pcomp xcomp") & is_inside)
    is_bare = tree.tag("VB") & ~clauses.is_infinitive & (clauses.surface_subject == NONE)
    options = {
        Modality.CONDITIONAL: tree.has_child(tree.word("if unless whether lest provided"))
        | (tree.dep("advcl") & is_inverted & (tree.word("were had") | has_auxiliary("had should")))
        | (tree.has_child(tree.word("as")) & tree.has_child(tree.word("though")))
        | (is_content & tree.word("suppose supposing")[above] & (clauses.own_subject[above] < 0)),
        Modality.QUESTION: tree.word("?")[stops] & (tree.turn_at[stops] == tree.turn_at) & is_main,
        Modality.COMMAND: is_bare & ~is_inside,
        Modality.INTENDED: is_content & tree.lemma(_WANTING)[above],
        Modality.FUTURE: has_auxiliary("will shall 'll ’ll wo sha")
        | (is_open & tree.word("going about is was are were am")[above]),
        Modality.NECESSARY: has_auxiliary("must should need")
        | (is_open & tree.lemma("have ought need")[above]),
        Modality.POSSIBLE: has_auxiliary("may might can could ca")
        | tree.has_child(tree.word("perhaps possibly maybe probably"))
        | (is_content & tree.lemma(_DOUBTING)[above]),
    }
    own = np.select(
        [
            *options.values(),
            tree.has_child(tree.tag("MD")),
            is_open & ~is_implied,
            is_content & tree.lemma(_REPORTING)[above],
        ],
        [*options, Modality.CONDITIONAL, Modality.INTENDED, Modality.REPORTED],
        Modality.ASSERTED,
    )
    follows = is_content | tree.dep("xcomp pcomp acomp oprd") | clauses.shares_auxiliary
    follows |= tree.dep("conj") & ((clauses.own_subject == NONE) | tree.dep("advcl ccomp")[above])
    follows |= tree.dep("advcl") & (clauses.own_subject == NONE)
    follows &= ~(tree.lemma("help")[above] & tree.tag("VBG"))
    waiting = np.flatnonzero(follows & is_inside & (own <= Modality.REPORTED))
    result = own.copy()
    for _ in range(DEEPEST_CLAUSE):
        result[waiting] = np.maximum(own[waiting], result[above[waiting]])
    return result


class Stance:
    """By token, for verbs."""

    def __init__(self, clauses: Clauses, is_speech_tag: Flags) -> None:
        self.is_negated = _negation(clauses)
        self.modality = np.where(is_speech_tag, Modality.ASSERTED, _modality(clauses))
