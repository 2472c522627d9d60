import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { rules } from "../../../decide/rules.js";
import { type Doorway, farSide } from "../../../space/rooms/room-graph.js";
import { nearest, ownRoom, reach, stalkedRoom, type StalkerContext } from "../context.js";
import { face, stepTowards } from "../movement.js";
import { closeIn } from "./roam.js";

const NOT_NEXT_DOOR = "the player does not seem to be next door";

export function stalk(): Behavior<StalkerContext> {
  return rules<StalkerContext>(
    {
      name: "menace",
      when: ({ state }) => state.quarry !== null,
      explain: (_, holds) => (holds ? "" : "it does not see the player"),
      does: action("walk slowly at the player", menace),
    },
    {
      name: "block",
      when: guardsTheItem,
      explain: explainGuarding,
      does: action("stand in the door", { tick: block, abort: ({ state }) => void (state.blocking = null) }),
    },
    {
      name: "lurk",
      when: isNextDoor,
      explain: (_, holds) => (holds ? "the player seems to be next door" : NOT_NEXT_DOOR),
      does: action("wait by the door", lurk),
    },
    { name: "close in", does: closeIn() },
  );
}

/** The doors of its own room that open on the one that it is stalking. */
function playersDoors(context: StalkerContext): Doorway[] {
  const room = stalkedRoom(context);
  return ownRoom(context).doorways.filter((doorway) => farSide(context.walkGraph, doorway).room === room);
}

function isNextDoor(context: StalkerContext): boolean {
  return playersDoors(context).length > 0;
}

function guardsTheItem(context: StalkerContext): boolean {
  return (
    context.seesWantedItem &&
    context.itemsPlaced >= context.state.options.blockAfterItems &&
    isNextDoor(context)
  );
}

function explainGuarding({ seesWantedItem, itemsPlaced, state }: StalkerContext, holds: boolean): string {
  if (holds) return "the item that the player wants is here";
  if (!seesWantedItem) return "it does not see the item that the player wants";
  const needed = state.options.blockAfterItems;
  return itemsPlaced < needed ? `the player has placed ${itemsPlaced} of ${needed} items` : NOT_NEXT_DOOR;
}

function menace(context: StalkerContext): "running" {
  stepTowards(context, context.state.quarry!.x, context.state.options.menaceSpeed);
  return "running";
}

function block(context: StalkerContext): "running" {
  const { x, door } = nearest(playersDoors(context), context.state.spot.x);
  context.state.blocking = stepTowards(context, x, context.state.options.speed) ? door : null;
  return "running";
}

/** Takes the nearest place from which a blow would land on a threshold. Walking to it keeps it the nearest. */
function lurk(context: StalkerContext): "running" {
  const { spot, options } = context.state;
  const posts = playersDoors(context)
    .flatMap(({ x }) => [1, -1].map((side) => ({ x: x + side * reach(context), threshold: x })))
    .filter(({ x }) => x >= 0 && x <= ownRoom(context).width);
  const { x, threshold } = nearest(posts, spot.x);
  const isBackingOff = Math.abs(threshold - spot.x) < reach(context);
  if (stepTowards(context, x, options.speed) || isBackingOff) face(context, threshold);
  return "running";
}
