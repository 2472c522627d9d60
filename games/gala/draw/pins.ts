import { css } from "../../kit/palette.js";
import { fillDisc } from "../../kit/shapes.js";
import type { Pin } from "../../kit/top-down/chart.js";
import { drawJewel, exitPin } from "../../kit/top-down/loot.js";
import { dartPin, playerPin } from "../../kit/top-down/pins.js";
import { type GalaView, type GuestView, knowsThief } from "../view.js";
import { RUNGS } from "./rungs.js";

/** What the chart marks, each by a shape of its own. */
export function pinsOf({ exits, guards, guests, player, valuables }: GalaView): Pin[] {
  return [
    ...guests.map(guestPin),
    ...exits.map(exitPin),
    ...valuables.filter(({ isTaken }) => !isTaken).map(({ position }) => ({ position, draw: drawJewel })),
    ...guards.map((guard) => dartPin(guard, RUNGS[guard.alert].colour)),
    playerPin(player.position),
  ];
}

/** Larger once they would know the player. */
function guestPin(guest: GuestView): Pin {
  const radius = knowsThief(guest) ? 0.24 : 0.12;
  return {
    position: guest.position,
    draw: (context) => fillDisc(context, { x: 0, y: 0 }, radius, css(RUNGS[guest.alert].colour)),
  };
}
