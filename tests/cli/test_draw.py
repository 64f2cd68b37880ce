"""The ``draw`` command, run in this process, and saving what it draws."""

import os
import signal
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from hanoi import CYCLIC, LINEAR, Rules, State, shortest_path, solve
from hanoi.notation import write_csv
from hanoi.render import call_tree, filmstrip, graph_svg, save, timeline, walkthrough

ABC = {"first_disk": 1, "peg_names": "ABC"}


@pytest.mark.parametrize(
    ("arguments", "picture"),
    [
        ("3 --tree", call_tree(3)),
        ("2 --tree --rules linear --at 4", call_tree(2, rules=LINEAR, at=4)),
        ("2 --tree --arcs '0->1->2->0'", call_tree(2, rules=CYCLIC)),
        (
            "3 --tree --at 5 --source B --target A --first-disk 1 --peg-names A,B,C",
            call_tree(3, at=5, source=1, target=0, **ABC),
        ),
        ("2 --filmstrip --first-disk 1 --peg-names A,B,C", filmstrip(solve(2), **ABC)),
        (
            "9 --filmstrip --columns 2 --pegs 4 --moves 3:6",
            filmstrip(solve(9, rules=Rules.complete(4))[3:6], columns=2),
        ),
        ("[[0],[],[]] [[],[0],[]] --filmstrip", filmstrip(shortest_path(State([0]), State([1])))),
        ("3 --timeline --at 0 --first-disk 1 --peg-names A,B,C", timeline(solve(3), at=0, **ABC)),
        ("9 --timeline --moves 3:6 --at 3", timeline(solve(9)[3:6], at=3)),
        ("[[0],[],[]] [[],[0],[]] --timeline", timeline([(0, 1)], start=1)),
        ("2 --walkthrough", walkthrough(2)),
        (
            "2 --walkthrough --rules cyclic --at 4 --target B --first-disk 1 --peg-names A,B,C",
            walkthrough(2, rules=CYCLIC, at=4, target=1, **ABC),
        ),
        ("2 --graph", graph_svg(solve(2))),
        ("2 --graph --labels --first-peg 1", graph_svg(solve(2), labels=True, first_peg=1)),
    ],
    ids=lambda value: value[:30],
)
def test_the_command_draws_what_the_library_does(command, arguments, picture):
    assert command(f"draw {arguments}") == (0, f"{picture}\n", "")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("3 --labels", "--labels goes with --graph"),
        ("3 --graph --at 0", "--at goes with --tree or --timeline or --walkthrough"),
        ("3 --timeline --at 8", "from 0 to 7"),
        ("3 --timeline --columns 2", "--columns goes with --filmstrip"),
        ("[[0],[],[]] --timeline", "need a solution"),
        ("64 --timeline", "at most 127 moves; draw a stretch, such as --moves :31"),
        ("65 --timeline --moves :3", "at most 64 disks\n"),
        ("3 --tree --columns 2", "--columns goes with --filmstrip"),
        ("3 --filmstrip --columns 0", "1 or more"),
        ("3 --tree --at 8", "one of 7 moves"),
        ("3 --tree --arcs '0->1->2->0, 1->0'", "complete, linear or cyclic"),
        ("3 --tree --pegs 4", "on 3 pegs"),
        ("3 --tree --moves 1:2", "whole tower"),
        ("[[0],[],[]] --tree", "whole tower"),
        ("[[0],[],[]] --filmstrip", "need a solution"),
        ("[[0],[],[]] --no-search --thorough", "not with a position"),
        ("3 --walkthrough --pegs 4", "--walkthrough draws a whole tower"),
        ("3 --walkthrough -o lesson.svg", "name the file .html"),
        ("9 --walkthrough", "at most 255 moves"),
        ("64 --tree", "at most 127 moves"),
        ("64 --filmstrip", "at most 127 moves; draw a stretch, such as --moves :31"),
        ("6 --graph --labels", "such as --moves :31"),
        ("3 -o pics/", "pics/: Names a folder"),
        ("3 -o slide.PNG", "writes SVG"),
    ],
)
def test_what_the_command_refuses(command, arguments, words):
    status, output, complaint = command(f"draw {arguments}")
    assert (status, output, os.listdir()) == (2, "", [])
    assert words in complaint


@pytest.mark.parametrize("name", ["slide.png", "slide.JPG", "slide.pdf", "slide.svg.webp"])
def test_svg_is_not_saved_as_another_format(name, tmp_path):
    with pytest.raises(ValueError, match=r"name the file \.svg"):
        save(call_tree(1), tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["new/", "new/.", "new/..", "old/", "old/inside", ""])
def test_a_folders_name_makes_no_file(name, tmp_path):
    (tmp_path / "old").write_text("old")
    path = f"{tmp_path}/{name}"
    for write in (lambda: save("new", path), lambda: write_csv(solve(1), path)):
        with pytest.raises(OSError, match=r"folder|directory") as caught:
            write()
        assert caught.value.filename == path
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("old", "old")]


@contextmanager
def ordinary_user():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "blamed"), [(0o555, 0o666, ""), (0o777, 0o444, "old.svg")]
)
def test_whichever_is_read_only_is_named(folder_mode, file_mode, blamed):
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        folder = Path(name).resolve()
        file = folder / "old.svg"
        file.write_text("old")
        file.chmod(file_mode)
        folder.chmod(folder_mode)
        with pytest.raises(PermissionError) as caught, ordinary_user():
            save("new", file)
        assert str(caught.value.filename) == str(folder / blamed)
        assert ("folder" in caught.value.strerror) == (not blamed)
        assert file.read_text() == "old"


needs_root = pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="needs to change groups")
OTHER_GROUP = 4321
WRITERS = [lambda file: save("new", file), lambda file: write_csv([(0, 0, 1)], file)]


@needs_root
@pytest.mark.parametrize("write", WRITERS)
def test_a_replaced_file_keeps_its_group(write, tmp_path):
    file = tmp_path / "old.txt"
    file.touch(0o640)
    os.chown(file, -1, OTHER_GROUP)
    os.utime(file, (0, 0))
    write(file)
    assert (file.stat().st_gid, file.stat().st_mode & 0o777) == (OTHER_GROUP, 0o640)
    assert file.stat().st_mtime > 0


@needs_root
@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(("before", "after"), [(0o640, 0o600), (0o664, 0o644), (0o604, 0o600)])
def test_where_the_group_cannot_be_kept_nobody_gains_access(write, before, after):
    with tempfile.TemporaryDirectory() as name:
        file = Path(name) / "old.txt"
        file.touch()
        os.chown(file, 65534, OTHER_GROUP)
        file.chmod(before)
        file.parent.chmod(0o777)
        with ordinary_user():
            write(file)
        assert file.stat().st_gid != OTHER_GROUP
        assert file.stat().st_mode & 0o777 == after


def test_an_option_may_stand_between_the_positions(command):
    picture = filmstrip(shortest_path(State([0]), State([1])))
    assert command("draw [[0],[],[]] --filmstrip [[],[0],[]]") == (0, f"{picture}\n", "")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_while_saving_leaves_no_draft(name, command, monkeypatch, tmp_path):
    number = getattr(signal, name)
    before = signal.signal(number, signal.SIG_DFL)

    def stop(*_):
        assert len(list(tmp_path.iterdir())) == 1  # the draft
        assert signal.getsignal(number) != signal.SIG_DFL  # which would end the tests too
        signal.raise_signal(number)

    monkeypatch.setattr(Path, "replace", stop)
    with pytest.raises(SystemExit, match=str(128 + number)):
        command("draw 2 -o picture.svg")
    assert list(tmp_path.iterdir()) == []
    assert signal.signal(number, before) == signal.SIG_DFL
