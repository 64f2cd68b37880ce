"""Slow, plain statements of the puzzle, which share no code with the library."""

import heapq
import json
from collections import deque
from itertools import combinations, permutations, product
from pathlib import Path

PUBLISHED = json.loads((Path(__file__).parents[1] / "published.json").read_text())
SEQUENCES = {
    entry["id"]: entry for entry in PUBLISHED["tower_move_counts"] + PUBLISHED["other_sequences"]
}

PEG_PAIRS = list(permutations(range(3), 2))
THREE_PEG_ARC_SETS = [arcs for size in range(7) for arcs in combinations(PEG_PAIRS, size)]


def all_positions(n, pegs=3):
    return list(product(range(pegs), repeat=n))


def neighbours(positions, arcs):
    """Yield each legal move, and the positions after it."""
    for source, target in arcs:
        if source in positions:
            disk = positions.index(source)
            if target not in positions[:disk]:
                yield (disk, source, target), (*positions[:disk], target, *positions[disk + 1 :])


def distances_from(start, arcs):
    found = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for _, there in neighbours(here, arcs):
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def distances_to(goal, arcs):
    return distances_from(goal, [(target, source) for source, target in arcs])


def cheapest_from(start, costs):
    """Dijkstra's algorithm: the least (cost, moves) to each position."""
    found = {}
    queue = [(0, 0, start)]
    while queue:
        cost, length, here = heapq.heappop(queue)
        if here not in found:
            found[here] = cost, length
            for move, there in neighbours(here, costs):
                heapq.heappush(queue, (cost + costs[move[1:]], length + 1, there))
    return found


def play(start, moves, arcs):
    """Return every position along the moves; fail on an illegal one."""
    visited = [start]
    for move in moves:
        assert move[1:] in arcs
        visited.append(dict(neighbours(visited[-1], [move[1:]]))[move])
    return visited


def recursion(n, source, target, arcs, callers=()):
    """Yield each move of a tower on three pegs, with the calls that are open while it is made."""
    if n == 0 or source == target:
        return
    spare = 3 - source - target
    calls = (*callers, (n, source, target, spare))
    if (source, target) in arcs:
        yield from recursion(n - 1, source, spare, arcs, calls)
        yield (n - 1, source, target), calls
        yield from recursion(n - 1, spare, target, arcs, calls)
    else:
        yield from recursion(n - 1, source, target, arcs, calls)
        yield (n - 1, source, spare), calls
        yield from recursion(n - 1, target, source, arcs, calls)
        yield (n - 1, spare, target), calls
        yield from recursion(n - 1, source, target, arcs, calls)


def random_walk(start, arcs, steps, rng):
    moves = []
    for _ in range(steps):
        if options := list(neighbours(start, sorted(arcs))):
            move, start = rng.choice(options)
            moves.append(move)
    return moves


def path_counts_to(goal, arcs):
    """Return how many shortest paths lead from each position to the goal."""
    left, counts = distances_to(goal, arcs), {goal: 1}
    for here in list(left)[1:]:
        closer = (there for _, there in neighbours(here, arcs) if left.get(there) == left[here] - 1)
        counts[here] = sum(counts[there] for there in closer)
    return counts
