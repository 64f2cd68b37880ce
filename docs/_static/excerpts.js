// A search's excerpts quote a page's prose, and not its pictures' labels, most of which are hidden.
document.addEventListener("DOMContentLoaded", () => {
  if (typeof Search === "undefined") return; // only the search page has it
  const toText = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const drawing of page.querySelectorAll(".drawing")) drawing.remove();
    // An index entry's anchor is empty, and Sphinx throws on an empty excerpt.
    const prose = page.body.innerHTML;
    return toText(prose, anchor) || toText(prose);
  };
});
