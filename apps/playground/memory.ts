// What a game keeps about its player between visits. It stays in this browser's storage and is sent nowhere.
import { InputError } from "earshot";
import type { Display } from "../../games/kit/display.js";
import type { Request } from "./request.js";
import { type Run, startRun } from "./run.js";
import { storage, store } from "./storage.js";

/** A bot or a recording neither reads a person's memory nor adds to it, so its runs match a playtest's. */
export function isRemembered({ game, bot, recording }: Request): boolean {
  return game.remember !== undefined && bot === undefined && recording === undefined;
}

export function startRememberedRun(request: Request, display: Display): Run {
  const memory = isRemembered(request) ? storage()?.getItem(keyOf(request)) : null;
  if (!memory) return startRun(request, display);
  try {
    return startRun(request, display, memory);
  } catch (error) {
    // What another version wrote must not keep the game from ever starting again.
    if (!(error instanceof InputError)) throw error;
    console.warn(`The game has forgotten how you play. ${error.message}`);
    forget(request);
    return startRun(request, display);
  }
}

export function remember(request: Request, { recorder }: Run): void {
  const memory = isRemembered(request) ? request.game.remember?.(recorder.world) : null;
  if (memory) store(keyOf(request), memory);
}

export function forget(request: Request): void {
  storage()?.removeItem(keyOf(request));
}

function keyOf({ game }: Request): string {
  return `earshot.${game.name}`;
}
