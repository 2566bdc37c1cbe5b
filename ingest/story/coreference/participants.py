"""`I`, `you` and `we`, and the references that knowing the speakers settles."""

from collections.abc import Sequence

import numpy as np

from ingest.story.cast.entity import Cast
from ingest.story.coreference.references import Form, References, Role, gender_codes, genders_clash
from ingest.story.speakers.attributions import Attribution, hearers_of, speakers_of
from ingest.story.speech.turns import Dialogue
from ingest.story.text import NONE, Positions

_SURE_ENOUGH = 0.6
_SAME_WE = 250  # tokens


def _chain_by(rows: Positions, keys: Positions, count: int) -> Positions:
    """For these references, one new chain for each key."""
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    return count + rows[firsts][groups]


def _we_chains(rows: Positions, positions: Positions, voices: Positions, count: int) -> Positions:
    order = np.argsort(voices, kind="stable")
    is_new = (np.diff(voices[order], prepend=-2) != 0) | (
        np.diff(positions[order], prepend=0) > _SAME_WE
    )
    runs = np.empty(len(rows), int)
    runs[order] = np.cumsum(is_new)
    return _chain_by(rows, runs, count)


def settle_participants(
    dialogue: Dialogue,
    refs: References,
    cast: Cast,
    attributions: Sequence[Attribution],
    chapter_at: Positions,
    guessed: Positions | None,
) -> tuple[Positions, dict[int, tuple[int, ...]]]:
    """The referents that follow from who speaks to whom, and whom `he` and `she` cannot mean.

    Where a speaker is not of the cast, the `guessed` referent of the tag stands in.
    """
    count = len(cast.entities)
    speakers, hearers = speakers_of(attributions), hearers_of(attributions)
    tags = refs.at[dialogue.tag_subjects]
    voices = speakers.copy()
    if guessed is not None:
        is_open = (speakers == NONE) & (tags != NONE)
        voices[is_open] = guessed[tags[is_open]]
    turn = dialogue.turn_at[refs.head]
    voice = np.where(turn == NONE, cast.narrator_of_chapter[chapter_at[refs.head]], voices[turn])

    known = np.full(len(refs), NONE)
    for form, referents in ((Form.ME, voice), (Form.YOU, hearers[turn])):
        known[refs.form == form] = referents[refs.form == form]
        rows = np.flatnonzero((refs.form == form) & (known == NONE))
        known[rows] = _chain_by(rows, turn[rows], count)
    rows = np.flatnonzero(refs.form == Form.WE)
    known[rows] = _we_chains(rows, refs.head[rows], np.where(turn == NONE, NONE, 0)[rows], count)

    genders = gender_codes(cast)
    is_call = (refs.role == Role.VOCATIVE) & (refs.form == Form.DESCRIPTION) & ~refs.is_plural
    is_call &= ~genders_clash(genders[hearers[turn]], refs.gender)
    is_call &= (refs.figure == NONE) | (refs.figure == hearers[turn])
    known[is_call] = hearers[turn[is_call]]
    is_sure = np.array([*((a.confidence or 0) >= _SURE_ENOUGH for a in attributions), False])
    is_sure &= (tags != NONE) & (speakers != NONE)
    is_sure[is_sure] = np.isin(refs.form[tags[is_sure]], [Form.DESCRIPTION, Form.HE_OR_SHE])
    known[tags[is_sure]] = speakers[is_sure]

    # No one calls themselves, or whom they are talking to, `he` or `the doctor`.
    is_third = np.isin(refs.form, [Form.HE_OR_SHE, Form.DESCRIPTION]) & (refs.role != Role.VOCATIVE)
    rows = np.flatnonzero(is_third & (voice != NONE))
    barred = zip(voice[rows].tolist(), hearers[turn[rows]].tolist(), strict=True)
    return known, dict(zip(rows.tolist(), barred, strict=True))
