from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ingest.story.text import NONE, Positions


@dataclass(frozen=True, slots=True)
class Attribution:
    """Who speaks one turn, and to whom. Entities go by their place in the cast."""

    speaker: int | None = None
    addressees: tuple[int, ...] = ()  # the main one first
    method: Literal["markup", "correction", "tag", "inferred"] | None = None
    confidence: float | None = None


def speakers_of(attributions: Iterable[Attribution]) -> Positions:
    """With one more at the end, for NONE."""
    return np.array([*(NONE if a.speaker is None else a.speaker for a in attributions), NONE])


def hearers_of(attributions: Iterable[Attribution]) -> Positions:
    """The main hearer of each, with one more at the end for NONE."""
    return np.array([*(a.addressees[0] if a.addressees else NONE for a in attributions), NONE])
