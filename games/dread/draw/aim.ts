// Eight directions are too few to hit a radio with, so the throw key picks out a prop.
import { bearing, wrapAngle } from "earshot";
import { canHit, isReady } from "../rules/props.js";
import type { Prop } from "../state.js";
import type { DreadView } from "../view.js";

/** How far a prop may be from straight ahead, in radians. */
const LEEWAY = 0.6;

/** The prop that the throw key would hit. */
export function propAhead({ grid, hasPebble, player, props }: DreadView): Prop | undefined {
  if (!hasPebble) return undefined;
  const { position, facing } = player;
  const offLine = (prop: Prop): number => Math.abs(wrapAngle(bearing(position, prop.position) - facing));
  return props
    .filter((prop) => isReady(prop) && offLine(prop) < LEEWAY && canHit(grid, position, prop))
    .sort((a, b) => offLine(a) - offLine(b))[0];
}
