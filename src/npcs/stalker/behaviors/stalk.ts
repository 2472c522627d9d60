import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { rules } from "../../../decide/rules.js";
import { type Doorway, farSide } from "../../../space/rooms/room-graph.js";
import { likeliestRoom, type Mind, ownRoom } from "../mind.js";
import { face, stepTowards } from "../moves.js";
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
    { name: "lurk", when: (mind) => playersDoor(mind) !== undefined, does: action("wait by the door", lurk) },
    { name: "close in", does: closeIn() },
  );
}

/** The nearest door of its own room that opens on the room where it believes the player is. */
function playersDoor(mind: Mind): Doorway | undefined {
  const { id } = likeliestRoom(mind);
  const away = ({ x }: Doorway): number => Math.abs(x - mind.state.spot.x);
  return ownRoom(mind)
    .doorways.filter((doorway) => farSide(mind.ways, doorway).room === id)
    .sort((a, b) => away(a) - away(b))[0];
}

function guardsTheItem(mind: Mind): boolean {
  return (
    mind.seesWantedItem &&
    mind.itemsPlaced >= mind.state.options.blockAfterItems &&
    playersDoor(mind) !== undefined
  );
}

function menace(mind: Mind): "running" {
  stepTowards(mind, mind.state.quarry!.x, mind.state.options.menaceSpeed);
  return "running";
}

function block(mind: Mind): "running" {
  const { x, door } = playersDoor(mind)!;
  mind.state.blocking = stepTowards(mind, x, mind.state.options.speed) ? door : null;
  return "running";
}

/** Stands where a blow would land on the threshold: on its own side of the door, unless a wall is in the way. */
function lurk(mind: Mind): "running" {
  const { spot, options } = mind.state;
  const { x } = playersDoor(mind)!;
  const side = spot.x >= x ? 1 : -1;
  const ownSide = x + side * options.attackRange;
  const post = ownSide >= 0 && ownSide <= ownRoom(mind).width ? ownSide : x - side * options.attackRange;
  if (stepTowards(mind, post, options.speed)) face(mind, x);
  return "running";
}
