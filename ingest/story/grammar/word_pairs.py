"""Words that stand side by side, as in `kind and generous`. The lexicon grows along them."""

import numpy as np
import polars as pl

from ingest.story.grammar.compounds import compound_words
from ingest.story.grammar.stance import own_negation
from ingest.story.grammar.tree import Tree, either, only
from ingest.story.text import NONE

_FURTHEST = 5  # tokens apart


def word_pairs(tree: Tree) -> pl.DataFrame:
    is_adjective = tree.dep("amod") & tree.pos("ADJ")
    partner = either(
        only(tree.dep("conj"), tree.parent),
        only(is_adjective, tree.child(is_adjective)[tree.parent]),
    )
    codes = np.append(tree.text.codes("pos"), NONE)
    is_pair = tree.pos("ADJ ADV NOUN VERB") & (codes == codes[partner]) & ~tree.kind("person")
    is_pair &= (tree.own > partner) & (tree.own - partner <= _FURTHEST)
    seconds = np.flatnonzero(is_pair)
    firsts, is_denied = partner[seconds], own_negation(tree)
    is_contrast = tree.has_child(tree.word("but yet though") & tree.dep("cc"))[firsts]
    is_either = tree.has_child(tree.word("or nor") & tree.dep("cc"))[firsts]
    one, other = (compound_words(tree, t).fill_null(tree.lemmas(t)) for t in (firsts, seconds))
    pairs = pl.DataFrame(
        {
            "one": one,
            "other": other,
            "pos": tree.text.tokens["pos"].gather(seconds),
            "is_contrast": is_contrast ^ is_denied[firsts] ^ is_denied[seconds],
        }
    )
    # `good or bad` and `neither good nor kind` could go either way.
    return (
        pairs.filter(~is_either, pl.col("one") != pl.col("other"))
        .group_by(
            "pos",
            "is_contrast",
            word=pl.min_horizontal("one", "other"),
            other_word=pl.max_horizontal("one", "other"),
        )
        .agg(pair_count=pl.len())
        .sort("word", "other_word", "pos", "is_contrast")
    )
