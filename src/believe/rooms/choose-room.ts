// Heading for the likeliest room dithers between far ones and never clears those nearby.
import { checkList, checkNumber, checkText } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import type { Spot } from "../../space/rooms/house.js";
import {
  checkSpot,
  type Doorway,
  farSide,
  type RoomGraph,
  roomIn,
  routeBetween,
} from "../../space/rooms/room-graph.js";

/** The room to search next and the way to it, which `chooseRoom` returns. */
export interface RoomChoice {
  /** The id of the room to search. */
  readonly room: string;
  /** The doorway by which to leave the searcher's own room. */
  readonly via: Doorway;
  /** The room's chance ÷ (its distance + 10 metres), times 1.5 if the route starts with `currentDoor`. */
  readonly score: number;
}

/** In metres. Added to each distance, so that a near room is not chosen for its nearness alone. */
const COST_OF_A_LOOK = 10;
/** Favours the door already chosen. */
const LOYALTY = 1.5;

/**
 * Picks the room to search next: the one with the highest chance ÷ (distance + 10 metres). Returns null if no other
 * room can be reached.
 *
 * Pass the graph that the searcher walks by. A room that the graph avoids is never chosen, and its chance is shared
 * among its neighbours.
 *
 * `currentDoor` is the id of the door that was chosen last time. Rooms beyond that door count 1.5 times, which stops
 * dithering. `cameBy` is the id of the door that the searcher came in by. The room behind that door gets no share of an
 * avoided room's chance, or the searcher would go back and forth between two rooms.
 */
export function chooseRoom(
  graph: RoomGraph,
  chances: readonly number[],
  from: Spot,
  currentDoor: string | null = null,
  cameBy: string | null = null,
): RoomChoice | null {
  checkSpot(graph, "from", from);
  checkList("chances", chances);
  if (chances.length !== graph.rooms.length)
    refuse("The number of chances", `${graph.rooms.length}, one for each room`, chances.length);
  if (currentDoor !== null) checkText("currentDoor", currentDoor);
  for (const chance of chances) checkNumber("A chance", chance, 0);

  const worth = withAvoidedRoomsShared(graph, chances);
  // The room that it has just left gets no such share, or it would shuttle between two for ever.
  for (const way of roomIn(graph, from.room).doorways) {
    const { index } = roomIn(graph, farSide(graph, way).room);
    if (way.door === cameBy) worth[index] = chances[index];
  }
  let best: RoomChoice | null = null;
  for (const { id, index, width } of graph.rooms) {
    const { distance, via } = routeBetween(graph, from, { room: id, x: width / 2 });
    if (!via || graph.avoid.includes(id)) continue;
    const score = ((via.door === currentDoor ? LOYALTY : 1) * worth[index]) / (distance + COST_OF_A_LOOK);
    if (!best || score > best.score) best = { room: id, via, score };
  }
  return best;
}

/** A player in a room that cannot be searched has to come out, so its chance counts for the rooms around it. */
function withAvoidedRoomsShared(graph: RoomGraph, chances: readonly number[]): number[] {
  const worth = [...chances];
  for (const id of graph.avoid) {
    const { index, doorways } = roomIn(graph, id);
    for (const doorway of doorways)
      worth[roomIn(graph, farSide(graph, doorway).room).index] += chances[index] / doorways.length;
  }
  return worth;
}
