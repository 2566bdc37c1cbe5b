"""Module scores as one array, beside what is known of each work."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.module_effects.authors import codes
from analysis.word_matrix import Doubles, Indices


@dataclass(frozen=True)
class Trajectories:
    module_ids: list[str]
    works: pl.DataFrame
    """The rows of `works` that have scores, in order of id."""
    scores: Doubles
    """Works by bins by modules, centred in each work. 0 where a very short work lacks the bin."""
    has_bin: NDArray[np.bool_]
    positions: Doubles
    """Works by bins, from 0 to 1."""
    levels: Doubles
    """Works by modules: the mean uncentred score."""

    @classmethod
    def from_frames(cls, scores: pl.DataFrame, bins: pl.DataFrame, works: pl.DataFrame) -> Self:
        module_ids = scores["module_id"].unique().sort()
        works = works.join(scores.select("work_id").unique(), on="work_id").sort("work_id")
        bins = bins.join(scores.select("work_id", "bin_no").unique(), on=["work_id", "bin_no"])
        shape = works.height, int(bins["bin_no"].to_numpy().max()), len(module_ids)

        cells = codes(bins["work_id"]), bins["bin_no"].to_numpy() - 1
        has_bin, positions = np.zeros(shape[:2], bool), np.zeros(shape[:2])
        has_bin[cells], positions[cells] = True, bins["position"].to_numpy()

        places = (
            _places(scores["work_id"], works["work_id"]),
            scores["bin_no"].to_numpy() - 1,
            _places(scores["module_id"], module_ids),
        )
        centred, uncentred = np.zeros(shape), np.zeros(shape)
        centred[places] = scores["score"].to_numpy()
        uncentred[places] = scores["uncentred_score"].to_numpy()
        levels = uncentred.sum(1) / has_bin.sum(1, keepdims=True)
        return cls(module_ids.to_list(), works, centred, has_bin, positions, levels)


def _places(names: pl.Series, among: pl.Series) -> Indices:
    return names.cast(pl.Enum(among)).to_physical().to_numpy().astype(np.intp)


def unit_sums(values: Doubles, units: Indices) -> Doubles:
    """Add up the rows of each unit. Units are numbered from 0, without gaps."""
    order = np.argsort(units, kind="stable")
    return np.add.reduceat(values[order], np.flatnonzero(np.diff(units[order], prepend=-1)))


def skipped(reasons: dict[str, str]) -> pl.DataFrame:
    """Rows for `skipped_analyses`, from each subject's reason."""
    return pl.DataFrame({"subject": list(reasons), "reason": list(reasons.values())})
