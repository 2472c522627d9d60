/** Text that is known to be markup. Only `html` makes it, so nothing else reaches the page unescaped. */
export interface Html {
  readonly markup: string;
}

type Part = Html | string | number | false | null | undefined | readonly Part[];

/** Escapes every value, for an element's text or a quoted attribute. False, null and undefined leave nothing. */
export function html(literals: TemplateStringsArray, ...parts: readonly Part[]): Html {
  return { markup: String.raw({ raw: literals }, ...parts.map(markupOf)) };
}

function markupOf(part: Part): string {
  if (part === false || part === null || part === undefined) return "";
  if (typeof part !== "object") return String(part).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return "markup" in part ? part.markup : part.map(markupOf).join("");
}
