"""Pictures of positions and solutions, as text and as self-contained SVG or HTML."""

from hanoi.render.animation import animate
from hanoi.render.graph import graph_svg
from hanoi.render.page import walkthrough
from hanoi.render.picture import filmstrip, side_by_side, timeline, to_svg
from hanoi.render.saving import save
from hanoi.render.text import to_text
from hanoi.render.tree import call_tree

__all__ = [
    "animate",
    "call_tree",
    "filmstrip",
    "graph_svg",
    "save",
    "side_by_side",
    "timeline",
    "to_svg",
    "to_text",
    "walkthrough",
]
