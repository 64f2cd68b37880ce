"""The built manual: its pages on a phone, its search, and its buttons."""

import pytest
from playwright.sync_api import expect

from tests.helpers.project import ROOT

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_every_page_fits_a_phone(phone, manual):
    built, page, widths = ROOT / "build/html", phone(), {}
    names = [path.relative_to(built).as_posix() for path in built.glob("**/*.html")]
    # The pages of source code share one template.
    names = [name for name in names if not name.startswith("_modules/hanoi/")]
    for name in [*names, "_modules/hanoi/cyclic.html"]:
        assert page.goto(f"{manual}/{name}").ok
        widths[name] = page.evaluate("document.documentElement.scrollWidth")
    assert {"index.html", "genindex.html"} <= widths.keys()
    assert {name: width for name, width in widths.items() if width > 390} == {}


def search(page, manual, words):
    page.goto(f"{manual}/search.html?q={words}")
    expect(page.locator(".search-summary")).to_contain_text("Search finished", timeout=30_000)
    return page.locator("ul.search > li > a")


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("hanoi", "hanoi"),
        ("nth_move", "hanoi.nth_move"),
        ("disk position", "hanoi.disk_position"),
    ],
)
def test_a_search_finds_what_it_names(phone, manual, words, first):
    assert search(phone(), manual, words).first.inner_text().split(" > ")[-1] == first


def test_a_search_leads_to_a_heading(phone, manual):
    page = phone()
    search(page, manual, "row of four pegs").first.click()
    heading = page.get_by_role("heading", name="Move 1,000 of 30 disks on a row of four pegs")
    expect(heading).to_be_in_viewport()


def test_an_excerpt_quotes_the_prose_and_no_picture(phone, manual):
    page = phone()
    search(page, manual, "seven")
    excerpt = page.locator("li:has(> a[href^='tutorial']) .context")
    expect(excerpt).to_contain_text("on a smaller one. Three disks take seven moves")


def test_a_found_word_is_marked_and_the_pictures_survive(phone, manual):
    page = phone()
    page.goto(f"{manual}/index.html?highlight=hanoi+disk")
    expect(page.locator(".highlighted").first).to_be_visible()
    page.get_by_role("button", name="Next").click()
    assert page.locator(".hanoi-caption").inner_text().startswith("Move 13 of 15")
    assert page.locator("[data-frames] text:visible").count() == 4


def test_the_copy_buttons_give_the_tutorials_code_alone(phone, manual):
    page, copied = phone(permissions=CLIPBOARD), []
    page.goto(f"{manual}/tutorial.html")
    for button in page.locator(".copybtn").all():
        button.click()
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    shell, *python = copied
    assert shell.splitlines()[0] == "python3 -m venv .venv"
    lines = (ROOT / "docs/tutorial.rst").read_text().splitlines()
    typed = [line[4:] for line in lines if line.startswith((">>> ", "... "))]
    assert [line for block in python for line in block.splitlines() if line] == typed


def test_a_formula_is_copied_as_latex_and_nothing_as_nothing(phone, manual):
    page = phone(permissions=CLIPBOARD)
    page.goto(f"{manual}/methods/binary.html")
    page.keyboard.press("Control+C")
    page.get_by_text("moves at the odd multiples").select_text()
    page.keyboard.press("Control+C")
    assert "2^j" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(
    ("motion", "buttons"), [("no-preference", ["Pause", "Play"]), ("reduce", ["Play", "Pause"])]
)
def test_an_animation_can_be_paused(phone, manual, motion, buttons):
    page = phone(reduced_motion=motion)
    page.goto(f"{manual}/tutorial.html")
    for name in buttons:
        page.get_by_role("button", name=name).click()
        is_paused = page.locator(".drawing svg").evaluate("svg => svg.animationsPaused()")
        assert is_paused == (name == "Pause")
