"""An EPUB's account of itself: which files to read in what order, and what the book is."""

import re

from ingest.catalogued_names import catalogued_name
from ingest.errors import UnreadableError
from ingest.formats.archive import EPUB_CONTAINER, Archive, Target, resolve
from ingest.formats.html.elements import text_of
from ingest.formats.safe_xml import Element, parse_xml
from ingest.language_codes import iso_639_1

_ENCRYPTION = "META-INF/encryption.xml"
_YEAR = re.compile(r"\b(?:1[0-9]|20)\d\d\b")
_ORIGINAL = re.compile(r"original|first", re.IGNORECASE)


class Package:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        # A book that was unpacked and zipped again may lie in a folder.
        container = archive.find(EPUB_CONTAINER) or EPUB_CONTAINER
        self._top = container.removesuffix(EPUB_CONTAINER)
        paths = (one.get("full-path", "") for one in self.parse(container).iter("rootfile"))
        self._path = self._top + next(paths, "content.opf")
        self._root = self.parse(self._path)
        self._items = {item.get("id"): item for item in self._root.iter("item")}
        self._roles = {
            meta.get("refines", "").removeprefix("#"): text_of(meta)
            for meta in reversed(list(self._root.iter("meta")))
            if meta.get("property") == "role"
        }

    def parse(self, path: str) -> Element:
        data = self._archive.read(path)
        try:
            return parse_xml(data)
        except UnreadableError as error:
            raise UnreadableError(
                f"The EPUB's {path!r} is damaged. Download the book again."
            ) from error

    def _file(self, item: Element) -> str:
        return resolve(item.get("href", ""), base=self._path).path

    def pages(self) -> dict[str, bool]:
        """The files of text in reading order, and whether each is part of the running text."""
        pages: dict[str, bool] = {}
        for reference in self._root.iter("itemref"):
            item = self._items.get(reference.get("idref"))
            if item is not None and not item.get("media-type", "").startswith("image/"):
                pages.setdefault(self._file(item), reference.get("linear") != "no")
        if not any(pages.values()):
            pages = dict.fromkeys(pages, True)
        if not self._encrypted().isdisjoint(pages):
            raise UnreadableError(
                "The EPUB's text is encrypted (DRM). Use an edition without copy protection."
            )
        return pages

    def _encrypted(self) -> set[str]:
        """Fonts are listed here too, though they are only obfuscated."""
        if self._top + _ENCRYPTION not in self._archive:
            return set()
        references = self.parse(self._top + _ENCRYPTION).iter("cipherreference")
        return {resolve(one.get("URI", ""), base=self._top + "mimetype").path for one in references}

    def contents_file(self) -> str | None:
        """EPUB 3's navigation page, else EPUB 2's NCX."""
        items = self._items.values()
        navigation = [item for item in items if "nav" in item.get("properties", "").split()]
        navigation += [item for item in items if "dtbncx" in item.get("media-type", "")]
        return next((path for path in map(self._file, navigation) if path in self._archive), None)

    def guide(self) -> dict[Target, str]:
        return {
            resolve(reference.get("href", ""), base=self._path): reference.get("type", "")
            for reference in self._root.iter("reference")
        }

    def _values(self, name: str) -> list[Element]:
        found = self._root.iter(name)
        return [one for one in found if text_of(one).lower() not in ("", "unknown", "untitled")]

    def title(self) -> str | None:
        return next(map(text_of, self._values("title")), None)

    def author(self) -> str | None:
        for creator in self._values("creator"):
            role = _attribute(creator, "role") or self._roles.get(creator.get("id", "?"), "aut")
            if role in ("aut", "cre"):
                return catalogued_name(text_of(creator))
        return None

    def language(self) -> str | None:
        return iso_639_1(next(map(text_of, self._values("language")), None))

    def original_year(self) -> int | None:
        """Any other date, even one called "publication", is the electronic edition's."""
        for date in self._values("date"):
            if _ORIGINAL.search(_attribute(date, "event")) and (
                year := _YEAR.search(text_of(date))
            ):
                return int(year[0])
        return None


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")
