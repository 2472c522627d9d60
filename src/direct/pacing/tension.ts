// A player's tension rises with what happens to them, and ebbs only while no threat is near.
import { clamp, lerp } from "../../core/maths.js";
import { distance } from "../../core/point.js";
import type { Grid } from "../../space/grid/grid.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import type { PacingOptions } from "./options.js";
import type { PacedPlayer, Threat } from "./state.js";

const CHASING = ["pursuing", "chase", "charge", "shoot"];
/** A monster in one of these states is no encounter, or one that is cornered would prevent the rest that it was sent away for. */
const LEAVING = ["fleeing", "wandering"];
/** A threat at the edge of the range raises tension at this share of the rate of one at arm's length. */
const FAR_DREAD = 0.25;

export function updateTension(
  grid: Grid,
  player: PacedPlayer,
  threats: readonly Threat[],
  options: PacingOptions,
  time: number,
  dt: number,
): void {
  let dread = 0;
  for (const threat of threats)
    if (!LEAVING.includes(threat.state!)) dread = Math.max(dread, dreadOf(grid, player, threat, options));
  player.isChased = threats.some(
    ({ state = "", target, sees = [] }) =>
      CHASING.includes(state) && (target === undefined ? sees.includes(player.id) : target === player.id),
  );
  const rise = dread / options.dreadSeconds + Number(player.isChased) / options.chaseSeconds;
  if (rise > 0) player.metAt = time;
  player.tension = clamp(player.tension + dt * (rise > 0 ? rise : -1 / options.calmSeconds), 0, 1);
}

/** From 0, if it is no encounter, to 1. One that is only heard through a wall counts as twice as far off. */
function dreadOf(
  grid: Grid,
  { position }: PacedPlayer,
  threat: Threat,
  { encounterRange }: PacingOptions,
): number {
  const away = distance(position, threat.position);
  if (away > encounterRange) return 0;
  const share = (away / encounterRange) * (canSee(grid, position, threat.position) ? 1 : 2);
  return share > 1 ? 0 : lerp(1, FAR_DREAD, share);
}
