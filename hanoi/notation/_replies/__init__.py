"""Replies, which hold prose and drafts beside their answer.

``runs`` gathers the scanner's moves, and ``lists`` groups them and chooses the answer. ``doubts``
says what the layout leaves open, and ``judging`` gives the verdict.
"""
