/** Where the outline of a definition, as saved, first differs from that of the one given to restore it. */
export function firstDifference(
  saved: readonly string[],
  given: readonly string[],
): { readonly line: number; readonly was: string; readonly is: string } | null {
  const [was, is] = [saved, given].map((outline) => [...outline, "nothing"]);
  const line = was.findIndex((text, i) => text !== is[i]);
  return line < 0 ? null : { line: line + 1, was: was[line].trim(), is: is[line].trim() };
}
