import { createRecorder, firstTick, type Game, GAME_TICKS_PER_SECOND, recordTick } from "earshot/playtest";
import { createSession, listen } from "../built.js";
import { heapInUse } from "../heap.js";
import { setupOf } from "./cost.js";
import { endless } from "./endless.js";

export interface Held {
  readonly bytes: number;
  /** How far back it goes. */
  readonly seconds: number;
}

/** What the recording and the inspector's history hold after a long sitting, by how much the heap shrinks without each. */
export function memoryOf(
  game: Game,
  seed: number,
  minutes: number,
  budget: number,
): { recording: Held; history: Held } {
  const recorder = createRecorder(endless(game), setupOf(game, seed), budget);
  const sitting = recorder.world;
  const now = (): number => recorder.tick / GAME_TICKS_PER_SECOND;
  const session = createSession({
    over: null as never,
    toScreen: () => null,
    npcs: () => game.npcs!(sitting.world),
    rewinder: { now, earliest: now, latest: now, seek() {}, branch() {}, replays: true },
    budget,
  });
  while (now() < minutes * 60) {
    const { setup } = sitting;
    const bot = game.bots.skilled(setup.seed);
    listen(session);
    while (sitting.setup === setup && now() < minutes * 60)
      recordTick(recorder, bot(game.view(sitting.world)));
  }

  const { history } = session;
  const { recording } = recorder;
  return {
    recording: {
      seconds: now() - firstTick(recording) / GAME_TICKS_PER_SECOND,
      bytes: freedBy(() => (recording.reels.length = 0)),
    },
    history: {
      seconds: now() - history.from,
      bytes: freedBy(() => [history.lives.clear(), (history.marks = [])]),
    },
  };
}

function freedBy(release: () => unknown): number {
  const before = heapInUse();
  release();
  return before - heapInUse();
}
