"""Downloads from a mirror of Project Gutenberg, one file at a time."""

import time
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests

from ingest.limits import MAX_FILE_BYTES
from novelhouse.errors import ProjectError
from novelhouse.files import replacing

_MAIN_SITE = {"gutenberg.org", "www.gutenberg.org", "m.gutenberg.org", "gutenberg.net"}
_ATTEMPTS = 4
_PASSING_STATUSES = {408, 429, 500, 502, 503, 504}
_LONGEST_WAIT = 60
_LONGEST_DOWNLOAD = 600
PAUSE_SECONDS = 1.0
TIMEOUT_SECONDS = 30.0


class DownloadError(Exception):
    def __init__(self, cause: str, *, is_passing: bool = False, wait: int = 0) -> None:
        super().__init__(cause)
        self.is_passing, self.wait = is_passing, wait


def _check_address(address: str) -> None:
    malformed = ProjectError(
        f'The mirror "{address}" must be an address that starts with https://.'
    )
    try:
        parts = urlsplit(address)
    except ValueError as error:
        raise malformed from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise malformed
    if parts.hostname.rstrip(".") in _MAIN_SITE:
        raise ProjectError(
            f"{address} is on Project Gutenberg's main site, which bans robots. "
            "Set gutenberg_mirror in dbt_project.yml to one of its mirrors."
        )


def _check_redirect(response: requests.Response, **_: Any) -> None:
    if response.is_redirect:
        _check_address(urljoin(response.url, response.headers["location"]))


def _save(response: requests.Response, path: Path) -> None:
    if response.status_code != requests.codes.ok:
        wait = response.headers.get("Retry-After", "")
        raise DownloadError(
            f"the mirror answered {response.status_code} {response.reason}",
            is_passing=response.status_code in _PASSING_STATUSES,
            wait=int(wait) if wait.isdecimal() else 0,
        )
    deadline = time.monotonic() + _LONGEST_DOWNLOAD
    with replacing(path) as partial:
        with partial.open("wb") as file:
            for chunk in response.iter_content(2**16):
                if not file.tell() and chunk.lstrip().lower().startswith((b"<!doctype", b"<html")):
                    raise DownloadError("the mirror sent a web page instead")
                file.write(chunk)
                if file.tell() > MAX_FILE_BYTES or time.monotonic() > deadline:
                    raise DownloadError("it is too large, or the mirror too slow")
        if not partial.stat().st_size:
            raise DownloadError("the mirror sent an empty file")


class Mirror:
    def __init__(self, address: str) -> None:
        _check_address(address)
        self.address = address.rstrip("/")
        self._session = requests.Session()
        self._session.headers["User-Agent"] = f"novelhouse/{version('novelhouse')}"
        self._session.hooks["response"].append(_check_redirect)
        self._wait = 0.0

    def _try(self, name: str, path: Path) -> None:
        time.sleep(self._wait)
        self._wait = PAUSE_SECONDS
        try:
            address = f"{self.address}/cache/epub/{name}"
            with self._session.get(address, timeout=TIMEOUT_SECONDS, stream=True) as response:
                _save(response, path)
        except requests.RequestException as error:
            cause = f"the connection failed or broke off ({type(error).__name__})"
            raise DownloadError(cause, is_passing=True) from error

    def download(self, name: str, path: Path) -> None:
        """The file is either there whole or not at all."""
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                return self._try(name, path)
            except DownloadError as error:
                if not error.is_passing or attempt == _ATTEMPTS or error.wait > _LONGEST_WAIT:
                    raise
                self._wait = max(PAUSE_SECONDS * 2 ** (attempt - 1), error.wait)
        return None
