"""Lists the least certain utterances as rows for corrections/speakers.csv."""

import sys
from itertools import count

from novelhouse.errors import ProjectError
from novelhouse.project import SPEAKER_COLUMNS, Project
from novelhouse.spreadsheet import write_rows
from novelhouse.terminal import say
from warehouse.connection import connect
from warehouse.hints import did_you_mean
from warehouse.schema import is_current

_QUOTE_CHARACTERS = 200
_BEFORE_TOKENS = 14
_CONTEXT_CHARACTERS = 300

_LEAST_CERTAIN = f"""
    with doubtful as (
        from utterances
        where kind = 'speech' and coalesce(speaker_method, '') not in ('markup', 'correction')
            and work_id = coalesce($work, work_id)
            and work_id in (select work_id from works where language = 'en' or $work is not null)
        order by coalesce(speaker_confidence, 0), word_count desc, work_id, utterance_no
        limit $limit
    )
    select
        u.work_id,
        if(
            length(u.text) <= {_QUOTE_CHARACTERS},
            u.text,
            regexp_replace(u.text[:{_QUOTE_CHARACTERS}], ' [^ ]*$', '')
        ),
        null,
        null,
        (
            select string_agg(t.text || if(t.has_space_after, ' ', ''), '' order by t.token_no)
            from tokens as t
            where t.work_id = u.work_id
                and t.token_no between u.first_token_no - {_BEFORE_TOKENS} and u.first_token_no - 1
        ),
        e.name,
        u.speaker_confidence,
        u.chapter_no,
        (
            select string_agg(
                case
                    when p.paragraph_no < u.paragraph_no then right(p.text, {_CONTEXT_CHARACTERS})
                    when p.paragraph_no > u.paragraph_no then left(p.text, {_CONTEXT_CHARACTERS})
                    else '>>> ' || left(p.text, {10 * _CONTEXT_CHARACTERS}) || ' <<<'
                end,
                ' ¶ ' order by p.paragraph_no
            )
            from paragraphs as p
            where p.work_id = u.work_id and p.paragraph_no - u.paragraph_no between -2 and 1
        )
    from doubtful as u
    left join entities as e on u.work_id = e.work_id and u.speaker_id = e.entity_id
    order by coalesce(u.speaker_confidence, 0), u.word_count desc, u.work_id, u.utterance_no
"""


def review(project: Project, *, work_id: str | None, limit: int, save: bool) -> None:
    with connect(project.require_database(), read_only=True) as db:
        if not is_current(db):
            raise ProjectError(project.outdated_message)
        known = [known_id for (known_id,) in db.execute("select work_id from works").fetchall()]
        if work_id is not None and (work_id := work_id.lower()) not in known:
            raise ProjectError(
                f'There is no work "{work_id}".{did_you_mean(work_id, known)} '
                '`novelhouse sql "from works"` lists their ids.'
            )
        rows = db.execute(_LEAST_CERTAIN, {"work": work_id, "limit": limit}).fetchall()
    if not save:
        return write_rows(sys.stdout, [SPEAKER_COLUMNS, *rows])
    project.corrections.mkdir(exist_ok=True)
    paths = (project.corrections / f"speakers-{number}.csv" for number in count(2))
    path = next(path for path in paths if not path.exists())
    # Excel takes a file for UTF-8 only if it has the byte order mark.
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        write_rows(file, [SPEAKER_COLUMNS, *rows])
    return say(f"Fill in the column `speaker` of {path}, and run `novelhouse build`.")
