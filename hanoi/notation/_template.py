"""A template, as text to write and as a regular expression to read.

Every repetition in these expressions is possessive or bounded, and ``{words}`` stops where another
move begins, so matching takes linear time.

Here and in the readers, an expression that only untidy text needs is kept as a string. To compile
them all would take longer than the import, so ``re`` compiles each when it is first used.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from string import Formatter, ascii_lowercase

from hanoi.model.messages import show
from hanoi.model.move import Arc, Move
from hanoi.notation._english import PEG_WORD
from hanoi.notation._one_disk import move_and_more, names_a_disk, several_disks
from hanoi.notation._steps import DIGITS
from hanoi.notation.vocabulary import NUMBER, SPACE, UnreadableError, Vocabulary

_LATEX_ARROW = r"\\(?:to|(?:long)?rightarrow)(?![a-zA-Z])"  # a command ends at any non-letter
ARROW = rf"(?:[-=\u2013\u2014\u2212]{{1,3}}+>|[→⟶➔➜⇒⟹]|➡\ufe0f?|{_LATEX_ARROW})"
# A letter or digit of a script that puts spaces between words; in Chinese or Thai a move may
# touch its neighbours. The ranges are slow to compile, so the expressions repeat them sparingly.
WORD_PART = r"(?:(?=[^\W_])(?-i:[\0-\u0dff\u10a0-\u10ff\u1e00-\u1fff]))"
LETTER = rf"(?:(?!\d){WORD_PART})"
TOKEN = re.compile(rf"{ARROW}|{LETTER}+|\d++|\S")
# Neither inside a word or number, nor inside a decimal such as 1.5.
START = rf"(?!(?=[^\W_])(?<={WORD_PART}))(?!(?<=\d)\.\d)(?!(?<=\d\.)\d)"
END = rf"(?!(?<=[^\W_]){WORD_PART})(?!(?<=\d)\.\d)(?!(?<=\d\.)\d)"
# Where a template has a space, two words or two numbers may not run together.
_APART = r"(?!(?<=[^\W\d_])[^\W\d_])(?!(?<=\d)\d)"

MOST_CACHED_MOVES = 4096
LONGEST_WORDS = 80  # characters that {words} may stand for: a phrase, but no paragraph

_SPACE_OR_TOKEN = re.compile(rf"\s++|{TOKEN.pattern}")
_FIELDS = ("source", "target", "disk")
# Also what is plainly meant as a field, such as {disc} or {disk:2d}, so that it is refused.
_FIELD = re.compile(r"\{(\w*|(?:source|target|disk|step|words)[:!][^{}]*)\}")
BRACKETS = {"[": "]", "(": ")", "{": "}"}


class Template:
    """Literal text and fields, in turn: ``pieces[1::2]`` are the names of the fields."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.pieces = _split(text)
        self._worded_pegs = _worded_pegs(self.pieces)
        self.fields = [name for name in _FIELDS if name in self.pieces[1::2]]
        self.has_step = "step" in self.pieces[1::2]
        self.has_words = "words" in self.pieces[1::2]
        self.literals = TOKEN.findall(" ".join(self.pieces[::2]).casefold())
        self._space = _space(self.pieces, vocabulary)
        self.opening, closing = self.pieces[0].strip()[:1], self.pieces[-1].strip()[-1:]
        self.is_bracketed = BRACKETS.get(self.opening) == closing
        self.first_characters = self._first_characters()
        # Where two fields touch, a numbered peg must be a single digit.
        self.runs_together = "" in self.pieces[2:-1:2]
        self.move = re.compile(self.pattern(named=True), re.IGNORECASE)
        if self.has_words:
            slot = self.pieces.index("words")
            # A move as far as the end of its {words}.
            self.beginning = START + _joined(self._parts(0, slot + 1))
            self._past_its_words = _joined(self._parts(0, slot + 2))
        self.looks_like_a_stack = re.fullmatch(r"[\[(][\d\s,]*[\])]", self.example()) is not None
        self._chain = self._chain_pattern()
        # A solution has few distinct moves, so each is converted only once in each direction.
        self.read = lru_cache(maxsize=MOST_CACHED_MOVES)(self._read)
        self.write = lru_cache(maxsize=MOST_CACHED_MOVES)(self._write)

    def example(self) -> str:
        names = self.vocabulary.names_in(Move(0, 0, 1)) | {"words": "{words}"}
        return self._filled(names, "1").strip()

    def cannot_read(self, text: str) -> str:
        """Return the complaint about a text that is no move."""
        return f"cannot read {show(text)}; expected a move such as {show(self.example())}"

    def first_field_in(self, text: str) -> int:
        """Return where a move's first number or name stands."""
        match = self.move.search(text)
        return min(map(match.start, self.fields)) if match else 0

    def runs_on(self, text: str, end: int) -> bool:
        """Whether the move that ends here runs on into a chain, as in ``A -> B -> C``."""
        return bool(self._chain and re.compile(self._chain).match(text, end))

    def pattern(self, *, named: bool = False) -> str:
        """Return the expression for a move, with or without a group for each field."""
        return START + _joined(self._parts(0, len(self.pieces), named=named)) + END

    def unfinished_pattern(self, ending: str) -> str:
        """Return the expression for a move that stops short, at ``ending``."""
        (_, first), *rest = self._parts(0, len(self.pieces))
        more = "(?!)"
        for gap, part in reversed(rest):
            more = f"(?:{ending}|{gap}{part}{more})"
        return START + first + more

    def stops_after_its_words(self, line: str) -> bool:
        """Whether a line is a move as far as the text after ``{words}``: ``Move it from``."""
        if not self.has_words:
            return False
        stopped = rf"(?i)\W{{0,9}}?{self._past_its_words}\W*+{PEG_WORD}?\W*+"
        return re.fullmatch(stopped, line) is not None

    def move_in(self, match: re.Match[str]) -> Move | Arc:
        """Return what a match of ``move`` means, or raise ``UnreadableError``."""
        # Refused here and not by the expression, or the move would pass for prose and be lost.
        if self.has_words and len(match["words"].rstrip()) > LONGEST_WORDS:
            raise UnreadableError(f"{{words}} may stand for at most {LONGEST_WORDS} characters")
        return self.vocabulary.read_move(*match.group(*self.fields))

    def require_writable(self) -> None:
        if self.has_words:
            raise ValueError("a template with {words} can read moves, but cannot write them")

    def _read(self, text: str) -> Move | Arc | None:
        """Return the move that a text is, but for an indent and a comma or a stop; or None."""
        match = self.move.match(text, len(text) - len(text.lstrip(" ")))
        if match and text[match.end() :] in ("", ",", "."):
            with suppress(UnreadableError):
                return self.move_in(match)
        return None

    def _write(self, move: Move | Arc) -> str:
        """Return a move's text, once sure that it reads back. A line break stands for its step."""
        names = self.vocabulary.names_in(move)
        if not names.keys() >= set(self.fields):
            raise ValueError(f"this notation names the disk, but {show(move)} has none")
        names["words"] = ""  # only a new template is tried so
        text = self._filled(names, "10")
        match = self.move.fullmatch(text.strip())
        if not match or any(match[field] != names[field] for field in self.fields):
            raise ValueError(f"{show(text)} is ambiguous: the template must keep its fields apart")
        return self._filled(names, "\n") if self.has_step else text

    def _first_characters(self) -> str:
        if self._worded_pegs.get(1, self.opening).strip():
            return self.opening
        names = self.vocabulary.peg_names if self.pieces[1] in ("source", "target") else None
        initials = "".join(name[0] for name in names) if names else "0123456789"
        return initials + (ascii_lowercase if 1 in self._worded_pegs else "")

    def _parts(self, start: int, end: int, *, named: bool = False) -> list[tuple[str, str]]:
        """Return what may come before each token of some pieces, and the token's expression."""
        parts: list[tuple[str, str]] = []
        spaced = False
        for k in range(start, end):
            piece, is_field = self._worded_pegs.get(k + 1, self.pieces[k]), k % 2
            for token in [piece] if is_field else _SPACE_OR_TOKEN.findall(piece):
                if not token.isspace():
                    gap = self._space + (_APART if spaced else "") if parts else ""
                    group = f"?P<{token}>" if named else "?:"
                    part = f"({group}{self._values(token)})" if is_field else _literal(token)
                    parts.append((gap, self._peg_word(k) + part))
                spaced = token.isspace()
        return parts

    def _peg_word(self, k: int) -> str:
        """Return what may stand before a piece. It is tried last, as a peg may be named `Rod 2`."""
        if k not in self._worded_pegs:
            return ""
        is_spaced = self.pieces[k - 1][-1].isspace()
        return f"(?:{PEG_WORD}{self._space}{_APART if is_spaced else ''})??"

    def _chain_pattern(self) -> str | None:
        """Return the arrow and the last field over again, if the template ends with those."""
        if self.pieces[-1] or not re.search(ARROW, self.pieces[-3]):
            return None
        last = len(self.pieces) - 2
        link = _joined(self._parts(last - 1, last))
        peg = rf"{self._peg_word(last)}(?:\d++|\w|{self._values('target')})"
        return f"(?i){self._space}{link}{self._space}{peg}{END}"

    def _words(self) -> str:
        """Return text on one line, up to the next literal, with no move or several disks in it."""
        slot = self.pieces.index("words")
        before, after = self.pieces[slot - 1], self.pieces[slot + 1]
        if self._worded_pegs.get(slot + 2, after) == after:
            literal = _joined(self._parts(slot + 1, slot + 2)) + _apart_if_space(after[-1])
        else:  # in `from Peg {source}` the word may be missing, so the peg itself must show the end
            literal = _joined(self._parts(slot + 1, slot + 3)) + END
        next_literal = _apart_if_space(after[0]) + literal

        signs_of_a_move = [
            START + _joined(self._parts(0, slot)) + _apart_if_space(before[-1]),  # Move
            move_and_more(ARROW, self._values("target")),  # to B, then
        ]
        first_peg, last_peg = sorted(map(self.pieces.index, ("source", "target")))
        if not first_peg < slot < last_peg:
            pegs = _joined(self._parts(first_peg, last_peg + 1))
            signs_of_a_move.append(rf"\b{pegs}\b")  # A to B
        words = rf"(?:(?!{next_literal}|{'|'.join(signs_of_a_move)})[^\n])*+"

        if names_a_disk(" ".join(self.pieces)):
            return words
        return rf"(?!{several_disks(next_literal, LONGEST_WORDS)}){words}"

    def _values(self, field: str) -> str:
        if field == "words":
            return self._words()
        if field in ("disk", "step"):
            return NUMBER if field == "disk" else DIGITS
        if self.vocabulary.peg_names is not None:
            return any_of(self.vocabulary.peg_names)
        return "[0-9]" if self.runs_together else NUMBER

    def _filled(self, names: Mapping[str, str], step: str) -> str:
        values = {**names, "step": step}
        return "".join(values[piece] if k % 2 else piece for k, piece in enumerate(self.pieces))


def _worded_pegs(pieces: list[str]) -> dict[int, str]:
    """Map the index of each peg that follows a word to the text before it, less any `Peg`."""
    worded = {}
    for k in map(pieces.index, ("source", "target")):
        before = re.sub(rf"(?i)\b{PEG_WORD}\s*+\Z", " ", pieces[k - 1])
        only_ends_the_words = pieces[k - 2] == "words" and before.isspace()
        if re.search(rf"{LETTER}\s*+\Z", pieces[k - 1]) and not only_ends_the_words:
            worded[k] = before
    return worded


def _space(pieces: list[str], vocabulary: Vocabulary) -> str:
    """Return what may part two tokens: also Markdown's emphasis, and LaTeX's delimiters."""
    used = "".join((*pieces[::2], *(vocabulary.peg_names or ())))
    marks = "".join(mark for mark in "*`_$" if mark not in used)
    return rf"[{SPACE}{marks}]*+(?:\\[()][\s{marks}]*+){{0,2}}"


def any_of(names: tuple[str, ...]) -> str:
    if all(len(name) == 1 for name in names):
        return f"[{''.join(map(re.escape, names))}]"
    longest_first = sorted(names, key=len, reverse=True)
    return "|".join(r"\s++".join(map(re.escape, name.split())) for name in longest_first)


def _joined(parts: list[tuple[str, str]]) -> str:
    return "".join(gap + part for gap, part in parts)


def _apart_if_space(character: str) -> str:
    return _APART if character.isspace() else ""


def _literal(token: str) -> str:
    return ARROW if re.fullmatch(ARROW, token) else re.escape(token)


def _split(text: str) -> list[str]:
    if not text.replace("\t", " ").replace("\xa0", " ").isprintable():
        raise ValueError(f"template must be one line of printable text, not {show(text)}")
    pieces = _split_as_format_string(text) or _FIELD.split(text)
    if not _are_the_fields(pieces[1::2]):
        raise ValueError(
            "template must hold {source} and {target} once each, {disk}, {step} and {words} "
            f"at most once, and no other field, not {show(text)}"
        )
    for before, field, after in zip(pieces[:-1:2], pieces[1::2], pieces[2::2], strict=True):
        if field == "words" and not (before.strip() and after.strip()):
            raise ValueError(
                f"{{words}} needs literal text on both sides, not only spaces: {show(text)}"
            )
    return pieces


def _split_as_format_string(text: str) -> list[str] | None:
    """Read doubled braces as ``str.format`` does, if the whole template is written that way."""
    pieces = [""]
    try:
        for literal, field, spec, conversion in Formatter().parse(text):
            pieces[-1] += literal
            if field is not None:
                pieces += [field + (spec or conversion or ""), ""]
    except ValueError:
        return None
    return pieces if _are_the_fields(pieces[1::2]) else None


def _are_the_fields(names: list[str]) -> bool:
    unique = set(names)
    return len(unique) == len(names) and unique - {"disk", "step", "words"} == {"source", "target"}
