"""The relations, their inverses, and the nouns that name them."""

from typing import NamedTuple

from ingest.story.cast.titles import Gender

# Each pair is kept one way round, under the first name, until it is published.
INVERSES = {
    "spouse_of": "spouse_of",
    "parent_of": "child_of",
    "sibling_of": "sibling_of",
    "grandparent_of": "grandchild_of",
    "aunt_or_uncle_of": "niece_or_nephew_of",
    "cousin_of": "cousin_of",
    "stepparent_of": "stepchild_of",
    "parent_in_law_of": "child_in_law_of",
    "sibling_in_law_of": "sibling_in_law_of",
    "godparent_of": "godchild_of",
    "guardian_of": "ward_of",
    "engaged_to": "engaged_to",
    "friend_of": "friend_of",
    "servant_of": "employer_of",
    "teacher_of": "pupil_of",
    "lives_at": "home_of",
}
TURNED = {inverse: relation for relation, inverse in INVERSES.items() if inverse != relation}

BY_SURNAME = ("spouse_of", "parent_of", "sibling_of")
# No two people are related in two of these ways.
CLOSE_KIN = frozenset(
    """spouse_of parent_of sibling_of grandparent_of aunt_or_uncle_of stepparent_of
    parent_in_law_of sibling_in_law_of""".split()
)

# Words for a woman; for a man; for either.
_NOUNS = {
    "spouse_of": "wife widow bride; husband bridegroom; spouse",
    "parent_of": "mother mamma mama ma mummy mom; father papa pa dad daddy; parent",
    "child_of": "daughter; son; child",
    "sibling_of": "sister half-sister twin-sister; brother half-brother twin-brother; sibling",
    "grandparent_of": """grandmother grandmamma grandmama grandma granny;
        grandfather grandpapa grandpa; grandparent""",
    "grandchild_of": "granddaughter grand-daughter; grandson; grandchild",
    "aunt_or_uncle_of": "aunt auntie aunty great-aunt; uncle great-uncle;",
    "niece_or_nephew_of": "niece; nephew;",
    "cousin_of": ";; cousin",
    "stepparent_of": "stepmother step-mother; stepfather step-father;",
    "stepchild_of": "stepdaughter step-daughter; stepson step-son;",
    "parent_in_law_of": "mother-in-law; father-in-law;",
    "child_in_law_of": "daughter-in-law; son-in-law;",
    "sibling_in_law_of": "sister-in-law; brother-in-law;",
    "godparent_of": "godmother; godfather;",
    "godchild_of": "goddaughter god-daughter; godson; godchild",
    "guardian_of": ";; guardian",
    "ward_of": ";; ward",
    "engaged_to": "fiancée fiancee; fiancé fiance; betrothed",
    "friend_of": ";; friend chum crony comrade",
    "servant_of": """maid housemaid housekeeper nurse maidservant waiting-woman;
        valet butler footman coachman groom manservant man-servant steward bailiff;
        servant cook gardener clerk secretary apprentice chauffeur""",
    "employer_of": "mistress; master; employer",
    "teacher_of": "governess; tutor; teacher",
    "pupil_of": ";; pupil",
}
_GENDERS: tuple[Gender | None, ...] = ("female", "male", None)
RELATION_NOUNS = {
    noun: (relation, gender)
    for relation, groups in _NOUNS.items()
    for gender, nouns in zip(_GENDERS, groups.split(";"), strict=True)
    for noun in nouns.split()
}


class Link(NamedTuple):
    one: int
    relation: str
    other: int

    @staticmethod
    def of(one: int, relation: str, other: int) -> "Link":
        """The same link, whichever side it is stated from."""
        if relation in TURNED:
            return Link(other, TURNED[relation], one)
        if INVERSES[relation] == relation and other < one:
            return Link(other, relation, one)
        return Link(one, relation, other)
