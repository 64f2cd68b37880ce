"""Reading moves from a table. As in any listing, each row is read, is skipped, or is the error."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import SupportsIndex

from hanoi.model.errors import ParseError
from hanoi.model.messages import show
from hanoi.model.move import Arc, Move, new_move
from hanoi.notation._english import DISK, PEG_WORD
from hanoi.notation._likeness import Likeness
from hanoi.notation._listing import HAS_CONTENT, OnSkip
from hanoi.notation._steps import ColumnCheck
from hanoi.notation._tables.header import (
    Columns,
    Table,
    checked_columns,
    find_table,
    rows_of,
    step_at,
)
from hanoi.notation._template import MOST_CACHED_MOVES, Template
from hanoi.notation.lines import encoding_error, open_text, table_lines
from hanoi.notation.vocabulary import UnreadableError, Vocabulary

# As spreadsheets and data frames write whole numbers: 2.0, 2,00 or 2E+00; but 2,000 is not 2.
_WHOLE = re.compile(r"(-?[0-9]+)(?:\.0+|,(?!000(?!0))0+)?(?:[eE]\+?0+)?")
_SPREADSHEET_ERROR = re.compile(r"#[^\sa-z#!?/]*+[!?/][^\sa-z]*+|#NV")
_LARGEST_LIKELY_DISK = 99


def read_csv(
    file: str | os.PathLike[str] | Iterable[str],
    *,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
    columns: Mapping[str, str | int | None] | None = None,
    encoding: str | None = None,
    on_skip: Callable[[int, str], object] | None = None,
) -> Iterator[Move | tuple[int, int]]:
    """Return an iterator of the moves in a table. It streams. :func:`write_csv` is its inverse.

    Without a disk column the moves are ``(source, target)`` pairs.

    :param file: a path, an iterable of lines, or a text file opened with ``newline=""``.
    :param columns: which column gives ``"source"``, ``"target"``, ``"disk"`` and ``"step"``: by
        heading, or by place from 0 for a table with no header. ``{"disk": None}`` says that none
        gives the disk, and ``{"step": None}`` turns off the check on step numbers.
    :param encoding: that of a path. The default is UTF-8, or UTF-16 after its byte-order mark.
    :raises ParseError: at a row that may be a damaged move, a step number that is out of
        order, or a header that leaves doubt.

    >>> list(hanoi.notation.read_csv(["Time;From;To", "1.5;A;C"], peg_names="ABC"))
    [(0, 2)]
    """
    reader = RowReader(Vocabulary(first_disk, first_peg, peg_names), on_skip)
    columns = checked_columns(columns)
    if not isinstance(file, (str, os.PathLike)):
        if encoding is not None:
            raise ValueError(
                "encoding goes with a path; an open file or its lines are text already"
            )
        return reader.moves(table_lines(file), columns)
    os.stat(file)  # to fail now, though the file is opened only once the moves are read
    return reader.moves(_lines_at(file, encoding), columns)


def _lines_at(path: str | os.PathLike[str], encoding: str | None) -> Iterator[str]:
    with open_text(path, encoding) as text:
        yield from table_lines(text)


def _is_no_row(filled: list[str], delimiter: str) -> bool:
    """Whether some cells are empty, a comment, a code fence or Markdown's line of dashes."""
    words = " ".join(filled)
    is_comment = len(filled) == 1 and words.startswith(("#", "```", "~~~"))
    is_divider = delimiter == "|" and not words.strip(":- ")
    return not filled or is_divider or (is_comment and not _SPREADSHEET_ERROR.fullmatch(words))


def _has_no_move(row: list[str], places: dict[str, int]) -> bool:
    return not any(HAS_CONTENT.search("".join(row[at : at + 1])) for at in places.values())


def _pegs_of(places: dict[str, int]) -> dict[str, int]:
    return {field: place for field, place in places.items() if field != "disk"}


class RowReader:
    def __init__(self, vocabulary: Vocabulary, on_skip: OnSkip | None) -> None:
        self.line = 0  # of the latest move
        self._vocabulary = vocabulary
        self._on_skip = on_skip
        self._likeness = Likeness(Template("{source} {target}", vocabulary))
        self._value = lru_cache(maxsize=MOST_CACHED_MOVES)(self._read_value)
        self._ending: ParseError | None = None  # text that is harmless unless more moves follow
        self._closing_sentence: ParseError | None = None  # which could be a damaged move

    def moves(self, lines: Iterator[str], columns: Columns) -> Iterator[Move | Arc]:
        table = find_table(lines, columns, lambda *row: self._values_in(*row) > 1)
        self._skip_titles(table)
        value, places = self._value, table.places
        disk, source, target = places.get("disk"), places["source"], places["target"]
        moves, steps = 0, ColumnCheck()
        for number, row in rows_of(table.lines, table.delimiter, table.first_line, strict=True):
            step = step_at(row, table.step)
            try:
                pegs = value("source", row[source]), value("target", row[target])
                if not moves and disk is not None and disk in table.doubts:
                    # A "ring" may be small, or 1.5 wide. Then it is not the disk's number.
                    disk = (
                        disk if re.fullmatch(r"-?\d+|#.*", self._plain(row[disk], "disk")) else None
                    )
                move = pegs if disk is None else new_move((value("disk", row[disk]), *pegs))
            except (UnreadableError, IndexError):
                moves_count_from_0 = steps.first == 0
                if step == 0 and not moves_count_from_0 and _has_no_move(row, places):
                    steps.follows_the_start = True
                    self._report(number, row, table)
                else:
                    self._skip(number, row, table, moves)
                continue
            if self._ending and moves:
                raise self._ending
            if table.width and "".join(row[table.width :]).strip():
                problem = f"the row has more cells than the header's {table.width}"
                raise ParseError(problem, number, table.width + 1)
            for place in table.doubts if disk is None else ():
                cell = self._plain("".join(row[place : place + 1]), "disk")
                if cell.isdecimal() and float(cell) <= _LARGEST_LIKELY_DISK:
                    raise table.doubts[place]
            if out_of_order := steps.problem(step):
                raise ParseError(out_of_order, number, (table.step or 0) + 1, "columns")
            moves, self.line, self._ending = moves + 1, number, None
            yield move
        if self._closing_sentence:
            self._closing_sentence.doubtful = True
            raise self._closing_sentence
        if self._ending and not moves:
            raise self._ending

    def _skip_titles(self, table: Table) -> None:
        pegs = _pegs_of(table.places)
        for number, line in table.titles.items():
            _, cells = next(rows_of([line], table.delimiter, number))
            if not table.width:
                self._skip(number, cells, table, 0)
            elif self._values_in(cells, pegs) > 1:
                raise ParseError(f"expected the header above {show(line)}", number, 1)
            elif self._on_skip and HAS_CONTENT.search(line):
                self._on_skip(number, line)

    def _skip(self, number: int, row: list[str], table: Table, moves: int) -> None:
        """Skip a row that is no move, or raise."""
        filled = [cell for cell in map(str.strip, row) if cell]
        words = " ".join(filled)
        is_total = len(filled) < 3 and self._likeness.is_total(words)
        if not (is_total or _is_no_row(filled, table.delimiter)):
            error = encoding_error(number, words) or self._error_in(number, row, table.places)
            if not self._is_text(row, filled, table, moves):
                if not (moves and self._may_close_the_table(row, words)):
                    raise self._closing_sentence or error
                self._closing_sentence = self._closing_sentence or error
            self._ending = self._ending or error
        self._report(number, row, table)

    def _report(self, number: int, row: list[str], table: Table) -> None:
        if self._on_skip and any(map(HAS_CONTENT.search, row)):
            self._on_skip(number, table.delimiter.join(row).rstrip(table.delimiter))

    def _may_close_the_table(self, row: list[str], words: str) -> bool:
        """Whether a row that could be a damaged move could also be a count or a last sentence."""
        has_cells_like_a_move = len(row) > 1 and max(len(cell.split()) for cell in row) < 3
        is_count_or_prose = words.isdecimal() or self._likeness.could_be_a_sentence(words)
        return not has_cells_like_a_move and (is_count_or_prose or bool(self._closing_sentence))

    def _is_text(self, row: list[str], filled: list[str], table: Table, moves: int) -> bool:
        """Whether a row is a total or a remark, rather than data with cells missing or wrong."""
        words = " ".join(filled)
        if _SPREADSHEET_ERROR.search(words):
            return False
        used = [row[place].strip() for place in table.places.values() if place < len(row)]
        if (
            len(filled) == 2
            and self._likeness.count_other_words(filled[0])
            and filled[1].isdecimal()
        ):
            is_no_peg = filled[0] in used and len(filled[1]) > 1
            return filled[1] == str(moves) or is_no_peg
        is_sentence = (
            words.endswith((".", "!", ":", "。")) or max(map(len, map(str.split, filled))) > 2
        )
        is_alone = len(filled) == 1 and (len(row) == 1 or " " in words or words in used)
        return (
            (is_sentence or is_alone or not table.width)
            and not self._values_in(row, table.places)
            and self._likeness.count_other_words(words) > 0
            and not self._likeness.could_be_a_move(words)
        )

    def _error_in(self, number: int, row: list[str], places: dict[str, int]) -> ParseError:
        for field, place in sorted(places.items(), key=lambda item: item[1]):
            try:
                self._value(field, "".join(row[place : place + 1]))
            except UnreadableError as error:
                if field == "disk" and self._values_in(row, _pegs_of(places)) > 1:
                    error.argument = error.argument or "columns"  # which can leave the disk out
                return error.at(number, place + 1)
        raise AssertionError("the row is a move")

    def _values_in(self, row: list[str], places: dict[str, int]) -> int:
        """Count the cells that hold a number or a peg's name where a move should be."""
        cells = (self._plain(row[at], field) for field, at in places.items() if at < len(row))
        return sum(cell.isdecimal() or self._vocabulary.is_peg_name(cell) for cell in cells)

    def _read_value(self, field: str, cell: str) -> int:
        read = self._vocabulary.read_disk if field == "disk" else self._vocabulary.read_peg
        return read(self._plain(cell, field))

    def _plain(self, cell: str, field: str) -> str:
        cell, is_peg_name = cell.strip(), self._vocabulary.is_peg_name
        if cell.startswith("'") and is_peg_name(cell[1:]):
            return cell[1:]
        if is_peg_name(cell):
            return cell
        cell = cell.strip("*`") or cell  # Markdown's emphasis
        word = DISK if field == "disk" else PEG_WORD
        cell = re.sub(rf"(?i)\A{word}(?:[\s_]++|(?=\d))(?=.)", "", cell)
        return whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell
