// Runs in the page. TypeDoc's search knows only names, so its keys open Pagefind's full-text search instead.
function openSearch(event) {
  const isTyping = event.target.matches("input, select");
  const isAsking = event.ctrlKey ? event.key === "k" : event.key === "/" && !isTyping;
  if (!isAsking) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.querySelector("pagefind-modal-trigger button").click();
}

addEventListener("keydown", openSearch, { capture: true });
