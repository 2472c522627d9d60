import type { Grid, Point, Sight, SquadEvent } from "earshot";
import { toSeconds } from "./clock.js";
import { atHand, type Usable } from "./rules/at-hand.js";
import type { Din } from "./rules/noise.js";
import type { Pebble } from "./rules/pebbles.js";
import type { Player } from "./rules/player.js";
import type { World } from "./world.js";

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface HuntView {
  readonly grid: Grid;
  readonly time: number;
  readonly secondsLeft: number;
  readonly player: Readonly<Player>;
  readonly atHand: Pick<Usable, "verb" | "position"> | null;
  readonly guards: readonly GuardView[];
  readonly loot: readonly Point[];
  readonly lootTaken: number;
  readonly exits: readonly Point[];
  readonly pebbles: readonly Pebble[];
  readonly noises: readonly Din[];
  /** What the guards have just exclaimed, without what they meant by it. */
  readonly remarks: readonly Pick<SquadEvent, "type" | "guard" | "time">[];
}

export interface GuardView {
  readonly id: string;
  readonly position: Point;
  readonly facing: number;
  /** Shown by its cone and its mark. */
  readonly state: string;
  readonly awareness: number;
  readonly sight: Sight;
}

export function viewWorld(world: World): HuntView {
  const { grid, settings, squad, state } = world;
  const time = toSeconds(state.tick);
  const usable = atHand(world);
  return {
    grid,
    time,
    secondsLeft: Math.max(0, settings.timeLimit - time),
    player: { ...state.player },
    atHand: usable ? { verb: usable.verb, position: usable.position } : null,
    guards: squad.guards.map(({ id, position, facing, state, awareness, options }) => {
      const { sightRange, sightAngle, nearRange, darkSight } = options;
      return {
        id,
        position,
        facing,
        state,
        awareness,
        sight: { sightRange, sightAngle, nearRange, darkSight },
      };
    }),
    loot: state.loot,
    lootTaken: state.metrics.lootTaken,
    exits: state.exits,
    pebbles: state.pebbles,
    noises: state.noises,
    remarks: state.events.map(({ type, guard, time }) => ({ type, guard, time })),
  };
}
