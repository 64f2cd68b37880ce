import random
import runpy
from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi import CYCLIC, LINEAR, LimitError, Rules, State, solve
from hanoi.render import timeline
from tests.helpers.project import ROOT
from tests.helpers.reference import play, random_walk
from tests.helpers.strategies import arc_sets, examples, states
from tests.render.svg import map_floats, parse, texts


def column_centres(root):
    numbered = root.find("{*}g").findall("{*}text")
    assert [label.text for label in numbered] == [str(i) for i in range(len(numbered))]
    return [float(label.get("x")) for label in numbered]


def covered(rect, centres):
    left, width = map_floats(rect, "x", "width")
    return [column for column, x in enumerate(centres) if left < x < left + width]


def bars_of(row):
    return row.findall("{*}g[{*}rect]")


def rows_seen(root):
    """Read each row off the picture: its name, and each bar's label and columns."""
    centres, rows, floor = column_centres(root), {}, 0
    for row in root.findall("{*}g")[1:]:
        ((top, height),) = {tuple(map_floats(bar[0], "y", "height")) for bar in bars_of(row)}
        assert floor < top < top + height < float(root.get("height"))
        assert all(
            top < float(label.get("y")) < top + height for label in row.findall(".//{*}text")
        )
        floor = top + height
        rows[texts(row)[0]] = [(texts(bar)[0], covered(bar[0], centres)) for bar in bars_of(row)]
    return rows


def rows_of(visited, names, first_disk=0):
    rows = {}
    for disk, pegs in enumerate(zip(*visited, strict=True), first_disk):
        stays = groupby(range(len(visited)), key=pegs.__getitem__)
        rows[f"disk {disk}"] = [(names[peg], list(columns)) for peg, columns in stays]
    return rows


def test_three_disks():
    assert rows_seen(parse(timeline(solve(3), peg_names="ABC"))) == {
        "disk 0": [("A", [0]), ("C", [1, 2]), ("B", [3, 4]), ("A", [5, 6]), ("C", [7])],
        "disk 1": [("A", [0, 1]), ("B", [2, 3, 4, 5]), ("C", [6, 7])],
        "disk 2": [("A", [0, 1, 2, 3]), ("C", [4, 5, 6, 7])],
    }


@examples(25)
@given(st.data(), st.integers(0, 6), st.integers(2, 5), st.integers(0, 30), st.integers(0, 99))
def test_anyones_moves_agree_with_a_plain_replay(data, n, pegs, steps, seed):
    start, rules = data.draw(states(n, pegs)), data.draw(arc_sets(pegs))
    moves = random_walk(start.positions, rules.arcs, steps, random.Random(seed))
    visited = play(start.positions, moves, rules.arcs)
    at = data.draw(st.none() | st.integers(0, len(moves)))
    pairs = (move[1:] for move in moves)
    root = parse(timeline(pairs, start=start, rules=rules, at=at, first_disk=1, first_peg=5))
    assert len(column_centres(root)) == len(visited)
    assert rows_seen(root) == rows_of(visited, "56789", first_disk=1)
    frames = [covered(frame, column_centres(root)) for frame in root.findall("{*}rect")]
    assert frames == ([] if at is None else [[at]])


@pytest.mark.parametrize("at", range(8))
def test_the_marked_column_spells_its_position(at):
    root = parse(timeline(solve(3), at=at))
    x = column_centres(root)[at]
    column = [label for label in root.findall(".//{*}text") if float(label.get("x")) == x]
    assert [int(label.text) for label in column] == [at, *solve(3).state_after(at).positions]
    top, height = map_floats(root.find("{*}rect"), "y", "height")
    assert all(top < float(label.get("y")) < top + height for label in column)
    assert f"after move {at} marked" in root.find("{*}desc").text


def test_each_peg_has_one_colour_of_its_own():
    root = parse(timeline(solve(7, rules=Rules.complete(7))))
    found = {(texts(bar)[0], bar[0].get("fill")) for row in root for bar in bars_of(row)}
    assert len(found) == len({colour for _, colour in found}) == 7


@pytest.mark.deep
def test_the_most_pegs_disks_and_moves():
    rules = Rules.complete(64)
    moves = random_walk(
        tuple(range(64)), [(p, (p + 9) % 64) for p in range(64)], 127, random.Random(1)
    )
    root = parse(timeline(moves, start=State(range(64), pegs=64)))
    visited = play(tuple(range(64)), moves, rules.arcs)
    assert len(visited) == 128
    assert rows_seen(root) == rows_of(visited, [str(peg) for peg in range(64)])


@pytest.mark.parametrize(
    ("moves", "names", "room"),
    [
        (solve(5), "ABC", 19),  # two digits at 12 pixels, and a space
        (solve(7), "ABC", 26),
        (solve(3), ["a", "W" * 9, "c"], 9 * 13),
        (solve(3), ["a", "b", "O" * 999], 25 * 10.2),
    ],
)
def test_a_column_has_room_for_its_number_and_any_name(moves, names, room):
    root = parse(timeline(moves, peg_names=names))
    assert all(room <= right - left < 2 * room for left, right in pairwise(column_centres(root)))
    assert min(float(label.get("font-size")) for label in root.findall(".//{*}text")) >= 12


@pytest.mark.parametrize(
    "moves", [solve(5), solve(3, rules=LINEAR), solve(3, rules=CYCLIC)], ids=len
)
def test_the_manuals_timelines_fit_its_page_at_full_size(moves):
    assert float(parse(timeline(moves, peg_names="ABC")).get("width")) <= 736


def test_the_manuals_narrow_timeline_goes_on_from_band_to_band():
    solution = solve(3, rules=LINEAR)
    root = parse(runpy.run_path(str(ROOT / "docs/_ext/narrow.py"))["timeline"](solution))
    seen = {}
    for band in root.findall("{*}g"):
        heading, *rows = band.findall("{*}g")
        numbered = heading.findall("{*}text")
        centres = [float(label.get("x")) for label in numbered]
        for bar in (bar for row in rows for bar in bars_of(row)):
            left, width = map_floats(bar[0], "x", "width")
            assert centres[0] - 20 < left < left + width < float(root.get("width"))
            for column in covered(bar[0], centres):
                seen.setdefault(int(numbered[column].text), []).append(int(texts(bar)[0]))
    assert len(root.findall("{*}g")) == 2
    assert seen == {i: list(state.positions) for i, state in enumerate(solution.states())}


def test_too_many_disks_are_refused_before_a_move_is_read():
    moves = iter([(0, 1)])
    for disks in 65, 1_000_000:
        with pytest.raises(LimitError) as caught:
            timeline(moves, start=disks)
        assert (caught.value.limit, caught.value.unit) == (64, "disks")
    assert list(moves) == [(0, 1)]


def test_the_slice_suggested_past_the_limit_works():
    with pytest.raises(LimitError, match=r"127 moves.*solution\[:31\]"):
        timeline(solve(64)[:128])
    assert len(column_centres(parse(timeline(solve(64)[:100])))) == 101
