"""A weighted lexicon, grown from seed words through WordNet and the corpus."""

from analysis.lexicon.growth import grow_lexicon
from analysis.lexicon.seeds import ASPECTS, LEXICON_COLUMNS, PARTS_OF_SPEECH, STATED_COLUMNS

__all__ = ["ASPECTS", "LEXICON_COLUMNS", "PARTS_OF_SPEECH", "STATED_COLUMNS", "grow_lexicon"]
