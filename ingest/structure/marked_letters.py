"""Letters that the markup declares, put together with those that headers and dates show."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ingest.book import Letter
from ingest.document import MarkedLetter
from ingest.structure.letter_formulas import read_salutation


def merge_marked(
    inferred: list[Letter], marks: Sequence[MarkedLetter | None], texts: list[str], dated: set[int]
) -> list[Letter]:
    """The markup gives the extents. Headers give the names that it lacks, or only has as signed."""
    if not any(marks):
        return inferred
    owners = {no: letter for letter in inferred for no in _numbers(letter)}
    headers: dict[MarkedLetter, Letter] = {}  # a letter may go on after one that it quotes
    claimed: set[Letter] = set()
    letters: list[Letter] = []
    for mark, places in groupby(range(len(marks)), key=marks.__getitem__):
        if not mark:
            continue
        numbers = [place + 1 for place in places]
        first, last = numbers[0], numbers[-1]
        is_next_day = first - 1 in dated and not mark.writer and not mark.recipient
        for rival in (owners.get(first), owners.get(last), owners.get(first + 1)):
            if not rival or mark in headers or rival.first_paragraph_no > last:
                continue
            is_fuller = mark.is_by_signature and rival.method == "header" and rival.writer
            # A diary that starts just before the letter is quoting it.
            earliest = first - 1 if rival.kind == "letter" else first
            is_same = rival not in claimed and rival.first_paragraph_no >= earliest
            if (is_same and (is_fuller or not mark.writer)) or (is_next_day and rival in claimed):
                headers[mark] = rival
                claimed.add(rival)
        greetings = filter(None, (read_salutation(texts[no - 1]) for no in numbers[:3]))
        writer = mark.writer
        recipient = mark.recipient or next((greeting.recipient for greeting in greetings), None)
        if header := headers.get(mark):
            writer = header.writer
            recipient = (
                (not mark.is_by_signature and mark.recipient) or header.recipient or recipient
            )
            if is_next_day and letters and letters[-1].last_paragraph_no == first - 1:
                recipient = recipient or letters[-1].recipient
        letters.append(Letter("letter", first, last, writer, recipient, "markup"))
    for letter in inferred:
        is_clear = not any(marks[no - 1] for no in _numbers(letter))
        is_outer = letter.kind == "diary" or (letter.writer and letter.method == "header")
        if is_clear or (is_outer and letter not in claimed):
            letters += _unmarked_parts(letter, marks)
    return sorted(letters, key=lambda letter: letter.first_paragraph_no)


def _numbers(letter: Letter) -> range:
    return range(letter.first_paragraph_no, letter.last_paragraph_no + 1)


def _unmarked_parts(letter: Letter, marks: Sequence[MarkedLetter | None]) -> Iterator[Letter]:
    for is_marked, group in groupby(_numbers(letter), key=lambda no: bool(marks[no - 1])):
        if not is_marked:
            numbers = list(group)
            yield replace(letter, first_paragraph_no=numbers[0], last_paragraph_no=numbers[-1])
