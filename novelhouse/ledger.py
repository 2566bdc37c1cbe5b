"""What is remembered about the files in texts/, in a hidden file beside them."""

import json
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

from novelhouse.errors import ProjectError
from novelhouse.files import file_digest, is_reachable, replacing
from novelhouse.project import Project

_NAME = ".novelhouse.json"
# Some file systems keep time in steps of two seconds, within which a second edit would not show.
_SECONDS_TO_SETTLE = 2


@dataclass
class Ledger:
    # By the original's absolute path: its "copy" within the project, the "digest" copied, and the
    # "route" to it from the project.
    copies: dict[str, dict[str, str]] = field(default_factory=dict)
    # The files under texts/ that were given to `build --split`.
    split: list[str] = field(default_factory=list)
    # By path under texts/. Kept so that a newcomer of the same name cannot take an id over.
    ids: dict[str, str] = field(default_factory=dict)
    # By path under texts/: the title and author that Gutenberg's catalogue gave.
    catalogued: dict[str, dict[str, str]] = field(default_factory=dict)
    # By path: a file's size, times and number when it was last read, and its digest.
    digests: dict[str, list[str]] = field(default_factory=dict)

    def digest(self, file: Path) -> str:
        """Reads the file only if it may have changed."""
        status, path = file.stat(), str(file.absolute())
        stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
        known_stamp, digest = self.digests.get(path, ("", ""))
        if stamp != known_stamp:
            is_settled = time.time() - max(status.st_mtime, status.st_ctime) > _SECONDS_TO_SETTLE
            digest = file_digest(file)
            self.digests[path] = [stamp if is_settled else "", digest]
        return digest


def read_ledger(project: Project) -> Ledger:
    path = project.texts / _NAME
    if not path.exists():
        return Ledger()
    try:
        return Ledger(**json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise ProjectError(
            f"{path} is damaged ({error}). Restore it, or delete it: novelhouse then forgets "
            "where the texts came from and which were given to --split."
        ) from error


def write_ledger(project: Project, ledger: Ledger) -> None:
    if ledger != read_ledger(project):
        ledger.digests = {path: d for path, d in ledger.digests.items() if is_reachable(path)}
        with replacing(project.texts / _NAME) as partial:
            partial.write_text(json.dumps(asdict(ledger), indent=1, sort_keys=True), "utf-8")
