// The truth, for a person who is reading the trace. Nothing here is ever handed to an NPC.
import { copyPoint } from "../core/point.js";
import { placeName, type Tracer } from "../core/trace.js";
import type { Spot } from "../space/rooms/house.js";
import { roomName } from "../space/rooms/names.js";
import type { RoomGraph } from "../space/rooms/room-graph.js";
import { noiseKindOf, type NoiseKinds } from "./noise-kinds.js";
import type { Thing } from "./things.js";
import type { Noise, Target } from "./truth.js";

export function traceTruth(
  trace: Tracer,
  { targets, noises }: { readonly targets: readonly Target[]; readonly noises: readonly Noise[] },
  kinds: NoiseKinds,
): void {
  for (const { id, position, hidingPlace, acts = [] } of targets) {
    const says = [
      `${id} is ${hidingPlace ? `in ${hidingPlace}` : `at ${placeName(position)}`}`,
      ...acts,
    ].join(", ");
    trace({
      stage: "truth",
      part: "targets",
      label: id,
      says,
      draw: { shape: "point", at: copyPoint(position) },
    });
  }
  for (const { position, kind = null, range = noiseKindOf(kinds, kind).range } of noises) {
    const draw = { shape: "ring", at: copyPoint(position), radius: Math.min(0.4, range) } as const;
    const says = `a noise${kind ? ` (${kind})` : ""} at ${placeName(position)}`;
    trace({ stage: "truth", part: "noises", label: kind ?? "noise", says, draw, layer: "sound routes" });
  }
}

export function traceThings(trace: Tracer, things: readonly Thing[]): void {
  for (const { id, position } of things)
    trace({ stage: "truth", part: "all things", label: id, says: `${id}, at ${placeName(position)}` });
}

export function tracePlayer(trace: Tracer, graph: RoomGraph, player: Spot | null): void {
  const says = player
    ? `the player is in ${roomName(graph, player.room)}`
    : "the player is between rooms, or dead";
  trace({ stage: "truth", part: "targets", label: player ? roomName(graph, player.room) : "", says });
}
