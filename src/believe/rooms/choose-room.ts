// Heading for the likeliest room dithers between far ones and never clears those nearby.
import { checkList, checkNumber, checkText } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import type { Spot } from "../../space/rooms/house.js";
import { checkSpot, type Doorway, type RoomGraph, routeBetween } from "../../space/rooms/room-graph.js";

export interface RoomChoice {
  readonly room: string;
  /** The doorway to leave by. */
  readonly via: Doorway;
  readonly score: number;
}

/** In metres. Added to each distance, so that a near room is not chosen for its nearness alone. */
const COST_OF_A_LOOK = 10;
/** Favours the door already chosen. */
const LOYALTY = 1.5;

/**
 * The room to search next: the one with the most chance for the walk. It is never the searcher's own,
 * nor one that the graph avoids. Null if there is no other to go to.
 */
export function chooseRoom(
  graph: RoomGraph,
  chances: readonly number[],
  from: Spot,
  currentDoor: string | null = null,
): RoomChoice | null {
  checkSpot(graph, "from", from);
  checkList("chances", chances);
  if (chances.length !== graph.rooms.length)
    refuse("The number of chances", `${graph.rooms.length}, one for each room`, chances.length);
  if (currentDoor !== null) checkText("currentDoor", currentDoor);
  let best: RoomChoice | null = null;
  for (const { id, index, width } of graph.rooms) {
    checkNumber("A chance", chances[index], 0);
    const { distance, via } = routeBetween(graph, from, { room: id, x: width / 2 });
    if (!via || graph.avoid.includes(id)) continue;
    const score = ((via.door === currentDoor ? LOYALTY : 1) * chances[index]) / (distance + COST_OF_A_LOOK);
    if (!best || score > best.score) best = { room: id, via, score };
  }
  return best;
}
