"""What a reader copies must work when it is pasted."""

import ast
import code
import doctest
import re

import pytest

from tests.helpers.project import ROOT, read


def blocks(page):
    """Yield what is copied from each block of Python, and what the page says that it shows."""
    text = read(page)
    for source in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        yield source, "".join(re.findall(r"  # (.*\n)", source))
    for block in re.findall(r"^>>> (?:.+\n)+", text, re.MULTILINE):
        lines = re.findall(r"^(?:>>>|\.\.\.) ?(.*\n)", block, re.MULTILINE)
        examples = doctest.DocTestParser().get_examples(block)
        yield "".join(lines), "".join(example.want for example in examples)


def line_by_line(source, names):
    """The prompt of Python 3.11 runs each statement as it arrives."""
    console = code.InteractiveConsole(names)
    for line in source.splitlines():
        console.push(line)


def all_at_once(source, names):
    """The prompt of Python 3.13 runs a whole paste, and echoes only its last statement."""
    *others, last = ast.parse(source).body
    exec(compile(ast.Module(others, []), "<paste>", "exec"), names)
    exec(compile(ast.Interactive([last]), "<paste>", "single"), names)


@pytest.mark.parametrize("paste", [line_by_line, all_at_once])
@pytest.mark.parametrize("page", ["README.md", "docs/index.rst", "docs/tutorial.rst"])
def test_a_pasted_block_shows_all_its_results(page, paste, capsys):
    found, names = list(blocks(page)), {}
    assert found
    for source, shown in found:
        paste(source, names)
        assert capsys.readouterr() == (shown, "")


def test_no_command_has_a_comment_after_it():
    """At its prompt, zsh takes the comment for more arguments."""
    commands = "".join(re.findall(r"```sh\n(.*?)```", read("README.md"), re.DOTALL)).splitlines()
    assert "make test" in commands
    for page in ROOT.glob("docs/**/*.rst"):
        commands += re.findall(r"^ +\$ (.*)", read(page), re.MULTILINE)
    assert [command for command in commands if " #" in command] == []
