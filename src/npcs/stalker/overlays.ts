// What the inspector draws of a stalker. None of it is built while nobody listens.
import type { TraceNote, Tracer } from "../../core/trace.js";
import type { Spot } from "../../space/rooms/house.js";
import { farSide, type RoomGraph, roomIn } from "../../space/rooms/room-graph.js";
import { pointOfSpot } from "../../space/rooms/trace-points.js";
import { ownRoom, type StalkerContext } from "./context.js";

const PATH = { stage: "is", part: "path", label: "", layer: "paths" } as const;

/** For a note that names a place, so that the place is marked while the note is among its reasons. */
export function marking(graph: RoomGraph, spot: Spot): Pick<TraceNote, "layer" | "draw"> {
  return { layer: "places", draw: { shape: "point", at: pointOfSpot(graph, spot) } };
}

export function markingDoor(graph: RoomGraph, room: string, id: string): Pick<TraceNote, "layer" | "draw"> {
  return marking(
    graph,
    roomIn(graph, room).doorways.find(({ door }) => door === id)!,
  );
}

/** It walks to `x`, and then through the door that it has chosen. It plans no further than that. */
export function tracePath(trace: Tracer, context: StalkerContext, x: number): void {
  const { state, walkGraph } = context;
  const chosen = state.doorScores.find(({ isChosen }) => isChosen)?.door;
  const doorway = ownRoom(context).doorways.find(({ door }) => door === chosen);
  const onward = doorway ? [doorway, farSide(walkGraph, doorway)] : [];
  const spots = [state.spot, { room: state.spot.room, x }, ...onward];
  trace({ ...PATH, draw: { shape: "line", through: spots.map((spot) => pointOfSpot(walkGraph, spot)) } });
}

/** For the end of each tick. */
export function traceOverlays(trace: Tracer, { chances, walkGraph }: StalkerContext): void {
  const draw = { shape: "rooms", chances, widths: walkGraph.rooms.map(({ width }) => width) } as const;
  trace({ stage: "is", part: "belief", label: "", layer: "belief", draw });
  // On a tick in which it has not walked, this takes the last path down.
  trace(PATH);
}
