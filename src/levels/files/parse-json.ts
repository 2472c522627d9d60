import { placeInText, reasonOf, refuseAt } from "./place.js";

/** V8's words for a stray character. An excerpt that is cut at the front starts this far before it. */
const STRAY_TOKEN = /(Unexpected token '(.)'), (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s;
const EXCERPT_LEAD = 10;

export function parseJson(file: string, text: string): unknown {
  if (!/\S/.test(text)) refuseAt(file, "It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    const { reason, offset } = faultIn(text, error);
    const place = offset === undefined ? file : placeOfOffset(file, text, offset);
    refuseAt(place, `It is not valid JSON, or is cut short (${reason}).`);
  }
}

/** Engines give an offset, or an excerpt, or nothing when the text just stops. */
function faultIn(text: string, error: unknown): { reason: string; offset: number | undefined } {
  const [, stray, token, isCut, excerpt] = STRAY_TOKEN.exec(String(error)) ?? [];
  if (stray !== undefined)
    return { reason: stray, offset: isCut ? text.indexOf(excerpt) + EXCERPT_LEAD : text.indexOf(token) };
  const reason = reasonOf(error);
  const position = /position (\d+)/.exec(reason)?.[1];
  if (position !== undefined) return { reason, offset: Number(position) };
  return { reason, offset: /end of|EOF/.test(reason) ? text.length : undefined };
}

function placeOfOffset(file: string, text: string, offset: number): string {
  let [line, start] = [0, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", start)) {
    [line, start] = [line + 1, end + 1];
  }
  return placeInText(file, line, offset - start);
}
