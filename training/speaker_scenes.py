"""Scenes as training examples: labelled by PDNC, or by the speech tags of unlabelled novels."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ingest.book import Book
from ingest.story.scan import Scan
from ingest.story.speakers.attribution import Hearing, stated_attributions
from ingest.story.speakers.inference import Evidence
from ingest.story.text import NONE
from training.pdnc import Gold


@dataclass
class Scene:
    features: np.ndarray  # candidates by turns by features
    speaks: np.ndarray  # candidates, and none of them, by turns; all false where unknown
    hears: np.ndarray  # candidates by turns; all false where unknown
    is_hideable: np.ndarray  # by turn: its tag is plain, and right


def _gold_targets(
    evidence: Evidence, book: Book, scan: Scan, gold: Gold
) -> tuple[np.ndarray, np.ndarray]:
    stage = evidence.stage
    characters = np.array(gold.characters(scan), object)[stage.scenes.by_turn]
    is_figure = evidence.values[evidence.names.index("figure")] > 0
    is_tag_figure = is_figure & (evidence.values[evidence.names.index("tag figure")] > 0)
    speaks = np.zeros((stage.level.size, characters.shape[1] + 1), bool)
    hears = np.zeros(characters.shape, bool)
    for turn, label in enumerate(gold.labels(book, list(stage.level.turns))):
        if label:
            is_speaker = characters[turn] == label.speaker
            if (is_speaker & ~is_figure[turn]).any():
                is_speaker &= ~is_figure[turn]
            elif not is_speaker.any() and gold.speaking[label.speaker] < 20:
                is_speaker = is_tag_figure[turn]
            speaks[turn] = [*is_speaker, not is_speaker.any()]
            hears[turn] = [character in label.addressees for character in characters[turn]]
    return speaks, hears


def scenes_of(book: Book, scan: Scan, gold: Gold | None) -> tuple[list[Scene], list[str]]:
    """The scenes of the outermost level, and the names of their features."""
    level = next(Hearing(scan, stated_attributions(scan)).levels(), None)
    if level is None:
        return [], []
    stage = level[1]
    evidence = Evidence(stage)
    if gold:
        evidence.learn_habits(scan.models.first_guess)

    def flag(name: str) -> np.ndarray:
        return (evidence.values[evidence.names.index(name)] > 0) & (stage.scenes.by_turn != NONE)

    is_named = (flag("tag names") | (flag("tag me") & flag("narrator"))) & flag(
        "tag verb of speech"
    )
    if gold:
        speaks, hears = _gold_targets(evidence, book, scan, gold)
    else:
        # `She said` rules out the men, which is half a label.
        is_pronoun = (
            flag("tag he_or_she")
            & flag("tag verb of speech")
            & flag("tag gender").any(1, keepdims=True)
        )
        is_named |= is_pronoun & (evidence.values[evidence.names.index("tag gender")] >= 0)
        speaks, hears = np.pad(is_named, ((0, 0), (0, 1))), flag("called")
    is_hideable = (is_named & speaks[:, :-1]).any(1)
    return [
        Scene(
            evidence.of_scene(a, b).astype(np.float16),
            speaks[a:b].T,
            hears[a:b].T,
            is_hideable[a:b],
        )
        for a, b in pairwise(stage.scenes.starts)
        if speaks[a:b].any()
    ], evidence.names
