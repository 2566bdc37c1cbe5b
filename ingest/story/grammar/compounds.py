"""Words that the tokenizer cuts at a hyphen, put together again."""

import numpy as np
import polars as pl

from ingest.story.grammar.tree import Tree, only, picked
from ingest.story.text import NONE, Flags, Positions, last_true, next_true, shifted


def is_hyphenated(tree: Tree) -> Flags:
    """Whether a token is any part of such a word."""
    is_glued = np.append(~tree.text.tokens["has_space_after"].to_numpy(), False)
    is_word = np.append(tree.text.is_word, False)
    is_hyphen = tree.word("- ‐") & is_glued & shifted(is_glued & is_word, 1) & shifted(is_word, -1)
    return is_hyphen | shifted(is_hyphen, 1) | shifted(is_hyphen, -1)


def _is_joined(tree: Tree) -> Flags:
    """Whether a token goes on with the word before it."""
    is_hyphen = is_hyphenated(tree) & tree.word("- ‐")
    return is_hyphen | shifted(is_hyphen, 1)


def word_starts(tree: Tree, tokens: Positions) -> Positions:
    return last_true(~_is_joined(tree), tokens)


def compound_words(tree: Tree, tokens: Positions) -> pl.Series:
    """`ill-natured` for `natured`, in lower case; NULL for a token that stands alone."""
    is_part = is_hyphenated(tree)
    parts = np.unique(tokens[is_part[tokens]])
    firsts, lasts = word_starts(tree, parts), next_true(~_is_joined(tree)[:NONE], parts + 1) - 1
    words = tree.text.written(firsts, lasts).str.to_lowercase().str.replace_all("‐", "-")
    return picked(words, only(is_part[tokens], np.searchsorted(parts, tokens)))
