"""What a turn's own tag says.

These names, and no others, start with `tag`, so that training can hide a tag and ask who spoke.
"""

import numpy as np

from ingest.language.speech_verbs import SPEECH_VERBS
from ingest.story.cast.nouns import GENERIC, KIN, OTHERS
from ingest.story.coreference.references import (
    Form,
    Role,
)
from ingest.story.speakers.scenes import Values
from ingest.story.speakers.stage import Features, Stage, noun_fit
from ingest.story.text import NONE

_VERB_CLASSES = {
    "say": "say",
    "reply": "reply answer return rejoin retort respond agree assent echo admit",
    "ask": "ask inquire enquire demand query question",
    "go on": "continue add resume go pursue proceed conclude persist repeat",
    "interrupt": "interrupt interpose interject put break",
    "think": "think reflect muse wonder",
}


def _answering(stage: Stage) -> Values:
    """Whose name is called beside the turns that have the same words for a tag."""
    refs, level, candidates = stage.refs, stage.level, stage.scenes.by_turn
    turns = np.flatnonzero(stage.of_tag(refs.form) == Form.DESCRIPTION)
    words = stage.text.codes("text")
    keys = (words[level.subject[turns]] << 32) + words[level.subject[turns] - 1]
    shares = np.zeros(candidates.shape)
    for key in np.unique(keys):
        group = turns[keys == key]
        calls = np.concatenate([stage.called[group - 1], stage.called[group + 1]])
        counts = np.bincount(calls[calls != NONE], minlength=stage.scenes.entity_count + 1)
        shares[group] = counts[candidates[group]] / (counts.sum() + 2)
    return shares


def tag_features(stage: Stage) -> Features:
    text, refs, level, candidates = stage.text, stage.refs, stage.level, stage.scenes.by_turn
    is_subject = np.zeros(len(refs) + 1, bool)
    is_subject[level.tag] = True
    is_subject = is_subject[:NONE]
    form, has_tag = stage.of_tag(refs.form), level.verb != NONE
    verb_of_turn = np.append(level.verb, NONE)[stage.tagging]
    governor = text.head[refs.head]
    is_object = ~is_subject & ((governor == verb_of_turn) | (text.head[governor] == verb_of_turn))
    is_faced = text.is_one_of(["to", "at", "towards", "toward", "upon"])[governor] | (
        refs.role == Role.OBJECT
    )
    is_owner = np.append(is_subject, False)[refs.at[governor]] & (refs.role == Role.POSSESSOR)
    has_title, noun_share = noun_fit(stage, np.where(form == Form.DESCRIPTION, level.tag, NONE))
    features: Features = {
        "tag": has_tag,
        "tag before": has_tag & (level.verb < level.first),
        "tag in an earlier paragraph": has_tag
        & (text.paragraph[level.verb] < text.paragraph[level.first]),
        "tag inverted": has_tag & (level.verb < level.subject),
        "tag distance": has_tag * np.log1p(abs(level.verb - level.subject)) / 2,
        "tag verb of speech": has_tag & text.has("lemma", SPEECH_VERBS)[level.verb],
        "tag names": (stage.of_tag(refs.entity)[:, None] == candidates) & (candidates != NONE),
        "tag names a rival": stage.of_tag(refs.rival)[:, None] == candidates,
        "tag figure": stage.of_tag(refs.figure)[:, None] == candidates,
        "tag has a figure": stage.of_tag(refs.figure) != NONE,
        "tag resolved": level.tag != NONE,
        "tag means": stage.tally(stage.tagging, is_subject),
        "tag gender": stage.agrees(stage.of_tag(refs.gender)),
        "tag plural": stage.of_tag(refs.is_plural) == 1,
        "tag title": has_title,
        "tag noun": noun_share,
        "tag answers to": _answering(stage),
        "tag owner": stage.tally(stage.tagging, is_owner),
        "tag object": stage.tally(stage.tagging, is_object),
        "tag faces": stage.tally(stage.tagging, ~is_subject & is_faced),
        "tag other subject": stage.tally(stage.tagging, ~is_subject & (refs.role == Role.SUBJECT)),
        "tag possessor": stage.tally(stage.tagging, ~is_owner & (refs.role == Role.POSSESSOR)),
        "tag mentions": stage.tally(stage.tagging, ~is_subject & (refs.form == Form.NAME)),
    }
    for kind in (Form.NAME, Form.DESCRIPTION, Form.HE_OR_SHE, Form.ME):
        features[f"tag {kind.name.lower()}"] = form == kind
    for name, words in (("generic", GENERIC), ("other", OTHERS), ("kin", KIN)):
        features[f"tag noun {name}"] = stage.of_tag(stage.is_noun(words)) == 1
    for name, verbs in _VERB_CLASSES.items():
        features[f"tag verb {name}"] = has_tag & text.has("lemma", verbs.split())[level.verb]
    return features
