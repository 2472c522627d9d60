import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { rules } from "../../../decide/rules.js";
import { type Doorway, farSide } from "../../../space/rooms/room-graph.js";
import { type Mind, nearest, ownRoom, reach } from "../mind.js";
import { face, stepTowards } from "../moves.js";
import { stalkedRoom } from "../suspicion.js";
import { closeIn } from "./roam.js";

export function stalk(): Behavior<Mind> {
  return rules<Mind>(
    {
      name: "menace",
      when: ({ state }) => state.quarry !== null,
      does: action("walk slowly at the player", menace),
    },
    {
      name: "block",
      when: guardsTheItem,
      does: action("stand in the door", { tick: block, abort: ({ state }) => void (state.blocking = null) }),
    },
    { name: "lurk", when: isNextDoor, does: action("wait by the door", lurk) },
    { name: "close in", does: closeIn() },
  );
}

/** The doors of its own room that open on the one that it is stalking. */
function playersDoors(mind: Mind): Doorway[] {
  const room = stalkedRoom(mind);
  return ownRoom(mind).doorways.filter((doorway) => farSide(mind.ways, doorway).room === room);
}

function isNextDoor(mind: Mind): boolean {
  return playersDoors(mind).length > 0;
}

function guardsTheItem(mind: Mind): boolean {
  return mind.seesWantedItem && mind.itemsPlaced >= mind.state.options.blockAfterItems && isNextDoor(mind);
}

function menace(mind: Mind): "running" {
  stepTowards(mind, mind.state.quarry!.x, mind.state.options.menaceSpeed);
  return "running";
}

function block(mind: Mind): "running" {
  const { x, door } = nearest(playersDoors(mind), mind.state.spot.x);
  mind.state.blocking = stepTowards(mind, x, mind.state.options.speed) ? door : null;
  return "running";
}

/** Takes the nearest place from which a blow would land on a threshold. Walking to it keeps it the nearest. */
function lurk(mind: Mind): "running" {
  const { spot, options } = mind.state;
  const posts = playersDoors(mind)
    .flatMap(({ x }) => [1, -1].map((side) => ({ x: x + side * reach(mind), threshold: x })))
    .filter(({ x }) => x >= 0 && x <= ownRoom(mind).width);
  const { x, threshold } = nearest(posts, spot.x);
  const isBackingOff = Math.abs(threshold - spot.x) < reach(mind);
  if (stepTowards(mind, x, options.speed) || isBackingOff) face(mind, threshold);
  return "running";
}
