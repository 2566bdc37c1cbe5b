"""Paragraphs to tokens. spaCy sees each distinct piece of text once, not each occurrence."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np
import polars as pl
import spacy
from spacy.attrs import IDX, LENGTH, SPACY
from spacy.tokenizer import Tokenizer
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex
from spacy.vocab import Vocab

from ingest.language.distinct import distinct_values

# spaCy leaves `Jones,--an` and `don't--I` whole, so marks that are never inside a word are cut
# off first. A piece keeps the space after it.
_ALONE = r"""\s"“”„«»‹›()\[\]{};!?…*_—―–‐‑"""
_PLAIN = rf"(?:[0-9],[0-9]|[^{_ALONE},\-])"
_PIECE = rf"(?:-{{2,}}|[—―–]+|{_PLAIN}+(?:-{_PLAIN}+)*|\S) ?"

# spaCy reads these as chat spellings ("as was his wont") or as American states.
_ORDINARY_WORDS = frozenset(
    ["cant", "Cant", "wont", "Wont", "wed", "Wed", "id", "im", "Im", "Miss.", "Ill.", "Mass."]
)
_TITLES = ("Capt.", "Col.", "Lieut.", "Lt.", "Maj.", "Sgt.", "Hon.", "Mme.", "Mlle.", "Esq.")
_SHOUTED_TITLES = ("MR.", "MRS.", "DR.", "ST.")
_ELISIONS = ("o'", "t'", "th'", "wi'", "an'", "i'", "ha'", "yo'", "'im", "'un", "'ee")
_VERBS_AFTER_IT = ("is", "was", "were", "will", "would")

# spaCy's affix search is quadratic in a piece's length, and no word is this long.
_LONGEST_PIECE = 100
_REMEMBERED_SEARCHES = 50_000  # they are slow, and books share most of their words

Rules = dict[Any, Any]  # a piece, and the attributes of its tokens


def _english_rules(usual: Rules) -> Rules:
    rules = {
        text: parts
        for text, parts in usual.items()
        if text not in _ORDINARY_WORDS and any(map(str.isalpha, text))
    }
    rules |= {title: [{"ORTH": title}] for title in _TITLES + _SHOUTED_TITLES}
    for mark in "'’":
        for elision in _ELISIONS:
            rules[elision.replace("'", mark)] = [{"ORTH": elision.replace("'", mark)}]
        for it, verb in product((f"{mark}t", f"{mark}T"), _VERBS_AFTER_IT):
            rules[it + verb] = [{"ORTH": it}, {"ORTH": verb}]
    return rules | {"I.": [{"ORTH": "I"}, {"ORTH": "."}]}


@cache
def _spacy_tokenizer(language: str) -> Tokenizer:
    """Without spaCy's pattern for web addresses, which the misprint "home.It" would fit."""
    usual: Any = spacy.util.get_lang_class(language).Defaults  # no language lacks a pattern
    rules = usual.tokenizer_exceptions
    infixes = compile_infix_regex(usual.infixes)
    remembered = lru_cache(maxsize=_REMEMBERED_SEARCHES)
    return Tokenizer(
        Vocab(),  # a bare one does not work out each new word's shape, norm and flags
        _english_rules(rules) if language == "en" else rules,
        prefix_search=compile_prefix_regex(usual.prefixes).search,
        suffix_search=remembered(compile_suffix_regex(usual.suffixes).search),
        infix_finditer=remembered(lambda text: tuple(infixes.finditer(text))),
        token_match=usual.token_match,
    )


def _split_pieces(pieces: pl.Series, language: str) -> pl.DataFrame:
    """The tokens of these pieces in order: piece_no, text and has_space_after."""
    tokenizer = _spacy_tokenizer(language)
    piece = pl.col("text")
    is_whole = (
        piece.str.contains(r"^(?:\p{L}+|.|-+|[—―–]+)$") & ~piece.is_in(list(tokenizer.rules))
    ) | (piece.str.len_chars() > _LONGEST_PIECE)
    every = pl.DataFrame(
        {"text": pieces.str.strip_suffix(" "), "has_space_after": pieces.str.ends_with(" ")}
    ).with_row_index("piece_no")
    whole, rest = every.filter(is_whole), every.filter(~is_whole)
    if rest.is_empty():
        return whole

    joined = " ".join(rest["text"].to_list())
    starts, lengths, spaces = tokenizer(joined).to_array([IDX, LENGTH, SPACY]).astype(np.int64).T
    texts = [joined[s:e] for s, e in zip(starts.tolist(), (starts + lengths).tolist(), strict=True)]
    ends_piece = pl.Series(np.append(spaces[:-1], 1) > 0)
    parts = rest[np.cumsum(spaces) - spaces].with_columns(
        pl.col("has_space_after") & ends_piece, text=pl.Series(texts)
    )
    return whole.vstack(parts).sort("piece_no", maintain_order=True)


def tokenize(paragraphs: Sequence[str], *, language: str = "en") -> pl.DataFrame:
    """One row per token: paragraph_no (from 1), text, has_space_after and start_char.

    Paragraphs must have single spaces and none at either end. Joining a paragraph's tokens and
    spaces gives it back exactly; start_char is the token's offset in it, from 0.
    """
    pieces = (
        pl.DataFrame({"piece": pl.Series(paragraphs, dtype=pl.String)})
        .with_row_index("paragraph_no", offset=1)
        .select(pl.col("paragraph_no").cast(pl.Int32), pl.col("piece").str.extract_all(_PIECE))
        .explode("piece")
        .drop_nulls()
    )
    distinct, piece_nos = distinct_values(pieces["piece"])
    parts = _split_pieces(distinct, language)
    sizes = np.bincount(parts["piece_no"], minlength=len(distinct))
    # Each use of a piece stands for that piece's run of rows.
    counts = sizes[piece_nos]
    uses = np.repeat(np.arange(len(counts)), counts)
    rows = np.arange(len(uses)) + (np.cumsum(sizes)[piece_nos] - np.cumsum(counts))[uses]
    width = (pl.col("text").str.len_chars() + pl.col("has_space_after")).cast(pl.Int32)
    return (
        pieces.select("paragraph_no")[uses]
        .hstack(parts.drop("piece_no")[rows])
        .with_columns(start_char=width.cum_sum().over("paragraph_no") - width)
    )
