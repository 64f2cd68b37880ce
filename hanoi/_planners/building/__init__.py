"""The two planners that build a good solution for a tower, where no shortest one is known.

``grouping`` treats runs of neighbouring disks as big disks, which move only as whole towers. It
takes any rules, and does well where a group has a peg to wait on. ``_board`` finds its ways, by
``_cheapest_paths``. ``_loops`` joins them, and cuts out the detours that ``_meetings`` finds.

``families`` lets single disks stand apart, but only in a few chosen placements. It takes one-way
rings and four pegs with few arcs, where there is little room to wait. ``placements`` finds its
ways, with the arithmetic of ``_lanes``.

Where both take a problem, both plan it, and the shorter plan wins.
"""
