"""The layout of several positions: each in a frame, under its caption, in rows."""

import math
import textwrap
from typing import NamedTuple, SupportsIndex

from hanoi.model import require
from hanoi.render._scene import Scene
from hanoi.render._svg import GREY, document, element, point, text, text_width

_PAGE_WIDTH = 900
_GAP = 6
_CAPTION_SIZE = 14
_CAPTION_LINE = 18
_PADDING = 8


class Panel(NamedTuple):
    caption: list[str]  # its lines
    parts: list[str]


def caption_lines(caption: str, scene: Scene) -> list[str]:
    if not caption:
        return []
    average_character = text_width(caption, _CAPTION_SIZE) / len(caption)
    return textwrap.wrap(caption, int((scene.width - _PADDING) / average_character))


def in_rows(
    panels: list[Panel], scene: Scene, columns: SupportsIndex | None, title: str, description: str
) -> str:
    """Return the picture of some panels, which one scene drew."""
    heading = max(len(panel.caption) for panel in panels) * _CAPTION_LINE + _GAP
    width, height = scene.width + _GAP, heading + scene.height + _GAP
    if columns is None:
        fewest_rows = math.ceil(len(panels) / max(1, _PAGE_WIDTH // width))
        columns = math.ceil(len(panels) / fewest_rows)
    columns = min(require.at_least("columns", columns, 1), len(panels))

    outline = {"y": -heading, "width": width - _GAP, "height": height - _GAP}
    border = element("rect", **outline, rx=8, fill="none", stroke=GREY, stroke_opacity=0.4)
    body = []
    for number, panel in enumerate(panels):
        parts = [border, *panel.parts]
        for count, line in enumerate(panel.caption, 1):
            y = count * _CAPTION_LINE + 3 - heading
            parts.append(text(line, scene.width / 2, y, _CAPTION_SIZE, scene.width - _PADDING))
        row, column = divmod(number, columns)
        corner = point(column * width + _GAP / 2, row * height + _GAP / 2 + heading)
        body.append(element("g", *parts, transform=f"translate({corner})"))
    rows = math.ceil(len(panels) / columns)
    return document(columns * width, rows * height, title, description, body)
