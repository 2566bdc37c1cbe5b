"""What is built, stale, skipped or refused, and why."""

from collections.abc import Iterator, Mapping

from novelhouse.copying import changed_originals
from novelhouse.ledger import Ledger, read_ledger
from novelhouse.modelling import failed_nodes
from novelhouse.project import Project
from novelhouse.reading import pending_changes
from novelhouse.screen_table import print_table
from novelhouse.settings import Settings, read_settings
from novelhouse.sources import Corpus, survey
from novelhouse.staleness import stale_models
from novelhouse.table_states import stale_reasons, table_states
from novelhouse.terminal import counted, listed, say
from warehouse.builds import last_build
from warehouse.connection import Connection, connect
from warehouse.hints import did_you_mean
from warehouse.macros import displaced_macros
from warehouse.schema import is_current


def _column(db: Connection, query: str) -> list[str]:
    return [value for (value,) in db.execute(query).fetchall()]


def describe_works(db: Connection) -> str:
    works, words = db.execute("select count(*), sum(word_count) from works").fetchall()[0]
    return f"{counted(works, 'work')} and {counted(words or 0, 'word')}"


def is_behind_inputs(db: Connection, project: Project, settings: Settings) -> bool:
    return bool(pending_changes(db, survey(project, read_ledger(project), settings)))


def input_notes(db: Connection, project: Project, ledger: Ledger, corpus: Corpus) -> list[str]:
    notes = []
    if not corpus.sources and not corpus.problems:
        notes.append("There are no texts yet. Add some with `novelhouse build FOLDER`.")
    if changed := changed_originals(project, ledger):
        notes.append(f"Changed since copied; name them to `novelhouse build`: {listed(changed)}.")
    work_ids = set(_column(db, "select work_id from works"))
    names = [
        row.cells.get("file", f"no name ({row.place})")
        for row in corpus.rows_without_file
        if row.cells.get("file") not in work_ids
    ]
    if names:
        notes.append(f"Rows of metadata.csv that match no file in texts/: {listed(names)}.")
    return notes


def _notes_on_cuts(db: Connection, cuts: Mapping[object, int | list[int]]) -> Iterator[str]:
    lasts = dict(db.execute("select work_id, max(chapter_no) from chapters group by 1").fetchall())
    for work, chapters in cuts.items():
        work_id = str(work).lower()
        if work_id not in lasts:
            hint = did_you_mean(work_id, lasts.keys(), least_likeness=0.3)
            yield f'The setting part_cuts names "{work}", which is no work\'s id.{hint}'
        elif (
            max(chapters if isinstance(chapters, list) else [chapters], default=0) > lasts[work_id]
        ):
            yield f"The setting part_cuts goes past the last chapter of {work}, {lasts[work_id]}."


def result_notes(db: Connection, project: Project, settings: Settings) -> list[str]:
    notes = _column(
        db,
        """select format(
               'corrections/{}, line {}, is {}: {}', source_name, line_no, status, message
           )
           from corrections where status != 'applied' order by source_name, line_no""",
    )
    query = "select work_id || ' (' || language || ')' from works where language != 'en' order by 1"
    if foreign := _column(db, query):
        notes.append(
            f"Not in English, so without tags, parses, cast or speakers: {listed(foreign)}."
        )
    query = "select work_id || ' (of ' || duplicate_of || ')' from works where duplicate_of > ''"
    if editions := _column(db, query):
        notes.append(f"Second editions, left out of corpus-wide analyses: {listed(editions)}.")
    notes += _notes_on_cuts(db, settings["part_cuts"] or {})
    if macros := displaced_macros(db):
        notes.append(f"Macros of yours have these names, so ours are left out: {listed(macros)}.")
    if stale := stale_models(db, project, settings):
        why = "; ".join(stale_reasons(db, stale, settings))
        return [*notes, f"The dbt models are stale or not built: {why}. Run `novelhouse build`."]
    query = "select work_id from works anti join analysed_works using (work_id)"
    if others := _column(db, f"{query} where duplicate_of is null order by 1"):
        notes.append(
            "In another language than the corpus-wide analyses (the setting analysis_language), "
            f"so left out of them: {listed(others)}."
        )
    if not _column(db, "select word from lexicon limit 1"):
        notes.append("Sentiment: use_builtin_seeds is false, and lexicon/seeds.csv has no words.")
    query = """select analysis, reason, list(subject order by subject) from skipped_analyses
               group by analysis, reason order by analysis, reason"""
    notes += [
        f"{job}, skipped for {listed(of)}: {why}." for job, why, of in db.execute(query).fetchall()
    ]
    reasons = _column(db, "select reason from module_fit where reason is not null")
    return notes + [f"Word modules: {reason}" for reason in reasons]


def show_status(project: Project) -> None:
    database = project.require_database()
    settings, ledger = read_settings(project), read_ledger(project)
    corpus = survey(project, ledger, settings)
    with connect(database, read_only=True) as db:
        if not is_current(db):
            say(project.outdated_message)
            return
        say(f"{database} holds {describe_works(db)}.")
        if last := last_build(db):
            say("The last build, number {}, ran at {} UTC: `{}`.".format(*last))
        say()
        changes = pending_changes(db, corpus)
        states = table_states(db, stale_models(db, project, settings), is_behind=bool(changes))
        print_table(["topic", "state", "tables (rows)"], states)
        say()
        if changes.unread:
            say(f"To read, being new or changed or having new settings: {listed(changes.unread)}.")
        if changes.to_remove:
            say(f"To remove, their files having left texts/: {listed(changes.to_remove)}.")
        if changes:
            say("The texts, metadata, corrections or lexicon have changed. Run `novelhouse build`.")
        if failed := failed_nodes(project):
            say(f"These failed in dbt's last run, as logs/dbt.log tells: {listed(failed)}.")
        for path, message in changes.refused.items():
            say(f"Refused {path}: {message}")
        for note in input_notes(db, project, ledger, corpus) + result_notes(db, project, settings):
            say(note)
