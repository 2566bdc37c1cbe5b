"""Writes the pages, one at a time, and the scripts that they share."""

import hashlib
import json
import re
import shutil
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
import vl_convert
from altair import SCHEMA_VERSION

from novelhouse.report import snippets
from novelhouse.report.charts import chart_specs
from novelhouse.report.marked_text import marked_chapters
from novelhouse.report.network import lay_out
from novelhouse.report.results import Queries, Row
from novelhouse.terminal import counted
from warehouse.connection import Connection

_HERE = Path(__file__).parent
_PLAIN_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9]+(-[a-z0-9]+)*")
_LONGEST_NAME = 80


def page_path(folder: str, identifier: str) -> str:
    """A path that is the id's alone, and needs no escaping in any file system or address."""
    if len(identifier) > _LONGEST_NAME or not _PLAIN_NAME.fullmatch(identifier):
        readable = "-".join(re.findall("[a-z0-9]+", identifier.lower()))[:_LONGEST_NAME]
        identifier = f"{readable}_{hashlib.sha256(identifier.encode()).hexdigest()[:12]}"
    return f"{folder}/{identifier}.html"


def _packed(rows: list[Row]) -> list[list[Any]]:
    """The column names, then each row's values."""
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def _first_of(words: str | None, count: int) -> str:
    return ", ".join(list(dict.fromkeys((words or "").split(", ")))[:count])


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.filters |= {
        "packed": _packed,
        "counted": counted,
        "number": "{:,}".format,
        "percent": "{:.0%}".format,
        "decimal": lambda value: f"{value:z.2f}".replace("-", "−"),
        "first_of": _first_of,
        "split_at_focus": snippets.split_at_focus,
    }
    templates.globals |= {"page_path": page_path, "lay_out": lay_out, "limits": snippets}
    return templates


def _write_assets(folder: Path, work_ids: list[str]) -> None:
    shutil.copytree(_HERE / "assets", folder, copy_function=shutil.copyfile)
    bundle = vl_convert.javascript_bundle(vl_version=SCHEMA_VERSION.rpartition(".")[0])  # type: ignore[call-arg]
    # In a block, since the bundle's own short names would otherwise be global.
    (folder / "vega.js").write_text(f"/* See NOTICES.txt. */\n{{{bundle}\n}}", "utf-8")
    pages = [[work_id, page_path("works", work_id)] for work_id in work_ids]
    (folder / "charts.js").write_text(
        f"const CHARTS = {json.dumps(chart_specs())};\n"
        f"const WORK_PAGES = new Map({json.dumps(pages)});\n",
        "utf-8",
    )


def write_site(db: Connection, folder: Path, *, with_text: bool, is_stale: bool = False) -> int:
    """Fills the folder, and returns the number of pages."""
    query, templates = Queries(db, with_text=with_text), _templates()
    works, modules = query("corpus.works"), query("modules.modules")
    scopes = [row["scope_id"] for row in query("dialogue.scopes").rows]
    templates.globals |= {
        "query": query,
        "marked_chapters": partial(marked_chapters, db),
        "with_text": with_text,
        "is_stale": is_stale,
        "works": works,
        "modules": modules,
        "skipped": query("corpus.skipped").rows,
    }

    def write(path: str, template: str, **values: Any) -> None:
        (folder / path).parent.mkdir(exist_ok=True)
        page = templates.get_template(template).render(root="../" * path.count("/"), **values)
        (folder / path).write_text(page, "utf-8", newline="\n")

    _write_assets(folder / "assets", [work["work_id"] for work in works.rows])
    # A work's own page comes first, and so has first call on its snippets.
    for work in query.work_by_work(works.rows):
        write(page_path("works", work["work_id"]), "work.html", work=work)
        if with_text:
            write(page_path("texts", work["work_id"]), "text.html", work=work)
    for module in modules.rows:
        write(page_path("modules", module["module_id"]), "module.html", module=module)
    for name in ("index.html", "modules.html", "plots.html"):
        write(name, name)
    if len(scopes) > 1:
        for scope in scopes:
            write(page_path("dialogue", scope), "dialogue.html", scopes=[scope])
    write("dialogue.html", "dialogue.html", scopes=scopes)
    return sum(1 for _ in folder.rglob("*.html"))
