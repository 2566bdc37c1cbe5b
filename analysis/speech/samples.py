"""Cuts each character's speech into samples."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from analysis.grouping import Labels, coded
from analysis.speech.spoken import Speech


@dataclass(frozen=True)
class Samples:
    of_token: Labels  # -1 for a token in none
    speaker: Labels  # by sample; 0 is the most talkative
    speaker_ids: pl.Series

    def __len__(self) -> int:
        return len(self.speaker)


def speakers_by_words(speech: Speech, is_trusted: pl.Expr) -> tuple[pl.Series, Labels]:
    """The speakers, most talkative first, and each trusted utterance's; else -1."""
    ids, speakers = coded(
        speech.utterances.select(pl.when(is_trusted).then("speaker_id")).to_series()
    )
    totals = np.bincount(speakers[speech.row[speech.is_word]] + 1, minlength=len(ids) + 1)[1:]
    order = np.argsort(-totals, kind="stable")
    return ids.gather(order), np.append(np.argsort(order), -1)[speakers]


def _kept(
    pieces: Labels, speakers: Labels, ids: pl.Series, *, min_samples: int, max_speakers: int
) -> Samples:
    """From each token's piece and speaker. Samples are numbered by speaker, then as they come."""
    is_in = (pieces >= 0) & (speakers >= 0)
    width = pieces.max(initial=0) + 1
    keys, places = np.unique((speakers * width + pieces)[is_in], return_inverse=True)
    counts = np.bincount(keys // width, minlength=len(ids))
    chosen = np.flatnonzero(counts >= min_samples)
    chosen = np.sort(chosen[np.argsort(-counts[chosen], kind="stable")[:max_speakers]])
    is_chosen = np.isin(keys // width, chosen)
    of_token = np.full(len(pieces), -1)
    of_token[is_in] = np.where(is_chosen, np.cumsum(is_chosen) - 1, -1)[places]
    return Samples(of_token, np.searchsorted(chosen, keys[is_chosen] // width), ids.gather(chosen))


def pooled_samples(
    speech: Speech, is_trusted: pl.Expr, *, size: int, min_samples: int, max_speakers: int
) -> Samples:
    """A speaker's turns are run together and cut every `size` words. The remainder is dropped."""
    ids, speakers = speakers_by_words(speech, is_trusted)
    words = pl.col("is_word").cast(pl.Int64)
    piece = (words.cum_sum().clip(1) - 1) // size
    pieces = pl.DataFrame({"speaker": speakers[speech.row], "is_word": speech.is_word}).select(
        pl.when(piece < words.sum() // size).then(piece).otherwise(-1).over("speaker")
    )
    return _kept(
        pieces.to_series().to_numpy(),
        speakers[speech.row],
        ids,
        min_samples=min_samples,
        max_speakers=max_speakers,
    )


def whole_speeches(
    speech: Speech,
    is_trusted: pl.Expr,
    *,
    characters: tuple[int, int],
    min_samples: int,
    max_speakers: int,
) -> Samples:
    """Letters, and speeches however many paragraphs they run over, of a length in the range."""
    ids, speakers = speakers_by_words(speech, is_trusted)
    speaker, paragraph = pl.col("speaker"), pl.col("paragraph_no")
    goes_on = (speaker == speaker.shift()) & (paragraph - paragraph.shift() <= 1)
    starts = ~(goes_on & (pl.col("kind") == "speech")).fill_null(False)
    runs = (
        speech.utterances.with_columns(speaker=speakers)
        .with_columns(run=pl.when(starts).then("utterance_no").forward_fill().over("parent_no"))
        .select(
            pl.when(pl.sum("character_count").over("run").is_between(*characters))
            .then("run")
            .otherwise(-1)
        )
    )
    pieces = runs.to_series().to_numpy().astype(np.intp)[speech.row]
    return _kept(
        pieces, speakers[speech.row], ids, min_samples=min_samples, max_speakers=max_speakers
    )


def describe_samples(speech: Speech, samples: Samples) -> pl.DataFrame:
    """sample_no, speaker_id, where each starts and ends, and how much of it rests on inference."""
    is_inferred = speech.utterances["speaker_method"].eq_missing("inferred").gather(speech.row)
    return (
        speech.tokens.select(
            "utterance_no", "is_word", sample_no=samples.of_token + 1, is_inferred=is_inferred
        )
        .filter(pl.col("sample_no") > 0)
        .group_by("sample_no")
        .agg(
            first_utterance_no=pl.min("utterance_no"),
            last_utterance_no=pl.max("utterance_no"),
            word_count=pl.sum("is_word"),
            inferred_share=pl.col("is_inferred").filter("is_word").mean(),
        )
        .sort("sample_no")
        .with_columns(speaker_id=samples.speaker_ids.gather(samples.speaker))
    )
