"""Massey, Xia, Bamman and Smith's labels of character pairs, matched to a corpus's characters."""

import re
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from ingest.slugs import slug
from ingest.story.cast.given_names import roots, usual_gender
from ingest.story.cast.names import Name, parse_name


def _title_key(title: str) -> str:
    return re.sub(r"^(the-|a-)", "", slug(title.replace("&rsquo;", "")))


def find_novels(labels: pl.DataFrame, works: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each labelled title's file, from files' names and titles: the first that starts with it."""
    names = [
        (file, f"{_title_key(name)}-")
        for file, title in works
        for name in (title, re.sub(r"^\d+_|(?<=[a-z])(?=[A-Z])", " ", Path(file).stem))
    ]
    found = {}
    for title in labels["title"].unique().sort():
        if fitting := [file for file, name in names if name.startswith(f"{_title_key(title)}-")]:
            found[title] = fitting[0]
    return found


def read_labels(data: Path) -> pl.DataFrame:
    path = data / "relations" / "character-relations.tsv"
    return pl.read_csv(path, separator="\t", quote_char=None)


def development_titles(titles: list[str]) -> list[str]:
    return sorted(titles)[::3]


def _fits(wanted: Name, alias: Name, given_name: str | None, own_gender: str | None) -> bool:
    """The whole name; its first name alone; or its surname, if no other first name goes with it."""
    if not (wanted.words and alias.words):
        return wanted == alias
    gender = wanted.gender or usual_gender(wanted.words[0])
    if gender and own_gender and gender != own_gender:
        return False
    if wanted.title and alias.title and wanted.title.standing != alias.title.standing:
        return False
    if len(wanted.words) == 1:
        is_wife = wanted.title is not None and wanted.title.standing in ("mrs", "lady")
        ends = (alias.words[0], alias.words[-1])
        return wanted.words[0] in ends and (alias.title is not None or not is_wife)
    if len(alias.words) > 1:
        return len(set(wanted.words) & set(alias.words)) > 1
    is_other = given_name and given_name != wanted.words[0][0]
    is_other = is_other and given_name and roots(given_name).isdisjoint(roots(wanted.words[0]))
    return alias.words[0] == wanted.words[0] or (
        alias.words[0] == wanted.words[-1] and not is_other
    )


def match_characters(written: str, aliases: pl.DataFrame) -> set[str]:
    """Those with an alias that fits a labelled name, such as `Philip Pirrip (Pip)`."""
    aside = r"[(“\"](.*?)[)”\"]"
    spellings = [*re.split("[,/]", re.sub(aside, " ", written)), *re.findall(aside, written)]
    wanted = [parse_name(" ".join(text.split())) for text in spellings if text.strip()]
    return {
        entity_id
        for entity_id, alias, *facts in aliases.select(
            "entity_id", "alias", "given_name", "gender"
        ).rows()
        if any(_fits(name, parse_name(alias), *facts) for name in wanted)
    }
