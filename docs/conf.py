import doctest
import importlib
import json
import sys
from pathlib import Path

DOCS = Path(__file__).parent
sys.path[:0] = [str(DOCS.parent), str(DOCS / "_ext")]

project = html_title = "hanoi"
version = release = importlib.import_module("hanoi").__version__  # this checkout's
extensions = [
    "sphinx.ext.autodoc",
    "sphinx.ext.doctest",
    "sphinx.ext.viewcode",
    "sphinx_copybutton",
    "figures",
    "formulas",
    "reference",
    "source",
]
html_theme = "furo"
html_math_renderer = "mathml"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_js_files = ["animations.js", "excerpts.js", "formulas.js"]
html_search_scorer = str(DOCS / "_ext/scorer.js")
# No one colour of label has enough contrast on both themes, so the dark one lightens them.
html_theme_options = {
    "light_css_variables": {"label-lightening": "0%"},
    "dark_css_variables": {"label-lightening": "30%"},
}
html_show_copyright = False
html_copy_source = False
default_role = "code"
highlight_language = "python"
toc_object_entries_show_parents = "all"  # so each name works after `import hanoi`
MACHINE = json.loads((DOCS.parent / "benchmarks/results.json").read_text())["machine"]
rst_epilog = f".. |machine| replace:: {MACHINE}"

autodoc_member_order = "bysource"
autodoc_default_options = {"members": True}
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 90
# The standard library's names, which have no page here.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|os|random|array|typing)\.\w+"),
    ("py:.*", r"Iterable|Iterator|Callable|Mapping|Literal|Any|array|(Type|Value|Index)Error"),
]

# Where a block has prompts, only the lines after them are copied.
copybutton_prompt_text = r">>> |\.\.\.(?: |$)|\$ "
copybutton_prompt_is_regexp = True
copybutton_selector = "div:not(.quoted) > div.highlight pre"  # quoted source does not run alone

doctest_default_flags = doctest.ELLIPSIS | doctest.DONT_ACCEPT_TRUE_FOR_1  # messages count too
