// What a walker does at a stop of its route. A game may give its own objects as stops, so not every field is Earshot's.
import { checkNumber, checkText } from "../../core/checks.js";
import { checkNearMisses } from "../../core/near-miss.js";
import { type Point, wrapAngle } from "../../core/point.js";

export interface StopOrders {
  /** In seconds, up to 600. It replaces `patrolPause`. */
  readonly wait?: number;
  /** The way to look while waiting, in radians. */
  readonly facing?: number;
  /** A word of the game's own, such as "smoke". */
  readonly action?: string;
}

/**
 * A waypoint of a patrol route, with optional orders. Two stops in one place are made one after the other, as for a
 * look to the left and then to the right.
 *
 * A sprite, or any other instance of a class, gives only its position. In a plain object that has other fields too, an
 * order of the wrong type is taken to be yours, and is ignored. Any other bad order is refused.
 */
export interface RouteStop extends Point, StopOrders {}

/** In seconds. */
export const LONGEST_WAIT = 600;

const ORDERS = ["wait", "facing", "action"] as const;
const FIELDS: readonly string[] = ["x", "y", "z", ...ORDERS];

/**
 * Checks a stop's orders and returns those that it has. An instance of a class, such as a sprite, has none. In an
 * object that has other fields too, such as a marker, a value of another type is the game's own.
 */
export function readOrders(name: string, stop: RouteStop): StopOrders {
  if (!isPlain(stop)) return {};
  const others = Object.keys(stop).filter((field) => !FIELDS.includes(field));
  checkNearMisses(name, stop, others.length > 1 ? ["wait", "facing"] : ORDERS);
  const valueOf = <Value>(value: Value, type: string): Value | undefined =>
    value !== null && (others.length === 0 || typeof value === type) ? value : undefined;
  const [wait, facing] = [valueOf(stop.wait, "number"), valueOf(stop.facing, "number")];
  const action = stop.action === "" ? undefined : valueOf(stop.action, "string");
  if (wait !== undefined) checkNumber(`${name}.wait, in seconds,`, wait, 0, LONGEST_WAIT);
  if (facing !== undefined) checkNumber(`${name}.facing, in radians,`, facing);
  if (action !== undefined) checkText(`${name}.action`, action);
  return ordersOf({ wait, facing: facing && wrapAngle(facing), action });
}

/** Only the orders, and only those that are set. */
export function ordersOf({ wait, facing, action }: StopOrders): StopOrders {
  return {
    ...(wait !== undefined && { wait }),
    ...(facing !== undefined && { facing }),
    ...(action !== undefined && { action }),
  };
}

export function hasOrders({ wait, facing, action }: StopOrders): boolean {
  return (wait ?? facing ?? action) !== undefined;
}

/** It allows for an object from another frame, whose `Object` is not this one's. */
function isPlain(value: object): boolean {
  const prototype: object | null = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
