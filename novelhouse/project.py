"""A user's project folder. Files in it are created where missing, and never rewritten."""

import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from novelhouse.errors import ProjectError

_HERE = Path(__file__).parent
# The wheel carries the dbt project inside this package; a checkout has it at the top level.
DBT_ROOT = _HERE / "dbt_package" if (_HERE / "dbt_package").is_dir() else _HERE.parent
OWN_FOLDERS = (
    "texts",
    "corrections",
    "lexicon",
    "models",
    "dbt_packages",
    "target",
    "logs",
    "exports",
    "report",
)
EMPTY_METADATA = b"file,title,author,year\n"
SPEAKER_COLUMNS = (
    "work",
    "quote",
    "speaker",
    "addressee",
    "before",
    "guess",
    "confidence",
    "chapter",
    "context",
)
_EMPTY_FILES = {
    "metadata.csv": EMPTY_METADATA,
    "corrections/characters.csv": b"work,action,name,value\n",
    "corrections/speakers.csv": f"{','.join(SPEAKER_COLUMNS)}\n".encode(),
}

_PROJECT_FILE = """\
# This folder is a dbt project. Your own models go in models/, and can ref() novelhouse's.
name: corpus
profile: novelhouse

flags:
  send_anonymous_usage_stats: false

"""


@dataclass(frozen=True)
class Project:
    root: Path

    @property
    def texts(self) -> Path:
        return self.root / "texts"

    @property
    def metadata(self) -> Path:
        return self.root / "metadata.csv"

    @property
    def corrections(self) -> Path:
        return self.root / "corrections"

    @property
    def settings_file(self) -> Path:
        return self.root / "dbt_project.yml"

    @property
    def database(self) -> Path:
        return self.root / "corpus.duckdb"

    @property
    def exists(self) -> bool:
        if not self.settings_file.is_file():
            return False
        settings = self.settings_file.read_bytes().replace(b"\0", b"")
        return b"novelhouse" in settings and not re.match(rb"name: novelhouse\s", settings)

    def create(self, *, settings: Mapping[str, object] | None = None) -> None:
        """`settings` go into the project file, if that is new."""
        if self.settings_file.exists() and not self.exists:
            raise ProjectError(
                f"{self.root} holds another dbt project. Nothing was changed. "
                "Choose another folder with --project."
            )
        for name in ("texts", "corrections", "models"):
            (self.root / name).mkdir(parents=True, exist_ok=True)
        for name, header in _EMPTY_FILES.items():
            if not (self.root / name).exists():
                (self.root / name).write_bytes(header)
        if not (self.root / "profiles.yml").exists():
            shutil.copyfile(DBT_ROOT / "profiles.yml", self.root / "profiles.yml")
        if not self.settings_file.exists():
            ours = (DBT_ROOT / "dbt_project.yml").read_text("utf-8")
            text = ours[ours.index("vars:") : ours.index("\n  # For macros")]
            for name, value in (settings or {}).items():
                text = re.sub(rf"(?m)^( +{name}): .*", rf"\1: {value}", text)
            self.settings_file.write_text(_PROJECT_FILE + text.replace(" &settings", ""), "utf-8")

    def check_output(self, path: Path, *, usual_folder: str) -> None:
        """In texts/, for one, the next build would read what is written as novels."""
        for own in (self.root / name for name in OWN_FOLDERS if name != usual_folder):
            if path.resolve().is_relative_to(own.resolve()):
                raise ProjectError(f"{own} has another use. Choose another place with --out.")

    @property
    def outdated_message(self) -> str:
        return f"{self.database} is incomplete or from another version. Run `novelhouse build`."

    def require_database(self) -> Path:
        if not self.database.is_file():
            raise ProjectError(
                f"There is no database at {self.database}. Make one with "
                "`novelhouse build FOLDER`, or name another project with --project."
            )
        return self.database


def find_project(chosen: Path | None) -> Project:
    if chosen is not None:
        return Project(chosen)
    return Project(Path()) if Project(Path()).exists else Project(Path("corpus"))
