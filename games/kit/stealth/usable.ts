import { cellAt, centreOf, type Grid, type Point } from "earshot";
import type { Prowler } from "./prowler.js";

/** Something that the use button would do. */
export interface UsableAs<Verb extends string> {
  readonly verb: Verb;
  readonly position: Point;
  use(): void;
}

export function linksAtHand(grid: Grid, player: Prowler): UsableAs<"climb" | "crawl">[] {
  const here = cellAt(grid, player.position);
  const exits = grid.exits.get(here)?.filter(({ link, isBackwards }) => !(link.oneWay && isBackwards)) ?? [];
  return exits.map(({ link, cell }) => ({
    verb: link.playerOnly || link.needs ? "crawl" : "climb",
    position: centreOf(grid, here),
    use: () => void (player.position = centreOf(grid, cell)),
  }));
}
