"""The characters, places and organisations of a work, and their mentions by name."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
import polars as pl

from ingest.book import Book
from ingest.story.cast.amendments import Amendments
from ingest.story.cast.clustering import Gathering, gather
from ingest.story.cast.entity import Cast, Entity, nameless_narrator
from ingest.story.cast.figures import find_figures
from ingest.story.cast.genders import gender_of
from ingest.story.cast.name_finding import find_names
from ingest.story.cast.names import Name, parse_name
from ingest.story.cast.namesakes import resolve_namesakes
from ingest.story.cast.narrators import find_narrators
from ingest.story.cast.person import Person
from ingest.story.cast.usage import Usage, study_names
from ingest.story.speech.turns import Dialogue
from ingest.story.text import NONE, Positions, Text

# A fuller name is preferred to a commoner one if it has this share of the commoner's uses.
_FULL_NAME_SHARE = 0.01
_STRAY_NAME_ODDS = 50  # a name rarer than this beside a description may be someone else's
_NO_ONE = Person()


def _usual_spelling(spellings: Counter[str]) -> str:
    return max(spellings, key=lambda text: (not text.isupper(), spellings[text], text))


def _display_name(usages: list[Usage], stated: dict[Name, list[str]]) -> str:
    """The narration's usual name, in its fuller or titled form where the book uses that too."""
    usual = max(
        usages, key=lambda u: (u.narrated_count + u.count / 10) * (1 if u.name.words else 0.2)
    )
    words, uses = set(usual.name.words), max(usual.count, 1)
    fuller = [
        u
        for u in usages
        if words < set(u.name.words) and (u.count >= _FULL_NAME_SHARE * uses or u.name in stated)
    ]
    titled = [
        u
        for u in usages
        if u.name.words == usual.name.words and u.name.titles and u.narrated_count >= uses / 5
    ]
    chosen = usual if usual.name.titles or not words else next(iter(fuller + titled), usual)
    if not chosen.spellings:
        return stated[chosen.name][0]
    shown = _usual_spelling(chosen.spellings)
    # A full name may come only in a signature or a heading.
    return shown.title() if shown.isupper() and chosen is not usual else shown


def _stated_names(book: Book, dialogue: Dialogue) -> Iterable[str]:
    for person in book.people:
        yield from (person.name, *person.aliases)
    for turn in dialogue.turns:
        yield from filter(None, (turn.stated_speaker, *turn.stated_addressees))


def _declared_groups(book: Book, dialogue: Dialogue) -> list[list[str]]:
    """People whom the markup tells apart, each with the names that it gives them."""
    groups = {person.name: [person.name, *person.aliases] for person in book.people}
    known = {name for names in groups.values() for name in names}
    for turn in dialogue.turns:
        if not turn.letter:
            names = filter(None, (turn.stated_speaker, *turn.stated_addressees))
            groups |= {name: [name] for name in names if name not in known}
    return list(groups.values())


def study_people(
    text: Text, dialogue: Dialogue, names: pl.DataFrame, figures: pl.DataFrame
) -> dict[Name, Usage]:
    characters = names.filter(kind="character").drop("kind")
    return study_names(text, dialogue, pl.concat([characters, figures]).sort("last"))


def _character(
    person: Person, gathering: Gathering, stated: dict[Name, list[str]], book: Book
) -> Entity:
    named = [usage for usage in person.usages if not usage.is_description]
    own = [usage.name for usage in named]
    declared = [p.gender for p in book.people if p.gender and parse_name(p.name) in own]
    claimed = {usage.name for usage in person.usages} if person.is_declared else set(own)
    texts = [text for name, spellings in stated.items() if name in claimed for text in spellings]
    parts = [gathering.matcher.parts[name] for name in own]
    gender = declared[0] if declared else gender_of(person.usages)
    is_named_often = named and person.count <= _STRAY_NAME_ODDS * sum(u.count for u in named)
    shown = _display_name(named if is_named_often else person.usages, stated)
    return Entity(
        "character",
        texts[0] if person.is_declared and texts else shown,
        gender,
        gender or person.gender,
        "name" if named else "description",
        names=own,
        stated_names=texts,
        given_name=next((p.given for p in parts if p.has_given), None),
        surname=next((p.surname for p in parts if p.surname), None),
        standing=next((p.standing for p in parts if p.standing), None),
    )


def _with_entities(names: pl.DataFrame, gathering: Gathering) -> pl.DataFrame:
    numbers = {person: number for number, person in enumerate(gathering.people)}
    by_written = {
        written: numbers.get(gathering.by_name.get(parse_name(written), _NO_ONE), NONE)
        for written in names["written"].unique()
    }
    return names.with_columns(entity=pl.col("written").replace_strict(by_written).cast(pl.Int64))


def _narrators(
    text: Text, dialogue: Dialogue, names: pl.DataFrame, gathering: Gathering, chapter_at: Positions
) -> Positions:
    """Also gathers the names that a narrator is called by, which no tag ever links."""
    mentions = _with_entities(names, gathering).filter(pl.col("entity") != NONE)
    people = list(gathering.people)
    narrators, same = find_narrators(text, dialogue, mentions, chapter_at, len(people))
    for narrator, other in same:
        gathering.merge(people[narrator], people[other])
    numbers = {person: number for number, person in enumerate(gathering.people)}
    renumbered = [*(numbers.get(person, NONE) for person in people), len(numbers), NONE]
    return np.array(renumbered)[narrators]


def _others(names: pl.DataFrame, entities: list[Entity]) -> pl.DataFrame:
    """Adds the places and organisations to the entities, and returns their mentions."""
    by_written: dict[str, int] = {}
    by_key = names.group_by("kind", key=pl.col("written").str.to_lowercase(), maintain_order=True)
    for kind, _, spellings in by_key.agg("written").rows():
        by_written |= dict.fromkeys(spellings, len(entities))
        entities.append(Entity(kind, _usual_spelling(Counter(spellings))))
    entity = pl.col("written").replace_strict(by_written).cast(pl.Int64)
    return names.with_columns(entity=entity, rival=pl.lit(NONE, pl.Int64))


def find_cast(
    text: Text,
    book: Book,
    dialogue: Dialogue,
    chapter_at: Positions,
    weights: Mapping[str, float],
    amendments: Amendments,
) -> Cast:
    names = amendments.correct_kinds(find_names(text, dialogue.is_tag_subject))
    figures = find_figures(text, dialogue, names)
    usages = study_people(text, dialogue, names, figures)
    stated: dict[Name, list[str]] = {}
    for written in dict.fromkeys([*_stated_names(book, dialogue), *amendments.added]):
        name = parse_name(written)
        stated.setdefault(name, []).append(written)
        usages.setdefault(name, Usage(name))

    declared = [[parse_name(name) for name in group] for group in _declared_groups(book, dialogue)]
    gathering = gather(usages, declared, weights)
    if apart := amendments.separations(gathering, usages):
        gathering = gather(usages, [*([name] for name in apart), *declared], weights)
    dropped = gathering.drop_forms_of_address(kept=amendments.named | stated.keys())
    spellings = [written for name in dropped for written in usages[name].spellings]
    names = names.filter(~pl.col("written").is_in(spellings))
    narrators = _narrators(text, dialogue, names, gathering, chapter_at)

    entities = [_character(person, gathering, stated, book) for person in gathering.people]
    if (narrators == len(entities)).any():
        entities.append(nameless_narrator())
    names = _with_entities(names, gathering)
    is_character = pl.col("entity") != NONE
    characters = resolve_namesakes(names.filter(is_character), gathering.people, gathering.rivals())
    mentions = pl.concat([characters, _others(names.filter(~is_character), entities)]).sort("last")
    by_stated_name = {t: number for number, e in enumerate(entities) for t in e.stated_names}
    figure_at = np.full(text.size, NONE)
    figure_at[figures["last"].to_numpy()] = _with_entities(figures, gathering)["entity"]
    return Cast(
        entities,
        mentions.drop("kind"),
        by_stated_name,
        narrators,
        figure_at,
        np.zeros(text.size, bool),
    )
