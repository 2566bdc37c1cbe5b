"""From the warehouse's tables to each work's speech."""

from collections.abc import Iterable, Iterator
from typing import Any

import polars as pl

from analysis.speech.spoken import Speech
from analysis.voices.style import shipped_style_model

_TOKEN_COLUMNS = """work_id, token_no, utterance_no, sentence_no, text, lemma, pos, tag, dep,
    is_word, has_space_after"""


def narrowed(utterances: Any, tokens: Any, aliases: Any) -> tuple[Any, Any, Any]:
    """Three DuckDB relations, cut down to what speech needs before any row is read."""
    return (
        utterances.project("* exclude (text), length(text) as character_count"),
        tokens.filter("utterance_no is not null").project(_TOKEN_COLUMNS),
        aliases.filter("form = 'name'").project("work_id, alias"),
    )


def speeches(works: Iterable[tuple[str, list[pl.DataFrame]]]) -> Iterator[tuple[str, Speech]]:
    for work_id, (utterances, tokens, aliases) in works:
        yield work_id, Speech.of(utterances, tokens, aliases["alias"], shipped_style_model().titles)
