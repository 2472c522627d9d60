// A house has no grid, so a trace draws a place in it as { x: metres along the room, y: the room's index }.
import type { Point } from "../../core/point.js";
import type { Spot } from "./house.js";
import { farSide, type RoomGraph, roomIn, routeBetween } from "./room-graph.js";

export function pointOfSpot(graph: RoomGraph, { room, x }: Spot): Point {
  return { x, y: roomIn(graph, room).index };
}

/** The shortest way between two spots, through both sides of each door on it. */
export function pointsAlong(graph: RoomGraph, from: Spot, to: Spot): Point[] {
  const spots = [from];
  for (let via; (via = routeBetween(graph, spots.at(-1)!, to).via);) spots.push(via, farSide(graph, via));
  return [...spots, to].map((spot) => pointOfSpot(graph, spot));
}
