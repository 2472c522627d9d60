import { type Bindings, type Controls, press } from "../../games/kit/controls.js";

/** Whether the part of the page that has the focus is worked by this key. */
function isOwnKeyOf(target: EventTarget | null, code: string): boolean {
  if (target instanceof HTMLSelectElement) return true;
  return code === "Space" && target instanceof Element && target.matches("button, input, summary");
}

/** `shortcuts` are the page's own keys, by code. */
export function listenToKeyboard(
  controls: Controls,
  bindings: Bindings,
  shortcuts: Readonly<Record<string, () => void>>,
): void {
  const actions = new Map(
    Object.entries(bindings).flatMap(([action, { keys }]) => keys.map((key) => [key, action])),
  );
  const pressed = new Set<string>();
  addEventListener("keydown", (event) => {
    const { code, key, target, repeat } = event;
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
    if (isBrowsers || isOwnKeyOf(target, code)) return;
    const action = actions.get(code) ?? actions.get(key);
    if (action === undefined && !Object.hasOwn(shortcuts, code)) return;
    event.preventDefault();
    if (repeat) return;
    if (action === undefined) return shortcuts[code]();
    pressed.add(code);
    press(controls, code, action);
  });
  addEventListener("keyup", ({ code }) => controls.held.delete(code));
  // A key that is let go in another window sends no keyup.
  addEventListener("blur", () => pressed.forEach((code) => controls.held.delete(code)));
}
