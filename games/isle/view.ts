import type { Point } from "earshot";
import { timeOf } from "../clock.js";
import { refusalIn } from "../refusal.js";
import { trustOf } from "./creature/feelings.js";
import type { Island } from "./island.js";
import type { IsleState, Thought, World } from "./state.js";

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface IsleView extends Readonly<
  Pick<IsleState, "player" | "groves" | "trees" | "bushes" | "shells" | "food" | "shades" | "news">
> {
  readonly island: Island;
  readonly time: number;
  readonly secondsLeft: number;
  /** Why the player's last action did nothing, while that is news. */
  readonly refusal: string | null;
  readonly creature: CreatureView;
}

interface CreatureView {
  readonly position: Point;
  readonly facing: number;
  readonly hearts: number;
  readonly trust: number;
  readonly hasWater: boolean;
  readonly hasFruit: boolean;
  /** Its thought bubble, and how far it is through the first step once it has got there. */
  readonly thought: Thought | null;
  readonly progress: number | null;
}

export function viewIsle({ settings, island, companion, state }: World): IsleView {
  const { player, groves, trees, bushes, shells, food, shades, news, hearts, thought } = state;
  const { position, facing, facts, progress } = companion;
  const time = timeOf(state);
  const creature = {
    position,
    facing,
    hearts,
    trust: trustOf(companion),
    hasWater: facts.water === true,
    hasFruit: facts.fruit === true,
    thought,
    progress,
  };
  const secondsLeft = Math.max(0, settings.timeLimit - time);
  const refusal = refusalIn(state);
  return {
    island,
    time,
    secondsLeft,
    refusal,
    creature,
    player,
    groves,
    trees,
    bushes,
    shells,
    food,
    shades,
    news,
  };
}
