// What it means, for each kind of NPC, to be in a wall, to want to move and to gain ground.
import {
  ABOARD,
  type Agent,
  type CompanionShown,
  type Director,
  distance,
  type Grid,
  type Horde,
  isBlocked,
  type PacingDirector,
  type Point,
  type Stalker,
  type World,
} from "earshot";
import type { Game } from "earshot/playtest";

export interface Body {
  readonly id: string;
  /** It gains ground by getting a cell away from where this was. */
  readonly place: Point;
  readonly isInWall: boolean;
  readonly wantsToMove: boolean;
  /** For a horde's actor, which moves only this often, and so needs this much longer to get out of a door. */
  readonly tickSeconds?: number;
}

type Npc = World | Horde | Stalker | PacingDirector;

/** Somebody who is jostling for a place nearer than this, in cells, is as good as there. */
const THERE = 1.6;
/** The longest tick of any game's horde, which is `station`'s. */
const HORDE_TICK_SECONDS = 0.4;

export function bodiesOf(game: Game, world: unknown): Body[] {
  return (game.npcs!(world) as Npc[]).flatMap((npc) => {
    if ("phase" in npc) return [];
    if ("actors" in npc) return actors(npc);
    if ("spot" in npc) return stalker(npc, world as { director: Director });
    return npc.agents.filter(({ options }) => options.speed > 0).map((agent) => walker(npc, agent));
  });
}

/** A stalker has none. */
export function gridOf(game: Game, world: unknown): Grid | undefined {
  const [npc] = game.npcs!(world) as Npc[];
  return "grid" in npc ? npc.grid : undefined;
}

/**
 * An agent wants to move while it has corners left to turn, also when it is waiting at a door. A companion also does
 * while it has a plan whose next deed it has not begun.
 */
function walker({ grid }: World, agent: Agent & Partial<CompanionShown>): Body {
  const { id, position, path, plan = [], progress } = agent;
  const isOnItsWay = path.length > 0 && distance(position, path.at(-1)!) > THERE;
  const wantsToMove = isOnItsWay || (plan.length > 0 && progress === null);
  return { id, place: position, isInWall: isBlocked(grid, position), wantsToMove };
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
    bodies.push({
      id: `actor ${id}`,
      place,
      isInWall: isBlocked(grid, place),
      wantsToMove: fear[id] === 0,
      tickSeconds: HORDE_TICK_SECONDS,
    });
  }
  return bodies;
}
