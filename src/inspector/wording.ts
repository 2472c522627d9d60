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
function brief(value: number): string {
  if (!Number.isFinite(value)) return value > 0 ? "∞" : String(value);
  if (Math.abs(value) < 1e-4) return value === 0 ? "0" : "almost 0";
  return String(
    Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(Math.abs(value) >= 1 ? 3 : 2)),
  );
}

/** Two numbers, with as many figures as it takes to show that they differ. */
export function briefApart(a: number, b: number): string[] {
  let words = [a, b].map(brief);
  for (let figures = 3; words[0] === words[1] && a !== b && figures <= 6; figures++)
    words = [a, b].map((value) => String(Number(value.toPrecision(figures))));
  return words;
}

const SECOND_PERSON: Readonly<Record<string, string>> = {
  " is": "you are",
  " has": "you have",
  "'s": "your",
};

/** A trace builds its clauses round ids. This mends those for a player called "you", and for a horde's "zombie#3". */
export function polished(text: string): string {
  return text
    .replace(/\byou( is| has|'s)\b/g, (_, verb: string) => SECOND_PERSON[verb])
    .replace(/(?<=[a-z])#(?=\d)/g, " ");
}
