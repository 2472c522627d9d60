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
  return (grid.exits.get(here) ?? []).map(({ link, cell }) => ({
    verb: link.playerOnly ? "crawl" : "climb",
    position: centreOf(grid, here),
    use: () => void (player.position = centreOf(grid, cell)),
  }));
}
