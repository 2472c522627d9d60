/** A number and not text, which `console.table` would put in quotes. */
export function roundTo(value: number, places: number): number {
  return Number(value.toFixed(places));
}
