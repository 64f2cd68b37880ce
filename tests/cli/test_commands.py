"""The command line, run as a real process."""

import errno
import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import hanoi
from hanoi._cli.main import main
from tests.helpers.project import ROOT

COMMAND = [sys.executable, "-m", "hanoi"]
LONG_SEARCH = "count 16 --pegs 4 --rules linear"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def run(arguments, given=b""):
    data = given if isinstance(given, bytes) else given.encode()
    done = subprocess.run(
        COMMAND + shlex.split(arguments), input=data, capture_output=True, cwd=ROOT
    )
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()


def start(arguments, **streams):
    return subprocess.Popen(COMMAND + shlex.split(arguments), cwd=ROOT, **streams)


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("solve 2", "disk 0: 0 -> 1\ndisk 1: 0 -> 2\ndisk 0: 1 -> 2\n"),
        ("solve 0", ""),
        ("solve 1 --notation letters --source b --target A --rules cyclic", "B -> C\nC -> A\n"),
        ("solve 1 --notation '{source}→{target}' --peg-names 'L, M, R'", "L→R\n"),
        ("solve 1 --notation csv --first-disk 1 --first-peg 1", "disk,source,target\n1,1,3\n"),
        ("solve 2 --notation '{step}) {source}{target}'", "1) 01\n2) 02\n3) 12\n"),
        ("move 4 3 --notation '{step}) {source}{target}'", "4) 02\n"),
        ("move 4 3 --notation csv", "disk,source,target\n2,0,2\n"),
        ("draw [[0],[]] --text -o -", " |   |\n=0=  |\n-------\n 0   1\n"),
        ("count 15 --pegs 4", "129\n"),
        ("count 8 --peg-names A,B,C,D", "33\n"),
        ("--version", f"hanoi {hanoi.__version__}\n"),
        ("count 3 --rules star --memory 1.5G --seconds 60", "12\n"),
        ("move 9223372036854775808 64 --notation SENTENCE", "Move disk 64 from Peg 1 to Peg 3\n"),
        ("move 3 1 --pegs 4 --rules linear --notation arrows", "3 -> 4\n"),
        ("state 4 3 --notation triples", "[[], [2, 1], [3]]\n"),
        ("state 5 3 --pegs 4", "[[], [], [], [2, 1, 0]]\n"),
        ("path [[1],[0],[]] [[],[],[1,0]]", "disk 1: 0 -> 2\ndisk 0: 1 -> 2\n"),
        (
            "draw [[1],[]] --text --first-disk 1 --peg-names X,Y",
            " |   |\n=1=  |\n-------\n X   Y\n",
        ),
    ],
)
def test_output(arguments, output):
    assert run(arguments) == (0, output, "")


def test_huge_numbers_are_whole():
    _, count, _ = run("count 20000")
    assert (len(count), int(count[-10:])) == (6022, (2**20000 - 1) % 10**9)
    assert run(f"move {count} 20000")[1] == "disk 0: 1 -> 2\n"


@pytest.mark.parametrize("options", ["--notation triples --pegs 4", "--notation csv --target 1"])
def test_verify_reads_what_solve_writes(options, tmp_path):
    moves = run(f"solve 5 {options}")[1]
    path = tmp_path / "moves"
    for encoding in "utf-8", "utf-16-le", "utf-16-be":
        path.write_text(f"\ufeff{moves}", encoding=encoding)
        status, output, _ = run(f"verify {shlex.quote(str(path))} --disks 5 {options}")
        assert (status, output[:9]) == (0, "solved in")


def test_an_illegal_move_is_reported_in_the_notation():
    text = "Solution\n\n1. A -> B\n2. A -> B\n3. B -> C\n"
    options = "verify - --disks 2 --notation letters --first-disk 1"
    message = "disk 2 cannot go on the smaller disk 1 on peg B"
    assert run(options, text) == (
        1,
        f"illegal: move 2, on line 4: {message}\n",
        "hanoi: passed over line 1 'Solution'\n",
    )
    status, output, _ = run(f"{options} --json --grade", text)
    assert status == 1
    assert json.loads(output) == {
        "solved": False,
        "legal": False,
        "played": 1,
        "state": [[2], [1], []],
        "error": (
            error := {"number": 2, "line": 4, "reason": "larger_on_smaller", "message": message}
        ),
        "errors": [error],
        "skipped": [{"line": 1, "text": "Solution"}],
        "grade": {"shortest": 3, "remaining": 2, "wasted": 0, "first_detour": None},
    }


def test_unsolved_and_wasteful():
    options = "verify - --start [[0],[],[]] --goal [[],[0],[]] --notation arrows --extract"
    assert run(options, "Well, 1 -> 3.")[:2] == (
        1,
        "not solved: after 1 move the position is [[], [], [0]]\n",
    )
    assert run(f"{options} --grade", "First 1 -> 3, then 3 -> 2!")[:2] == (
        0,
        "solved in 2 moves\nshortest: 1\nremaining: 0\nwasted: 1\nfirst detour: 1\n",
    )


@pytest.mark.parametrize(
    ("arguments", "given", "status", "words"),
    [
        ("", "", 2, "required"),
        ("solve 2.5", "", 2, "invalid int"),
        ("solve 3 \x1b[2J", "", 2, r"\x1b[2J"),
        ("solve 1000000000000", "", 2, "at most 20,000 disks"),
        ("solve 2 --pegs 2", "", 1, "no legal moves"),
        ("solve 3 --notation arrows --source 0", "", 2, "from 1 to 3"),
        ("solve 3 --notation roman", "", 2, "sentence, textbook"),
        ("solve 3 --pegs 4 --peg-names A,B,C", "", 2, "names for only 3"),
        ("solve 3 --memory lots", "", 2, "such as 500M"),
        (f"{LONG_SEARCH} --memory 100K", "", 2, "pass a larger --memory"),
        (f"{LONG_SEARCH} --memory 0.25M", "", 2, "262,144 bytes"),
        (f"{LONG_SEARCH} --memory 0.0001G", "", 2, "107,374 bytes"),
        (f"{LONG_SEARCH} --memory 20M --seconds 0.01", "", 2, "pass a larger --seconds"),
        ("move 1 30 --pegs 4 --rules linear --memory 100K", "", 2, "102,400 bytes"),
        ("verify 'n is 3.txt' --disks 1", "", 2, "hanoi: n is 3.txt: No such file"),
        ("solve -1", "", 2, "the number of disks must be 0 or more"),
        ("path [[1],[]] [[],[1]]", "", 2, "(see --first-disk)"),
        ("verify - --disks 1 --notation csv", "a,b\n0,2", 2, "(see --columns)"),
        ("verify - --disks 1 --notation csv --columns a", "", 2, "such as source=Start"),
        ("verify - --disks 1 --columns disk=", "", 2, "goes with --notation csv"),
        ("verify - --disks 1 --encoding klingon", "", 2, "no text encoding"),
        ("verify - --disks 1 --final", "No idea.", 2, "found no list"),
        ("verify - --disks 1 --notation letters", "A -> C\nC ->", 2, "line 2"),
        ("verify - --disks 1 --notation letters", "A -> C\nNow from A to C.\nC -> B", 2, "line 2"),
        ("verify - --disks 1 --notation letters", "A -> B\nNow from B to C.", 2, "line 2"),
        (
            "verify - --disks 1 --notation csv",
            "from,to\n0,1\nThen it went from 1 to 2.",
            2,
            "line 3",
        ),
        ("verify - --disks 1 --notation letters --final", "A -> B\nAnd so:\nB -> C", 2, "in doubt"),
        (
            "verify - --disks 1 --notation letters --final",
            "A -> C\nOr else just play A -> B.",
            2,
            "in doubt",
        ),
        (f"{LONG_SEARCH} --memory 100K", "", 2, "--no-search"),
        ("draw [[0],[]] --no-search", "", 2, "not with a position"),
        (
            "verify - --disks 1 --notation letters",
            "1. A -> C\n2. C goes over onto B, then",
            2,
            "line 2",
        ),
        (
            "verify - --disks 1 --notation sentence",
            "Move disk 1 from Peg 1 to Peg 3\nMove disk 1 from Peg 3 to",
            2,
            "line 2",
        ),
        ("state 8 3", "", 2, "from 0 to 7"),
        ("path [[0],[]] [[0,1],[]]", "", 2, "GOAL: the stacks have"),
        ("path [[0],[]] [[],[0]] --pegs 3", "", 2, "the position has 2"),
        ("verify missing.txt --disks 3", "", 2, "missing.txt: No such file"),
        ("verify - --disks 3", "1 -> 3", 2, "standard input: line 1, column 1"),
        ("verify - --disks 3", b"caf\xe9", 2, "not UTF-8"),
        ("verify - --disks 3", "disk".encode("utf-16-le"), 2, "(see --encoding)"),
        ("verify - --disks 3 --notation csv --extract", "", 2, "cannot go with"),
        ("verify - --start [[0],[]] --source 1", "", 2, "not both"),
        ("draw 20", "", 2, "such as --moves :31"),
        ("draw 3 --moves 5", "", 2, "such as 100:200"),
        ("draw 3 --moves 5:9", "", 2, "B <= 7"),
        ("draw 3 -o tower.png", "", 2, "writes SVG"),
        ("solve 3 --peg-names ABC", "", 2, "between commas"),
        ("verify - --disks 3", "A -> C", 2, "--notation LETTERS would read it"),
        ("draw 3 --text", "", 2, "one position"),
        ("draw 3 [[0],[]]", "", 2, "not a number and a position"),
        ("draw [[0],[]] --graph", "", 2, "need a solution"),
        ("draw [[0],[]] --source 1", "", 2, "not with a position"),
    ],
    ids=ascii,
)
def test_failures(arguments, given, status, words):
    found, output, complaint = run(arguments, given)
    assert (found, output) == (status, "")
    assert words in complaint


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        ("20 --moves 5:15", "20 disks, 10 moves"),
        ("[[0],[],[]] [[],[0],[]] --graph", "state graph of 1 disk"),
        ("[[1],[],[],[0]]", "2 disks on 4 pegs"),
    ],
)
def test_draw(arguments, title, tmp_path):
    path = tmp_path / "picture.svg"
    assert run(f"draw {arguments} -o {shlex.quote(str(path))}") == (0, "", "")
    assert title in ElementTree.parse(path).find("{*}title").text


def test_finding_no_moves_in_prose_is_pointed_out():
    status, _, complaint = run("verify - --disks 1 --extract", "Play A -> C.")
    assert status == 1
    assert "found no move like 'disk 0: 0 -> 1'" in complaint


def test_help_has_examples():
    status, output, _ = run("--help")
    assert status == 0
    assert "hanoi verify moves.txt --disks 3" in output


@posix_only
def test_a_closed_pipe_ends_quietly():
    with start("solve 64", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"disk 0: 0 -> 1\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
@pytest.mark.parametrize(("arguments", "news"), [(LONG_SEARCH, b"depth"), ("solve 64", b"written")])
def test_a_terminal_sees_progress_and_ctrl_c_ends_quietly(arguments, news):
    def hear_ctrl_c():  # a background job inherits SIGINT as ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    screen, terminal = os.openpty()
    streams = {"stdout": subprocess.DEVNULL, "stderr": terminal, "preexec_fn": hear_ctrl_c}
    with start(arguments, **streams) as process, open(screen, "rb", buffering=0) as shown:
        os.close(terminal)
        try:
            assert news in shown.read(200)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=20) == 130
        finally:
            process.kill()


def test_verify_starts_on_the_source():
    assert run("verify - --disks 1 --source 1 --target 0", "disk 0: 1 -> 0")[0] == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
@pytest.mark.parametrize("arguments", ["verify nope --disks 1", "solve x"])
def test_the_status_survives_a_full_standard_error(arguments):
    with open("/dev/full", "w") as full, start(arguments, stderr=full) as process:
        assert process.wait() == 2


def test_a_pipe_closed_on_windows_ends_quietly(monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "set_int_max_str_digits", lambda _: None)
    monkeypatch.setattr(sys, "stdout", Closed())
    assert (main(["solve", "3"]), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize(
    ("options", "given", "skipped"),
    [
        ("--notation letters", "Mine:\nA -> C\nThey went from A to C.\nBye", [1, 3, 4]),
        (
            "--notation sentence",
            "Move disk 1 from Peg 1 to Peg 3\nAll disks are now on Peg 3.",
            [2],
        ),
        ("--notation letters --extract", "Hm.\nSo A -> C\n\x1b[2Jend", [1, 3]),
        ("--notation triples --final", "moves = [[1,0,1]]\nNo:\nmoves = [[1,0,2]]", [1, 2]),
        ("--notation csv", 'Log\nfrom,to,"a\nb"\n0,2,\nThe end.', [1, 5]),
        ("--notation csv", "from,to\n0,2\nSo they all went from 0 to 2.\nBye", [3, 4]),
        ("--notation letters --final", "A -> B\nLet me try again.\nAnswer: A -> C", [1, 2]),
        ("--notation letters --final", "1. A -> B\n2. B -> A\n2. A -> C", []),
        ("--notation csv", "from,to\n0,2\n1", [3]),
        ("--notation letters", "A -> C\nA: [] B: [] C: [1]", [2]),
        ("--notation letters --final", "A -> C\nThat is all of it.\nDone, moved 1 to 3", [2, 3]),
        ("--notation csv --columns source=1,target=0", "2,0", []),
        ("--notation csv --columns 'source=a, b,target=c,disk='", '"a, b",c,disk\n0,2,9', []),
        ("--notation letters --encoding cp1252", "Café\nA -> C".encode("cp1252"), [1]),
        ("--notation csv", "name,from,to\nJosé,0,2".encode("cp1252"), []),
    ],
    ids=ascii,
)
def test_lines_passed_over_are_reported(options, given, skipped):
    status, output, complaint = run(f"verify - --disks 1 --json {options}", given)
    assert (status, [line["line"] for line in json.loads(output)["skipped"]]) == (0, skipped)
    assert list(map(int, re.findall(r"line (\d+)", complaint))) == skipped
    assert complaint.strip().isprintable()


def test_playing_on_after_illegal_moves():
    text = "# a comment\n" * 9 + "B -> C\n" * 7 + "A -> C"
    status, output, complaint = run("verify - --disks 1 --notation letters --skip-illegal", text)
    assert status == 0
    assert output.splitlines()[4:] == [
        "illegal: move 5, on line 14: peg B has no disk to move",
        "illegal: 2 more (see --json)",
        "solved in 1 move",
    ]
    assert "and 4 more" in complaint


@posix_only
def test_a_picture_can_go_to_a_device_or_a_redirected_output(tmp_path):
    assert run("draw 1 -o /dev/stdout")[1].startswith("<svg")
    with (tmp_path / "out").open("w+") as file:
        with start("draw 1 -o /dev/stdout", stdout=file) as process:
            assert process.wait() == 0
        assert file.read().startswith("<svg")


@posix_only
def test_a_full_disk_leaves_the_old_picture_whole(tmp_path):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    path = tmp_path / "old.svg"
    path.write_text("old")
    # The limit would cut short any coverage data or bytecode that the process wrote.
    plain = {name: value for name, value in os.environ.items() if "COVERAGE" not in name}
    options = {"preexec_fn": fill_the_disk, "env": plain | {"PYTHONDONTWRITEBYTECODE": "1"}}
    with start(f"draw 9 -o {path}", stderr=subprocess.DEVNULL, **options) as process:
        assert process.wait() == 2
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_building_without_a_search():
    options = "30 --pegs 4 --rules linear --no-search --memory 1"
    _, moves, complaint = run(f"solve {options}")
    assert "not proved shortest" in complaint
    assert run("verify - --disks 30 --pegs 4 --rules linear", moves)[0] == 0
    assert run(f"count {options}")[1].strip() == str(moves.count("\n"))
    assert run(f"move 1000 {options}")[1].strip() == moves.splitlines()[999]
    assert run(f"state 1 {options}")[1].endswith("[0], [], []]\n")
