"""How a paragraph of a Word document looks, by its named style and its own properties."""

import re
from dataclasses import dataclass, replace

from ingest.formats.safe_xml import Element

_OFF = ("0", "false", "off")
# Built-in styles are stored under their English names in every language.
_HEADING_STYLE = re.compile(r"heading (\d)")
_MOST_STYLE_ANCESTORS = 10
_BODY_OUTLINE_LEVEL = 9
_DEFAULT_HALF_POINTS = 24


@dataclass(frozen=True, slots=True)
class Style:
    name: str = ""
    heading_level: int | None = None
    starts_page: bool = False
    is_centred: bool = False
    is_bold: bool = False
    size: str = ""  # in half points

    def is_larger_than(self, size: str) -> bool:
        usual = int(size) if size.isdecimal() else _DEFAULT_HALF_POINTS
        return self.size.isdecimal() and int(self.size) > usual


class Styles:
    def __init__(self, namespace: str, sheet: Element | None) -> None:
        self._prefix = f"{{{namespace}}}"
        self._styles: dict[str, Style] = {}
        definitions = () if sheet is None else sheet.iterchildren("style")
        self._definitions = {self.value(one, "styleId"): one for one in definitions}

    def value(self, element: Element | None, key: str = "val") -> str:
        return "" if element is None else element.get(self._prefix + key, "")

    def is_on(self, switch: Element | None) -> bool:
        return switch is not None and self.value(switch) not in _OFF

    def of(self, properties: Element | None) -> Style:
        return self._restyled(Style(), properties)

    def with_runs(self, paragraph: Element, style: Style) -> Style:
        """The style with what all the text of the paragraph adds to it."""
        runs = [run for run in paragraph.iter("r") if (run.findtext("t") or "").strip()]
        looks = {self._restyled(style, run.find("rpr")) for run in runs[:8]}
        return looks.pop() if len(looks) == 1 else style

    def _named_style(self, identifier: str) -> Style:
        if identifier not in self._styles:
            style = Style()
            lineage: list[Element] = []
            element = self._definitions.get(identifier)
            while element is not None and len(lineage) < _MOST_STYLE_ANCESTORS:
                lineage.append(element)
                element = self._definitions.get(self.value(element.find("basedon")))
            for one in reversed(lineage):
                style = replace(style, name=self.value(one.find("name")).lower())
                if level := _HEADING_STYLE.fullmatch(style.name):
                    style = replace(style, heading_level=int(level[1]))
                for properties in one.iterchildren("ppr", "rpr"):
                    style = self._restyled(style, properties)
            self._styles[identifier] = style
        return self._styles[identifier]

    def _restyled(self, style: Style, properties: Element | None) -> Style:
        for one in () if properties is None else properties:
            value = self.value(one)
            match one.tag:
                case "pstyle" if one.getparent().getparent().tag != "style":
                    style = self._named_style(value)
                case "outlinelvl" if value.isdecimal():
                    is_heading = int(value) < _BODY_OUTLINE_LEVEL
                    style = replace(style, heading_level=int(value) + 1 if is_heading else None)
                case "pagebreakbefore":
                    style = replace(style, starts_page=self.is_on(one))
                case "jc" if style.is_centred != (value == "center"):
                    style = replace(style, is_centred=value == "center")
                case "b":
                    style = replace(style, is_bold=self.is_on(one))
                case "sz":
                    style = replace(style, size=value)
        return style
