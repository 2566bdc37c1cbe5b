"""The options of the voice job. Each is the dbt var of its name, after `voice_`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

import polars as pl

from analysis.settings import check_choice, check_share, check_whole_number, is_on
from analysis.speech.spoken import trusted

_REEVE: dict[str, Any] = {
    **{"samples": "length", "min_characters": 4000, "max_characters": 20_000, "min_samples": 1},
    **{"features": "tfidf", "max_words": 500, "max_word_share": 0.3, "keep_names": True},
    **{"dimensions": 5, "clustering": "gaussian"},
}


def _lower(text: str) -> str:
    return text.lower().removeprefix("none")  # YAML reads a setting left blank as None


@dataclass(frozen=True, kw_only=True)
class VoiceSettings:
    preset: str = ""
    use_inferred: bool = True
    min_confidence: float = 0.9
    samples: str = "pooled"
    sample_words: int = 1000
    min_characters: int = 4000
    max_characters: int = 20_000
    min_samples: int = 3
    max_speakers: int = 6
    features: str = "learned"
    max_words: int = 500
    max_word_share: float = 0.3
    keep_names: bool = False
    dimensions: int = 0
    clustering: str = "ward"
    count: int = 0
    fits: int = 20
    grid_search: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            name, value = f"voice_{field.name}", getattr(self, field.name)
            if field.type is str:
                check_choice(name, value)
            elif field.type is float:
                check_share(name, value)
            elif field.type is int:
                check_whole_number(name, value, least=int(field.default != 0))

    @staticmethod
    def from_text(values: Mapping[str, str]) -> "VoiceSettings":
        """As dbt hands them over, with any preset applied."""
        readers: dict[Any, Any] = {bool: is_on, int: int, float: float, str: _lower}
        types = {field.name: field.type for field in fields(VoiceSettings)}
        return VoiceSettings(**{n: readers[types[n]](v) for n, v in values.items()}).with_preset()

    def with_preset(self) -> "VoiceSettings":
        """A setting that the user has changed outranks the preset."""
        recipe = _REEVE if self.preset == "reeve" else {}
        usual = VoiceSettings()
        return replace(
            self, **{n: v for n, v in recipe.items() if getattr(self, n) == getattr(usual, n)}
        )

    @property
    def is_trusted(self) -> pl.Expr:
        return trusted(use_inferred=self.use_inferred, min_confidence=self.min_confidence)
