import { create } from "./page.js";

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(create("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
