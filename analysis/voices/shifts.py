"""Whether a character speaks differently to one person than to everyone else."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.speech.samples import speakers_by_words
from analysis.speech.spoken import Speech

_COMMON_WORDS = 100
_LEAST_WORDS, _LEAST_OCCASIONS = 300, 3  # on each side
_SHUFFLES = 199
_SHOWN_WORDS = 6


def _residuals(counts: NDArray[np.float32], totals: NDArray[np.float32]) -> NDArray[np.float32]:
    """Pearson's, of a two-row table, so that their squares add up to chi-square."""
    share = (counts.sum(-1, keepdims=True) / totals.sum()).clip(1e-6, 1 - 1e-6)
    return (counts - share * totals) / np.sqrt(share * (1 - share) * totals)


def addressee_shifts(speech: Speech, is_trusted: pl.Expr) -> pl.DataFrame:
    """Turns in one conversation are alike anyway, so conversations and letters are shuffled."""
    ids, speakers = speakers_by_words(speech, is_trusted & pl.col("addressee_id").is_not_null())
    turns = speech.utterances.select(
        "addressee_id",
        "word_count",
        speaker=speakers,
        occasion=pl.coalesce("conversation_no", -pl.col("utterance_no")),
    ).with_columns(
        unit=pl.struct("speaker", "addressee_id", "occasion").rank("dense").cast(pl.Int64) - 1
    )
    units = turns.group_by("unit", "speaker", "addressee_id").agg(pl.sum("word_count")).sort("unit")
    counts, rows = speech.totals(turns["unit"].to_numpy(), units.height), []
    is_talkative = pl.sum("word_count").over("speaker") >= 2 * _LEAST_WORDS
    for (speaker,), own in units.filter(is_talkative, pl.col("speaker") >= 0).group_by(
        "speaker", maintain_order=True
    ):
        spoken = counts[own["unit"].to_numpy()]
        totals = spoken.sum(0)
        common = np.argsort(-totals, kind="stable")[:_COMMON_WORDS]
        common = common[totals[common] > 0]
        table, totals, sizes = (
            spoken[:, common].toarray(),
            totals[common],
            own["word_count"].to_numpy(),
        )
        orders = np.random.default_rng(0).permuted(
            np.tile(np.arange(own.height), (_SHUFFLES, 1)), axis=1
        )
        addressees = own["addressee_id"].to_numpy()
        for addressee in dict.fromkeys(addressees):
            is_to = addressees == addressee
            is_enough = all(
                side.sum() >= _LEAST_OCCASIONS and sizes[side].sum() >= _LEAST_WORDS
                for side in (is_to, ~is_to)
            )
            if not is_enough or len(common) < 2:
                continue
            residuals = _residuals(
                np.vstack([is_to, is_to[orders]]).astype(np.float32) @ table, totals
            )
            shift, *by_chance = np.sqrt((residuals**2).sum(1) / totals.sum()).round(5)
            order = common[np.argsort(-residuals[0], kind="stable")]
            rows.append(
                {
                    "speaker_id": ids[speaker],
                    "addressee_id": addressee,
                    "word_count": sizes[is_to].sum(),
                    "conversation_count": is_to.sum(),
                    "shift": shift,
                    "chance_shift": np.mean(by_chance),
                    "p_value": (1 + (np.array(by_chance) >= shift).sum()) / (1 + _SHUFFLES),
                    "more_words": ", ".join(speech.words[0].gather(order[:_SHOWN_WORDS])),
                    "fewer_words": ", ".join(speech.words[0].gather(order[::-1][:_SHOWN_WORDS])),
                }
            )
    return pl.DataFrame(rows)
