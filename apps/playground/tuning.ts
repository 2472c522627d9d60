// What the inspector can tune in a run. Every change enters the recording, and so takes effect on the next tick.
import type { Options } from "earshot";
import type { Inspector, Tuning } from "earshot/inspector";
import { lastTick, recordTuning } from "earshot/playtest";
import { type TunedValues, withChanges } from "../../src/core/tuning.js";
import { labelOf } from "../../src/inspector/tuning-code.js";
import { messageOf, notify } from "./page.js";
import type { Run } from "./run.js";
import { button } from "./sheet.js";

export function tuningOfRun({ recorder }: Run): Tuning {
  const { game } = recorder;
  const ofNpcs = game.npcTuning?.(recorder.world);
  const live: Options = Object.fromEntries(
    (game.tuning?.live ?? []).map((name) => [name, game.options[name]]),
  );
  // An NPC has dozens of options. Those that the game offers as its own matter most, so they come first.
  const chief = Object.entries(ofNpcs?.options ?? {}).filter(([name]) =>
    Object.hasOwn(game.options, labelOf(name)),
  );
  return {
    ...ofNpcs,
    options: { ...live, ...Object.fromEntries(chief), ...ofNpcs?.options },
    tune(changes) {
      if (Object.keys(changes).length > 0) recordTuning(recorder, changes);
      const { settings, world, pending, tick, recording } = recorder;
      const values = { ...settings, ...game.npcTuning?.(world).tune({}) };
      return pending && tick === lastTick(recording) ? withChanges(values, pending as TunedValues) : values;
    },
  };
}

/**
 * Plays a frame. Tuned values outlast the page, so any that make the game throw would do so after every reload too.
 * If it throws as they are applied, they are reset. If it throws later, they may be innocent, so that is only offered.
 */
export function survivingTuning(run: Run, inspector: Inspector, restart: () => void, play: () => void): void {
  const isApplying = run.recorder.pending !== null;
  try {
    play();
  } catch (error) {
    if (Object.keys(inspector.tuned).length === 0) throw error;
    if (!isApplying) {
      const reset = button("Reset them and reload", () => (inspector.resetTuning(), location.reload()));
      notify("Some values are tuned, which may be the cause.", [reset]);
      throw error;
    }
    const values = Object.entries(inspector.tuned).map(([name, value]) => `${name} = ${value}`);
    inspector.resetTuning();
    restart();
    notify(`The game failed with ${values.join(", ")}, so the tuning was reset. ${messageOf(error)}`);
  }
}
