"""Checks on settings, which come from a user's YAML and so can be of any type."""

CHOICES = {
    "voice_preset": ("", "reeve"),
    "voice_samples": ("pooled", "length"),
    "voice_features": ("learned", "tfidf", "vectors", "pos", "roots"),
    "voice_clustering": ("ward", "gaussian", "bayesian"),
    "dialogue_cluster_scope": ("corpus", "series", "work"),
}


def check_whole_number(name: str, value: object, *, least: int, most: int | None = None) -> None:
    """Raise ValueError unless `value` is a whole number in the range."""
    if type(value) is not int or value < least or (most is not None and value > most):
        allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be a whole number {allowed}, not {value!r}.")


def check_share(name: str, value: object) -> None:
    """Raise ValueError unless `value` is a number from 0 to 1."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise ValueError(f"{name} must be a number from 0 to 1, not {value!r}.")


def is_on(value: object) -> bool:
    """dbt hands every setting to a Python model as text."""
    if str(value).lower() not in ("true", "false"):
        raise ValueError(f"A setting must be true or false, not {value!r}.")
    return str(value).lower() == "true"


def check_choice(name: str, value: object) -> None:
    choices = CHOICES[name]
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}.")
