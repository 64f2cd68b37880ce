"""A saved walkthrough, worked by mouse, keyboard and touch."""

import re

import pytest

from hanoi import CYCLIC, LINEAR, move_count, nth_move, state_after
from hanoi.render import save, walkthrough
from tests.helpers.methods import each_rules


@pytest.fixture
def opened(phone, tmp_path):
    def open_saved(html, **options):
        save(html, tmp_path / "lesson.html")
        page = phone(**options)
        page.clock.install()
        page.goto((tmp_path / "lesson.html").as_uri())
        return page

    return open_saved


def numbers(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def move_shown(part):
    """Return the number of the move, which is 0 at the start."""
    caption = part.locator(".hanoi-caption").inner_text()
    return 0 if caption.startswith("The start") else numbers(caption)[0]


def button(part, name):
    return part.get_by_role("button", name=name)


def pegs_shown(page):
    """Return the peg of each disk, from where the browser has put it."""
    middles = "all => all.map(e => [e.textContent, e.getBoundingClientRect()])"
    pegs = [box["x"] for _, box in page.locator(".hanoi-board text").evaluate_all(middles)]
    disks = sorted(page.locator("[data-frames] text:visible").evaluate_all(middles))
    return tuple(min(range(3), key=lambda peg: abs(pegs[peg] - box["x"])) for _, box in disks)


@each_rules
def test_next_shows_each_move_from_all_three_methods(opened, rules):
    page = opened(walkthrough(2, rules=rules))
    for i in range(1, move_count(2, rules=rules) + 1):
        button(page, "Next").click()
        assert move_shown(page) == i
        results = page.locator(".hanoi-result:visible").all_inner_texts()
        assert list(map(numbers, results)) == [nth_move(i, 2, rules=rules)] * 3
        assert pegs_shown(page) == state_after(i, 2, rules=rules).positions
    button(page, "Next").click(force=True)
    assert move_shown(page) == i


def test_the_keyboard_reaches_every_control(opened):
    page = opened(walkthrough(8, at=12))
    keys = ["Tab", "Enter", "Tab", "Tab", "Space", "Space", "Tab", "ArrowRight", "End", "Home"]
    shown = []
    for key in keys:
        page.keyboard.press(key)
        shown.append(move_shown(page))
    assert shown == [12, 11, 11, 11, 12, 13, 13, 14, 255, 0]
    slider = page.get_by_role("slider", name="Move")
    slider.fill("200")
    assert numbers(slider.get_attribute("aria-valuetext")) == (200, 255, *nth_move(200, 8))


def test_the_slider_keeps_its_arrow_keys_from_a_notebook(opened):
    page = opened(walkthrough(4, at=12))
    page.evaluate("document.addEventListener('keydown', (event) => event.preventDefault())")
    page.get_by_role("slider", name="Move").press("ArrowLeft")
    assert move_shown(page) == 11


def test_a_finger_works_it_and_nothing_runs_off_the_screen(opened):
    page = opened(walkthrough(3, rules=LINEAR, peg_names=["W" * 30, "b", "c"]), has_touch=True)
    button(page, "Next").tap()
    assert move_shown(page) == 1
    page.get_by_role("slider").tap()
    assert move_shown(page) == 13
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_it_plays_only_when_asked_and_stops_at_the_end(opened):
    page = opened(walkthrough(5, at=1))
    page.clock.run_for(60_000)
    assert move_shown(page) == 1
    button(page, "Play").click()
    page.clock.run_for(5_000)
    button(page, "Pause").click()
    paused_at = move_shown(page)
    page.clock.run_for(60_000)
    assert 3 < paused_at == move_shown(page) < 31
    button(page, "Play").click()
    page.clock.run_for(60_000)
    assert move_shown(page) == 31
    button(page, "Play").click()
    assert move_shown(page) < 3


def test_two_on_a_page_do_not_interfere(opened):
    page = opened(walkthrough(3, at=2) + walkthrough(3, rules=CYCLIC, at=9)._repr_html_())
    first, second = page.locator(".hanoi-walkthrough").all()
    button(first, "Next").click()
    assert (move_shown(first), move_shown(second)) == (3, 9)
    button(second, "Play").click()
    page.clock.run_for(60_000)
    assert (move_shown(first), move_shown(second)) == (3, 21)


def test_without_scripts_it_shows_one_move_and_no_controls(phone):
    page = phone(java_script_enabled=False)
    page.set_content(walkthrough(4, at=12))
    assert move_shown(page) == 12
    assert pegs_shown(page) == state_after(12, 4).positions
    assert page.get_by_role("button").count() == 0
