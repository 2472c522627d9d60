// What it means, for each kind of NPC, to be in a wall, to want to move and to gain ground.
import {
  ABOARD,
  type Companion,
  type Crowd,
  type Director,
  distance,
  type Grid,
  type Horde,
  isBlocked,
  type MoverContext,
  type Point,
  type Squad,
  type Stalker,
} from "earshot";
import type { Game } from "earshot/playtest";

export interface Body {
  readonly id: string;
  /** It gains ground by getting a cell away from where this was. */
  readonly place: Point;
  readonly isInWall: boolean;
  readonly wantsToMove: boolean;
}

type Npc = Squad | Crowd | Companion | Horde | Stalker;

/** Somebody who is jostling for a place nearer than this, in cells, is as good as there. */
const THERE = 1.6;

export function bodiesOf(game: Game, world: unknown): Body[] {
  return (game.npcs!(world) as Npc[]).flatMap((npc) => {
    if ("guards" in npc) return npc.team.state.guards.map((guard, i) => walker(npc, guard, npc.guards[i]));
    if ("bystanders" in npc)
      return npc.team.state.bystanders.map((guest, i) => walker(npc, guest, npc.bystanders[i]));
    if ("actors" in npc) return actors(npc);
    return "spot" in npc ? stalker(npc, world as { director: Director }) : companion(npc);
  });
}

/** A stalker has none. */
export function gridOf(game: Game, world: unknown): Grid | undefined {
  const [npc] = game.npcs!(world) as Npc[];
  return "grid" in npc ? npc.grid : undefined;
}

/** A guard or a bystander wants to move while it has corners left to turn, also when it is waiting at a door. */
function walker(
  { grid }: Squad | Crowd,
  { id, trip }: MoverContext["body"],
  { position }: { readonly position: Point },
): Body {
  const isOnItsWay = trip !== null && trip.next < trip.points.length;
  const wantsToMove = isOnItsWay && distance(position, trip.points.at(-1)!) > THERE;
  return { id, place: position, isInWall: isBlocked(grid, position), wantsToMove };
}

/** It wants to move while it has a path, or a plan whose next deed it has not begun. */
function companion({ grid, position, path, plan, progress }: Companion): Body {
  const wantsToMove = path.length > 0 || (plan.length > 0 && progress === null);
  return { id: "the companion", place: position, isInWall: isBlocked(grid, position), wantsToMove };
}

/** It wants to move while it searches or has chosen a door. Only another room is ground gained, so dithering is not. */
function stalker({ spot, state, doorScores }: Stalker, { director }: { director: Director }): Body {
  const { rooms } = director.house;
  const index = rooms.findIndex(({ id }) => id === spot.room);
  return {
    id: "the stalker",
    place: { x: index, y: 0 },
    isInWall: !(spot.x >= 0 && spot.x <= rooms[index].width),
    wantsToMove: state === "searching" || doorScores.some(({ isChosen }) => isChosen),
  };
}

/** An actor always wants to move, unless it is aboard or cowering. */
function actors({ grid, actors: { x, y, kind, fear } }: Horde): Body[] {
  const bodies: Body[] = [];
  for (let id = 0; id < kind.length; id++) {
    if (kind[id] === ABOARD) continue;
    const place = { x: x[id] + 0.5, y: y[id] + 0.5 };
    bodies.push({ id: `actor ${id}`, place, isInWall: isBlocked(grid, place), wantsToMove: fear[id] === 0 });
  }
  return bodies;
}
