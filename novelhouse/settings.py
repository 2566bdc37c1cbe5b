"""Settings are dbt vars. Our dbt_project.yml declares them, and the user's overrides them."""

from pathlib import Path
from typing import Any

import yaml

from analysis.settings import CHOICES
from ingest.formats.decoding import decode
from novelhouse.errors import ProjectError
from novelhouse.project import DBT_ROOT, Project
from warehouse.hints import did_you_mean

Settings = dict[str, Any]

# A var this like one of our names, a letter or two away, is taken for a slip.
_MISTYPED = 0.85
# Whole numbers are otherwise at least 1, and shares are from 0 to 1.
_RANGES = {
    "memory_megabytes": (500, 1_000_000),
    "bins_per_work": (1, 1000),
    "vocabulary_size": (1, 20_000),
    "cooccurrence_window": (1, 50),
    "module_power": (0, 12),
    "module_min_size": (3, 20_000),
    "module_deep_split": (0, 4),
    "passages_per_module": (1, 100),
    "strategy_count": (0, 50),
    "parts_per_work": (1, 1000),
    "lexicon_wordnet_steps": (0, 5),
    "sentiment_window": (1, 1000),
    "similar_characters_count": (1, 100),
    "voice_sample_words": (20, 1_000_000),
    "voice_max_speakers": (2, 100),
    "voice_max_words": (1, 20_000),
    "voice_dimensions": (0, 100),
    "voice_count": (0, 100),
    "plot_segments": (3, 100),
    "plot_steps": (2, 200),
    "similar_plots_count": (1, 100),
    "voice_fits": (1, 1000),
    "dialogue_cluster_count": (0, 500),
}


def read_project_file(path: Path) -> dict[str, Any]:
    try:
        content = yaml.safe_load(decode(path.read_bytes()))
    except yaml.YAMLError as error:
        raise ProjectError(f"{path} is not valid YAML. Fix it and try again.\n{error}") from error
    if not isinstance(content, dict):
        raise ProjectError(f"{path} is not a dbt project file. Delete it to get a new one.")
    return content


def default_settings() -> Settings:
    defaults: Settings = read_project_file(DBT_ROOT / "dbt_project.yml")["vars"]["novelhouse"]
    return defaults


def _are_chapters(value: object) -> bool:
    numbers = value if isinstance(value, list) else [value]
    return all(type(number) is int and 1 <= number <= 1_000_000 for number in numbers)


def _fault(name: str, value: object, default: object) -> str | None:
    if isinstance(default, bool):
        return None if isinstance(value, bool) else "must be true or false"
    if name in CHOICES:
        is_known = str(value or "").lower() in CHOICES[name]
        return None if is_known else f"must be one of {', '.join(map(repr, CHOICES[name]))}"
    if name == "part_cuts":
        is_right = isinstance(value, dict) and all(map(_are_chapters, value.values()))
        return None if is_right or value is None else "must be like {emma: [18, 36]}"
    if isinstance(default, str):
        return (
            None if value is None or isinstance(value, str) else "must be text, in quotation marks"
        )
    if isinstance(default, float):
        is_share = type(value) in (int, float) and 0 <= value <= 1  # type: ignore[operator]
        return None if is_share else "must be a number from 0 to 1, with a point, such as 0.25"
    least, most = _RANGES.get(name, (1, 1_000_000))
    is_allowed = type(value) is int and least <= value <= most
    return None if is_allowed else f"must be a whole number from {least} to {most:,}"


def _outer_settings(
    path: Path, variables: dict[str, Any], scoped: Settings, defaults: Settings
) -> Settings:
    """Ours that stand directly under `vars`, among the user's own. dbt reads them there too."""
    for name, value in variables.items():
        if name in defaults:
            if scoped.get(name, value) != value:
                raise ProjectError(
                    f"{path}: {name} is set twice, and only the one under `novelhouse:` would "
                    "count. Nothing was changed. Keep one."
                )
        elif hint := did_you_mean(str(name).lower(), defaults.keys(), least_likeness=_MISTYPED):
            raise ProjectError(
                f'{path}: there is no setting "{name}".{hint} Nothing was changed. If it is a var '
                "of your own, give it a name less like ours."
            )
    return {name: value for name, value in variables.items() if name in defaults}


def read_settings(project: Project) -> Settings:
    path, defaults = project.settings_file, default_settings()
    variables = read_project_file(path).get("vars") or {}
    scoped = (variables.get("novelhouse") or {}) if isinstance(variables, dict) else None
    if not isinstance(scoped, dict):
        raise ProjectError(f"{path}: `vars` and `novelhouse` under it must hold `name: value`.")
    chosen = _outer_settings(path, variables, scoped, defaults) | scoped
    for name, value in chosen.items():
        if name not in defaults:
            hint = did_you_mean(str(name), defaults.keys(), least_likeness=0)
            raise ProjectError(f'{path}: there is no setting "{name}".{hint} Nothing was changed.')
        if fault := _fault(name, value, defaults[name]):
            raise ProjectError(f"{path}: {name} {fault}, not {value!r}. Nothing was changed.")
    return defaults | chosen
