"""All that can be found in a work before anyone is known to speak."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from ingest.book import Book
from ingest.story.cast.amendments import Amendments
from ingest.story.cast.casting import find_cast
from ingest.story.cast.entity import Cast
from ingest.story.coreference.antecedents import list_choices, rank_antecedents
from ingest.story.coreference.chains import Chains
from ingest.story.coreference.references import References, find_references
from ingest.story.models import Models
from ingest.story.speech.finding import find_speech
from ingest.story.speech.turns import Dialogue, find_turns
from ingest.story.text import Positions, Text


@dataclass
class Scan:
    text: Text
    chapter_at: Positions
    dialogue: Dialogue
    cast: Cast
    references: References
    models: Models

    @cached_property
    def chains(self) -> Chains:
        choices = list_choices(self.text, self.dialogue, self.references)
        antecedents = rank_antecedents(choices, self.models.coreference)
        return Chains(self.text, self.references, antecedents, self.cast)


def scan_story(
    book: Book, tokens: pl.DataFrame, models: Models, amendments: Amendments | None = None
) -> Scan:
    text = Text(book, tokens)
    chapter_at = np.array([p.chapter_no - 1 for p in book.paragraphs])[text.paragraph]
    dialogue = find_turns(text, book, find_speech(book))
    amendments = amendments or Amendments()
    cast = find_cast(text, book, dialogue, chapter_at, models.cast, amendments)
    amendments.amend(cast)
    references = find_references(text, dialogue, cast)
    return Scan(text, chapter_at, dialogue, cast, references, models)
