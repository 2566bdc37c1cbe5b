import os
import time

import pytest

from novelhouse import ledger as module
from novelhouse.files import file_digest
from novelhouse.ledger import Ledger


@pytest.fixture
def reads(monkeypatch):
    files = []
    monkeypatch.setattr(module, "file_digest", lambda file: files.append(file) or file_digest(file))
    return files


def test_a_file_is_read_again_until_it_has_lain_still(tmp_path, reads, monkeypatch):
    ledger, file, now = Ledger(), tmp_path / "story.txt", time.time()
    file.write_text("one")
    for seconds in (0, 0, 60, 60, 60):
        monkeypatch.setattr(time, "time", lambda seconds=seconds: now + seconds)
        assert ledger.digest(file) == file_digest(file)
    assert len(reads) == 3


@pytest.mark.skipif(os.name != "posix", reason="elsewhere, a file's ctime is its birth")
def test_an_edit_that_keeps_the_size_and_the_date_is_seen(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_SECONDS_TO_SETTLE", -1)
    ledger, file = Ledger(), tmp_path / "story.txt"
    file.write_text("one")
    before, status = ledger.digest(file), file.stat()
    while file.stat().st_ctime_ns == status.st_ctime_ns:
        file.write_text("two")
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert ledger.digest(file) == file_digest(file) != before
