"""A group of names that are taken for one person's."""

from collections import Counter
from dataclasses import dataclass, field

from ingest.story.cast.genders import likely_gender
from ingest.story.cast.names import Name
from ingest.story.cast.titles import Gender
from ingest.story.cast.usage import Usage

_NARRATED = 6  # one use in this many


@dataclass(eq=False)
class Person:
    usages: list[Usage] = field(default_factory=list)
    stretches: Counter[int] = field(default_factory=Counter)
    is_declared: bool = False
    count: int = 0
    gender: Gender | None = None
    is_gender_firm: bool = False

    def add(self, usage: Usage) -> "Person":
        self.usages = sorted([*self.usages, usage], key=lambda usage: -usage.count)
        self.stretches.update(usage.stretches)
        self.count += usage.count
        self.gender, self.is_gender_firm = likely_gender(self.usages)
        return self

    def has_standing(self, standing: str) -> bool:
        return any(u.name.title and u.name.title.standing == standing for u in self.usages)

    @property
    def names(self) -> list[Name]:
        return [usage.name for usage in self.usages]

    @property
    def is_narrated(self) -> bool:
        """Whether the narration uses these names too, and not speech alone."""
        return _NARRATED * sum(usage.narrated_count for usage in self.usages) >= self.count

    @property
    def is_description(self) -> bool:
        return all(usage.is_description for usage in self.usages)
