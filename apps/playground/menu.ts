// On a small screen the bars hide what play does not need. The menu borrows those parts of the page while it is open.
import { element } from "./page.js";
import { box, openSheet } from "./sheet.js";

/** By id, in rows. */
const ROWS = [
  ["games"],
  ["brief"],
  ["legend", "seed"],
  ["restart", "sound", "save-recording", "open-recording", "forget"],
  ["levels", "level-tools", "drafts"],
  ["settings"],
];

export function offerMenu(): void {
  element("menu").addEventListener("click", openMenu);
}

function openMenu(): void {
  const places = new Map<HTMLElement, Comment>();
  const borrow = (id: string): HTMLElement => {
    const part = element(id);
    places.set(part, part.parentNode!.insertBefore(new Comment(), part));
    return part;
  };
  const isShown = (id: string): boolean => id === "games" && element(id).offsetHeight > 0;
  const rows = ROWS.map((ids) => box("row", ...ids.filter((id) => !isShown(id)).map(borrow)));
  const sheet = openSheet("menu", "Earshot", ...rows);
  element("settings").toggleAttribute("open", true);
  sheet.addEventListener("click", ({ target }) => {
    // A switch leaves it open, to show what the switch did.
    if (target instanceof Element && target.closest("button:not([aria-pressed])")) sheet.close();
  });
  sheet.addEventListener("close", () => {
    for (const [part, place] of places) place.replaceWith(part);
    element("settings").removeAttribute("open");
  });
}
