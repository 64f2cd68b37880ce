"""Every picture as a renderer draws it, and on pages of other colours, widths and directions."""

import io
import math
import runpy
from xml.etree import ElementTree

import matplotlib
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageColor

from hanoi import CYCLIC, Rules, State, render, solve
from tests.helpers.project import ROOT
from tests.render.svg import DETOUR, map_floats, numbers, parse

PLOTS = runpy.run_path(str(ROOT / "docs/_ext/plots.py"))
LONG_NAMES = ["O" * 20, "mw" * 10, "The last peg"]
PICTURES = {
    "to_svg": lambda: render.to_svg(State([0, 1, 2] * 3), peg_names=LONG_NAMES),
    "to_svg, with hidden disks": lambda: render.to_svg(State.tower(99)),
    "animate": lambda: render.animate(solve(2), peg_names="ABC"),
    "filmstrip": lambda: render.filmstrip(solve(2)),
    "timeline": lambda: render.timeline(solve(3), at=5, peg_names=LONG_NAMES),
    "timeline, of many pegs": lambda: render.timeline(solve(6, rules=Rules.complete(7)), at=11),
    "timeline, of nothing": lambda: render.timeline(solve(0)),
    "call_tree": lambda: render.call_tree(3, peg_names=LONG_NAMES),
    "call_tree, at a move": lambda: render.call_tree(3, at=5),
    "call_tree, in the ring": lambda: render.call_tree(3, rules=CYCLIC, at=13),
    "side_by_side": lambda: render.side_by_side(
        [State([0, 1]), State.tower(5, pegs=4)],
        captions=["A caption of many words, " * 3, "W" * 60],
    ),
    "graph_svg": lambda: render.graph_svg(DETOUR, start=2, peg_names=LONG_NAMES),
    "graph_svg, labelled": lambda: render.graph_svg(solve(3, rules=CYCLIC), labels=True),
    "graph_svg, of one disk": lambda: render.graph_svg([(0, 1)], start=1, labels=True),
    "graph_svg, of nothing": lambda: render.graph_svg(solve(0)),
    "a state in a notebook": State([2, 0])._repr_svg_,
    "a solution in a notebook": solve(9)[:3]._repr_svg_,
    "the manual's growth plot": PLOTS["growth_plot"],
    "the manual's speed-up plot": PLOTS["speed_up_plot"],
}
QUICK = {"to_svg", "animate", "filmstrip", "timeline", "call_tree, in the ring", "graph_svg"}
FONTS = f"{matplotlib.get_data_path()}/fonts/ttf"  # a machine may have none of its own
WHITE = "#ffffff"
DARK_PAGES = ["#131416", "#0d1117"]  # the manual's and GitHub's


@pytest.fixture(
    params=[
        pytest.param(name, marks=[] if name in QUICK else pytest.mark.deep) for name in PICTURES
    ]
)
def root(request):
    return parse(PICTURES[request.param]())


def resvg(svg, page):
    return resvg_py.svg_to_bytes(
        svg,
        background=page,
        skip_system_fonts=True,
        font_files=[f"{FONTS}/DejaVuSans.ttf", f"{FONTS}/DejaVuSansMono.ttf"],
        sans_serif_family="DejaVu Sans",
        monospace_family="DejaVu Sans Mono",
    )


def cairosvg(svg, page):
    from cairosvg import svg2png

    return svg2png(svg.encode(), background_color=page)


@pytest.fixture
def drawn(pytestconfig):
    to_png = {"resvg": resvg, "cairosvg": cairosvg}[pytestconfig.getoption("renderer")]

    def draw(root, page=WHITE):
        png = to_png(ElementTree.tostring(root, encoding="unicode"), page)
        return Image.open(io.BytesIO(png)).convert("RGB")

    return draw


def placed(parent, tag, x=0, y=0, anchor=None):
    """Yield each such element that shows at first, with its place on the page and its anchor."""
    anchor = parent.get("text-anchor", anchor)
    for child in parent:
        if child.tag.endswith(f"}}{tag}"):
            yield child, x + float(child.get("x", 0)), y + float(child.get("y")), anchor
        elif child.get("display") != "none":
            across, down = numbers(child.get("transform", "0 0"))
            yield from placed(child, tag, x + across, y + down, anchor)


def take_the_text_out(root):
    """Return the colour of each text, and a box that lies within its letters."""
    found = []
    for label, x, y, anchor in placed(root, "text"):
        size = float(label.get("font-size"))
        width = 0.4 * size * len(label.text)
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        box = tuple(map(round, (left, y - 0.7 * size, left + width, y)))
        found.append((ImageColor.getrgb(label.get("fill")), box))
        label.text = ""
    assert found
    return found


def contrast(one, other):
    """The ratio of WCAG 2."""

    def luminance(colour):
        shares = [part / 255 for part in colour]
        red, green, blue = (
            share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
            for share in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_ratio_is_the_published_one():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (0x76, 0x76, 0x76)) == pytest.approx(4.54, abs=0.005)


def test_no_picture_is_left_out():
    pictures = set(render.__all__) - {"save", "to_text", "walkthrough"}
    assert pictures <= set(PICTURES)


def test_every_text_and_shape_is_drawn_at_full_size(root, drawn):
    whole = drawn(root)
    assert whole.size == pytest.approx(map_floats(root, "width", "height"), abs=1)
    labels = take_the_text_out(root)
    bare = drawn(root)
    letters = ImageChops.difference(whole, bare)
    assert all(letters.crop(box).getbbox() for _, box in labels)
    colours = {colour for _, colour in bare.getcolors(math.prod(bare.size))}
    fills = {
        rect.get("fill", "none") for rect, *_ in placed(root, "rect") if rect.get("width") != "0"
    }
    strokes = {path.get("stroke") for path in root.findall("{*}path") if is_thick_and_solid(path)}
    assert set(map(ImageColor.getrgb, (fills | strokes) - {"none"})) <= colours


def is_thick_and_solid(path):
    return path.get("d") and float(path.get("stroke-width", 0)) > 2 and not path.get("opacity")


def test_nothing_is_cut_off(root, drawn):
    width, height = map(math.ceil, map_floats(root, "width", "height"))
    root.set("viewBox", f"-50 -50 {width + 100} {height + 100}")
    root.attrib.update(width=str(width + 100), height=str(height + 100))
    left, top, right, bottom = ImageChops.invert(drawn(root)).getbbox()
    assert 50 <= left < right <= 50 + width
    assert 50 <= top < bottom <= 50 + height


def test_text_stands_out_from_what_is_behind_it(root, drawn):
    labels = take_the_text_out(root)
    for page in WHITE, *DARK_PAGES:
        bare = drawn(root, page)
        ratios = [
            contrast(ink, behind) for ink, box in labels for _, behind in bare.crop(box).getcolors()
        ]
        assert min(ratios) >= (4.5 if page == WHITE else 4), page


def test_a_picture_shrinks_with_its_page_and_keeps_its_own_direction(root):
    assert root.get("style") == "max-width:100%;block-size:auto"
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    assert root.get("direction") == "ltr"
