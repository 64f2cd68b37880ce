from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi import LimitError, State
from hanoi.render import side_by_side
from tests.helpers.strategies import states
from tests.render.svg import numbers, parse, stacks_seen, texts

any_state = st.tuples(st.integers(0, 6), st.integers(2, 5)).flatmap(lambda size: states(*size))


@given(st.lists(any_state, min_size=1, max_size=5), st.integers(1, 6))
def test_each_position_is_drawn_in_its_place_and_to_one_scale(positions, columns):
    panels = parse(side_by_side(positions, columns=columns)).findall("{*}g")
    widths = set()
    for panel, state in zip(panels, positions, strict=True):
        assert stacks_seen(panel, state.pegs) == state.stacks
        assert len(panel.findall("{*}text")) == state.pegs
        widths |= {(disk[1].text, disk[0].get("width")) for disk in panel.findall("{*}g")}
    assert len(widths) == max(state.disks for state in positions)
    corners = [numbers(panel.get("transform"))[::-1] for panel in panels]
    assert corners == sorted(set(corners))
    assert len({left for _, left in corners}) == min(columns, len(positions))


@pytest.mark.parametrize(
    "caption", ["<b>&amp;</b>", '" onload="x', "é 左", "many words " * 9 + "end", "x" * 99]
)
def test_a_caption_stays_text_and_is_kept_whole(caption):
    svg = side_by_side([State([]), State([])], captions=["", caption])
    plain, captioned = (texts(panel)[3:] for panel in parse(svg).findall("{*}g"))
    assert svg.isascii()
    assert (plain, "".join(captioned).replace(" ", "")) == ([], caption.replace(" ", ""))
    assert min(float(label.get("font-size")) for label in parse(svg).findall(".//{*}text")) >= 12


def test_a_captions_control_characters_are_escaped():
    assert r"a b\x00" in texts(parse(side_by_side([State([])], captions=["a\nb\x00"])))


def test_the_limit():
    assert len(parse(side_by_side(repeat(State([0]), 128))).findall("{*}g")) == 128
    with pytest.raises(LimitError, match="128 positions"):
        side_by_side(repeat(State([0])))
