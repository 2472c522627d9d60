// The display of a user's game: whatever its module gives, and something plain for the rest.
import { bearing, distance, type Grid, type Point, type Traceable } from "earshot";
import type { Level } from "earshot/levels";
import type { Game, GameDisplay } from "earshot/playtest";
import type { Camera } from "../../../games/kit/camera.js";
import type { Display, Scene } from "../../../games/kit/display.js";
import { keyName } from "../../../games/kit/key-names.js";
import type { Screen } from "../../../games/kit/screen.js";
import { createBackdrop } from "../../../games/kit/top-down/backdrop.js";
import { copyPoint } from "../../../src/core/point.js";
import { COLOURS } from "../../../src/inspector/overlay/colours.js";
import { EVERY_KEY, keysHeld } from "./keys.js";
import { type Notes, overhear, type Overheard, overheard } from "./overhear.js";
import { clear, drawPlainly, type Sights } from "./plain-picture.js";

const VERDICTS = { won: "Won", lost: "Lost", timeout: "Out of time" };
/** The header has room for this many metrics. */
const MOST_COUNTERS = 3;

export function displayOf(game: Game, own: GameDisplay, level: Level | undefined): Display {
  const notes: Notes = new WeakMap();
  let world: unknown;
  let players: Sights["players"] = [];
  let size = { width: 1, height: 1 };
  const npcs = (): readonly Traceable[] => game.npcs?.(world) ?? [];
  const agents = (): Overheard[] => npcs().flatMap((npc) => overheard(notes, npc));

  function look(): Sights {
    const lookout = game.lookout?.(world);
    const places =
      lookout?.players?.map(({ position }) => position) ?? (lookout?.player ? [lookout.player] : []);
    players = places.map((place, i) => walkedTo(players.at(i), place));
    const heard = agents();
    const watchers = (lookout?.watchers ?? []).map(({ position, facing }) => ({
      position,
      facing,
      state: "",
    }));
    const grid = lookout?.grid ?? npcs().map(gridOf).find(Boolean) ?? level?.grid;
    return { grid, players, npcs: heard.length > 0 ? heard : watchers };
  }

  function createScene(): Scene<unknown, unknown, unknown> {
    const backdrop = createBackdrop();
    return {
      read: (controls, view) => own.read?.(keysHeld(controls), view),
      draw(screen, { view, thoughts }) {
        clear(screen);
        if (!own.draw) return drawPlainly(screen, backdrop, look(), thoughts !== null);
        size = { width: screen.width, height: screen.height };
        own.draw(screen.context, view, size, (code) => keyName(code, screen.keyNames));
        return cameraInPixels(screen);
      },
    };
  }

  return {
    goal: own.goal ?? (own.read ? "Your game." : "A bot is playing your game."),
    help: {
      keyboard: [["{KeyP}", "pause, then click an NPC to ask it why"]],
      touch: own.read
        ? [
            ["Drag", "for the arrow keys"],
            ["Tap", "for Space"],
          ]
        : [["Pause", "and tap an NPC to ask it why"]],
    },
    bindings: own.read ? EVERY_KEY : {},
    legend: own.draw
      ? { text: "", swatch: "none" }
      : { text: "where they think the player is", swatch: COLOURS.heat },
    watch(watched) {
      world = watched;
      for (const npc of npcs()) overhear(notes, npc);
    },
    createScene,
    ...(own.draw && { toStage: (shown, place) => own.toScreen?.(place, game.view(shown), size) ?? null }),
    tally: () => Object.fromEntries(spell(game.metrics(world)).slice(0, MOST_COUNTERS)),
    status: () => statusOf(game.states?.(world) ?? agents().map(({ state }) => state)),
    verdict: (ended) => ({
      title: VERDICTS[game.outcome(ended) ?? "timeout"],
      detail: spell(game.metrics(ended))
        .map((pair) => pair.join(" "))
        .join(" · "),
    }),
  };
}

/** A lookout does not say which way the player faces, so it is the way that they last moved. */
function walkedTo(before: Sights["players"][number] | undefined, place: Point): Sights["players"][number] {
  const position = copyPoint(place);
  if (!before) return { position, facing: 0 };
  return distance(before.position, position) > 0
    ? { position, facing: bearing(before.position, position) }
    : before;
}

/** A squad or a crowd holds the grid that it walks. */
function gridOf(npc: Traceable & { readonly grid?: Grid }): Grid | undefined {
  return npc.grid?.flags && npc.grid;
}

function cameraInPixels({ width, height, density }: Screen): Camera {
  return { left: 0, top: 0, right: width, bottom: height, scale: density, isFollowing: false };
}

function spell(metrics: Record<string, number>): [string, string][] {
  return Object.entries(metrics).map(([name, value]) => [
    name,
    Number(value).toFixed(Number.isInteger(value) ? 0 : 1),
  ]);
}

function statusOf(states: ReturnType<NonNullable<Game["states"]>>): string {
  const counts = new Map<string, number>(Array.isArray(states) ? [] : Object.entries(states));
  if (Array.isArray(states)) for (const state of states) counts.set(state, (counts.get(state) ?? 0) + 1);
  const parts = [...counts].filter(([, count]) => count > 0).map(([state, count]) => `${count} ${state}`);
  return parts.length > 0 ? `NPCs: ${parts.join(", ")}` : "No NPC has reported.";
}
