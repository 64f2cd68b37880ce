"""Every English word that the readers of text know, as expressions. All else is layout."""

# Before a step number: `Step 3:`.
STEP_WORD = r"(?:step|move)"

# In a label, such as `Moves:` or `The answer is`. Only the first word names a whole answer.
ANSWER = "answer"
SOLUTION = "solution"
LABEL_WORD = rf"(?:{ANSWER}|{SOLUTION}|moves)"
VERB_OF_A_LABEL = r"(?:is|are)"

# The title of a list that is never the answer: `First 10 moves`.
EXCERPT = r"(?:first|last) \w+ (?:moves|steps)"

# Before the last move on a line.
AND = "and"

# The tag around a model's reasoning.
THINK = r"think(?:ing)?"

# Before a peg's name or number.
PEG_WORD = r"(?:peg|rod|tower|pole)"

# What a move in other words may call a peg.
PEG_BY_PLACE = r"(?:left|middle|center|right|source|aux(?:iliary)?|spare|target|destination)"

# In a position: `Peg B: empty`.
EMPTY = "empty"

# In a line that only counts the moves: `Total: 7`, but not `Move 7`.
SIGN_OF_A_TOTAL = r"total|count|length|moves|steps|\(s\)|\d (?:move|step)"
WORD_OF_A_TOTAL = (
    r"(?:count|done|in|is|length|made|minimum|moves?|needed|no|number|of|optimal|required|s|solved"
    r"|steps?|taken|the|total)"
)

# In `{words}`, which may stand for one disk and no more.
DISK = r"(?:dis[ck]|ring)"
TOWER = r"(?:sub)?(?:tower|stack|pile)"
ONE = rf"(?:{DISK}|one|of)"
SEVERAL = r"(?:all|both|rest|everything|the (?:\w++ )?two)"
TOP = "top"
TO = "to"
THEN = rf"(?:{AND}|then)"
