"""Finding where a table begins, and the columns that hold the moves."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from itertools import islice, product, tee
from typing import Any, NamedTuple, TypeAlias

from hanoi.model import require
from hanoi.model.errors import ParseError
from hanoi.model.messages import show
from hanoi.notation._english import STEP_WORD
from hanoi.notation._listing import HAS_CONTENT
from hanoi.notation._steps import NEWEST_FIRST, NUMBERED_CELL
from hanoi.notation.lines import encoding_error

Columns: TypeAlias = Mapping[str, str | int | None]
Row: TypeAlias = tuple[int, list[str]]  # with the number of its first line

_HEADING = re.compile(
    r"(?:moved?)?"
    r"(?:(?P<disk>dis[kc]|ring)|(?P<source>source|from|src)"
    r"|(?P<target>target|to|destination|dest|dst))"
    r"(?:peg|rod|tower)?(?:number|num|no|id|size|moved)?"
)
_NUMBER = "(?:numbers?|num|no|nr|id|index|idx)"
# A step column's headings, the likeliest first. The later ones may also head other things.
_SURE_STEP_HEADINGS = ["step", f"step{_NUMBER}"]
_STEP_HEADINGS = [
    *_SURE_STEP_HEADINGS,
    f"(?:move|stepmove|movestep){_NUMBER}?",
    f"steps{_NUMBER}?|(?:step|move)count",
    f"(?:number|num|no|nr){_NUMBER}?",
]
_WHOLE_STEP = rf"(?i)\W*+(?:{STEP_WORD} ?)?\d++(?:[.,]0*+)?\W*+"
_PLAIN_HEADINGS = ("disk", "source", "from", "target", "to")
# A disk in the singular: `n_disks` and `disk count` give the size of the puzzle.
_ABOUT_A_DISK = re.compile(
    r"(?<!\bn )(?<!\bnum )(?:disk(?!s| ?count)|(?:disc|\bring|\bpiece)\b(?! count))"
)
_MEASURE = re.compile(
    r"\b(?:time|ms|secs?|seconds|duration|colou?r|weight|width|diameter|mm|px|x|y)\b"
)
_MOST_TITLE_LINES = 1000
_LINES_AHEAD = 20  # enough for a header and the first rows


class Table(NamedTuple):
    titles: dict[int, str]  # the lines above, by number
    delimiter: str
    width: int | None  # of the header, if there is one
    places: dict[str, int]
    first_line: int  # of the rows
    lines: Iterator[str]
    step: int | None  # the place of the step numbers
    # The columns that may give the disk, each with the error to raise if a value could be one.
    doubts: Mapping[int, ParseError] = {}


def checked_columns(columns: Columns | None) -> Columns:
    if columns is None:
        return {}
    if not isinstance(columns, Mapping):
        raise TypeError(
            f"columns must be a dict such as {{'source': 'Start'}}, not {show(columns)}"
        )
    given: dict[str, Any] = dict(columns)
    if not given.keys() <= {"source", "target", "disk", "step"}:
        raise ValueError(
            f"columns must have the keys source, target, disk or step, not {show(columns)}"
        )
    named = {
        field: at for field, at in given.items() if at is not None or field in ("source", "target")
    }
    if not all(isinstance(at, str) for at in named.values()):
        named = {
            field: require.at_least(f"the place of {field}", at, 0) for field, at in named.items()
        }
        if not named.keys() >= {"source", "target"}:
            raise ValueError("columns by place must give both the source and the target")
    if len(set(named.values())) < len(named):
        raise ValueError(f"columns must all differ, not {show(columns)}")
    return given | named


def find_table(
    lines: Iterator[str], columns: Columns, has_a_move: Callable[[list[str], dict[str, int]], bool]
) -> Table:
    """Read the lines above the first row. Each is tried with every delimiter."""
    by_place = {field: at for field, at in columns.items() if isinstance(at, int)}
    step = by_place.pop("step", None)
    titles: dict[int, str] = {}
    (lines,) = tee(lines, 1)  # a copy of it reads ahead, and loses nothing
    number = 1
    while len(titles) <= _MOST_TITLE_LINES and (line := next(copy(lines), None)) is not None:
        for delimiter in ",;\t|":
            ahead = islice(copy(lines), _LINES_AHEAD)
            rows = rows_of(ahead, delimiter, number)
            _, cells = next(rows)
            if by_place:
                if has_a_move(cells, by_place):
                    _check_the_order([(number, cells), *rows], step)
                    return Table(titles, delimiter, None, by_place, number, lines, step)
            elif places := _places(number, cells, columns):
                first_rows = list(rows)
                below, _ = first_rows[0]
                doubts = _possible_disk_columns(number, cells, columns, places)
                rest = islice(lines, below - number, None)
                step = _step_column(number, cells, columns, places, first_rows)
                _check_the_order(first_rows, step)
                return Table(titles, delimiter, len(cells), places, below, rest, step, doubts)
        if line.strip():
            titles[number] = line.rstrip("\r\n")
        number += 1
        next(lines)
    if by_place and not titles:
        return Table(titles, ",", None, by_place, number, lines, step)
    number, line = next(iter(titles.items()), (1, ""))
    wanted = [show(columns.get(field, field)) for field in ("source", "target")]
    expected = f"a header with the columns {wanted[0]} and {wanted[1]}"
    if not columns:
        expected = "a header with the columns source (or from) and target (or to)"
    elif by_place:
        expected = f"a row with pegs in the columns {wanted[0]} and {wanted[1]}"
    error = ParseError(f"expected {expected}, not {show(line)}", number, 1, "columns")
    raise encoding_error(number, line) or error


def rows_of(
    lines: Iterable[str], delimiter: str, first_line: int, *, strict: bool = False
) -> Iterator[Row]:
    """Yield each row with the number of its first line, and then an empty one."""
    quoting: Any = csv.QUOTE_MINIMAL
    if delimiter == "|":  # Markdown, where a row may open with a bar and quotes are only text
        lines, quoting = (re.sub(r"\A\s*+\||\\\|", "", line) for line in lines), csv.QUOTE_NONE
    rows = csv.reader(
        lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=strict
    )
    number = first_line
    try:
        for row in rows:
            yield number, row
            number = first_line + rows.line_num
    except csv.Error as error:
        raise ParseError(str(error), number, 1) from None
    yield number, []


def _places(number: int, cells: list[str], columns: Columns) -> dict[str, int]:
    """Return the column of each field, or nothing if these cells are no header."""
    candidates: dict[str, list[int]] = {}
    for place, cell in enumerate(cells):
        if field := _field_headed(cell, columns):
            candidates.setdefault(field, []).append(place)
    if not candidates.keys() >= {"source", "target"}:
        return {}
    places = {}
    for field, some in candidates.items():
        place, *others = _likeliest({place: _heading(cells[place]) for place in some})
        if others:
            raise ParseError(f"two columns give the {field}", number, others[0] + 1, "columns")
        places[field] = place
    if "disk" not in places and columns.get("disk") is not None:
        raise ParseError(f"no column is headed {show(columns['disk'])}", number, 1, "columns")
    return places


def _field_headed(cell: str, columns: Columns) -> str | None:
    """Return the part of a move that a heading names: as the user says, or else by its words."""
    for field, at in columns.items():
        if isinstance(at, str) and _words(at) == _words(cell):
            return None if field == "step" else field
    match = _HEADING.fullmatch(_heading(cell))
    return match.lastgroup if match and match.lastgroup not in columns else None


def _likeliest(headings: dict[int, str]) -> list[int]:
    """Return the places that may give one field. Beside "disk", a "disk size" does not."""
    plain = [place for place, heading in headings.items() if heading in _PLAIN_HEADINGS]
    not_rings = [place for place, heading in headings.items() if "ring" not in heading]
    best = plain or not_rings or list(headings)
    if headings[best[0]] == "target":  # which, beside a "destination", may be the goal
        best += [place for place, heading in headings.items() if "target" not in heading]
    return sorted(set(best))


def _step_column(
    number: int, cells: list[str], columns: Columns, places: dict[str, int], first_rows: list[Row]
) -> int | None:
    free = [(place, cell) for place, cell in enumerate(cells) if place not in places.values()]
    if "step" not in columns:
        for heading, (place, cell) in product(_STEP_HEADINGS, free):
            if re.fullmatch(heading, _heading(cell.replace("#", "no"))) and (
                heading in _SURE_STEP_HEADINGS or _holds_whole_numbers(first_rows, place)
            ):
                return place
        return None
    if (wanted := columns["step"]) is None:
        return None
    for place, cell in free:
        if _words(cell) == _words(str(wanted)):
            return place
    raise ParseError(f"no column is headed {show(wanted)}", number, 1, "columns")


def _holds_whole_numbers(rows: list[Row], place: int) -> bool:
    """Whether most do, of the cells that hold anything. A total or a remark may be among them."""
    cells = [cell for _, row in rows for cell in row[place : place + 1] if HAS_CONTENT.search(cell)]
    numbers = [cell for cell in cells if re.fullmatch(_WHOLE_STEP, cell)]
    return 2 * len(numbers) > len(cells)


def _check_the_order(first_rows: list[Row], place: int | None) -> None:
    """Refuse a table in reverse before its first move, which would only be illegal."""
    first_lines: dict[int, int] = {}  # of each step number
    for line, row in first_rows:
        if (step := step_at(row, place)) is not None:
            first_lines.setdefault(step, line)
    steps = list(first_lines)[:3]  # a later trial may begin again
    if len(steps) > 1 and steps == sorted(steps, reverse=True):
        raise ParseError(NEWEST_FIRST, first_lines[steps[1]], (place or 0) + 1, "columns")


def step_at(row: list[str], place: int | None) -> int | None:
    """Return the number in a cell such as `3`, `3.0`, `#3` or `Step 3`, if it has one."""
    if place is None:
        return None
    number = re.fullmatch(NUMBERED_CELL, "".join(row[place : place + 1]))
    return int(number[1]) if number else None


def _possible_disk_columns(
    number: int, cells: list[str], columns: Columns, places: dict[str, int]
) -> dict[int, ParseError]:
    is_plain = "disk" in places and re.search("(?i)dis[kc]", cells[places["disk"]])
    if is_plain or "disk" in columns or columns.keys() >= {"source", "target"}:
        return {}
    doubts = {}
    for place, cell in enumerate(cells):
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", cell).casefold()
        is_about_a_disk = _ABOUT_A_DISK.search(words) and not _MEASURE.search(words)
        if place == places.get("disk") or (is_about_a_disk and place not in places.values()):
            problem = f"the column {show(cell)} may give the disk that moves, or may not"
            doubts[place] = ParseError(problem, number, place + 1, "columns")
    return doubts


def _heading(cell: str) -> str:
    return re.sub(r"^peg|[\W_]", "", cell.casefold())


def _words(heading: str) -> str:
    return " ".join(heading.casefold().split())
