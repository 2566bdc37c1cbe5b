"""What a turn's own words and place say."""

import numpy as np

from ingest.story.coreference.references import (
    UNKNOWN,
    Form,
    Role,
)
from ingest.story.speakers.stage import Features, Stage, noun_fit
from ingest.story.text import NONE

_OPENINGS = {
    "yes or no": "yes no ay aye certainly nay",
    "oh": "oh ah well why",
    "and": "and but so",
    "I": "i my we",
    "you": "you your",
    "question word": "what who where when how which",
    "auxiliary": "do did is are have has will would can shall was",
    "because": "because for then",
}
_CALLS = {"parent": "mother father aunt uncle", "superior": "sir madam ma'am miss lord lady master"}


def speech_features(stage: Stage) -> Features:
    text, refs, level, inside = stage.text, stage.refs, stage.level, stage.inside
    is_call, is_name = refs.role == Role.VOCATIVE, refs.form == Form.NAME
    is_described_call = is_call & ~is_name & (inside != NONE)
    calls = np.full(level.size, NONE)
    calls[inside[is_described_call]] = np.flatnonzero(is_described_call)
    pronouns = np.full(level.size, NONE)
    is_pronoun = (refs.form == Form.HE_OR_SHE) & (inside != NONE)
    pronouns[inside[is_pronoun]] = np.flatnonzero(is_pronoun)
    has_title, _ = noun_fit(stage, calls)
    is_own_name = (
        is_name
        & (refs.role == Role.PREDICATE)
        & text.is_one_of(["i", "name"])[text.subject[text.head[refs.head]]]
    )
    previous_paragraph = text.paragraph[np.append(0, level.last[:-1])]
    paragraph_gap = text.paragraph[level.first] - previous_paragraph
    narrated_before = np.cumsum(text.is_word & (level.turn_at == NONE))
    features: Features = {
        "called": stage.tally(inside, is_call & is_name),
        "rival called": stage.scenes.tally(inside, refs.rival, is_call * 1.0).clip(max=1),
        "called by title": has_title,
        "called by gender": stage.agrees(np.append(refs.gender, UNKNOWN)[calls]),
        "named": stage.tally(inside, ~is_call & is_name),
        "spoken of": stage.tally(inside, ~is_call & (refs.form <= Form.HE_OR_SHE) & ~is_name),
        "own name": stage.tally(inside, is_own_name),
        "called as kin": stage.tally(inside, is_call & ~is_name),
        "spoken of as subject": stage.tally(inside, is_name & (refs.role == Role.SUBJECT)),
        "spoken of by gender": stage.agrees(np.append(refs.gender, UNKNOWN)[pronouns]),
        "has a question": np.diff(
            np.cumsum(text.has("text", ["?"]))[[level.first, level.last]], axis=0
        )[0]
        > 0,
        "calls a name": stage.any_in(inside, is_call & is_name),
        "says I": stage.any_in(inside, refs.form == Form.ME),
        "says you": stage.any_in(inside, refs.form == Form.YOU),
        "length": np.log1p(level.last - level.first) / 4,
        "several paragraphs": text.paragraph[level.last] > text.paragraph[level.first],
        "several quotations": np.array([len(turn.quotations) > 1 for turn in level.turns]),
        "starts its paragraph": text.paragraph[np.maximum(level.first - 2, 0)]
        != text.paragraph[level.first],
        "starts in lower case": text.matches(r"^\p{Ll}")[level.first],
        "same paragraph": paragraph_gap == 0,
        "next paragraph": paragraph_gap == 1,
        "one paragraph between": paragraph_gap == 2,
        "gap": np.log1p(
            narrated_before[level.first] - narrated_before[np.append(0, level.last[:-1])]
        )
        / 4,
        "no gap": level.gap <= 4,
        "asks": text.has("text", ["?"])[level.last],
        "exclaims": text.has("text", ["!"])[level.last],
        "breaks off": text.matches(r"^(--+|[—―–]+|\.\.+|…)$")[level.last],
        "nested": np.array([turn.parent is not None for turn in level.turns]),
    }
    for name, words in _OPENINGS.items():
        features[f"opens with {name}"] = text.is_one_of(words.split())[level.first]
    for name, words in _CALLS.items():
        features[f"calls a {name}"] = stage.any_in(inside, is_call & stage.is_noun(words.split()))
    return features
