import { placeInText, reasonOf, refuseAt } from "./place.js";

export function parseJson(file: string, text: string): unknown {
  if (!/\S/.test(text)) refuseAt(file, "It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = reasonOf(error);
    // Engines give an offset, or nothing when the text just stops.
    const offset =
      /position (\d+)/.exec(reason)?.[1] ?? (/end of|EOF/.test(reason) ? text.length : undefined);
    const place = offset === undefined ? file : placeOfOffset(file, text, Number(offset));
    refuseAt(place, `It is not valid JSON, or is cut short (${reason}).`);
  }
}

function placeOfOffset(file: string, text: string, offset: number): string {
  let [line, start] = [0, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", start)) {
    [line, start] = [line + 1, end + 1];
  }
  return placeInText(file, line, offset - start);
}
