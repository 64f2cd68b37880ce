"""The pictures that are too wide for a phone, drawn again with their parts stacked."""

import math
from functools import partial
from xml.etree import ElementTree

from hanoi import render
from hanoi.model.numbering import Numbering
from hanoi.render._svg import NARROW_WIDTH, document, element, short
from hanoi.render._timeline import Chart, stays_along

__all__ = ["filmstrip", "side_by_side", "timeline"]

MOST_COLUMNS = 16

filmstrip = partial(render.filmstrip, columns=2)
side_by_side = partial(render.side_by_side, columns=2)


def timeline(solution, *, at=None, **names):
    """Return a timeline in even bands, each of which goes on from the one above."""
    rows, numbers = stays_along(solution.start, list(solution)), range(solution.length + 1)
    size = math.ceil(len(numbers) / math.ceil(len(numbers) / MOST_COLUMNS))
    bands, top = [], 0
    for first in numbers[::size]:
        columns = numbers[first : first + size]
        chart = Chart(rows, columns, Numbering(**names), NARROW_WIDTH)
        parts = chart.parts(at if at in columns else None)
        bands.append(element("g", *parts, transform=f"translate(0 {short(top)})"))
        top += chart.height
    wide = ElementTree.fromstring(render.timeline(solution, at=at, **names))
    return document(NARROW_WIDTH, top, wide.findtext("{*}title"), wide.findtext("{*}desc"), bands)
