"""Tables of moves: CSV, and Markdown's."""
