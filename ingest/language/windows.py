"""Where a sentence may start, and the windows of tokens that the network reads at a time."""

from collections.abc import Iterator

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ingest.language.distinct import distinct_values
from ingest.language.features import plain_marks
from ingest.language.speech_verbs import SPEECH_VERB_FORMS

# Scoring heads costs the square of a window's length, so long paragraphs are read in parts.
USUAL_WINDOW = 100
LONGEST_WINDOW = 400
_TOKENS_PER_BATCH = 1536
_LONGEST_TAG_SUBJECT = 4


def boundaries(tokens: pl.DataFrame) -> pl.DataFrame:
    """For each token: may_start a sentence, and whether a paragraph, stop or pause precedes it."""
    words, word_nos = distinct_values(tokens["text"])
    mark = pl.col("text")
    marks = words.to_frame().select(plain_marks(mark))
    kinds = marks.select(
        is_quote=mark.is_in(["'", '"']),
        is_full_stop=mark == ".",
        is_any_stop=mark.is_in([".", "?", "!", "..."]),
        is_open_stop=mark.is_in(["?", "!", ",", "—", "..."]),
        is_pause=mark.is_in([";", ":", "?", "!", "—"]),
        is_lower=mark.str.contains(r"^\p{Ll}"),
        is_upper=mark.str.contains(r"^\p{Lu}"),
        is_verb=mark.is_in(list(SPEECH_VERB_FORMS)),
    )[word_nos]

    def before(name: str, distance: int = 1) -> pl.Expr:
        return pl.col(name).shift(distance, fill_value=False)

    paragraph = pl.col("paragraph_no")
    is_first = paragraph.ne_missing(paragraph.shift(1))
    is_closing = pl.col("is_quote") & ~before("has_space_after") & ~is_first
    is_opening = pl.col("is_quote") & ~pl.col("has_space_after") & ~is_closing
    after_closing = is_closing.shift(1, fill_value=False)
    is_tag = pl.col("is_verb")
    for _ in range(_LONGEST_TAG_SUBJECT):
        in_subject = pl.col("is_upper") | (pl.col("is_lower") & before("is_upper", -1))
        in_subject |= pl.col("is_lower") & before("is_verb", -1)
        is_tag = pl.col("is_verb") | (in_subject & is_tag.shift(-1, fill_value=False))
        kinds = kinds.with_columns(is_tag=is_tag)
        is_tag = pl.col("is_tag")
    continues = (
        (is_closing & pl.col("has_space_after"))
        | is_opening.shift(1, fill_value=False)
        | (pl.col("is_lower") & (after_closing | before("is_open_stop")))
        | (after_closing & before("is_open_stop", 2) & pl.col("is_upper") & is_tag)
    )
    after_stop = (before("is_full_stop") | (after_closing & before("is_full_stop", 2))) & before(
        "has_space_after"
    )
    return kinds.with_columns(tokens.select("paragraph_no", "has_space_after")).select(
        may_start=is_first | ~continues,
        starts_paragraph=is_first,
        follows_stop=after_stop & (pl.col("is_upper") | is_opening),
        follows_sentence=before("is_any_stop") & (pl.col("is_upper") | is_opening) & ~continues
        | (after_closing & before("is_any_stop", 2) & ~continues),
        follows_pause=before("is_pause") & ~continues,
    )


def _cut(starts: NDArray[np.bool_], places: NDArray[np.bool_], limit: int, size: int) -> None:
    """Cut each window over the limit at the first of these places in every `size` tokens."""
    firsts = np.flatnonzero(starts)
    lengths = np.diff(firsts, append=len(starts))
    candidates = np.flatnonzero(starts | (places & np.repeat(lengths > limit, lengths)))
    window_firsts = firsts[np.searchsorted(firsts, candidates, side="right") - 1]
    stretches = (candidates - window_firsts) // size
    starts[candidates[np.diff(stretches, prepend=0) > 0]] = True


def window_starts(marks: pl.DataFrame) -> NDArray[np.intp]:
    """A window is a paragraph, or part of a long one, cut after a full stop where there is one."""
    starts = marks["starts_paragraph"].to_numpy().copy()
    _cut(starts, marks["follows_stop"].to_numpy(), USUAL_WINDOW, USUAL_WINDOW)
    _cut(starts, marks["follows_pause"].to_numpy(), LONGEST_WINDOW, LONGEST_WINDOW // 2)
    _cut(starts, np.ones_like(starts), LONGEST_WINDOW, LONGEST_WINDOW // 2)
    return np.flatnonzero(starts)


def batches(
    starts: NDArray[np.intp], lengths: NDArray[np.intp], *, size: int = _TOKENS_PER_BATCH
) -> Iterator[tuple[NDArray[np.intp], NDArray[np.bool_]]]:
    """Windows of like length, longest first: their token positions, and which are not padding."""
    order = np.argsort(-lengths, kind="stable")
    # Batches of fewer windows leave the processor's matrix units idle.
    batch_nos = np.cumsum(np.minimum(lengths[order], size // 16)) // size
    for members in np.split(order, np.flatnonzero(np.diff(batch_nos, prepend=-1)))[1:]:
        places, sizes = np.arange(lengths[members[0]]), lengths[members, None]
        yield starts[members, None] + np.minimum(places, sizes - 1), places < sizes
