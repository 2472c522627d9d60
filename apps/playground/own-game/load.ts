import { InputError } from "earshot";
import { DEFAULT_BOT, type Game, type GameDisplay } from "earshot/playtest";
import { checkFunction, checkObject, checkText } from "../../../src/core/checks.js";
import { within } from "../../../src/core/input-error.js";
import { checkGame } from "../../../src/playtest/prepare-run.js";
import { nameOfGame } from "../../name-of-game.js";
import type { Playable } from "../request.js";
import type { FetchServed } from "../served.js";

const MODULE = "game.js";

export async function loadOwnGame(fetchServed: FetchServed): Promise<Playable> {
  // A failed import does not tell what the server said, so it is asked first.
  const { version } = await fetchServed(MODULE, "earshot play ./my-game.js");
  // A page imports each address only once, so each save needs an address of its own.
  const address = new URL(`${MODULE}?version=${version}`, document.baseURI).href;
  const exports: Record<string, unknown> = await import(/* @vite-ignore */ address);
  const { displayOf } = await import("./display.js");
  return within("Your module", () => {
    const game = exports[nameOfGame(exports)] as Game;
    const own = (exports.display ?? {}) as GameDisplay;
    checkGame(game);
    checkDisplay(own);
    const bot = own.read ? undefined : botOf(game);
    return {
      game,
      standIn: bot === undefined ? undefined : game.bots[bot],
      display: async (level) => displayOf(game, own, level),
    };
  });
}

function checkDisplay(display: GameDisplay): void {
  checkObject("display", display);
  if (display.goal !== undefined) checkText("display.goal", display.goal);
  for (const name of ["draw", "read", "toScreen"]) {
    const member: unknown = Reflect.get(display, name);
    if (member !== undefined) checkFunction(`display.${name}`, member);
  }
}

function botOf({ bots }: Game): string {
  const name = [DEFAULT_BOT, ...Object.keys(bots)].find((name) => Object.hasOwn(bots, name));
  if (name !== undefined) return name;
  throw new InputError(
    'Nobody can play it. Give the game a bot, or export a "display" with a read function.',
  );
}
