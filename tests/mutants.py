"""Mutation testing: let mutmut plant bugs in a module, and show those that its tests miss."""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MOST_BYTES = 3 * 2**30  # a planted bug may make an endless list

PYTEST_OPTIONS = [
    *("-m", "not slow and not deep", "--hypothesis-profile=mutants", "--tb=line"),
    # mutmut collects twice in one process, and a test's name must not be escaped twice.
    *("-o", "disable_test_id_escaping_and_forfeit_all_rights_to_community_support=true"),
]

METHOD_TESTS = ["test_cross_checks.py", "methods", "entry/test_lookups.py"]
REPLY_TESTS = [f"notation/test_{name}.py" for name in ("final_answer", "judge", "layouts")]
PLANNER_TESTS = ["planners/test_conformance.py", "project/test_stored.py"]
# The heart and the readers' rules: each module, with the tests that should catch its bugs.
TESTS_BY_PATTERN = {
    "recursive.py": METHOD_TESTS,
    "iterative.py": METHOD_TESTS,
    "closed_form.py": METHOD_TESTS,
    "adjacent.py": METHOD_TESTS,
    "cyclic.py": METHOD_TESTS,
    "model/*.py": ["model"],
    "model/counts.py": METHOD_TESTS,
    "solution/*.py": ["solution", "project/test_stored.py"],
    "entry/*.py": ["entry", "search/test_budgets.py"],
    "_dispatch.py": ["test_dispatch.py", "entry", "search/test_budgets.py"],
    "_planners/classic.py": [*PLANNER_TESTS, "planners/test_three_pegs.py"],
    "_planners/three_pegs.py": [*PLANNER_TESTS, "planners/test_three_pegs.py"],
    "_planners/frame_stewart.py": [*PLANNER_TESTS, "planners/test_frame_stewart_and_star.py"],
    "_planners/building/_board.py": ["planners/test_groups.py"],
    "_planners/building/_cheapest_paths.py": ["planners/test_groups.py"],
    "_planners/building/_loops.py": ["planners/test_loops.py"],
    "_planners/building/_meetings.py": ["planners/test_loops.py"],
    "_planners/building/grouping.py": ["planners/test_groups.py", "planners/test_building.py"],
    "_planners/star.py": [*PLANNER_TESTS, "planners/test_frame_stewart_and_star.py"],
    "search/forecast.py": ["search/test_forecast.py"],
    "notation/_replies/*.py": REPLY_TESTS,
    "notation/_steps.py": ["notation/test_steps.py"],
    "notation/_one_disk.py": ["notation/test_words.py"],
    "notation/_positions.py": ["notation/test_positions.py", "notation/test_final_answer.py"],
    "notation/_state_reading.py": ["notation/test_positions.py", "notation/test_notations.py"],
}
TESTS_BY_MODULE = {
    path.relative_to(ROOT).as_posix(): tests
    for pattern, tests in TESTS_BY_PATTERN.items()
    for path in sorted(ROOT.glob(f"hanoi/{pattern}"))
    if "def " in path.read_text(encoding="utf-8")
}


def copy_for(module):
    """Return a copy of the project that is set up for one module, since mutmut has no option."""
    folder = ROOT / "build/mutants" / module.removesuffix(".py").replace("/", ".")
    shutil.rmtree(folder, ignore_errors=True)
    for part in "hanoi", "tests", "docs":
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    options = {
        "source_paths": ["hanoi"],
        "only_mutate": [module],
        "also_copy": ["docs"],  # some tests hold the manual to the code
        "pytest_add_cli_args": PYTEST_OPTIONS,
        "pytest_add_cli_args_test_selection": [f"tests/{t}" for t in TESTS_BY_MODULE[module]],
        "timeout_multiplier": 5,
    }
    lines = [f"{name} = {json.dumps(value)}" for name, value in options.items()]
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (folder / "pyproject.toml").write_text("\n".join([project, "[tool.mutmut]", *lines]))
    return folder


def mutmut(folder, *arguments):
    command = [Path(sys.executable).with_name("mutmut"), *arguments]
    done = subprocess.run(command, cwd=folder, text=True, capture_output=True)
    if done.returncode:
        sys.exit(f"mutmut failed in {folder}:\n{done.stdout}{done.stderr}")
    return done.stdout


def show_survivors(module):
    """Print each mutant that no test catches. Return how many mutants met each fate."""
    folder = copy_for(module)
    mutmut(folder, "run", "--max-children", str(os.cpu_count()))
    results = mutmut(folder, "results", "--all", "true")
    fates = dict(line.strip().split(": ") for line in results.splitlines())
    for mutant, fate in fates.items():
        if fate not in ("killed", "timeout"):
            diff = mutmut(folder, "show", mutant).splitlines()
            print(*(line for line in diff if line[:2] in ("# ", "- ", "+ ")), sep="\n")
    return Counter(fates.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", default=["hanoi"], help="modules or folders of hanoi")
    paths = parser.parse_args().paths
    modules = [m for m in TESTS_BY_MODULE if any(Path(m).is_relative_to(path) for path in paths)]
    if not modules:
        parser.error(f"choose among {', '.join(TESTS_BY_MODULE)}")
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    for module in modules:
        fates = show_survivors(module)
        listed = ", ".join(f"{number} {fate}" for fate, number in sorted(fates.items()))
        print(f"{module}: {fates.total()} mutants; {listed}\n", flush=True)


if __name__ == "__main__":
    main()
