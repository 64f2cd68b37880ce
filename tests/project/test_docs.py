"""What the README and the manual show outside Sphinx's own doctests."""

import inspect
import os
import re
import shlex
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

import hanoi
from hanoi.model import limits
from tests.helpers.project import ROOT, public_names, read


def test_the_readme_picture_is_current():
    assert read("docs/timeline.svg").strip() == hanoi.render.timeline(hanoi.solve(3))


def test_the_manual_states_every_limit():
    stated = re.findall(r"\s{3}([\d,]+) [a-z ]+$", read("docs/limits.rst"), re.MULTILINE)
    numbers = [value for name, value in vars(limits).items() if name.startswith("MAX_")]
    assert stated == [f"{value:,}" for value in numbers if isinstance(value, int)]
    pegs, disks = re.search(r"Pegs, up to (.*)\nDisks (.*)", read("docs/limits.rst")).groups()
    built = zip(map(int, pegs.split()), map(int, disks.split()), strict=True)
    assert dict(built) == limits.MAX_BUILT_DISKS


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("command", "output"),
    re.findall(r"^   \$ (.*)\n((?:   [^$\s].*\n)*)", read("docs/command-line.rst"), re.MULTILINE),
)
def test_the_command_line_examples(command, output):
    command = command.replace("hanoi ", f"{shlex.quote(sys.executable)} -m hanoi ")
    done = subprocess.run(command, shell=True, capture_output=True, text=True, cwd=ROOT)
    assert done.stdout.splitlines() == [line[3:] for line in output.splitlines()]


def test_the_readme_lists_every_public_call_with_its_source():
    listed = dict(re.findall(r"\[`([\w.]+)`\]\((hanoi/\S+?)\)", read("README.md")))
    for name, path in listed.items():
        assert Path(inspect.getsourcefile(attrgetter(name)(hanoi))) == ROOT / path, name
    for name, value in public_names():
        if inspect.isfunction(value):  # itself, or its class or module
            name = name.removeprefix("hanoi.")
            owner = name.rpartition(".")[0]
            assert {name, owner} & {*listed, "Grade", "Verdict"}, name


def test_the_readme_links_to_files_that_need_no_build():
    for path in re.findall(r"\]\((.*?)\)", read("README.md")):
        assert (ROOT / path).is_file()
        assert not path.endswith(".rst")
