"""A name, taken apart into titles and words."""

from functools import lru_cache
from typing import NamedTuple

from ingest.story.cast.titles import EPITHETS, PARTICLES, TITLES, Gender, Title


class Name(NamedTuple):
    """In lower case, without full stops: `mr`, and `john`, `knightley`."""

    titles: tuple[str, ...]
    words: tuple[str, ...]

    @property
    def title(self) -> Title | None:
        """Of several, the one that says most: `Mrs.` in `Mrs. Captain Crewe`."""
        known = [TITLES[title] for title in self.titles]
        return next((title for title in known if title.gender), known[0] if known else None)

    @property
    def gender(self) -> Gender | None:
        return self.title.gender if self.title else None


@lru_cache(maxsize=50_000)
def parse_name(written: str) -> Name:
    if written.islower() and written.startswith(("the ", "my ")):
        noun = written.split(" ", 1)[1].replace(" ", "-")
        return Name((noun,), ()) if noun in TITLES else Name((), (noun,))
    parts = (
        written.casefold()
        .replace("-the-", " ")
        .replace("’", "'")
        .replace(".", " ")
        .replace(",", " ")
        .split()
    )
    while len(parts) > 1 and parts[0] in EPITHETS:
        del parts[0]
    count = next((n for n, part in enumerate(parts) if part not in TITLES), len(parts))
    # `Mr. King` has one title.
    if count == len(parts) > 1:
        count -= 1
    words: list[str] = []
    for part in parts[count:]:
        if words and words[-1].split()[-1] in PARTICLES | {"st"}:
            words[-1] += f" {part}"
        elif part != "esq":
            words.append(part)
    return Name(tuple(parts[:count]), tuple(words))
