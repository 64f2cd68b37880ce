"""Writing SVG, and HTML. Text and attributes are escaped here, and nowhere else.

Pictures use no ids, classes or style sheets, so any number of them can share a page.
"""

import math
from collections.abc import Iterable
from html import escape
from unicodedata import east_asian_width

# A picture cannot know its page, and no colour has 4.5:1 contrast on both white and near-black.
# These are as light as 4.5:1 on white allows, which leaves 4:1 on near-black.
GREY = "#71777f"
ACCENT = "#cd4b13"
BLUE = "#2a79c1"
INK = "#1c1e21"  # for writing on a light fill
NARROW_WIDTH = 428  # a picture this wide shrinks to a phone's page with its labels still legible


class _Svg(str):
    """A string that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Return an element whose children are markup."""
    written = "".join(_attribute(name, value) for name, value in attributes.items())
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def _attribute(name: str, value: str | float) -> str:
    name = name.rstrip("_").replace("_", "-")  # class_ is class, and font_size is font-size
    return f' {name}="{escape(value) if isinstance(value, str) else short(value)}"'


def text_width(words: str, size: float) -> float:
    """Return a generous estimate, since the viewer chooses the font."""
    return size * sum(map(_character_width, words))


def _character_width(char: str) -> float:
    if char in "MWmw@%…" or is_full_width(char):
        return 1.02
    return 0.78 if char.isupper() else 0.62


def is_full_width(char: str) -> bool:
    return east_asian_width(char) in ("W", "F")


def text(
    words: str, x: float, y: float, size: float, room: float = math.inf, fill: str = GREY
) -> str:
    """Return text, centred unless its parent says otherwise, and shrunk to fit ``room``."""
    size = min(size, room / text_width(words or " ", 1))
    return element("text", escape(words), x=x, y=y, font_size=size, fill=fill)


def short(number: float, places: int = 1) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


def point(x: float, y: float) -> str:
    return f"{short(x)} {short(y)}"


def document(width: float, height: float, title: str, description: str, body: Iterable[str]) -> str:
    svg = element(
        "svg",
        element("title", escape(title)),
        element("desc", escape(description)),
        *body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {short(width)} {short(height)}",
        width=width,
        height=height,
        role="img",
        # To a browser this is height:auto, which CairoSVG would take for a height of 0.
        style="max-width:100%;block-size:auto",
        direction="ltr",  # or a right-to-left page would turn the text about its anchor
        font_family="sans-serif",
        text_anchor="middle",
    )
    return _Svg(in_ascii(svg))


def in_ascii(markup: str) -> str:
    """Return markup that survives being saved in any encoding."""
    return markup.encode("ascii", "xmlcharrefreplace").decode()
