import type { Level } from "earshot/levels";
import type { MeshLevel } from "earshot/mesh";
import type { Game } from "earshot/playtest";
import { dread } from "./dread/dread.js";
import { evac } from "./evac/evac.js";
import { gala } from "./gala/gala.js";
import { haunt } from "./haunt/haunt.js";
import { hunt } from "./hunt/hunt.js";
import { isle } from "./isle/isle.js";
import { station } from "./station/station.js";
import type { Display } from "./kit/display.js";

export const games: readonly Game[] = [
  hunt as Game,
  haunt as Game,
  dread as Game,
  gala as Game,
  evac as Game,
  isle as Game,
  station as Game,
];

/** By game. Drawing needs a browser, so it is loaded only when it is asked for. */
export const displays: Readonly<Record<string, (level?: Level) => Promise<{ readonly display: Display }>>> = {
  hunt: async (level) =>
    level?.grid.space
      ? { display: (await import("./hunt/draw/3d/display.js")).displayOn(level as MeshLevel) }
      : import("./hunt/draw/display.js"),
  haunt: () => import("./haunt/draw/display.js"),
  evac: () => import("./evac/draw/display.js"),
  dread: () => import("./dread/draw/display.js"),
  gala: () => import("./gala/draw/display.js"),
  isle: () => import("./isle/draw/display.js"),
  station: () => import("./station/draw/display.js"),
};
