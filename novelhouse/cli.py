"""The command line. Each command imports what it needs, so that `--help` starts at once."""

import io
import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from novelhouse.errors import OUT_OF_SPACE, ProjectError, is_out_of_space
from novelhouse.project import Project, find_project
from warehouse.exports.text_rule import WITH_TEXT_HELP

app = typer.Typer(
    help="A DuckDB and dbt warehouse of novels. Start with `novelhouse demo`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

ProjectOption = Annotated[
    Path | None,
    typer.Option(
        "--project",
        metavar="DIR",
        file_okay=False,
        help="The project folder. Default: this folder if it is one, else ./corpus.",
    ),
]
# Each worker takes about 400 MB, and the one writer cannot keep up with many more.
_MOST_DEFAULT_JOBS = 8
_INTERRUPTED = 130


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    PARQUET = "parquet"


class ExportFormat(StrEnum):
    PARQUET = "parquet"
    CSV = "csv"
    XLSX = "xlsx"
    DUCKDB = "duckdb"
    GEXF = "gexf"
    TEI = "tei"


def _default_jobs() -> int:
    return min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS)


@app.command()
def build(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, metavar="[PATH]...", help="Books, or folders of them, to add."),
    ] = None,
    split: Annotated[
        bool, typer.Option("--split", help="Make each story in these files a work of its own.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Worker processes. Default: one a core, at most 8.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Read the texts on this Dask cluster.")
    ] = None,
    ingest_only: Annotated[
        bool, typer.Option("--ingest-only", help="Read the texts, but do not run dbt.")
    ] = False,
    project: ProjectOption = None,
) -> None:
    """Copy books into the project, read what is new or changed, and build every table."""
    if split and not paths:
        raise typer.BadParameter("name the collections to split.", param_hint="--split")
    from novelhouse.build import build

    jobs = jobs or _default_jobs()
    if not build(
        find_project(project),
        paths or [],
        split=split,
        jobs=jobs,
        scheduler=scheduler,
        ingest_only=ingest_only,
    ):
        raise typer.Exit(1)


@app.command()
def sql(
    query: Annotated[str | None, typer.Argument(help="The SQL to run.")] = None,
    file: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Read the SQL from a file.")
    ] = None,
    output_format: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to write the result.")
    ] = Format.TABLE,
    project: ProjectOption = None,
) -> None:
    """Run SQL on the project's database."""
    if (query is None) == (file is None):
        raise typer.BadParameter("give either a query or --file.")
    from ingest.formats.decoding import decode
    from novelhouse.query import run_query

    text = decode(file.read_bytes()) if file else query
    run_query(find_project(project), text or "", output_format)


@app.command()
def fetch(
    numbers: Annotated[
        list[int] | None, typer.Argument(min=1, metavar="[NUMBER]...", help="Gutenberg numbers.")
    ] = None,
    author: Annotated[
        str | None, typer.Option(metavar="NAME", help="Fetch every book by this author.")
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(metavar="URL", help="In place of the setting gutenberg_mirror.")
    ] = None,
    project: ProjectOption = None,
) -> None:
    """Download books from a mirror of Project Gutenberg into the project's texts."""
    if not numbers and not author:
        raise typer.BadParameter("give book numbers or --author.")
    from novelhouse.fetch import fetch

    if not fetch(find_project(project), numbers or [], author=author, address=mirror):
        raise typer.Exit(1)


@app.command()
def review(
    work: Annotated[str | None, typer.Option(metavar="ID", help="Only this work.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many rows.")] = 20,
    save: Annotated[
        bool, typer.Option("--save", help="Write them to a new file in corrections/.")
    ] = False,
    project: ProjectOption = None,
) -> None:
    """List the least certain speakers, in context, as rows for corrections/speakers.csv."""
    from novelhouse.review import review

    review(find_project(project), work_id=work, limit=limit, save=save)


@app.command()
def export(
    output_format: Annotated[
        ExportFormat, typer.Option("--format", case_sensitive=False, help="What to write.")
    ] = ExportFormat.PARQUET,
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Where to write it. Default: the project's exports/."),
    ] = None,
    with_text: Annotated[bool, typer.Option("--with-text", help=WITH_TEXT_HELP)] = False,
    table: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this table. May be repeated.")
    ] = None,
    work: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only this work. May be repeated.")
    ] = None,
    project: ProjectOption = None,
) -> None:
    """Write a star schema for dashboards, networks for Gephi, or the novels as TEI."""
    from novelhouse.export import export

    found = find_project(project)
    export(found, output_format, out=out, with_text=with_text, tables=table or [], works=work or [])


@app.command()
def report(
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write it. Default: the project's report/."),
    ] = None,
    with_text: Annotated[bool, typer.Option("--with-text", help=WITH_TEXT_HELP)] = False,
    project: ProjectOption = None,
) -> None:
    """Write a site of charts about the corpus and each work, to open in a browser."""
    from novelhouse.report import write_report

    write_report(find_project(project), out=out, with_text=with_text)


@app.command()
def status(project: ProjectOption = None) -> None:
    """Show what is built, stale, skipped or refused, and why."""
    from novelhouse.status import show_status

    show_status(find_project(project))


@app.command(
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    options_metavar="[--project DIR] ARGS...",
)
def dbt(context: typer.Context, project: ProjectOption = None) -> None:
    """Run dbt in the project, as in `novelhouse dbt docs generate`."""
    from novelhouse.modelling import run_dbt
    from novelhouse.our_models import install_package

    found = find_project(project)
    if not found.exists:
        raise ProjectError(f"{found.root} is not a project. Make one with `novelhouse build`.")
    install_package(found)
    result = run_dbt(found, context.args)
    install_package(found)  # `dbt deps` and `dbt clean` empty the packages folder
    raise typer.Exit(result.returncode)


@app.command()
def demo(
    project: Annotated[
        Path, typer.Option(metavar="DIR", file_okay=False, help="The folder to build it in.")
    ] = Path("demo"),
) -> None:
    """Build eight sample stories and show a few answers."""
    from novelhouse.demo import run_demo

    if not run_demo(Project(project), jobs=min(_default_jobs(), 2)):
        raise typer.Exit(1)


def _expected_errors() -> tuple[type[Exception], ...]:
    import duckdb

    from ingest.errors import SettingError, UnreadableError
    from warehouse.connection import WarehouseError

    return ProjectError, SettingError, UnreadableError, WarehouseError, OSError, duckdb.IOException


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="novelhouse")
    except SystemExit as stop:
        if stop.code == _INTERRUPTED:
            print("Stopped. What was finished is kept; run it again to go on.", file=sys.stderr)
        raise
    except Exception as error:
        from novelhouse.terminal import warn

        if is_out_of_space(error):
            warn(OUT_OF_SPACE)
        elif isinstance(error, _expected_errors()):
            warn(str(error))
        else:
            raise
        sys.exit(1)
