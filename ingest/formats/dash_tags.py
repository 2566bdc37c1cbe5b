"""Where speech stops and resumes after a dialogue dash.

No mark closes it, so a tag such as "said Ada" or "dit-elle" is told by its wording.
"""

import re
from collections.abc import Iterator

from ingest.forms_of_address import NOT_AFTER_TITLE
from ingest.language.speech_verbs import (
    FRENCH_PARTICIPLES,
    FRENCH_VERBS,
    OTHER_VERBS,
    SPEECH_VERB_FORMS,
)

DASH = r"(?:[—―–]+|-{2,}|-(?= ))"

_NEEDS_PARTICLE = {"went": "went on", "put": "put in", "broke": "broke (?:in|out)"}
_VERB = "(?:{})\\b".format("|".join(_NEEDS_PARTICLE.get(v, v) for v in sorted(SPEECH_VERB_FORMS)))
_NOT_A_NAME = r"(?!(?:I|You|We|He|She|They|It|Who|What|That|And|But|The|Nobody|Then)\b)"
_NAME = rf"{_NOT_A_NAME}(?:(?:[A-Z][\w’']*\.?|uncle|aunt|old|young) ){{0,2}}[A-Z][\w’']*"
_SOMEONE = r"he|she|they|all|both|someone|somebody|another|one"
_DETERMINER = r"the|his|her|their|my|an?|one of the"
_AFTER_VERB = (
    r"(?=[.,:;]|$| (?:\w+ly|to|with|in|at|as|after|from|for|through|again|then|out|back|on|aloud"
    r"|now|once|somewhat|rather|very|\w+self|\w+ing|and|under|over|between|\w+,|him[.,]|her[.,]|them[.,])(?<!thing)(?!\w))"
)
_ENGLISH = (
    rf"{_VERB} (?:\w+ly )?(?:(?:{_SOMEONE}|{_DETERMINER}|I|uncle|aunt|old|young|little)\b|[A-Z])"
    rf"|(?:{_SOMEONE}|(?:{_DETERMINER}) (?:[\w’'-]+ ){{0,3}}?\w+|{_NAME}) (?:\w+ly )?"
    rf"(?<!\bis )(?<!\bare )(?<!\bwas )(?<!\bwere )(?<!\bbeen )(?<!\bha[sd] )(?<!\bhave ){_VERB}"
    rf"(?:{_AFTER_VERB}|(?<=asked) [A-Z])"
    r"|I (?:said|asked|answered|cried|replied)(?=[,.]| \w+ly)"
)

_OBJECT = r"(?:(?:me|se|lui|leur|nous) |[ms]['’])?"
_PRONOUN = r"(?:-t)?-(?:ils?|elles?|je|on|nous)"
_FRENCH = (
    rf"{_OBJECT}(?:(?:{'|'.join(FRENCH_VERBS)})(?:{_PRONOUN}|(?= ))|(?:dis|fis){_PRONOUN}"
    # Any verb in the past historic, but neither a future nor a question.
    rf"|\w\w+(?:(?<!r)ai?|(?<![aou])i[ts]|èrent){_PRONOUN}\b(?![^.,;:!]{{0,80}}\?)"
    rf"|(?:a|ai|ont|avait|est|suis)(?:{_PRONOUN})? (?:\w+ )?(?:{'|'.join(FRENCH_PARTICIPLES)})e?s?"
    r"(?![^.,;:!]{0,80}\?))\b(?! qu[e'’])"
)
_OTHER = rf"(?:(?:le|me|gli|mi) )?(?:{'|'.join(OTHER_VERBS)})\b"
_TAG = re.compile(rf"(?:(?<=[,?!…])|(?<=\.\.\.)) (?=\w)(?:{_ENGLISH}|{_FRENCH}|{_OTHER})")
# In Spanish and Russian a second dash opens the tag, and a third closes it.
_DASHED_TAG = re.compile(rf" ?{DASH} ?(?:{_OTHER}|{_FRENCH}|{_ENGLISH}).*?(?:{DASH}[,.:;]? ?|$)")
# Other tags after the first are likelier to belong to a story that the speaker tells.
_GOES_ON = re.compile(
    r" (?:s?he (?:added|continued|went on)|added|continued"
    r"|(?:a-t-\w+ )?(?:ajout|continu|repri|poursuiv))"
)

_PAUSE = re.compile(rf"(?:{NOT_AFTER_TITLE}\.| ?[:;,]|(?<=\w){DASH}) ?(?:{DASH} ?)?")
_PAST = (
    r"(?:\w+[^e\W]ed|took|stood|sat|went|rose|shook|drew|held|gave|put|left|began|bent|said"
    r"|was|had)"
)
# What a tag goes on with after a comma.
_MORE_TAG = re.compile(
    r"(?:(?:and|but|then|still|not|half|\w+ly) )?(?!\w*thing|during|darling|bring|sing|king)"
    r"[a-z]+ing\b|(?:well |much )?[a-z]+[^e\W]ed[,.]|(?:still |almost )?[a-z]+ly\."
    rf"|(?:and|but) (?:then )?{_PAST}\b(?! (?:I|you|we)\b)|who (?!said){_PAST}\b"
    r"|with(?:out)? (?:an?|his|her|\w+ing)\b"
    r"|(?:as|while) s?he \w+|as was\b|(?:his|her) (?:eyes|voice|face|hands?)\b"
    r"|after a (?:pause|moment|while|silence)|in a \w+ (?:voice|tone)"
    r"|(?:et |tout )?en (?:\w+ |\w['’]){0,2}\w+ant\b"
    r"|qui (?!êtes|est|sait|donc)|lorsqu['’](?:il|elle)"
    r"|(?!mainten|pourt|cepend|av|aut|qu|pend|enf|dev|t)[a-zé]+ant\b"
    r"|(?:d['’]|sur |avec )(?:une?|le|sa|son) (?:voix|ton|air|accent|sourire|geste|regard)\b"
)
_GESTURE = r"(?:turned|smiled|laughed|paused|nodded|sighed|shrugged|frowned|glanced|hesitated)"
_NARRATION = re.compile(rf"(?:Then s?he {_PAST}|(?:He|She) {_GESTURE})\b[^:]*(?:: ?|$)")
# A French author's aside within a speech: "Oui. – Elle se mit à rire. – Partons."
_ASIDE = re.compile(
    rf"(?<=[.?!…]) {DASH} (?:Et |Puis,? )?(?:[Ii]l|[Ee]lle) {_OBJECT}"
    rf"\w+(?:(?<!r)a|(?<![aod])[iu]t)\b.*?(?:{DASH} |: (?:{DASH} )?|$)"
)
_MAY_PRECEDE_GAP = re.compile(rf" ?{DASH}|(?<=[,?!….]) ")
_LONGEST_TAG = 300


def spoken_ranges(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The stretches of `text[start:end]` that are not tags or narration. Some may be empty."""
    is_first = True
    while gap := _next_gap(text, start, end, is_first=is_first):
        yield start, gap[0]
        start, is_first = gap[1], False
    yield start, end


def _next_gap(text: str, start: int, end: int, *, is_first: bool) -> tuple[int, int] | None:
    for mark in _MAY_PRECEDE_GAP.finditer(text, start, end):
        place = mark.start()
        if dashed := _ASIDE.match(text, place, end) or _DASHED_TAG.match(text, place, end):
            return dashed.span()
        if (is_first or _GOES_ON.match(text, place, end)) and _TAG.match(text, place, end):
            return place, _tag_end(text, place, end)
    return None


def _tag_end(text: str, start: int, end: int) -> int:
    for pause in _PAUSE.finditer(text, start, end):
        if "." in pause[0] and (narration := _NARRATION.match(text, pause.end(), end)):
            return narration.end()
        is_more = "," in pause[0] and _MORE_TAG.match(text, pause.end(), end)
        if not is_more or pause.end() - start > _LONGEST_TAG:
            return pause.end()
    return end
