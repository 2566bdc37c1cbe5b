from pathlib import Path

import pytest

from novelhouse.errors import ProjectError
from novelhouse.files import replacing_folder, replacing_own_file


def fill(folder, name="a.txt", kind="report"):
    with replacing_folder(folder, kind=kind) as partial:
        (partial / "inner").mkdir()
        (partial / "inner" / name).write_text("ours")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_earlier_folder_is_replaced_whole(tmp_path):
    fill(tmp_path / "out")
    (tmp_path / "out/.DS_Store").touch()
    fill(tmp_path / "out", "b.txt")
    assert [path.name for path in tmp_path.rglob("*.txt")] == ["b.txt"]
    assert list(tmp_path.iterdir()) == [tmp_path / "out"]


@pytest.mark.parametrize("name", ["inner/a.txt", "inner/mine.txt", ".git"])
def test_an_added_or_edited_file_stops_it(tmp_path, name):
    fill(tmp_path / "out")
    (tmp_path / "out" / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(ProjectError, match="would be lost"):
        fill(tmp_path / "out")
    assert contents(tmp_path) == before


def test_a_folder_of_another_kind_stops_it(tmp_path):
    fill(tmp_path / "out", kind="csv export")
    with pytest.raises(ProjectError, match="no part of an earlier report"):
        fill(tmp_path / "out")


def test_a_file_saved_meanwhile_stops_it(tmp_path):
    fill(tmp_path / "out")
    with pytest.raises(ProjectError), replacing_folder(tmp_path / "out", kind="report"):
        (tmp_path / "out/mine.txt").write_text("mine")
    assert (tmp_path / "out/mine.txt").exists()


def test_the_current_folder_is_not_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ProjectError, match="while you are in it"):
        fill(Path())


def test_an_interruption_or_a_failed_swap_leaves_the_earlier_folder(tmp_path, monkeypatch):
    fill(tmp_path / "out")
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt), replacing_folder(tmp_path / "out", kind="report") as new:
        (new / "half.txt").touch()
        raise KeyboardInterrupt
    rename = Path.rename

    def refuse_new(path, target):
        if path.name == "new":
            raise PermissionError
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse_new)
    with pytest.raises(PermissionError):
        fill(tmp_path / "out", "b.txt")
    assert contents(tmp_path) == before


def test_a_file_is_replaced_until_it_is_edited(tmp_path):
    path = tmp_path / "book.xlsx"
    for text in ("first", "second"):
        with replacing_own_file(path, kind="export") as partial:
            partial.write_text(text)
    assert path.read_text() == "second"
    path.write_text("with my chart")
    with pytest.raises(ProjectError, match="edited since"), replacing_own_file(path, kind="export"):
        pass
    assert path.read_text() == "with my chart"
