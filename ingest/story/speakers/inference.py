"""Runs the speaker network over each scene of a level."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ingest.networks import Network
from ingest.story.coreference.references import Form
from ingest.story.speakers.habits import Guesses, habit_features
from ingest.story.speakers.narration_features import candidate_features, narration_features
from ingest.story.speakers.scenes import CANDIDATE_COUNT, Values
from ingest.story.speakers.speech_features import speech_features
from ingest.story.speakers.stage import Features, Stage
from ingest.story.speakers.tag_features import tag_features
from ingest.story.speakers.vocabulary import Vocabulary
from ingest.story.text import NONE, Positions


@dataclass(frozen=True)
class Chances:
    """By turn and candidate. A last column of `speaks` is for someone who is not a candidate."""

    speaks: Values
    hears: Values


class Evidence:
    """The features of a level, as one array by feature, turn and candidate."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._vocabulary = Vocabulary(stage.text, stage.level)
        features = (
            candidate_features(stage)
            | tag_features(stage)
            | narration_features(stage)
            | speech_features(stage)
            | {f"echoes {n} back": self._vocabulary.echo(n) for n in (1, 2)}
            | habit_features(stage, self._vocabulary, *self._plain_participants())
        )
        self.names = list(features)
        self.values = np.empty((len(features), stage.level.size, CANDIDATE_COUNT), np.float32)
        self._write(features)

    def _write(self, features: Features) -> None:
        for name, values in features.items():
            self.values[self.names.index(name)] = values if values.ndim == 2 else values[:, None]

    def _plain_participants(self) -> tuple[Guesses, Guesses]:
        """The speakers that tags name, and the hearers that are called by name."""
        stage, refs = self.stage, self.stage.refs
        speakers = np.where(
            stage.of_tag(refs.form) == Form.ME, stage.narrators, stage.of_tag(refs.entity)
        )
        return Guesses.sure(speakers), Guesses.sure(stage.called[:NONE])

    def learn_habits(self, network: Network) -> None:
        """From a first guess at every turn, where so far there were only the tagged ones."""
        chances, candidates = infer(self, network), self.stage.scenes.by_turn
        speaks = chances.speaks[:, :NONE]
        speakers = Guesses.likeliest(candidates, speaks)
        hearers = Guesses.likeliest(candidates, chances.hears * (1 - speaks))
        self._write(habit_features(self.stage, self._vocabulary, speakers, hearers))

    def fix(self, speakers: Positions) -> None:
        """Present these speakers, where not NONE, as if a tag had named them."""
        turns = np.flatnonzero(speakers != NONE)
        is_speaker = self.stage.scenes.by_turn[turns] == speakers[turns, None]
        for row, name in enumerate(self.names):
            if name in ("tag names", "tag means"):
                self.values[row, turns] = is_speaker * (1 if name == "tag names" else np.log(2))
            elif name.startswith("tag"):
                self.values[row, turns] = name in _PLAIN_TAG

    def of_scene(self, start: int, end: int, count: int = CANDIDATE_COUNT) -> NDArray[np.float32]:
        """As the network reads them: by candidate, turn and feature."""
        return np.ascontiguousarray(self.values[:, start:end, :count].T)


_PLAIN_TAG = (
    "tag",
    "tag name",
    "tag resolved",
    "tag inverted",
    "tag verb of speech",
    "tag verb say",
)


def infer(evidence: Evidence, network: Network) -> Chances:
    scenes = evidence.stage.scenes
    speaks, hears = np.zeros((2, len(scenes.of_turn), CANDIDATE_COUNT + 1))
    for candidates, (start, end) in zip(scenes.candidates, pairwise(scenes.starts), strict=True):
        if count := int((candidates != NONE).sum()):
            out = network.run(features=evidence.of_scene(start, end, count)[None])
            speaks[start:end, :count], hears[start:end, :count] = (
                out["speaks"][0].T,
                out["hears"][0].T,
            )
    speaks[:, NONE] = 1 - speaks.sum(1)
    return Chances(speaks, hears[:, :NONE])
