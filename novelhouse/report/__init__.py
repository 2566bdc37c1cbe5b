"""A static site about the corpus, which works offline from a folder.

A page is a template in templates/. It asks for rows from queries/ by name, and hands them to a kind
of chart from charts/, which the browser draws.
"""

from pathlib import Path

from novelhouse.errors import ProjectError
from novelhouse.files import replacing_folder
from novelhouse.project import Project
from novelhouse.report.site import write_site
from novelhouse.settings import read_settings
from novelhouse.staleness import stale_models
from novelhouse.status import is_behind_inputs
from novelhouse.terminal import counted, say, warn
from warehouse.connection import connect
from warehouse.exports.text_rule import WITH_TEXT_WARNING
from warehouse.schema import is_current

_FOLDER = "report"


def _destination(project: Project, chosen: Path | None) -> Path:
    folder = chosen or project.root / _FOLDER
    project.check_output(folder, usual_folder=_FOLDER)
    return folder


def write_report(project: Project, *, out: Path | None, with_text: bool) -> None:
    folder = _destination(project, out)
    database, settings = project.require_database(), read_settings(project)
    with connect(database, read_only=True) as db:
        if not is_current(db):
            raise ProjectError(project.outdated_message)
        if not db.execute("select work_id from works limit 1").fetchall():
            raise ProjectError("There are no works yet. Add some with `novelhouse build FOLDER`.")
        # The queries are many and small. Without a limit, DuckDB would keep all that they read.
        db.execute("set threads = 1; set memory_limit = '300MB'")
        stale = stale_models(db, project, settings)
        if is_stale := bool(stale) or is_behind_inputs(db, project, settings):
            warn("Some tables are stale or not built, as the report says. Run `novelhouse build`.")
        with replacing_folder(folder, kind="report") as partial:
            page_count = write_site(db, partial, with_text=with_text, is_stale=is_stale)
    say(f"Wrote {counted(page_count, 'page')}. Open {folder / 'index.html'} in a browser.")
    say(
        WITH_TEXT_WARNING
        if with_text
        else "It holds only short snippets. To read the texts with their speakers, add --with-text."
    )
