import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from novelhouse import mirror
from novelhouse.errors import ProjectError
from novelhouse.fetch import fetch
from novelhouse.project import Project

CATALOGUE = """Text#,Type,Issued,Title,Language,Authors,Subjects,LoCC,Bookshelves
1,Text,1994-06-01,"The Salt Road
A Tale",en,"Exämple, Ann, 1801-1870; Drawer, Dan [Illustrator]",,,
2,Text,1995-01-01,High Water,en,"Exämple, Ann, 1801-1870",,,
3,Sound,2004-01-01,High Water,en,"Exämple, Ann, 1801-1870",,,
4,Text,2005-01-01,Sermons,en,"Example, Bob",,,
"""
BOOK = b"The carrier left the village before dawn.\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rsplit("/", 1)[1]
        self.server.requests.append(self.path)
        faults = self.server.faults.get(name, [])
        fault = faults.pop(0) if faults else None
        body = CATALOGUE.encode() if name.endswith(".csv") else BOOK
        body = b"<!DOCTYPE html><p>Sign in" if fault == "page" else body
        if fault == "stall":
            time.sleep(0.5)
            return
        self.send_response(fault if isinstance(fault, int) else 200)
        self.send_header("Content-Length", str(len(body) + (fault == "cut")))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(mirror, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(mirror, "TIMEOUT_SECONDS", 0.4)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.faults = [], {}
        server.address = f"http://127.0.0.1:{server.server_port}/mirror/"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def books(project):
    return sorted(path.name for path in project.texts.iterdir() if path.suffix != ".json")


def test_fetched_books_get_the_catalogues_names_but_never_its_dates(server, workspace):
    workspace.run("fetch", "1", "--mirror", server.address)
    workspace.edit_settings("https://gutenberg.pglaf.org", server.address)
    assert "already" in workspace.run("fetch", "1")
    assert server.requests == [
        "/mirror/cache/epub/feeds/pg_catalog.csv",
        "/mirror/cache/epub/1/pg1.txt",
    ]
    workspace.ingest()
    assert workspace.rows("select work_id, title, author, year from works") == [
        ("the-salt-road-pg1", "The Salt Road", "Ann Exämple", None)
    ]


def test_an_author_is_found_in_any_order_and_must_be_one_person(server, tmp_path):
    project = Project(tmp_path)
    for name, message in [("example", "2 authors"), ("Dan Drawer", "No author")]:
        with pytest.raises(ProjectError, match=message):
            fetch(project, [], author=name, address=server.address)
    assert fetch(project, [], author="ann example", address=server.address)
    assert books(project) == ["high-water-pg2.txt", "the-salt-road-pg1.txt"]


def test_passing_faults_are_retried(server, tmp_path):
    server.faults["pg2.txt"] = [503, "cut", "stall"]
    assert fetch(Project(tmp_path), [2], author=None, address=server.address)
    assert (tmp_path / "texts/high-water-pg2.txt").read_bytes() == BOOK


@pytest.mark.parametrize("faults", [[404], ["page"], ["cut"] * 4])
def test_a_failed_book_leaves_no_file_and_the_others_come(server, tmp_path, faults):
    server.faults["pg1.txt"] = list(faults)
    assert not fetch(Project(tmp_path), [1, 2], author=None, address=server.address)
    assert books(Project(tmp_path)) == ["high-water-pg2.txt"]
    assert len(server.requests) == len(faults) + 2


@pytest.mark.parametrize(
    "address", ["https://WWW.gutenberg.org/", "file:///books", "https://[mirror]"]
)
def test_the_main_site_is_refused_before_any_request(address):
    with pytest.raises(ProjectError, match="mirror"):
        mirror.Mirror(address)
