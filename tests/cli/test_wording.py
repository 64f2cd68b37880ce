"""The command line words an error from its fields, and loses none of them."""

import re
from itertools import product
from typing import get_args

import pytest

import hanoi
from hanoi import LimitError, Rules, UnsolvableError
from hanoi._cli.terminal import limit_message, unsolvable_message
from hanoi.model.errors import LimitingArgument, Remedy


def test_each_field_shows_in_both_wordings_and_neither_borrows_the_others_terms():
    choices = [None, "n is 9"], [None, *get_args(LimitingArgument)], get_args(Remedy)
    errors = [
        LimitError("the cause", unit="disks", given=given, argument=argument, remedies=(remedy,))
        for given, argument, remedy in product(*choices)
    ]
    for words, foreign in (str, "--"), (limit_message, r"=|\[|n is 9"):
        messages = set(map(words, errors))
        assert len(messages) == len(errors)
        assert all("the cause" in text and not re.search(foreign, text) for text in messages)


def test_a_cause_that_looks_like_advice_is_left_as_it_is():
    cause = "search=False, Rules(3, [])"
    assert limit_message(LimitError(cause)) == unsolvable_message(UnsolvableError(cause)) == cause


@pytest.mark.parametrize(
    ("n", "pegs", "thorough", "option", "argument", "limit"),
    [
        (100, 4, True, "--thorough", "thorough=True", "64 disks"),
        (600, 4, True, "--thorough", "thorough=True", "64 disks"),
        (600, 4, False, "--no-search", "search=False", "500 disks"),
        (100, 6, True, "--no-search", "search=False", "64 disks"),  # no better without it
        (2, 33, True, "--no-search", "search=False", "32 pegs"),
    ],
)
def test_a_limit_names_what_made_it_so_low(command, n, pegs, thorough, option, argument, limit):
    words = f"count {n} --rules linear --pegs {pegs} --no-search" + " --thorough" * thorough
    status, _, complaint = command(words)
    assert (status, f"with {option} this call takes at most {limit}\n" in complaint) == (2, True)
    with pytest.raises(LimitError, match=f"with {argument} this call takes at most {limit}$"):
        hanoi.move_count(n, rules=Rules.linear(pegs), search=False, thorough=thorough)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (f"state 1{'0' * 10_000} 30000 --rules linear", "20,000 disks that have moved"),
        ("draw 5 --tree --rules linear", "127 moves, and so at most 4 disks"),
        ("count 5 --arcs 0->1,1->2,2->3 --no-search", "to search, leave out --no-search"),
    ],
    ids=["moved", "tree", "dead end"],
)
def test_a_limit_keeps_its_cause(command, words, cause):
    status, _, complaint = command(words)
    assert (status, cause in complaint) == (2, True)
