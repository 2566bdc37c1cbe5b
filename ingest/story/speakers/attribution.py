"""Gives each turn its speaker and hearers: the outer turns first, since they tell the inner."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from ingest.story.coreference.chains import Referents
from ingest.story.coreference.participants import settle_participants
from ingest.story.scan import Scan
from ingest.story.speakers.attributions import Attribution, speakers_of
from ingest.story.speakers.decision import decide, heed_tags, keep_tellers
from ingest.story.speakers.inference import Evidence, infer
from ingest.story.speakers.scenes import Level, find_scenes
from ingest.story.speakers.stage import Stage
from ingest.story.speech.turns import Turn
from ingest.story.text import NONE

_HEADER_CONFIDENCE = 0.97


def stated_attributions(scan: Scan) -> list[Attribution]:
    """What markup and the headers of letters say."""
    attributions = []
    for turn in scan.dialogue.turns:
        known = scan.cast.by_stated_name
        found = Attribution(
            addressees=tuple(known[n] for n in turn.stated_addressees if n in known)
        )
        if (speaker := known.get(turn.stated_speaker or "")) is not None:
            if turn.letter and turn.letter.method != "markup":
                found = replace(found, speaker=speaker, method="tag", confidence=_HEADER_CONFIDENCE)
            else:
                found = replace(found, speaker=speaker, method="markup", confidence=1.0)
        attributions.append(found)
    return attributions


def _depth(turn: Turn) -> int:
    return 0 if not turn.parent or turn.parent.letter else 1 + _depth(turn.parent)


@dataclass
class Hearing:
    """The attributions so far, and the referents that follow from them."""

    scan: Scan
    attributions: list[Attribution]
    referents: Referents | None = None

    def resolve(self) -> Referents:
        scan, guessed = self.scan, self.referents.best if self.referents else None
        known, present = settle_participants(
            scan.dialogue, scan.references, scan.cast, self.attributions, scan.chapter_at, guessed
        )
        self.referents = scan.chains.follow(known, present)
        return self.referents

    def levels(self) -> Iterator[tuple[list[int], Stage]]:
        """Each level's turns by number. Later levels see what was attributed in earlier ones."""
        scan, turns = self.scan, self.scan.dialogue.turns
        if not (scan.text.has_parse and scan.cast.entities and len(scan.references)):
            return
        index = {turn: number for number, turn in enumerate(turns)}
        depths = [NONE if turn.letter else _depth(turn) for turn in turns]
        for depth in sorted(set(depths) - {NONE}):
            numbers = [number for number, own in enumerate(depths) if own == depth]
            level = Level(scan.text, scan.references, [turns[number] for number in numbers])
            speakers = speakers_of(self.attributions)
            narrators = scan.cast.narrator_of_chapter[scan.chapter_at[level.first]]
            for place, turn in enumerate(level.turns):
                if turn.parent:
                    narrators[place] = speakers[index[turn.parent]]
            certain = np.column_stack([narrators, speakers[numbers]])
            referents, count = self.resolve(), len(scan.cast.entities)
            scenes = find_scenes(level, scan.references, referents, scan.chapter_at, certain, count)
            yield (
                numbers,
                Stage(scan.text, scan.cast, scan.references, referents, level, scenes, narrators),
            )

    def settle(self, numbers: list[int], decided: list[Attribution]) -> None:
        """The `I` of a tale is no surer than its teller."""
        turns = self.scan.dialogue.turns
        tellers = {
            turn: found
            for turn, found in zip(turns, self.attributions, strict=True)
            if turn.is_narration
        }
        for number, found in zip(numbers, decided, strict=True):
            teller = tellers.get(turns[number].parent or turns[number])
            if teller and teller.speaker == found.speaker and found.method in ("tag", "inferred"):
                found = replace(
                    found, confidence=min(found.confidence or 0, teller.confidence or 0)
                )
            self.attributions[number] = found


def attribute(scan: Scan, fixed: Mapping[int, Attribution]) -> Hearing:
    """`fixed` outranks markup, and both steer the guesses for the turns around them."""
    hearing = Hearing(
        scan, [fixed.get(n, found) for n, found in enumerate(stated_attributions(scan))]
    )
    for numbers, stage in hearing.levels():
        evidence = Evidence(stage)
        evidence.fix(speakers_of(hearing.attributions)[numbers])
        evidence.learn_habits(scan.models.first_guess)
        chances = heed_tags(stage, infer(evidence, scan.models.speakers))
        stated = [hearing.attributions[number] for number in numbers]
        decided = [
            found
            if found.method == "correction" and found.speaker is None
            else decide(stage, chances, turn, found)
            for turn, found in enumerate(stated)
        ]
        keep_tellers(stage.level, decided)
        hearing.settle(numbers, decided)
    return hearing
