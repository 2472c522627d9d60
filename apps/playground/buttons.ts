import { element } from "./page.js";

/** `acts` are by the button's id. */
export function listenToButtons(acts: Readonly<Record<string, () => unknown>>): void {
  for (const [id, act] of Object.entries(acts)) {
    element(id).addEventListener("click", ({ detail: clicks }) => {
      act();
      // After the mouse, Space should go back to the game. After the keyboard, focus should stay put.
      if (clicks > 0) element("screen").focus();
    });
  }
}
