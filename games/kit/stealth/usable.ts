import { canTouch, cellAt, centreOf, distance, type Grid, type Point } from "earshot";
import { clearRefusal, NOTHING_IN_REACH, type Refusable, refuse } from "../../refusal.js";
import { standingPlace } from "../placement/marked.js";
import type { Prowler } from "./prowler.js";

/** Something that the use button would do. */
export interface UsableAs<Verb extends string> {
  readonly verb: Verb;
  readonly position: Point;
  use(): void;
}

/** On a 3D level a link's cell may be a sliver, so it is taken from this near to its centre too. */
const LINK_REACH = 0.9;

/** Uses what is at hand, or says why there is nothing. */
export function useOrRefuse(
  state: Refusable,
  usable: UsableAs<string> | undefined,
  whyNot: () => string,
): void {
  if (!usable) return refuse(state, whyNot());
  clearRefusal(state);
  usable.use();
}

/** Why nothing is at hand, when the game has no reason of its own. */
export function whyNoLink(grid: Grid, player: Prowler): string {
  const isAtFarEnd = endsAtHand(grid, player).some((end) => grid.exits.has(end));
  return isAtFarEnd ? "There is no way back from this end." : NOTHING_IN_REACH;
}

export function linksAtHand(grid: Grid, player: Prowler): UsableAs<"climb" | "crawl">[] {
  return endsAtHand(grid, player).flatMap((end) => linksFrom(grid, player, end));
}

/** The cells from which the player could take a link. */
function endsAtHand(grid: Grid, player: Prowler): number[] {
  const own = cellAt(grid, player.position);
  const isNear = (end: Point): boolean =>
    distance(player.position, end) < LINK_REACH && canTouch(grid, player.position, end);
  const others = grid.space
    ? [...grid.exits.keys()].filter((end) => end !== own && isNear(centreOf(grid, end)))
    : [];
  return [own, ...others];
}

function linksFrom(grid: Grid, player: Prowler, here: number): UsableAs<"climb" | "crawl">[] {
  const exits = grid.exits.get(here)?.filter(({ link, isBackwards }) => !(link.oneWay && isBackwards)) ?? [];
  return exits.map(({ link, cell }) => ({
    verb: link.playerOnly || link.needs ? "crawl" : "climb",
    position: centreOf(grid, here),
    use: () => void (player.position = standingPlace(grid, centreOf(grid, cell))),
  }));
}
