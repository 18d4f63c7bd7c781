// A click on a heading sorts the class by that column, and another turns the order round.
"use strict";

const table = /** @type {HTMLTableElement} */ (document.getElementById("class"));
const headings = [...table.querySelectorAll("th")];
const { compare } = new Intl.Collator(undefined, { numeric: true });

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    /** @param {HTMLTableRowElement} row */
    const text = (row) => row.cells[column].textContent ?? "";
    table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => sign * compare(text(a), text(b))));
  });
});
