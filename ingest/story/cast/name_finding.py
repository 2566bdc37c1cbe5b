"""Finds the names in a text, and what kind of thing each is a name of."""

import numpy as np
import polars as pl

from ingest.story.cast.given_names import is_given_name
from ingest.story.cast.names import Name, parse_name
from ingest.story.cast.stray_words import is_also_in_lower_case, trimmed_firsts
from ingest.story.cast.titles import (
    EPITHETS,
    MERE_ADDRESS,
    NOT_CHARACTERS,
    PARTICLES,
    TITLES,
)
from ingest.story.text import NONE, Flags, Text, shifted

_LONGEST_NAME = 8  # tokens
_LEAST_FOUND_SHARE = 0.2
_FEW = 3  # uses
_KINDS = {
    "person": "character",
    "building": "place",
    "settlement": "place",
    "landscape": "place",
    "organisation": "organisation",
}
_VOTED = ("character", "place", "organisation")
_WRITTEN_TITLES = [*TITLES, *(f"{title}." for title in TITLES)]
_KIN_TITLES = [word for word, title in TITLES.items() if title.standing == "kin"]
_PLACE_PREPOSITIONS = ["at", "in", "near", "into", "through"]
_AT_PEOPLE = "look glance stare gaze smile laugh nod frown point believe confide interest".split()


def _name_tokens(text: Text, speaking: Flags) -> Flags:
    is_capitalised = text.matches(r"^(?:[dDlL]['’])?\p{Lu}") & ~text.is_one_of(["i"])
    is_title = is_capitalised & text.is_one_of(_WRITTEN_TITLES)
    is_proper = is_capitalised & text.has("pos", ["PROPN"])
    # `sneered Sadness`, `said Will`
    is_bare = speaking & is_capitalised & text.has("pos", ["NOUN", "NUM", "PROPN"])
    is_bare &= ~shifted(text.has("pos", ["DET", "ADJ", "PRON"]), 1)
    is_word_too = text.has("text", text.tokens["text"].filter(is_bare).unique())
    is_within_sentence = shifted(text.is_word, 1)
    is_proper |= is_word_too & (
        is_within_sentence
        | text.has("pos", ["NOUN", "NUM"])
        | shifted(text.has("tag", ["VBD", "POS"]), -1)
    )
    after_title = shifted(is_title & ~text.has("pos", ["NOUN", "VERB"]), 1)
    is_name = is_proper | (is_capitalised & after_title & text.has("pos", ["NOUN", "ADJ", "X"]))
    is_name |= (is_title | text.has("text", ["aunt", "uncle"])) & shifted(is_name, -1)
    is_name &= ~text.is_one_of(EPITHETS - {"young", "little", "good", "sweet", "chief"})
    is_particle = text.has("text", PARTICLES)
    is_name |= is_particle & shifted(is_name, -1) & shifted(is_name | is_title, 1)
    is_hyphen = text.has("text", ["-", "‐"]) & ~text.tokens["has_space_after"].to_numpy()
    # `Winnie-the-Pooh`
    is_name |= (
        shifted(is_hyphen, 1)
        & shifted(is_hyphen, -1)
        & shifted(is_name, 2)
        & shifted(is_capitalised, -2)
    )
    is_name |= is_capitalised & shifted(is_hyphen, 1) & shifted(is_name, 2)
    return is_name | (is_hyphen & shifted(is_name, 1) & shifted(is_name, -1))


def _runs(text: Text, speaking: Flags) -> pl.DataFrame:
    is_name = _name_tokens(text, speaking)
    # `gave Emma Harriet's letter` has two names in a row.
    is_head = ~text.has("entity_kind", [""]) & ~text.has("dep", ["compound", "nmod", "amod"])
    is_title = text.is_one_of(_WRITTEN_TITLES)
    is_hyphen = text.has("text", ["-", "‐"])
    is_cut = shifted(is_head & ~is_title, 1) & ~is_hyphen
    is_cut &= text.head != np.arange(text.size) - 1
    is_cut |= text.is_one_of(["mr", "mr.", "mrs", "mrs.", "miss", "dr."]) & ~shifted(is_title, 1)
    starts = is_name & (~shifted(is_name, 1) | is_cut | (np.diff(text.paragraph, prepend=0) > 0))
    ends = is_name & shifted(~is_name | starts, -1)
    ends[-1] = is_name[-1]
    firsts, lasts = np.flatnonzero(starts), np.flatnonzero(ends)
    is_kept = (lasts - firsts < _LONGEST_NAME) & ~text.has("tag", ["NNPS"])[lasts]
    # `her Mamma` is a description, for all its capital.
    is_kept &= ~(
        (firsts == lasts) & (text.is_one_of(_KIN_TITLES) & (text.possessor != NONE))[lasts]
    )
    firsts, lasts = firsts[is_kept], lasts[is_kept]
    firsts = trimmed_firsts(text, firsts, lasts, is_title)
    kinds = text.tokens["entity_kind"]
    return pl.DataFrame(
        {
            "first": firsts,
            "last": lasts,
            "written": text.written(firsts, lasts),
            "tagged_kind": kinds.gather(lasts).fill_null(kinds.gather(firsts)),
            "is_modifier": text.has("dep", ["compound", "nmod", "amod"])[lasts],
            "follows_preposition": shifted(
                text.is_one_of(_PLACE_PREPOSITIONS) & ~text.has("lemma", _AT_PEOPLE)[text.head], 1
            )[firsts]
            & ~shifted(text.has("tag", ["POS"]), -1)[lasts],
            "follows_direction": shifted(text.is_one_of(["to", "from", "of", "for"]), 1)[firsts],
            "acts": text.has("dep", ["nsubj", "poss", "npadvmod", "appos", "dative"])[lasts],
            "is_subject": text.has("dep", ["nsubj", "nsubjpass"])[lasts],
            "is_one_of_many": shifted(text.is_one_of(["a", "an", "no", "every"]), 1)[firsts],
            "is_outcry": shifted(text.has("text", ["!"]), -1)[lasts]
            & ~shifted(text.is_word | text.has("text", [","]), 1)[firsts],
            "is_common_word": (firsts == lasts) & is_also_in_lower_case(text, firsts),
            "is_within_sentence": shifted(text.is_word | text.has("text", [","]), 1)[firsts],
            "precedes_and": shifted(text.is_one_of(["and"]), -1)[lasts],
        }
    )


def _with_shared_surnames(runs: pl.DataFrame) -> pl.DataFrame:
    """`Mr. and Mrs. Weston` names Mr. Weston too."""
    written, following = pl.col("written"), pl.col("written").shift(-1)
    shares = (
        written.is_in(["Mr.", "Mr", "Dr.", "Dr", "Lord", "Mrs.", "Mrs", "Colonel", "Captain"])
        & pl.col("precedes_and")
        & (pl.col("first").shift(-1) == pl.col("last") + 2)
        & following.str.contains(r"^(?:Mrs\.?|Miss|Lady) ")
    )
    return runs.with_columns(
        written=pl.when(shares)
        .then(written + following.str.replace(r"^\S+", ""))
        .otherwise(written)
    )


def find_names(text: Text, speaking: Flags) -> pl.DataFrame:
    """Mentions by name: first, last, written, and the kind that its uses together suggest.

    `speaking` marks the subjects of speech tags, who are characters whatever they look like.
    """
    runs = _with_shared_surnames(_runs(text, speaking)).with_columns(
        tagged_kind=pl.col("tagged_kind").replace_strict(
            _KINDS, default=None, return_dtype=pl.String
        ),
        key=pl.col("written").str.to_lowercase(),
    )
    runs = runs.with_columns(speaks=speaking[runs["last"].to_numpy()])
    kind = pl.col("tagged_kind")
    # The tagger misses an unfamiliar name more often than it finds it.
    is_often_found = kind.eq_missing("character").mean() >= _LEAST_FOUND_SHARE
    is_missed = kind.is_null() & pl.col("is_subject") & is_often_found
    is_heading = pl.col("written") == pl.col("written").str.to_uppercase()
    is_nothing = (kind.is_null() & ~is_missed & ~is_heading) | pl.col("is_outcry")
    votes = runs.group_by("key").agg(
        character=(kind == "character").sum() + is_missed.sum() + 3 * pl.col("speaks").sum(),
        place=(kind == "place").sum()
        + 3 * (pl.col("follows_preposition") & kind.is_not_null()).sum()
        # People are gone to and heard of too, but they also do things.
        + 1.5 * (pl.col("follows_direction") & (kind == "character")).sum() * ~pl.col("acts").any(),
        organisation=(kind == "organisation").sum(),
        nothing=(is_nothing & ~pl.col("is_modifier")).sum() + 4 * pl.sum("is_one_of_many"),
        speaks=pl.sum("speaks"),
        # `One` and `Pretty` owe their capitals to the start of a sentence.
        is_word=pl.col("is_common_word").all()
        & (pl.len() > _FEW)
        & ((pl.col("is_within_sentence") | pl.col("speaks")).mean() < _LEAST_FOUND_SHARE),
    )
    kinds, keys = {}, set(votes["key"])
    for key, *counts, speaks in votes.filter(~pl.col("is_word")).drop("is_word").rows():
        name = parse_name(key.title())
        if name.titles and not speaks and key.endswith("s") and key[:-1] in keys:
            continue  # the Miss Steeles
        if (name.titles and name.words and counts[0] + counts[3] >= counts[1] / 3) or speaks >= 3:
            kinds[key] = "character"
        elif max(counts[:3]) > counts[3] and (speaks > 1 or not _names_no_one(name)):
            is_given = bool(name.words) and is_given_name(name.words[0]) and counts[0] > 0
            kinds[key] = _VOTED[0 if is_given and counts[1] < 3 else counts.index(max(counts))]
    return runs.select(
        "first",
        "last",
        "written",
        kind=pl.col("key").replace_strict(kinds, default=None, return_dtype=pl.String),
    )


def _names_no_one(name: Name) -> bool:
    if not name.words:
        return MERE_ADDRESS.issuperset(name.titles)
    return NOT_CHARACTERS.issuperset(name.words) or all(len(word) == 1 for word in name.words)
