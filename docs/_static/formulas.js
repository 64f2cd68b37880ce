// A browser copies 2 to the n as "2 n". So give the clipboard each formula's LaTeX instead.
document.addEventListener("copy", (event) => {
  if (getSelection().rangeCount === 0) return;
  const range = getSelection().getRangeAt(0).cloneRange();
  const formulas = [...document.querySelectorAll("math")].filter((f) => range.intersectsNode(f));
  if (formulas.length === 0) return;
  if (formulas[0].contains(range.startContainer)) range.setStartBefore(formulas[0]);
  if (formulas.at(-1).contains(range.endContainer)) range.setEndAfter(formulas.at(-1));

  const copy = document.body.appendChild(document.createElement("div"));
  copy.append(range.cloneContents());
  event.clipboardData.setData("text/html", copy.innerHTML);
  copy.querySelectorAll("math").forEach((formula) => formula.replaceWith(formula.dataset.latex));
  event.clipboardData.setData("text/plain", copy.innerText);
  copy.remove();
  event.preventDefault();
});
