"""The name in a line that markup declares to be a signature or a greeting."""

import re

_GREETING = re.compile(
    r"(?:(?:to|my|own|very|most|ever|dear(?:est)?|darling|beloved|honou?red|ma|mon|cher|chère"
    r"|meine?|lieber?)\b[ ,]*)*",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(
    r"sirs?|madame?|miss|lord|lady(?:ship)?|gentlemen|monsieur|friend|servant|yours?|ever|&c|etc"
    r"|(?:grand)?(?:mother|father)|mamm?a|papa|son|daughter|sister|brother|child|cousin|uncle|aunt"
    r"|nephew|niece|wife|husband|love|boy|girl|humble|obedient|obliged|\w+(?:fully|ately|erely)"
    r"|truly|affectionate|loving|faithful|and|most|i|am",
    re.IGNORECASE,
)
_PARTICLES = ("de", "du", "la", "van", "von", "der", "of")
_LONGEST_NAME = 5


def signed_name(text: str) -> str | None:
    """The name that ends "Your affectionate sister, JANE DOE."."""
    name: list[str] = []
    text = re.sub(r"\([^()]*\)\S*", "", text)  # such as "(late of the Guards)"
    for word in reversed(re.split(r"[,;:—]", text.strip(" ,;:—\"'“”‘’"))[-1].split()):
        if not (word[0].isupper() or word in _PARTICLES) or _is_formula(word, beside=name):
            break
        name.append(word)
    return _as_name(name[::-1])


def greeted_name(text: str) -> str | None:
    """The name in "My dear Miss Howe,"; "Dear Sir" names nobody."""
    words = re.split(r"[,;:!—]", _GREETING.sub("", text.strip("\"'“‘ "), count=1))[0].split()
    if not all(word[0].isupper() or word in _PARTICLES for word in words):
        return None
    return None if all(_is_formula(word, beside=[]) for word in words) else _as_name(words)


def _is_formula(word: str, *, beside: list[str]) -> bool:
    if beside and word.lower() in ("miss", "lord", "lady", "sir", "madame", "uncle", "aunt"):
        return False
    return bool(_NOT_A_NAME.fullmatch(word.rstrip(".")))


def _as_name(words: list[str]) -> str | None:
    name = " ".join(word.title() if word.isupper() else word for word in words)
    return (name.strip(" .,:;—–-()[]") or None) if len(words) <= _LONGEST_NAME else None
