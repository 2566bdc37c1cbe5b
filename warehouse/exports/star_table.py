"""How a table of the star schema is declared, and which of its columns become keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class StarTable:
    name: str
    source: str
    columns: str  # in the order by which rows are sorted
    text_columns: str = ""  # these need --with-text
    is_text: bool = False  # the whole table does
    key: str | None = None  # of a dimension
    description: str | None = None  # in place of the source's
    query: str | None = None  # in place of the source's rows
    derived: Mapping[str, str] = field(default_factory=dict)  # describes the query's own columns


# A column that is unique only within a work, with the key made of the two, and its dimension.
KEYS = {
    "entity_id": ("entity_key", "dim_entity"),
    "other_entity_id": ("other_entity_key", "dim_entity"),
    **{
        f"{role}_id": (f"{role}_key", "dim_entity")
        for role in (
            "speaker addressee judge other_speaker predicted_speaker subject object recipient place"
        ).split()
    },
    "chapter_no": ("chapter_key", "dim_chapter"),
    "part_no": ("part_key", "dim_part"),
    "bin_no": ("bin_key", "dim_bin"),
}
# Columns that are keys as they stand.
PLAIN_KEYS = {
    "work_id": "dim_work",
    "other_work_id": "dim_work",
    "module_id": "dim_module",
    "strategy_no": "dim_strategy",
    "word": "dim_word",
}
