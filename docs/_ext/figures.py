"""Directives that draw figures and tables while the manual is built."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import narrow
from docutils import nodes
from plots import COLOURS, RESULTS, growth_plot, speed_up_plot
from sphinx import addnodes
from sphinx.util.docutils import SphinxDirective

import hanoi
from hanoi.render._svg import GREY

SMALLEST_LABEL = 10  # pixels
VERBS = [("goal", "should"), ("limit", "must")]  # for a benchmark's targets
PHONE_COLUMN = 358  # pixels, on a screen of 390
PAGE_INKS = (GREY, *COLOURS)  # of the labels that stand on the page itself, and on no shape

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


class Figure(SphinxDirective):
    """Shows what the Python expression in its argument draws. The content is the caption."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True

    def evaluate(self, **replacements):
        plots = {"growth_plot": growth_plot, "speed_up_plot": speed_up_plot}
        return eval(self.arguments[0], vars(hanoi) | vars(hanoi.render) | plots | replacements)

    def figure(self, html):
        title = unescape(re.search("<title>(.*?)</title>", html)[1])
        # Sphinx marks a search's words wherever they stand, which breaks these elements.
        html = re.sub(r"<(style|script|title|desc|text)\b", r'<\1 class="nohighlight"', html)
        picture = nodes.raw("", f'<div class="drawing">{html}</div>', format="html")
        note = nodes.paragraph("", f"[The HTML manual has a picture here: {title}]")
        elsewhere = addnodes.only("", note, expr="not html")
        unsearched = nodes.container("", picture, elsewhere, classes=["no-search"])
        caption, _ = self.parse_inline(" ".join(self.content))
        return [nodes.figure("", unsearched, nodes.caption("", "", *caption), align="center")]


class Drawing(Figure):
    """``.. drawing:: expression`` shows an SVG.

    A picture that a phone would shrink too far has a second form, which a narrow page shows.
    """

    def run(self):
        root = ElementTree.fromstring(self.evaluate())
        if fits_a_phone(root):
            return self.figure(inline(root))
        narrow_forms = {name: getattr(narrow, name) for name in narrow.__all__}
        stacked = ElementTree.fromstring(self.evaluate(**narrow_forms))
        if not fits_a_phone(stacked):
            raise self.error("a phone would shrink this picture's labels past reading")
        return self.figure(inline(root, "wide") + inline(stacked, "narrow"))


class Walkthrough(Figure):
    """``.. walkthrough:: expression`` shows a walkthrough, as a notebook would."""

    def run(self):
        return self.figure(self.evaluate()._repr_html_())


def fits_a_phone(root):
    scale = min(1, PHONE_COLUMN / float(root.get("width")))
    sizes = [float(label.get("font-size")) for label in root.findall(".//{*}text")]
    return all(size * scale >= SMALLEST_LABEL for size in sizes)


def inline(root, shown_when=""):
    """Return a picture's markup, fitted to the manual's themes."""
    root.set("class", shown_when)
    for label in root.findall(".//{*}text"):
        if (ink := label.get("fill")) in PAGE_INKS:
            label.set("style", f"fill: color-mix(in srgb, {ink}, white var(--label-lightening))")
    return ElementTree.tostring(root, encoding="unicode")


class Results(SphinxDirective):
    """``.. results:: group ...`` shows those groups of the saved benchmarks."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self):
        groups = saved_groups(self)
        table = [("Work", "Against", "Measured", "Time", "Target")]
        for row in (row for name in self.arguments[0].split() for row in groups[name]):
            targets = "; ".join(f"{verb} be {row[kind]}" for kind, verb in VERBS if row[kind])
            table.append((row["work"], row["against"], row["measured"], row["time"], targets))
        return list_table(self, table, "30 20 20 10 20")


class Headlines(SphinxDirective):
    """``.. headlines::`` shows the first saved row of each work that its content names.

    A line is ``title | work`` or, where that work has several rows, ``title | work | against``.
    """

    has_content = True

    def run(self):
        rows = [row for group in saved_groups(self).values() for row in group]
        table = [("Work", "Time", "Ratio", "Against")]
        for title, *key in (line.split(" | ") for line in self.content):
            row = next(row for row in rows if [row["work"], row["against"]][: len(key)] == key)
            table.append((title, row["time"], row["measured"], row["against"]))
        return list_table(self, table, "38 12 24 26")


def saved_groups(directive):
    directive.env.note_dependency(str(RESULTS))
    return json.loads(RESULTS.read_text())["groups"]


def list_table(directive, table, widths):
    options = [":header-rows: 1", ":class: stacked", f":widths: {widths}"]
    lines = [".. list-table::", *(f"   {option}" for option in options), ""]
    for first, *others in table:
        lines += [f"   * - {first}", *(f"     - {cell}" for cell in others)]
    return directive.parse_text_to_nodes("\n".join(lines))


def let_names_break_at_dots(app, doctree, _docname):
    """A stacked table's cells are narrower than a dotted name."""
    if app.builder.format != "html":
        return
    for table in doctree.findall(nodes.table):
        if "stacked" not in table["classes"]:
            continue
        for name in list(table.findall(nodes.literal)):
            module, dot, rest = name.astext().partition(".")
            if dot:
                may_break = nodes.raw("", "<wbr>", format="html")
                name[:] = [nodes.Text(module + dot), may_break, nodes.Text(rest)]


def setup(app):
    app.connect("doctree-resolved", let_names_break_at_dots)
    app.add_directive("drawing", Drawing)
    app.add_directive("walkthrough", Walkthrough)
    app.add_directive("results", Results)
    app.add_directive("headlines", Headlines)
    return {"parallel_read_safe": True}
