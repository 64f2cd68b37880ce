"""Turning text, iterables and files into a stream of lines."""

import codecs
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TextIO, TypeAlias

from hanoi.model import require
from hanoi.model.errors import LimitError, ParseError
from hanoi.model.limits import MAX_LINE_CHARACTERS
from hanoi.model.messages import show

Lines: TypeAlias = Iterator[tuple[int, str]]  # with their numbers, from 1

_ROW_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")


@contextmanager
def open_text(file: str | os.PathLike[str] | int, encoding: str | None) -> Iterator[TextIO]:
    """Open a path or a descriptor. The default is UTF-8, or UTF-16 after its byte-order mark.

    Bytes that do not fit become U+FFFD, since they are harmless where no move stands.
    """
    with open(file, "rb", closefd=not isinstance(file, int)) as binary:
        is_marked = binary.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        encoding = encoding or ("utf-16" if is_marked else "utf-8")
        try:
            text = io.TextIOWrapper(binary, encoding, errors="replace", newline="")
        except LookupError:
            raise ValueError(f"{encoding!r} is no text encoding") from None
        with text:
            yield text


def lines_of(text: str | Iterable[str], *, for_a_reading: bool = False) -> Lines:
    """Return the lines without their ends. Only a ``ParseError`` can be kept in a reading."""
    blocks = iter([text]) if isinstance(text, str) else _blocks("text", text)
    return _split(blocks, str.splitlines, for_a_reading)


def table_lines(file: Iterable[str]) -> Iterator[str]:
    """Return the lines as the csv module wants them: with their ends, and cut at no other."""
    lines = _split(_blocks("file", file), _ROW_LINE.findall, False)
    return (line if line.endswith(("\r", "\n")) else f"{line}\n" for _, line in lines)


def encoding_error(number: int, line: str) -> ParseError | None:
    """Look for a mark of the wrong encoding. UTF-16 read as UTF-8 is full of zeros."""
    if "\ufffd" not in line and "\0" not in line:
        return None
    return ParseError("the bytes here are not UTF-8, or the encoding given", number, 1, "encoding")


def _blocks(name: str, text: Iterable[str]) -> Iterator[str]:
    if isinstance(text, (bytes, bytearray, io.RawIOBase, io.BufferedIOBase)):
        raise TypeError(f"{name} must be text, not bytes; decode it, or open it in text mode")
    if isinstance(text, io.TextIOBase):
        # Plain iteration would read a line to its end, however long.
        return iter(partial(text.readline, MAX_LINE_CHARACTERS + 2), "")
    return require.iterator(name, text, "lines, or a str" if name == "text" else "lines")


def _split(blocks: Iterator[str], split: Callable[[str], list[str]], for_a_reading: bool) -> Lines:
    """Number the lines. Here, and only here, byte-order marks are dropped."""
    number = 0
    for block in blocks:
        if not isinstance(block, str):
            raise TypeError(f"each line must be a str, not {show(block)}")
        for line in (block,) if block.isprintable() else split(block.replace("\ufeff", "")):
            number += 1
            if len(line) > MAX_LINE_CHARACTERS:
                problem = f"a line is longer than {MAX_LINE_CHARACTERS:,} characters"
                if for_a_reading:
                    raise ParseError(problem, number, 1)
                raise LimitError(problem, limit=MAX_LINE_CHARACTERS, unit="characters")
            yield number, line
