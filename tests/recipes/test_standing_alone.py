"""A recipe can be pasted alone. ``make docs`` runs each one."""

import ast
import builtins
import doctest
import symtable

import pytest

from tests.helpers.project import ROOT, blocks_in, code_in, recipes

RECIPES = [
    pytest.param(section, id=heading)
    for page in sorted(ROOT.glob("docs/recipes/*.rst"))
    for heading, section in recipes(page.stem).items()
]


def globals_used_in(scope):
    own = {name.get_name() for name in scope.get_symbols() if name.is_global()}
    return own.union(*map(globals_used_in, scope.get_children()))


@pytest.mark.parametrize("section", RECIPES)
def test_a_recipe_imports_or_defines_every_name_that_it_uses(section):
    module = symtable.symtable(code_in(section), "recipe", "exec")
    names = module.get_symbols()
    defined = {name.get_name() for name in names if name.is_assigned() or name.is_imported()}
    assert defined
    assert globals_used_in(module) - defined - set(dir(builtins)) == set()


@pytest.mark.parametrize("section", RECIPES)
def test_only_the_end_of_a_block_shows_a_result_without_printing(section):
    """The prompt of Python 3.13 shows no other result of a pasted block."""
    for block in section.split("\n\n"):
        for example in doctest.DocTestParser().get_examples(block)[:-1]:
            is_assignment = isinstance(ast.parse(example.source).body[0], ast.Assign)
            assert not example.want or is_assignment or "print(" in example.source


@pytest.mark.parametrize("section", RECIPES)
def test_a_blank_line_ends_each_compound_statement_and_breaks_none(section):
    """The prompt of Python 3.11 goes by blank lines."""
    for block in blocks_in(section):
        for paragraph in block.split("\n\n"):
            assert not any(
                hasattr(statement, "body") for statement in ast.parse(paragraph).body[:-1]
            )
