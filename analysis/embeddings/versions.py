"""An encoder's version."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def version_of(files: Iterable[Path], *, method: str = "") -> str:
    """A digest of the files' contents, wherever they lie, and of how they are used."""
    digest = hashlib.sha256(method.encode())
    for path in files:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]
