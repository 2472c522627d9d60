// How a trace's names and numbers are put.

/** A name from code, as words: "secondsUnseen" is "seconds unseen". */
export function inWords(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** "gain 0.4", "plan: eat", and for `isOpen` "open" or "not open". */
export function valueInWords(name: string, value: number | string | boolean): string {
  const words = inWords(name);
  if (typeof value === "boolean") return `${value ? "" : "not "}${words.replace(/^is /, "")}`;
  return typeof value === "number" ? `${words} ${brief(value)}` : `${words}: ${value}`;
}

/** To three figures at most. */
export function brief(value: number): string {
  if (!Number.isFinite(value)) return value > 0 ? "∞" : String(value);
  return String(
    Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(Math.abs(value) >= 1 ? 3 : 2)),
  );
}
