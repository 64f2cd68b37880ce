"""The limits on the size of a job. Going past one raises ``LimitError`` at once."""

# Work that is linear in the disks: states, checking, classic look-ups and distances.
MAX_DISKS = 1_000_000
# Work that keeps a number of about n digits for each of n disks, as a plan does.
MAX_PLANNED_DISKS = 20_000
# Soon after this the total cost of a path is too large for a float.
MAX_FLOAT_COST_DISKS = 1_000
MAX_THOROUGH_DISKS = 64
MAX_PEGS = 64
# With search=False, where no proof or conjecture gives a plan: the disks on up to so many pegs.
MAX_BUILT_DISKS = {4: 500, 5: 200, 32: 64}

MAX_LINE_CHARACTERS = 100_000_000

MAX_ANIMATED_MOVES = 1_023
MAX_WALKTHROUGH_MOVES = 255
MAX_STILL_MOVES = 127  # of a filmstrip, a timeline or a call tree
MAX_POSITIONS_SIDE_BY_SIDE = 128
MAX_TIMELINE_DISKS = 64
MAX_GRAPH_DISKS = 7
MAX_LABELLED_DISKS = 5
