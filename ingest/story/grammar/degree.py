"""How strongly a word is meant: `rather vain`, `vain`, `intolerably vain`."""

import numpy as np
from numpy.typing import NDArray

from ingest.story.grammar.tree import Tree
from ingest.story.text import Flags

_STRONGER = """very so too most extremely exceedingly excessively utterly thoroughly perfectly truly
    deeply highly greatly awfully terribly dreadfully infinitely entirely completely remarkably
    intensely dearly heartily bitterly intolerably wonderfully profoundly absolutely much such great
    deep utter extreme intense profound perfect utmost thorough absolute violent"""
_WEAKER = "rather somewhat slightly faintly tolerably fairly half almost partly slight faint bit"
STRONG, WEAK = 1.5, 0.5


def degrees(tree: Tree) -> tuple[NDArray[np.float64], Flags]:
    """Each word's factor, and whether denying it would only strengthen it (`never so happy`)."""
    is_modifier = tree.dep("advmod amod npadvmod predet")
    is_strong = tree.has_child(is_modifier & tree.word(_STRONGER)) | tree.tag("JJS RBS")
    is_weak = tree.has_child(is_modifier & tree.word(_WEAKER))
    is_weak |= tree.has_child(is_modifier & tree.word("little") & tree.has_child(tree.word("a")))
    is_compared = tree.tag("JJR") | tree.has_child(tree.word("so more such"))
    is_never = tree.has_child(tree.word("never"))
    is_never |= tree.has_child(tree.word("could")) & tree.has_child(tree.dep("neg"))
    is_utmost = is_compared & (is_never[tree.parent] | is_never[tree.parent[tree.parent]])
    return np.select([is_weak, is_strong | is_utmost], [WEAK, STRONG], 1.0), is_utmost
