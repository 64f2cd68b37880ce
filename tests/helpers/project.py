"""The checkout, its public names, and what earlier releases stored."""

import doctest
import inspect
import io
import pickle
import re
import runpy
import textwrap
from contextlib import redirect_stdout
from pathlib import Path

import hanoi

ROOT = Path(__file__).parents[2]
TESTS = ROOT / "tests"
FIRST = TESTS / "stored/1.0.0"


def public_names(module=hanoi):
    """Yield every public dotted name, with its object."""
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.ismodule(value):
            yield from public_names(value)
            continue
        yield f"{module.__name__}.{name}", value
        if inspect.isclass(value):
            for member in sorted({*vars(value), *inspect.get_annotations(value)}):
                if not member.startswith("_"):
                    yield f"{module.__name__}.{name}.{member}", getattr(value, member, None)


def load(path):
    return pickle.loads(path.read_bytes())


def paths_named_by(value):
    named = set()

    class Recorder(pickle.Unpickler):
        def find_class(self, module, name):
            named.add(f"{module}.{name}")
            return super().find_class(module, name)

    Recorder(io.BytesIO(pickle.dumps(value))).load()
    return {path for path in named if path.startswith("hanoi.")}


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def recipes(page):
    """Return the text of each recipe on a page, by its heading."""
    _, *parts = re.split(r"(?<=\n\n)(\w.*)\n---+\n", read(f"docs/recipes/{page}.rst"))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def code_in(section):
    """Return a recipe's code blocks and what it types at the prompt, in order."""
    code = []
    for part in doctest.DocTestParser().parse(section):
        code += [part.source] if isinstance(part, doctest.Example) else blocks_in(part)
    return "".join(code)


def blocks_in(text):
    return list(map(textwrap.dedent, re.findall(r"testcode::\n((?:   .*\n|\n)+)", text)))


def printed_by(page, heading):
    with redirect_stdout(io.StringIO()) as printed:
        exec(code_in(recipes(page)[heading]), {})
    return printed.getvalue()


def download(name):
    """Return the names that a file of the recipes defines."""
    return runpy.run_path(str(ROOT / "docs/recipes" / name))


def recipe(page, function):
    """Return a function as the manual's code defines it, when that is pasted alone."""
    blocks = blocks_in(read(f"docs/recipes/{page}.rst"))
    names = {}
    exec(next(code for code in blocks if f"def {function}(" in code), names)
    return names[function]
