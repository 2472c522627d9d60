// Runs in the page, and sets up the search.

// TypeDoc's search knows only names, so its keys open Pagefind's full-text search instead.
function openSearch(event) {
  const isTyping = event.target.matches("input, select");
  const isAsking = event.ctrlKey ? event.key === "k" : event.key === "/" && !isTyping;
  if (!isAsking) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.querySelector("pagefind-modal-trigger button").click();
}

addEventListener("keydown", openSearch, { capture: true });

// By default Pagefind favours short pages, which puts a line of the reference above a page of the manual.
const RANKING = { pageLength: 0.1, termFrequency: 0.2, metaWeights: { keywords: 3 } };
addEventListener("DOMContentLoaded", () =>
  window.PagefindComponents.configureInstance("default", { ranking: RANKING }),
);
