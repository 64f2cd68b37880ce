"""Whether a line that holds no move could be a damaged one, judged by the template alone."""

import re
from collections import Counter

from hanoi.notation._english import SIGN_OF_A_TOTAL, WORD_OF_A_TOTAL
from hanoi.notation._steps import STEP
from hanoi.notation._template import END, LETTER, START, TOKEN, Template, any_of
from hanoi.notation.vocabulary import Vocabulary

_LIKELY_PEGS = 8  # so that LETTERS does not see a peg in every "I" and "(s)"
# A number that counts or measures something is no peg: `3 disks`, `n = 3`, a date, a decimal.
_QUANTITY = re.compile(
    rf"(?<!\d)(?:\d++(?:(?:[-/.:]\d++){{2}}|\.\d++|:\d\d)"
    rf"|\d++[ -]?(?P<unit>[^\W\d_]{{4,}}+|(?!{LETTER})[^\W\d_]++)(?! ?\d))"
    r"|(?<!\w)(?:[^\W\d_]{3,}+|n) ?[=:] ?\d++(?:[-/.:]\d++)*+",
    re.IGNORECASE,
)
_TOTAL_WORDS = rf"(?:[-\s:=,.!()*_]*+{WORD_OF_A_TOTAL}\b)*+[-\s:=,.!()*]*+"
_TOTAL = re.compile(rf"{_TOTAL_WORDS}\d++(?:,\d{{3}})*+{_TOTAL_WORDS}", re.IGNORECASE)
_ARTICLE = re.compile(r"\ba (?=[a-z]{3})")
_STEP_OR_ARROW = re.compile(rf"\A\W*+{STEP}|[-\u2013]>|[→⟶➔➜]", re.IGNORECASE)


class Likeness:
    def __init__(self, template: Template) -> None:
        self._template = template
        self._words_after_fields = {
            piece.split()[0].casefold() for piece in template.pieces[2::2] if piece.strip()
        }
        self._peg = _peg(template.vocabulary)
        self._pegs_run_together = _pegs_run_together(template.vocabulary)
        self._named_field = _named_field(template)

    def could_be_a_move(self, line: str) -> bool:
        """The widest test: a line has a move's shape, only its parts, or most of its parts."""
        if self.is_total(line):
            return False
        template, text = self._template, self._without_quantities(line)
        if template.move.search(text) or _STEP_OR_ARROW.search(text):
            return True
        if re.search(self._pegs_run_together, text) or template.stops_after_its_words(line):
            return True
        tokens = TOKEN.findall(text.casefold())
        pegs = len(re.findall(self._peg, text))
        shared = Counter(tokens) & Counter(template.literals)
        if not self.count_other_words(line):
            return bool(pegs or shared or re.search(r"\. ?\.|…|\d|\b(?:[a-zA-Z]|\w{3,})\b", text))
        return (
            pegs > 1
            or 2 * (pegs + shared.total()) >= max(len(template.fields) + len(template.literals), 3)
            or (sum(map(str.isalpha, shared)) > 1 and bool(re.search(self._named_field, text)))
        )

    def is_total(self, line: str) -> bool:
        """Whether a line says only how many moves there are: `Total: 7`, but not `Move 7`."""
        names_one = re.search(SIGN_OF_A_TOTAL, line, re.IGNORECASE)
        return bool(names_one and _TOTAL.fullmatch(line))

    def could_be_a_sentence(self, line: str) -> bool:
        """Whether a line with no whole move is prose, as `They all went from A to C.` is."""
        is_numbered = re.match(r"\W*+(?:[^\W\d]++ ?)?\d++\W?[.):]", line)
        is_damaged = self.is_damaged(line) and not re.search(r"\[ ?\]", line)  # or a position
        return not (is_numbered or is_damaged or self._template.move.search(line))

    def is_damaged(self, line: str) -> bool:
        """Whether a line is dots, or is a move and little else, as `B to C` is."""
        if re.match(r"\W{0,20}?(?:\. ?\.|…)|\s*+\.\s*+\Z", line):
            return True
        is_sentence = line.rstrip("*_ ").endswith((".", ":", "!", "?", "。"))
        says_little = self.count_other_words(self._without_its_words(line)) <= (
            0 if is_sentence else 2
        )
        return says_little and self.could_be_a_move(line)

    def is_part_of_a_move(self, line: str) -> bool:
        """Whether a line is damaged, and is more than signs but less than a move."""
        has_content = re.search(r"[^\W_]|\[", line) is not None
        return has_content and not self._template.move.search(line) and self.is_damaged(line)

    def count_other_words(self, line: str) -> int:
        """Count the words in a line that no move has."""
        template = self._template
        is_peg_name = template.vocabulary.is_peg_name
        return sum(
            word.isalpha()
            and (len(word) > 2 or not word.isascii())
            and word not in template.literals
            and not is_peg_name(word)
            and not (template.runs_together and 2 * sum(map(is_peg_name, word)) >= len(word))
            for word in TOKEN.findall(self._without_quantities(line).casefold())
        )

    def _without_its_words(self, line: str) -> str:
        """Leave out what ``{words}`` would take, if a line begins as a move does."""
        if not self._template.has_words:
            return line
        return re.sub(rf"(?i)\A\W{{0,9}}?{self._template.beginning}", "", line)

    def _without_quantities(self, line: str) -> str:
        def replacement(match: re.Match[str]) -> str:
            unit = (match["unit"] or "").casefold()
            return match[0] if unit in self._words_after_fields else " quantity "

        return _QUANTITY.sub(replacement, _ARTICLE.sub("", " ".join(line.split())))


def _peg(vocabulary: Vocabulary) -> str:
    if vocabulary.peg_names:
        return rf"{START}(?i:{any_of(vocabulary.peg_names[:_LIKELY_PEGS])}){END}"
    first = vocabulary.first_peg
    numbers = tuple(map(str, range(max(first - 1, 0), first + _LIKELY_PEGS)))
    return rf"{START}(?:{any_of(numbers)}|[B-H]){END}"  # or another notation's


def _pegs_run_together(vocabulary: Vocabulary) -> str:
    """Two pegs with a word between them and a space missing: ``AtoB``, ``Ato C``, ``AB``."""
    names = vocabulary.peg_names
    if not names:
        return "(?!)"
    peg, first_three = f"(?:{any_of(names[:_LIKELY_PEGS])})", f"(?:{any_of(names[:3])})"
    whole_line = rf"\A(?![A-Z])(?i:{first_three}[a-z ]{{0,4}}{first_three})\Z"
    return rf"{START}{peg}[a-z -]{{0,4}}{peg}{END}|{whole_line}"


def _named_field(template: Template) -> str:
    """A value after the word that introduces one in the template, such as ``peg 3``."""
    before_fields = (TOKEN.findall(piece)[-1:] for piece in template.pieces[:-1:2])
    words = "|".join(word for last in before_fields for word in last if word.isalpha())
    return rf"{START}(?i:{words or '(?!)'}) ?(?:\d|{_peg(template.vocabulary)})"
