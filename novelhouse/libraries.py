from collections.abc import Iterable
from importlib import metadata


def library_versions(names: Iterable[str | None]) -> dict[str, str]:
    """Of those that are installed."""
    return {
        name: found.version
        for name in filter(None, names)
        for found in metadata.distributions(name=name)
    }
