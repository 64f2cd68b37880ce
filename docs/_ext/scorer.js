// Sphinx's own weights, and one rule more. What a search names comes first, and of several such
// the one nearest the top of the package: "disk position" finds hanoi.disk_position.
var Scorer = {
  objNameMatch: 11,
  objPartialMatch: 6,
  objPrio: { 0: 15, 1: 5, 2: -5 },
  objPrioDefault: 0,
  title: 15,
  partialTitle: 7,
  term: 5,
  partialTerm: 2,

  score: ([_page, name, _anchor, description, score]) => {
    const query = new URLSearchParams(location.search).get("q") ?? "";
    const wanted = "." + query.replace("()", "").trim().replace(/[\s-]+/g, "_");
    const dotted = "." + name;
    const isObject = Boolean(description); // a page or a heading has no description
    if (!isObject || !dotted.toLowerCase().endsWith(wanted.toLowerCase())) return score;
    const depth = name.split(".").length;
    const sameCase = dotted.endsWith(wanted); // grade is a call, and Grade a class
    const isModule = description.includes("Python module");
    const isCall = description.includes("Python function");
    return 1000 - 8 * depth + 6 * sameCase - 4 * isModule + isCall;
  },
};
