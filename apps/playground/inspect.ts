// The inspector, mounted as any user would mount it. The recording of the run is its way back in time.
import type { Point } from "earshot";
import { type Inspector, mountInspector, type Rewinder } from "earshot/inspector";
import { firstTick, type Game, GAME_TICKS_PER_SECOND, lastTick } from "earshot/playtest";
import type { Display } from "../../games/kit/display.js";
import { element } from "./page.js";
import { branchRun, type Run, seekRun } from "./run.js";
import { SERVED } from "./served.js";
import { tuningOfRun } from "./tuning.js";

export function inspect(game: Game, display: Display, runInHand: () => Run): Inspector {
  return mountInspector({
    over: element("screen"),
    dock: { bar: element("time"), panel: element("side") },
    npcs() {
      const { world } = runInHand().recorder;
      display.watch?.(world);
      return game.npcs?.(world) ?? [];
    },
    toScreen: (point) => toScreen(runInHand(), display, point),
    insets: [(point) => runInHand().scene.toInset?.(point) ?? null],
    rewinder: rewinderOf(runInHand),
    ...((game.tuning ?? game.npcTuning) && { tuning: () => tuningOfRun(runInHand()) }),
    // A user's module may have the name of a built-in game.
    storageKey:
      new URLSearchParams(location.search).get("game") === SERVED ? `${SERVED}.${game.name}` : game.name,
  });
}

function toScreen({ camera, recorder, scene }: Run, display: Display, traced: Point): Point | null {
  const point = display.toStage
    ? display.toStage(recorder.world, traced)
    : (scene.toStage?.(traced) ?? traced);
  if (!camera || !point) return null;
  const scale = camera.scale / devicePixelRatio;
  return { x: (point.x - camera.left) * scale, y: (point.y - camera.top) * scale };
}

function rewinderOf(runInHand: () => Run): Rewinder {
  return {
    replays: true,
    now: () => runInHand().recorder.tick / GAME_TICKS_PER_SECOND,
    earliest: () => firstTick(runInHand().recorder.recording) / GAME_TICKS_PER_SECOND,
    latest: () => lastTick(runInHand().recorder.recording) / GAME_TICKS_PER_SECOND,
    seek: (time) => seekRun(runInHand(), time * GAME_TICKS_PER_SECOND),
    branch: () => branchRun(runInHand()),
    driver: () => runInHand().driver,
  };
}
