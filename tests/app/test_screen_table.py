import contextlib
import io

from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from novelhouse.screen_table import _PIPE_WIDTH, print_table


def printed(columns, rows):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        print_table(columns, rows)
    return output.getvalue().rstrip("\n").split("\n")


def test_numbers_go_right_and_wide_letters_line_up():
    assert printed(["word", "n"], [("源氏物語", 5), (None, 120), ("\x1b[1m", 0.5)]) == [
        "word        n",
        "────────  ───",
        "源氏物語    5",
        "NULL      120",
        "\N{REPLACEMENT CHARACTER}[1m      0.5",
    ]


def test_prose_wraps_and_ids_do_not():
    lines = printed(["id", "text"], [("a-" * 60, "long " * 100)])
    assert lines[2].startswith("a-" * 60 + "  long long")
    assert "".join(lines).count("long") == 100


def test_rows_too_wide_become_blocks():
    lines = printed([f"column_{n}" for n in range(30)], [range(30)] * 60)
    assert lines[30].split() == ["column_29", "29"]
    assert len(lines) == 50 * 31


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.text("x源 \n", max_size=400) | st.just("x" * 300), min_size=1, max_size=12))
def test_every_line_fits_and_no_letter_is_lost(cells):
    lines = printed(["name"] * len(cells), [cells])
    assert max(map(cell_len, lines)) <= _PIPE_WIDTH
    assert "".join(lines).count("x") == "".join(cells).count("x")
