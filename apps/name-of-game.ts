import { InputError } from "earshot";

/** Which of a module's exports is its game: the default one, or else the only one that is a game. */
export function nameOfGame(exports: Record<string, unknown>): string {
  if (isMeantForGame(exports.default)) return "default";
  const names = Object.keys(exports);
  const games = names.filter((name) => isMeantForGame(exports[name]));
  if (new Set(games.map((name) => exports[name])).size === 1) return games[0];
  throw new InputError(
    games.length > 0
      ? `It exports several games: ${games.join(", ")}. Make one of them the default export.`
      : `It exports no Game${names.length > 0 ? `, only ${names.join(", ")}` : ""}. ` +
          "Export an object with name, options, create, step, view, outcome, metrics and bots.",
  );
}

/** Loose, so that a game with a part missing is told which. */
function isMeantForGame(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return ["create", "step", "outcome", "bots"].filter((member) => member in value).length > 1;
}
