"""Move counts that both a method and a planner need."""


def ring_lengths(n: int) -> tuple[int, int]:
    """Return how many moves take a tower one step round the ring of three pegs, and two steps.

    With (1 + sqrt 3)**n = a + b sqrt 3, they are a + b - 1 and a + 2b - 1.
    """
    a, b = 1, 1 if n else 0
    for bit in bin(n)[3:]:  # repeated squaring, for each bit after the first
        a, b = a * a + 3 * b * b, 2 * a * b
        if bit == "1":
            a, b = a + 3 * b, a + b
    one = a + b - 1
    return one, one + b
