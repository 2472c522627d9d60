// The truth, for a person who is reading the trace. Nothing here is ever handed to an NPC.
import { placeName, thingAndPlace, thingName, type Tracer } from "../core/trace.js";
import { isInside, pointOn } from "../space/grid/cells.js";
import type { Grid } from "../space/grid/grid.js";
import type { Spot } from "../space/rooms/house.js";
import { roomName } from "../space/rooms/names.js";
import type { RoomGraph } from "../space/rooms/room-graph.js";
import { pointOfSpot, pointsAlong } from "../space/rooms/trace-points.js";
import { noiseKindOf, type NoiseKinds } from "./noise-kinds.js";
import type { Thing } from "./things.js";
import type { Noise, Target } from "./truth.js";

/** A game may park a target off the map, so this is no error. More often the position was not converted. */
const OFF_THE_MAP = "off the map, where nobody can see it. Was its position converted with level.toCells?";

export function traceTruth(
  trace: Tracer,
  grid: Grid,
  { targets, noises }: { readonly targets: readonly Target[]; readonly noises: readonly Noise[] },
  kinds: NoiseKinds,
): void {
  for (const { id, position: given, hidingPlace, acts = [] } of targets) {
    const position = pointOn(grid, given);
    const says = [
      `${id} is ${hidingPlace ? `in ${thingName(hidingPlace, "hiding place", position)}` : `at ${placeName(position)}`}`,
      ...(isInside(grid, position) ? acts : [OFF_THE_MAP]),
    ].join(", ");
    trace({
      stage: "truth",
      part: "targets",
      label: id,
      says,
      draw: { shape: "point", at: position },
    });
  }
  for (const { position: given, kind = null, range = noiseKindOf(kinds, kind).range } of noises) {
    const position = pointOn(grid, given);
    const draw = { shape: "ring", at: position, radius: Math.min(0.4, range) } as const;
    const says = `a noise${kind ? ` (${kind})` : ""} at ${placeName(position)}`;
    trace({ stage: "truth", part: "noises", label: kind ?? "noise", says, draw, layer: "sound routes" });
  }
}

export function traceThings(trace: Tracer, grid: Grid, things: readonly Thing[]): void {
  for (const { id, kind, position } of things) {
    const says = thingAndPlace(id, kind, pointOn(grid, position));
    trace({ stage: "truth", part: "all things", label: id, says });
  }
}

export function tracePlayer(trace: Tracer, graph: RoomGraph, player: Spot | null): void {
  const says = player
    ? `the player is in ${roomName(graph, player.room)}`
    : "the player is between rooms, or dead";
  trace({ stage: "truth", part: "targets", label: player ? roomName(graph, player.room) : "", says });
}

/** Where the player is in a house. It has no words, so it is never measured against a belief, which is by rooms. */
export function markPlayer(trace: Tracer, graph: RoomGraph, player: Spot): void {
  trace({
    stage: "truth",
    part: "targets",
    label: "",
    draw: { shape: "point", at: pointOfSpot(graph, player) },
  });
}

/** The way that a noise came, from a dot where it was made. The listener knows only the last door. */
export function traceNoiseRoute(trace: Tracer, graph: RoomGraph, listener: Spot, noise: Spot): void {
  const through = pointsAlong(graph, listener, noise).reverse();
  const note = { stage: "is", part: "noise routes", label: "", layer: "sound routes" } as const;
  trace({ ...note, draw: { shape: "line", through } });
  trace({ ...note, draw: { shape: "point", at: through[0] } });
}
