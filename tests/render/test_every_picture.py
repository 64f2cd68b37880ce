"""What all the pictures have in common: arguments, limits and users' names."""

import pickle

import pytest

import hanoi
from hanoi import LimitError, Rules, State, solve
from hanoi.render import (
    animate,
    call_tree,
    filmstrip,
    graph_svg,
    side_by_side,
    timeline,
    to_svg,
    to_text,
)
from tests.render.svg import parse, texts


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", '" onload="x', "A&B é", "\x00\x1b"])
def test_peg_names_stay_text(name):
    for svg in (
        to_svg(State([0]), peg_names=[name, "b", "c"]),
        animate(solve(1), peg_names=[name] * 3),
    ):
        assert svg.isascii()
        assert parse(svg).find("{*}text").text == (name if name.isprintable() else r"\x00\x1b")
    names = [name, "b", "c"]
    for svg in (
        filmstrip(solve(1), peg_names=names),
        timeline(solve(1), peg_names=names),
        call_tree(1, peg_names=names),
        side_by_side([State([0])], peg_names=names),
        graph_svg(start=1, labels=True, peg_names=names),
    ):
        assert svg.isascii()
        assert any(name in words or r"\x00\x1b" in words for words in texts(parse(svg)))


def test_displays_are_capped():
    huge = hanoi.state_after(3**6000, 10_000)
    assert len(str(huge)) < 400
    assert len(parse(huge._repr_svg_()).findall("{*}g")) == 27
    assert "the first 127 of about" in parse(solve(2000)._repr_svg_()).find("{*}title").text
    assert len(solve(2000, rules=Rules.complete(9))._repr_svg_()) < 100_000
    assert solve(3)._repr_svg_() == animate(solve(3))


@pytest.mark.parametrize("draw", [animate, filmstrip, graph_svg])
def test_past_the_limit_a_slice_is_suggested_and_works(draw):
    with pytest.raises(LimitError, match=r"slice.*solution\[:31\]"):
        draw(solve(100))
    assert "100 moves" in "".join(parse(draw(solve(100)[:100])).itertext())


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: to_svg(solve(3)), TypeError),
        (lambda: to_text([0]), TypeError),
        (lambda: animate([(0, 0, 2)]), TypeError),
        (lambda: to_svg(State([0]), peg_names="AB"), ValueError),
        (lambda: to_svg(State([0]), peg_names=[1, 2, 3]), TypeError),
        (lambda: graph_svg(solve(2, rules=Rules.complete(4))), ValueError),
        (lambda: graph_svg(start=State([0], pegs=4)), ValueError),
        (lambda: filmstrip([(0, 2)]), TypeError),
        (lambda: filmstrip(solve(1), columns=0), ValueError),
        (lambda: filmstrip(solve(1), columns=2.0), TypeError),
        (lambda: timeline([(0, 2)]), TypeError),
        (lambda: timeline(solve(2), at=1.0), TypeError),
        (lambda: timeline(solve(2), at=-1), IndexError),
        (lambda: timeline(solve(2), at=4), IndexError),
        (lambda: timeline(solve(2), peg_names="AB"), ValueError),
        (lambda: side_by_side([]), ValueError),
        (lambda: side_by_side(State([0])), TypeError),
        (lambda: side_by_side([[0]]), TypeError),
        (lambda: side_by_side([State([0])], captions="a"), TypeError),
        (lambda: side_by_side([State([0])], captions=[1]), TypeError),
        (lambda: side_by_side([State([0])], captions=[]), ValueError),
        (lambda: side_by_side([State([0])], captions=["a", "b"]), ValueError),
        (lambda: side_by_side([State([0])], columns=0), ValueError),
        (lambda: call_tree(2, rules=Rules.complete(4)), ValueError),
        (lambda: call_tree(2, rules="linear"), TypeError),
        (lambda: call_tree(2, target=3), ValueError),
        (lambda: call_tree(2, at=1.0), TypeError),
        (lambda: call_tree(2, at=0), IndexError),
        (lambda: call_tree(2, at=4), IndexError),
        (lambda: call_tree(2, target=0, at=1), IndexError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error, match="must"):
        call()


@pytest.mark.parametrize("draw", [animate, filmstrip, graph_svg, timeline])
def test_an_illegal_move_is_not_drawn(draw):
    with pytest.raises(hanoi.IllegalMoveError, match="move 2 is illegal"):
        draw([(0, 1), (0, 1)], start=2)
    with pytest.raises(hanoi.IllegalMoveError, match=r"disk 2 cannot .* disk 1 on peg B"):
        draw([(0, 1), (0, 1)], start=2, first_disk=1, peg_names="ABC")
    with pytest.raises(hanoi.IllegalMoveError, match="the rules allow no"):
        draw(solve(2), rules=hanoi.LINEAR)


@pytest.mark.parametrize("draw", [animate, graph_svg])
def test_the_moves_must_be_given(draw):
    with pytest.raises(TypeError, match="moves"):
        draw()


def test_every_svg_shows_itself_and_is_a_str():
    one = solve(1)
    of_moves = [draw(one) for draw in (animate, graph_svg, filmstrip, timeline)]
    for svg in to_svg(one.start), side_by_side([one.start]), call_tree(1), *of_moves:
        assert isinstance(svg, str)
        assert svg._repr_svg_() == svg == pickle.loads(pickle.dumps(svg))
        assert b"hanoi" not in pickle.dumps(svg)


def test_a_given_start_or_goal_replaces_the_solutions():
    pairs = [move[1:] for move in solve(2)]
    for goal in State([1, 1]), State([0, 2]):
        assert graph_svg(solve(2), goal=goal) == graph_svg(pairs, start=2, goal=goal)
        assert "band" in graph_svg(solve(2), goal=goal)
    for draw in animate, filmstrip, graph_svg, timeline:
        assert draw(solve(2), start=3) == draw(pairs, start=3) != draw(solve(2))


@pytest.mark.parametrize(
    ("draw", "limit"),
    [
        (call_tree, 7),
        (lambda n: filmstrip(solve(n)), 7),
        (lambda n: timeline(solve(n)), 7),
        (lambda n: graph_svg(start=n), 7),
        (lambda n: graph_svg(start=n, labels=True), 5),
        (lambda n: graph_svg(solve(n), labels=True), 5),
    ],
)
def test_pictures_reach_from_no_disks_to_their_limits(draw, limit):
    assert "0 disks" in parse(draw(0)).find("{*}title").text
    assert f"{limit} disks" in parse(draw(limit)).find("{*}title").text
    for n in limit + 1, 64:
        with pytest.raises(LimitError):
            draw(n)


@pytest.mark.parametrize("names", ["ABC", ["Left", "Middle", "Right"], ["x" * 999, "W" * 9, "左"]])
def test_no_text_is_tiny_at_four_disks(names):
    for svg in (
        to_svg(State.tower(4), peg_names=names),
        filmstrip(solve(4), peg_names=names),
        call_tree(4, peg_names=names),
        graph_svg(solve(4), labels=True, peg_names=names),
    ):
        root = parse(svg)
        assert min(float(label.get("font-size")) for label in root.findall(".//{*}text")) >= 12
        assert float(root.get("width")) < (1300 if len(names[0]) > 25 else 900)
