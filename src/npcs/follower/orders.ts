// What a leader can tell a follower, between two steps. It always gets through.
import { checkChoice } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { pointOn } from "../../space/grid/cells.js";
import { actAs, checkOnMap, type World } from "../../world/index.js";
import { takeFix } from "./leader.js";
import { type FollowerContext, type FollowerOrder, ORDERS } from "./state.js";

/**
 * Tells a follower where its leader is, and to come. This cancels an order to wait or hide.
 *
 * The call works at any distance and makes no noise. Pass a noise to the world too if enemies should hear it.
 */
export function callFollower(world: World, id: string, position: Point): void {
  tell(world, id, "callFollower", (context) => {
    checkOnMap(context.grid, "position", position);
    Object.assign(context.agent.memory, { order: "follow", trail: [] });
    takeFix(context, "call", pointOn(context.grid, position));
  });
}

/**
 * Tells a follower to wait where it is, to hide, or to follow again. The order is silent and works at any distance.
 *
 * A waiting follower still takes cover, flees, gives way and hides with the leader.
 */
export function orderFollower(world: World, id: string, order: FollowerOrder): void {
  tell(world, id, "orderFollower", ({ agent, trace }) => {
    checkChoice("order", order, ORDERS);
    agent.memory.order = order;
    trace?.({
      stage: "sensed",
      part: "order",
      label: order,
      says: `was told to ${order} by ${agent.memory.leader ?? "its leader"}`,
    });
  });
}

function tell(world: World, id: string, caller: string, hear: (context: FollowerContext) => void): void {
  const act = (context: FollowerContext): void => {
    const { kind, options } = context.agent;
    if (!("followDistance" in options))
      throw new InputError(`${quote(id)} is a ${kind}, which is no follower.`);
    hear(context);
  };
  actAs(world, id, act, caller);
}
