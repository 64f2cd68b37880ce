"""The promises: public names, signatures and the direction of imports."""

import ast
import inspect
import re

import pytest

import hanoi
from tests.helpers.project import ROOT, public_names, read

LAYERS = [
    {"model", "_files"},
    {"recursive", "iterative", "closed_form"},
    {"_calls"},
    {"adjacent", "cyclic"},
    {"solution"},
    {"_planners", "search"},
    {"_dispatch"},
    {"entry"},
    {"checking"},
    {"notation", "render", "_stored"},
]
SELF_DRAWING = {"state.py", "sequence.py"}


def described(name, value):
    made_by_users = value in (hanoi.Move, hanoi.State, hanoi.Rules) or name.count(".") == 2
    if (
        inspect.isfunction(value)
        or inspect.ismethod(value)
        or (inspect.isclass(value) and made_by_users)
    ):
        signature = inspect.signature(value)
        bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
        return f"{name}{inspect.Signature(bare)}"
    return name


def test_the_public_names_and_signatures_are_pinned():
    assert (
        sorted(described(*entry) for entry in public_names()) == read("tests/api.txt").splitlines()
    )


def test_the_command_line_is_a_client():
    for path in ROOT.glob("hanoi/_cli/*.py"):
        nodes = list(ast.walk(ast.parse(read(path))))
        imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
        names = [f"{node.module}.{alias.name}" for node in imports for alias in node.names]
        assert [name for name in names if re.match(r"hanoi(?!\._cli)[\w.]*\._[a-z]", name)] == []
        assert not re.search(r"(?<!self)(?<!hanoi)\._(?!asdict)[a-z]", read(path)), path


def test_nothing_else_is_public():
    assert [name for name in dir(hanoi) if not name.startswith("_")] == sorted(hanoi.__all__)
    with pytest.raises(AttributeError, match="no attribute 'sovle'"):
        hanoi.sovle  # noqa: B018


def test_every_public_name_is_in_the_reference_with_an_example():
    documented = set()
    for page in ROOT.glob("docs/api/*.rst"):
        for kind, name in re.findall(r"^\.\. (\w+):: ([\w.]+)", page.read_text(), re.MULTILINE):
            if kind.endswith("module"):
                module = name
            if kind not in ("module", "currentmodule"):
                documented.add(name if kind == "automodule" else f"{module}.{name}")
    for name, value in public_names():
        assert documented & {name, name.rsplit(".", 1)[0], name.rsplit(".", 2)[0]}, name
        if callable(value):
            assert ">>>" in value.__doc__, name


def imports_in(path):
    """Yield the dotted name of everything that a file imports from the package."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (f"{prefix}{alias.name}" for alias in node.names)
            yield from (name for name in names if name.startswith("hanoi."))


def test_imports_run_one_way_and_leave_private_modules_alone():
    rank = {part: k for k, layer in enumerate(LAYERS) for part in layer}
    for path in ROOT.glob("hanoi/**/*.py"):
        part = path.relative_to(ROOT / "hanoi").parts[0].removesuffix(".py")
        if part.startswith("__") or part == "_cli":
            continue
        for name in imports_in(path):
            _, other, *inside = name.split(".")
            if other != part and not (other == "render" and path.name in SELF_DRAWING):
                assert rank[other] < rank[part], (path, name)
                assert not any(piece.startswith("_") for piece in inside), (path, name)
