// Every word reaches the page as text, never as markup: levels and addresses are the user's own.

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Leaves unchanged text alone, or a screen reader would repeat it on every frame. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A message that leaves the game as it is. `remedies` are buttons to show beside it. */
export function notify(text: string, remedies: readonly HTMLElement[] = []): void {
  setText("notice-text", text);
  element("notice-remedies").replaceChildren(...remedies);
  element("notice").hidden = false;
}
