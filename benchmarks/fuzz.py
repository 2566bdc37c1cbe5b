"""Feeds damaged copies of books to ingest for a while, and keeps those that it does not survive.

    python -m benchmarks.fuzz FOLDER... --seconds 120 --findings DIR

A clear refusal is survival. Each finding belongs in the tests, as a small input of our own.
"""

import argparse
import io
import random
import time
import traceback
import zipfile
from pathlib import Path

from ingest.errors import UnreadableError
from ingest.job import Job
from ingest.pipeline import ingest, read_books
from ingest.structure.options import StructureOptions

_LARGEST_SEED = 30_000  # bytes; small ones give more tries
_WHOLE_SHARE = 0.1  # of the tries go on past the readers
_SPLINTERS = [
    *(b"\n\n", b"\r", b"\0", b'"', b"'", b"--", b"-", b"_", b"<", b"&#0;"),
    *(b"\xff", b"# ", b"9" * 30),
    *(b"\n\nCHAPTER I\n\n", b"\n\nLETTER II.\n\n", b"<p>", b"</p>", b"<said who=''>", b"<div/>"),
    *("“".encode(), "²".encode(), "İ".encode(), "\u2028".encode(), b" Mrs. ", b" his wife, "),
]


def _damage(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.randint(1, 6)):
        start = chance.randint(0, len(data))
        end = start + int(chance.expovariate(1 / chance.choice([2, 20, 2000])))
        elsewhere = chance.randint(0, len(data))
        new = chance.choice(
            [b"", chance.choice(_SPLINTERS), data[elsewhere : elsewhere + end - start]]
        )
        data = data[:start] + new + data[chance.choice([start, end]) :]
    return data


def _mutant(data: bytes, chance: random.Random) -> bytes:
    """An archive is mostly damaged inside, or its checksums would refuse every try."""
    if not zipfile.is_zipfile(io.BytesIO(data)) or chance.random() < 0.1:
        return _damage(data, chance)
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(result, "w") as new:
        chosen = chance.choice(old.namelist())
        for name in old.namelist():
            new.writestr(
                name, _damage(old.read(name), chance) if name == chosen else old.read(name)
            )
    return result.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--findings", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    files = [
        path for folder in args.folders for path in sorted(folder.rglob("*")) if path.is_file()
    ]
    seeds = [
        (path.name, path.read_bytes()) for path in files if path.stat().st_size <= _LARGEST_SEED
    ]
    chance, seen, tries = random.Random(args.seed), set[object](), 0
    args.findings.mkdir(parents=True, exist_ok=True)
    while time.process_time() < args.seconds:
        name, seed = chance.choice(seeds)
        data, tries = _mutant(seed, chance), tries + 1
        job = Job(
            source_id="fuzz", paths=(name,), structure=StructureOptions(split=chance.random() < 0.2)
        )
        try:
            if chance.random() < _WHOLE_SHARE:
                ingest(job, [data], fingerprint="")
            else:
                read_books(job, [data])
        except UnreadableError:
            pass
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (place.filename, place.lineno) not in seen:
                seen.add((place.filename, place.lineno))
                (args.findings / f"{tries}-{name}").write_bytes(data)
                print(
                    f"{tries}-{name}: {error!r} at {place.filename}:{place.lineno}",
                    flush=True,
                )
    print(f"{tries:,} tries on {len(seeds)} files, {len(seen)} findings")


if __name__ == "__main__":
    main()
