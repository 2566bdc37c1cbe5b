"""How each name is used: the evidence on whether two names are one person's."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, permutations

import numpy as np
import polars as pl

from ingest.story.cast.gender_signs import gender_votes
from ingest.story.cast.names import Name, parse_name
from ingest.story.speech.turns import Dialogue
from ingest.story.text import NONE, Flags, Positions, Text, last_true, shifted

_FAMILY = ("father", "mother", "son", "daughter", "husband")
_STRETCH = 400  # tokens
_MOST_NAMES_TOGETHER = 8
_NARRATOR = Name((), ())


def _links() -> defaultdict[str, Counter[Name]]:
    return defaultdict(Counter)


@dataclass(eq=False)
class Usage:
    name: Name
    spellings: Counter[str] = field(default_factory=Counter)
    narrated_count: int = 0
    femaleness: float = 0.0  # the log odds that the words around the name add, each way
    maleness: float = 0.0
    stretches: Counter[int] = field(default_factory=Counter)
    # How often they seem to have a `father`, `son` and so on, or are called `young` or `old`.
    family: Counter[str] = field(default_factory=Counter)
    # For each kind of link, how often it joins this name to each other name.
    links: defaultdict[str, Counter[Name]] = field(default_factory=_links)

    @cached_property
    def count(self) -> int:
        return self.spellings.total()

    @cached_property
    def is_description(self) -> bool:
        return 2 * sum(n for text, n in self.spellings.items() if text.islower()) > self.count


def vocatives(text: Text, dialogue: Dialogue, firsts: Positions, lasts: Positions) -> Flags:
    """Which of these phrases are spoken, and set off by punctuation, as in `No, Emma.`"""
    is_break = ~text.is_word & ~text.has("tag", ["POS", "HYPH"])
    is_lead = text.is_one_of(["dear", "dearest", "my", "oh", "o", "poor", "good", "old", "little"])
    before = shifted(is_break | is_lead, 1) | (np.diff(dialogue.turn_at, prepend=NONE) != 0)
    after = shifted(is_break | text.is_one_of(["dear"]), -1) | (
        np.diff(dialogue.turn_at, append=NONE) != 0
    )
    is_argument = text.has("dep", ["nsubj", "nsubjpass", "pobj", "poss", "dobj", "attr"])
    return dialogue.is_spoken[lasts] & before[firsts] & after[lasts] & ~is_argument[lasts]


def _link(usages: list[Usage], kind: str, pairs: Iterable[tuple[int, int]]) -> None:
    for (one, other), count in Counter(pairs).items():
        usages[one].links[kind][usages[other].name] += count
        usages[other].links[kind][usages[one].name] += count


def _link_through_dialogue(
    usages: list[Usage], text: Text, dialogue: Dialogue, uses: pl.DataFrame
) -> None:
    name_at = dict(uses.select("last", "name_no").rows())
    speakers = [name_at.get(t.tagged.subject) if t.tagged else None for t in dialogue.turns]
    neighbours = defaultdict(list)
    exchanges_at = []
    for (number, turn), (_, following) in pairwise(enumerate(dialogue.turns)):
        if text.paragraph[following.first] - text.paragraph[turn.last] == 1:
            neighbours[number].append(speakers[number + 1])
            neighbours[number + 1].append(speakers[number])
            exchanges_at.append(number)
    exchanges = [(speakers[at], speakers[at + 1]) for at in exchanges_at]
    returns = [(speakers[a], speakers[a + 2]) for a, b in pairwise(exchanges_at) if b == a + 1]
    spoken = uses.filter("is_spoken").select("turn", "name_no", "is_vocative").rows()
    answered = [
        (name, speaker) for turn, name, is_call in spoken if is_call for speaker in neighbours[turn]
    ]
    said = [(name, speakers[turn]) for turn, name, _ in spoken]
    found = {"exchange": exchanges, "alternation": returns, "answers_to": answered, "says": said}
    for kind, pairs in found.items():
        _link(usages, kind, ((a, b) for a, b in pairs if a is not None and b is not None))
    # A name called beside the narrator's turns is not that of whoever else is talking.
    is_i = text.has("text", ["I"])
    is_narrator = [bool(t.tagged and is_i[t.tagged.subject]) for t in dialogue.turns] + [False]
    for turn, name, is_call in spoken:
        if is_call:
            usages[name].links["answers_to"][_NARRATOR] += (
                is_narrator[turn - 1] + is_narrator[turn + 1]
            )


def _note_families(usages: list[Usage], text: Text, dialogue: Dialogue, uses: pl.DataFrame) -> None:
    firsts, lasts, numbers = (uses[c].to_numpy().astype(int) for c in ("first", "last", "name_no"))
    name_at = np.full(text.size + 1, NONE)
    name_at[lasts] = numbers
    nouns = np.flatnonzero(text.is_one_of(_FAMILY) & (text.possessor != NONE))
    owners = text.possessor[nouns]
    tags = dialogue.tag_subjects
    latest = last_true((name_at[:NONE] != NONE) & ~dialogue.is_spoken, owners)
    is_near = ~dialogue.is_spoken[owners] & (text.sentence[owners] - text.sentence[latest] <= 1)
    owners = np.select(
        [text.is_one_of(["my"])[owners], text.is_one_of(["his", "her"])[owners] & is_near],
        [tags[dialogue.turn_at[owners]], latest],
        owners,
    )
    aged = np.flatnonzero(shifted(text.is_one_of(["young", "old", "elder"]), 1)[firsts])
    words = text.tokens["text"].gather(np.append(nouns, firsts[aged] - 1)).str.to_lowercase()
    bearers = np.append(name_at[owners], numbers[aged]).tolist()
    stretches = (np.append(nouns, firsts[aged]) // _STRETCH).tolist()
    for number, word, _ in dict.fromkeys(zip(bearers, words, stretches, strict=True)):
        if number != NONE:
            usages[number].family[word] += 1


def study_names(text: Text, dialogue: Dialogue, mentions: pl.DataFrame) -> dict[Name, Usage]:
    """`mentions` has first, last and written, for the names of characters."""
    firsts, lasts = (mentions[end].to_numpy().astype(np.intp) for end in ("first", "last"))
    written = mentions["written"].unique(maintain_order=True).to_list()
    numbers = {name: no for no, name in enumerate(dict.fromkeys(map(parse_name, written)))}
    usages = [Usage(name) for name in numbers]
    female, male = gender_votes(text, dialogue, firsts, lasts)
    uses = mentions.with_columns(
        name_no=pl.col("written").replace_strict(
            written, [numbers[parse_name(name)] for name in written], return_dtype=pl.Int64
        ),
        turn=dialogue.turn_at[lasts],
        is_spoken=dialogue.is_spoken[lasts],
        is_vocative=vocatives(text, dialogue, firsts, lasts),
        sentence=text.sentence[lasts],
        is_apposed=text.has("dep", ["appos", "oprd"])[lasts],
        head=text.head[lasts],
        female=female,
        male=male,
    )
    by_name = uses.group_by("name_no").agg(
        "written",
        (~pl.col("is_spoken")).sum(),
        pl.sum("female", "male"),
        pl.col("last") // _STRETCH,
    )
    for number, spellings, narrated, she, he, stretches in by_name.rows():
        usage = usages[number]
        usage.spellings, usage.stretches = Counter(spellings), Counter(stretches)
        usage.narrated_count = narrated
        usage.femaleness, usage.maleness = she, he

    together = (
        uses.filter(~pl.col("is_apposed"))
        .group_by("sentence", "turn", maintain_order=True)
        .agg(pl.col("name_no").unique(maintain_order=True))
    )
    groups = together.filter(pl.col("name_no").list.len().is_between(2, _MOST_NAMES_TOGETHER))
    pairs = (pair for names in groups["name_no"].to_list() for pair in permutations(names, 2))
    _link(usages, "sentence", (pair for pair in pairs if pair[0] < pair[1]))
    apposed = uses.filter("is_apposed").join(
        uses, left_on="head", right_on="last", maintain_order="left"
    )
    _link(usages, "apposition", apposed.select("name_no", "name_no_right").rows())
    _link_through_dialogue(usages, text, dialogue, uses)
    _note_families(usages, text, dialogue, uses)
    return {usage.name: usage for usage in usages}
