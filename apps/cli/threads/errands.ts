// What a command needs of a user's module, besides its runs. This is the script of the thread that `own-module.ts` starts.
import { type Game, readRecording, type Replay, replayRecording } from "earshot/playtest";
import { within } from "../../../src/core/input-error.js";
import { bakeOpenerFor } from "../../bake-opener.js";
import { type KnownGame, outlineOf } from "../game-source.js";
import { type LoadedGame, loadGame } from "../load-game.js";
import { type FlagsOf, planBy, type PlannerName } from "../planners.js";
import { levelToText } from "../playtest/jobs/shared-level.js";
import { contain, type Containment } from "./contain.js";

export type Errands = ReturnType<typeof errandsOf>;

export interface Errand {
  readonly path: string;
  readonly name: keyof Errands;
  readonly args: readonly unknown[];
}

export default contain(async ({ path, name, args }: Errand, containment): Promise<unknown> => {
  const loaded = await containment.settle(() => loadGame(path));
  return Reflect.apply(errandsOf(loaded, containment)[name], undefined, args);
});

function errandsOf({ game, url, exported }: LoadedGame, { beat, settle }: Containment) {
  return {
    async describe(): Promise<KnownGame> {
      return { game: outlineOf(game), source: { url: url.href, exported } };
    },

    /** The level is as `levelToText` gives it. Unless `triesLevel` is true, the game is not started on it. */
    async plan(
      name: PlannerName,
      flags: FlagsOf[PlannerName],
      triesLevel: boolean,
    ): Promise<{ level: string }> {
      const plan = await planBy(name, triesLevel ? game : { ...game, create() {} }, flags);
      return { ...plan, level: levelToText(plan.level) };
    },

    async replay(file: string, text: string): Promise<Replay> {
      const step: Game["step"] = (world, input) => {
        beat();
        game.step(world, input);
      };
      const recording = within(file, () => readRecording(text));
      const openBake = await bakeOpenerFor(recording.level);
      return settle(() => within(file, () => replayRecording({ ...game, step }, recording, openBake)));
    },
  };
}
