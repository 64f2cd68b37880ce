"""Run the benchmarks and print a table. The exit status is 1 if a limit is broken."""

import argparse
import json
import os
import platform
import re
import sys
from pathlib import Path

from benchmarks import building, judging, lookups, rivals, searching, streams, text
from benchmarks.measure import ROOT, Peers, Row, duration

GROUPS = {
    group.__name__: group
    for group in (
        streams.solving,
        streams.generators,
        streams.streaming,
        lookups.lookups,
        lookups.scaling,
        rivals.peers,
        judging.checking,
        judging.distances,
        text.reading,
        text.command_line,
        searching.search,
        searching.refusals,
        building.building,
        searching.ring,
        searching.korf,
        searching.reach,
    )
}
SLOW = ("refusals", "building", "ring", "korf", "reach")
RESULTS = ROOT / "benchmarks/results.json"


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return (
        f"{platform.python_implementation()} {platform.python_version()} on {platform.system()}, "
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("--only", nargs="+", choices=GROUPS, help="run only these groups")
    scope.add_argument("--slow", action="store_true", help="also run the long searches and builds")
    parser.add_argument("--save", action="store_true", help="update the manual's figures")
    parser.add_argument("--peers", default=ROOT / ".venv-peers/bin/python", help="their Python")
    parser.add_argument("--replies", type=Path, help="score final_answer on this folder's files")
    arguments = parser.parse_args()

    names = arguments.only or [name for name in GROUPS if arguments.slow or name not in SLOW]
    groups = {name: GROUPS[name](Peers(arguments.peers)) for name in names}
    if arguments.replies:
        groups["replies"] = text.replies(arguments.replies)
    print(machine())
    measured = {name: [shown(row) for row in rows] for name, rows in groups.items()}
    if arguments.save:
        results = json.loads(RESULTS.read_text())
        results["machine"] = machine()
        results["groups"] |= {name: list(map(saved, rows)) for name, rows in measured.items()}
        if "solving" in measured:
            results["speed_ups"] = streams.speed_ups()
        if "scaling" in measured:
            results["growth"] = lookups.growth()
        RESULTS.write_text(json.dumps(results, indent=1) + "\n")
    broken = [row for rows in measured.values() for row in rows if row.limit and not row.limit.met]
    for row in broken:
        print(f"Broken limit: {row.work}: {row.measured}, not {row.limit.words}", file=sys.stderr)
    return 1 if broken else 0


def saved(row: Row) -> dict[str, str]:
    """Return a row in words, as it is printed and as the manual shows it."""
    goal, limit = row.goal, row.limit
    return {
        "work": row.work,
        "against": row.against,
        "measured": row.measured,
        "time": duration(row.seconds) if row.seconds else "",
        "goal": goal.words + ("" if goal.met else ": missed") if goal else "",
        "limit": limit.words + ("" if limit.met else ": BROKEN") if limit else "",
    }


def shown(row: Row) -> Row:
    words = saved(row)
    figures = "{work:64} {against:32} {measured:>26} {time:>8}".format_map(words)
    targets = [f"{kind} {words[kind]}" for kind in ("goal", "limit") if words[kind]]
    print(f"{figures}  {'; '.join(targets)}".rstrip(), flush=True)
    return row


sys.exit(main())
