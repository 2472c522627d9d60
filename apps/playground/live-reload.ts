// Reloads the page when a served file is saved, but only once the game has proved to start on the save.
import { findGame } from "./find-game.js";
import { checkPlayable } from "./level/play-level.js";
import { element } from "./page.js";
import { readRequest } from "./request.js";
import { startRun } from "./run.js";
import { type FetchServed, watchServed } from "./served.js";
import { openedSheet, sheetsClosed } from "./sheet.js";

export interface SaveListener {
  /** The save waits until no sheet is open. */
  onWait(): void;
  /** The save will not do, and the run in hand goes on. */
  onRefusal(error: unknown): void;
}

export function reloadOnSave(listener: SaveListener): FetchServed {
  let work = Promise.resolve();
  let isQueued = false;
  const fetchServed = watchServed(() => {
    if (openedSheet()) listener.onWait();
    if (!isQueued) work = work.then(takeSave);
    isQueued = true;
  });

  async function takeSave(): Promise<void> {
    do {
      await sheetsClosed();
      isQueued = false;
      try {
        // A page that shows an error has no run to lose.
        if (element("error").hidden) await tryStarting(fetchServed);
      } catch (error) {
        return listener.onRefusal(error);
      }
    } while (openedSheet());
    if (!isQueued) location.reload();
  }
  return fetchServed;
}

/** Starts a run as the page would after a reload, and throws it away. A user's module may throw anything. */
async function tryStarting(fetchServed: FetchServed): Promise<void> {
  const query = new URLSearchParams(location.search);
  const playable = await findGame(query.get("game"), fetchServed);
  const request = await readRequest(query, playable, fetchServed);
  const { game, level } = request;
  if (level) checkPlayable(game, query, level, level.name);
  startRun(request, await playable.display(level));
}
