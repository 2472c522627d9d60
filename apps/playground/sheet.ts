// A dialog over the game, which stands still until it is closed.
import { create, element } from "./page.js";

export function openSheet(className: string, title: string, ...content: Node[]): HTMLDialogElement {
  const close = Object.assign(
    button("✕", () => sheet.close()),
    { className: "close", ariaLabel: "Close" },
  );
  const sheet: HTMLDialogElement = Object.assign(create("dialog", create("h2", title), ...content, close), {
    className,
    ariaLabel: title,
  });
  sheet.addEventListener("keydown", (event) => event.stopPropagation());
  sheet.addEventListener("close", () => {
    sheet.remove();
    element("screen").focus();
  });
  openedSheet()?.close();
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

export function openedSheet(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

export async function sheetsClosed(): Promise<void> {
  for (let sheet; (sheet = openedSheet());)
    await new Promise((resolve) => sheet.addEventListener("close", resolve));
}

export function button(label: string, act: () => unknown, className = ""): HTMLButtonElement {
  return Object.assign(create("button", label), { type: "button", className, onclick: act });
}

export function box(className: string, ...children: (Node | string)[]): HTMLElement {
  return Object.assign(create("div", ...children), { className });
}
