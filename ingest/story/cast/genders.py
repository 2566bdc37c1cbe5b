"""A person's gender, from titles and from the words around their names."""

from collections.abc import Mapping, Sequence

from ingest.story.cast.given_names import usual_gender
from ingest.story.cast.nouns import NOUN_GENDERS
from ingest.story.cast.titles import Gender
from ingest.story.cast.usage import Usage

_TITLE_VOTES = 6
_CUSTOM_VOTES = 6
_LEAST_LEAD, _FIRM_LEAD, _LEAD_SHARE = 2.0, 4.5, 0.15


def _leader(votes: Mapping[Gender, float], *, least: float = _LEAST_LEAD) -> Gender | None:
    lead = votes["female"] - votes["male"]
    if abs(lead) < least + _LEAD_SHARE * sum(votes.values()):
        return None
    return "female" if lead > 0 else "male"


def _votes(usages: Sequence[Usage]) -> dict[Gender, float]:
    votes: dict[Gender, float] = {"female": 0.0, "male": 0.0}
    for usage in usages:
        votes["female"] += usage.femaleness
        votes["male"] += usage.maleness
        if gender := usage.name.gender:
            votes[gender] += _TITLE_VOTES * max(usage.count, 1)
    return votes


def _custom(usage: Usage) -> Gender | None:
    name = usage.name
    if usage.is_description:
        nouns = (name.titles + name.words)[-1].split("-")
        return next((NOUN_GENDERS[noun] for noun in nouns if noun in NOUN_GENDERS), None)
    if name.title:
        return "male" if name.title.is_mostly_male else None
    return usual_gender(name.words[0]) if name.words else None


def gender_of(usages: Sequence[Usage]) -> Gender | None:
    """As the text refers to them. Custom never decides it, but may put it in doubt."""
    gender = _leader(_votes(usages))
    return gender if gender == likely_gender(usages)[0] else None


def likely_gender(usages: Sequence[Usage]) -> tuple[Gender | None, bool]:
    """With the custom of names, offices and nouns added: fit for matching, but not to publish.

    Also whether it is firm, and so more than a stray pronoun could have made it.
    """
    votes = _votes(usages)
    for usage in usages:
        if custom := _custom(usage):
            votes[custom] += _CUSTOM_VOTES + usage.count // 12
    return _leader(votes), _leader(votes, least=_FIRM_LEAD) is not None
