"""What each frame of a walkthrough says. tests/browser/ works its controls."""

import pickle
import re
from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

import pytest

from hanoi import CLASSIC, CYCLIC, LINEAR, LimitError, Rules
from hanoi.render import call_tree, save, walkthrough
from hanoi.render._svg import ACCENT
from tests.helpers.methods import each_rules
from tests.helpers.reference import PEG_PAIRS, play, recursion
from tests.render.svg import numbers


class Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attributes):
        self.tree.start(tag, dict(attributes))

    def handle_endtag(self, tag):
        self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)


def frame(page, number=None):
    """Return what shows of the page: at that frame or, with no script, as it was written."""
    parser = Parser()
    parser.feed(page._repr_html_())
    root = parser.tree.close()
    for parent in list(root.iter()):
        for part in parent.findall("*[@data-frames]"):
            shows = str(number) in part.get("data-frames").split()
            if "hidden" in part.attrib if number is None else not shows:
                parent.remove(part)
    return root


def words(part):
    return "".join(part.itertext()).replace("\N{LRM}", "").replace("\N{NO-BREAK SPACE}", " ")


def lines(root, method):
    return [words(line) for line in root.findall(f".//*[@aria-label='{method}']/div")]


def every_frame(rules, n=3):
    """Yield each move of a plain recursion, between all pegs, with the frame that shows it."""
    for source, target in PEG_PAIRS:
        page = walkthrough(n, source=source, target=target, rules=rules)
        steps = list(recursion(n, source, target, rules.arcs))
        visited = play((source,) * n, [move for move, _ in steps], rules.arcs)
        for i, (move, calls) in enumerate(steps, 1):
            yield i, move, calls, visited[i], frame(page, i)


@each_rules
def test_each_frame_shows_a_plain_recursions_move_calls_and_position(rules):
    for i, move, calls, position, root in every_frame(rules):
        said = numbers(words(root.find("*[@class='hanoi-caption']")))
        assert (said[0], *said[2:]) == (i, *move)
        results = root.findall(".//*[@class='hanoi-result']")
        assert [numbers(words(result)) for result in results] == [move] * 3
        assert list(map(numbers, lines(root, "Recursion")[1:-1])) == [call[:3] for call in calls]

        columns = [float(label.get("x")) for label in root.findall("svg/g[1]/text")]
        disks = root.findall("svg/g/g[@transform]")
        seen = {int(words(disk)): numbers(disk.get("transform")) for disk in disks}
        assert tuple(columns.index(seen[disk][0]) for disk in range(3)) == position
        assert len(set(seen.values())) == len(disks) == 3

        paths = root.findall("svg/g/path")
        *arcs, arrow = (re.match(r"M([\d.]+).*H([\d.]+)", path.get("d")).groups() for path in paths)
        *arcs, arrow = [nearest(columns, ends) for ends in (*arcs, arrow)]
        assert arrow == move[1:]
        assert set(arcs) == (set() if rules == CLASSIC else rules.arcs)
        marked = [
            arc for arc, path in zip(arcs, paths, strict=False) if path.get("stroke") == ACCENT
        ]
        assert marked == ([] if rules == CLASSIC else [move[1:]])


def nearest(columns, ends):
    return tuple(min(range(3), key=lambda peg: abs(columns[peg] - float(x))) for x in ends)


@each_rules
def test_the_closed_forms_sums_are_true_and_give_the_pegs(rules):
    for _, move, _, _, root in every_frame(rules):
        pegs = []
        for line in lines(root, "Closed form")[-3:-1]:
            written, value = re.match(r"(?:From|To) (.*) = (\d)", line).groups()
            assert eval(written.replace("mod", "%").replace("\N{MINUS SIGN}", "-")) == int(value)
            pegs.append((0, 1, 2, 2, 1, 0)[int(value)] if rules == LINEAR else int(value))
        assert tuple(pegs) == move[1:]


@pytest.mark.parametrize(("rules", "base"), [(CLASSIC, 2), (LINEAR, 3)])
def test_the_marked_digits_name_the_disk(rules, base):
    for i, move, _, _, root in every_frame(rules):
        (line,) = root.findall(".//*[@class='hanoi-digits']/..")
        number, digits = int(words(line).split()[0]), line.find("span")
        assert int(words(digits), base) == number
        assert number == i or rules == LINEAR
        assert digits.findtext("mark", "") == "0" * move[0]
        assert not digits.text.endswith("0")


def test_the_rings_descent_ends_at_the_disk_that_moves():
    for i, move, calls, _, root in every_frame(CYCLIC):
        for line, call in zip(lines(root, "Closed form")[:-4], calls, strict=True):
            disk, *times = numbers(line.split(",")[0])
            alone = [move[0] for move, _ in recursion(*call[:3], CYCLIC.arcs)]
            assert times == [time for time, moved in enumerate(alone, 1) if moved == disk]
            if "go on to" in line:
                before, passed, after = numbers(line.split(",")[1].rstrip("."))
                assert before == i == passed + after
                i = after
        assert disk == move[0]
        assert i in times


@each_rules
def test_the_iterative_rule_is_the_reason_for_the_move(rules):
    for _, (disk, source, target), _, _, root in every_frame(rules):
        rule, *details, _ = lines(root, "Iteration")
        if rules == LINEAR:
            assert numbers(details[0].rstrip(".")) == tuple(sorted((source, target)))
        elif rules == CYCLIC:
            left = [numbers(line)[1] for line in details]
            assert not any(left[:disk])
            assert left[disk] in (1, 2)
        elif disk:
            assert "the only other legal move" in rule
        else:
            assert "the smallest disk steps on" in rule
            assert f"{source} → {target}" in details[0]


def test_move_twelve_of_four_disks():
    digits, disk, *_, result = lines(frame(walkthrough(4, at=12)), "Closed form")
    assert digits == "12 in binary is 1100"
    assert "2 zeros, so disk 2" in disk
    assert result == "disk 2: 1 → 2"


@each_rules
def test_without_scripts_it_shows_the_move_asked_for(rules):
    for at in 0, 1, 3:
        page = walkthrough(2, rules=rules, at=at)
        assert words(frame(page)) == words(frame(page, at)) != words(frame(page, 2))
        assert "hidden" in frame(page).find("*[@class='hanoi-controls']").attrib
    assert "The start, before 0 moves" in words(frame(walkthrough(0, rules=rules)))


@each_rules
@pytest.mark.parametrize("name", ["</script><img src=x>", '" onload="x', "A&amp;B é", "<!--"])
def test_peg_names_stay_text(rules, name):
    def tags(root):
        return sorted((part.tag, *sorted(part.attrib)) for part in root.iter())

    page = walkthrough(2, rules=rules, at=1, first_disk=1, peg_names=[name, "b", "c"])
    assert page.isascii()
    assert tags(frame(page)) == tags(frame(walkthrough(2, rules=rules, at=1)))
    for method in "Recursion", "Iteration", "Closed form":
        assert lines(frame(page), method)[-1] == f"disk 1: {name} → b"


@pytest.mark.parametrize(
    ("rules", "target", "disks"), [(CLASSIC, 2, 8), (LINEAR, 2, 5), (CYCLIC, 1, 5), (CYCLIC, 2, 5)]
)
def test_at_its_limit_it_is_small_and_loads_nothing(rules, target, disks):
    names = [chr(0x1F600 + peg) * 99 for peg in range(3)]
    page = walkthrough(disks, target=target, rules=rules, peg_names=names)
    assert len(page) < 10**6
    assert not re.search(r"src=|href=|url\(|import\b|fetch", page)
    for n in disks + 1, 10**6:
        with pytest.raises(LimitError, match=f"255 moves, and so at most {disks} disks"):
            walkthrough(n, target=target, rules=rules)


@pytest.mark.parametrize(
    "arguments",
    [
        {"n": -1},
        {"n": 2.0},
        {"n": 2, "rules": Rules.complete(4)},
        {"n": 2, "rules": "linear"},
        {"n": 2, "source": 2},
        {"n": 2, "target": 3},
        {"n": 2, "at": 1.0},
        {"n": 2, "at": -1},
        {"n": 2, "at": 4},
        {"n": 2, "peg_names": "AB"},
    ],
)
def test_bad_arguments_get_the_errors_of_the_call_tree(arguments):
    with pytest.raises((TypeError, ValueError, IndexError)) as expected:
        call_tree(**arguments)
    with pytest.raises(expected.type) as found:
        walkthrough(**arguments)
    assert str(found.value).replace("0 or one", "one") == str(expected.value)


def test_it_is_a_string_that_is_saved_only_as_what_it_is(tmp_path):
    page = walkthrough(2)
    assert type(pickle.loads(pickle.dumps(page))) is str
    for name in "lesson.svg", "lesson.PDF":
        with pytest.raises(ValueError, match=r"name the file \.html"):
            save(page, tmp_path / name)
    save(page, tmp_path / "lesson.html")
    assert [file.read_text() for file in tmp_path.iterdir()] == [f"{page}\n"]
