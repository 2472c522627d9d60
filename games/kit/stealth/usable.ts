import { canTouch, cellAt, centreOf, distance, type Grid, type Point } from "earshot";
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

export function linksAtHand(grid: Grid, player: Prowler): UsableAs<"climb" | "crawl">[] {
  const own = cellAt(grid, player.position);
  const isNear = (end: Point): boolean =>
    distance(player.position, end) < LINK_REACH && canTouch(grid, player.position, end);
  const others = grid.space
    ? [...grid.exits.keys()].filter((end) => end !== own && isNear(centreOf(grid, end)))
    : [];
  return [own, ...others].flatMap((end) => linksFrom(grid, player, end));
}

function linksFrom(grid: Grid, player: Prowler, here: number): UsableAs<"climb" | "crawl">[] {
  const exits = grid.exits.get(here)?.filter(({ link, isBackwards }) => !(link.oneWay && isBackwards)) ?? [];
  return exits.map(({ link, cell }) => ({
    verb: link.playerOnly || link.needs ? "crawl" : "climb",
    position: centreOf(grid, here),
    use: () => void (player.position = standingPlace(grid, centreOf(grid, cell))),
  }));
}
