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

/** A message that leaves the game as it is. */
export function notify(text: string): void {
  setText("notice-text", text);
  element("notice").hidden = false;
}
