"""The hint that follows a name which a user may have mistyped."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches


def did_you_mean(given: str, known: Iterable[str], *, least_likeness: float = 0.6) -> str:
    """A sentence with a space before it, or nothing. A mapping gives what to suggest for each."""
    nearest = get_close_matches(given, list(known), n=1, cutoff=least_likeness)
    if not nearest:
        return ""
    return f' Did you mean "{known[nearest[0]] if isinstance(known, Mapping) else nearest[0]}"?'
