import io
import zipfile

import pytest

from ingest.errors import UnreadableError
from ingest.formats import archive, read_documents, zipped_books
from ingest.formats.archive import Archive
from ingest.formats.zipped_books import is_one_book, list_members, read_member


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return data.getvalue()


def test_only_regular_files_are_listed():
    link = zipfile.ZipInfo("link.txt")
    link.external_attr = 0o120777 << 16
    data = zipped({"a/": "", "a/b.txt": "tide", link: "a/b.txt"})
    assert [(member.name, member.size) for member in list_members(data)] == [("a/b.txt", 4)]
    assert read_member(data, "a/b.txt") == b"tide"


def test_a_changed_file_is_read_afresh(tmp_path):
    path = tmp_path / "books.zip"
    for text in ("ebb", "flood"):
        path.write_bytes(zipped({"a.txt": text}))
        assert read_member(path, "a.txt") == text.encode()
    zipped_books.close_archives()


def test_damage_and_encryption_are_named():
    data = zipped({"a.txt": "The tide turned."}, zipfile.ZIP_STORED)
    with pytest.raises(UnreadableError, match="truncated"):
        list_members(data[:-10])
    with pytest.raises(UnreadableError, match="damaged"):
        read_member(data.replace(b"tide", b"tyde"), "a.txt")
    with pytest.raises(UnreadableError, match="lacks"):
        read_member(data, "b.txt")
    locked = bytearray(data)
    locked[data.index(b"PK\x01\x02") + 8] |= 1
    with pytest.raises(UnreadableError, match="encrypted"):
        list_members(bytes(locked))


def test_limits(monkeypatch):
    data = zipped({"a": "x" * 60, "b": "x" * 61})
    with pytest.raises(UnreadableError, match="limit of 1 files"):
        Archive(data, max_members=1)
    book = Archive(data, max_bytes=100)
    book.read("a")
    with pytest.raises(UnreadableError, match="larger than the limit"):
        book.read("b")
    monkeypatch.setattr(archive, "MAX_FILE_BYTES", 60)
    assert len(list_members(data)) == 2
    with pytest.raises(UnreadableError, match="'b' is larger"):
        read_member(data, "b")


def test_a_book_is_told_from_a_folder_of_books():
    assert is_one_book(zipped({"META-INF/container.xml": ""}))
    assert is_one_book(zipped({"word/document.xml": ""}))
    folder = zipped({"word/a.txt": "tide"})
    assert not is_one_book(folder)
    with pytest.raises(UnreadableError, match="neither an EPUB"):
        read_documents("a.epub", folder)
