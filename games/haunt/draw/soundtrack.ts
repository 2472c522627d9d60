import type { Soundtrack } from "../../kit/display.js";
import { createSynth, type Tone } from "../../kit/synth.js";
import type { News } from "../state.js";
import type { HauntView } from "../view.js";

const chord = (pitches: readonly number[], gap: number, seconds: number): Tone[] =>
  pitches.map((pitch, i) => ({
    wave: "triangle",
    pitch: [pitch, pitch],
    seconds,
    volume: 0.16,
    delay: i * gap,
  }));

const DOOR: readonly Tone[] = [
  { wave: "sawtooth", pitch: [130, 210], seconds: 0.35, volume: 0.05, attack: 0.12 },
  { wave: "sine", pitch: [110, 50], seconds: 0.18, volume: 0.35, delay: 0.3 },
];

const SOUNDS: Readonly<Record<News["type"], readonly Tone[]>> = {
  walk: [{ wave: "noise", pitch: [420, 160], seconds: 0.12, volume: 1 }],
  run: [
    { wave: "noise", pitch: [800, 200], seconds: 0.13, volume: 1 },
    { wave: "sine", pitch: [120, 60], seconds: 0.09, volume: 0.25 },
  ],
  door: DOOR,
  passed: DOOR,
  item: chord([659, 988], 0.08, 0.5),
  dropped: [{ wave: "triangle", pitch: [260, 120], seconds: 0.15, volume: 0.25 }],
  zap: [
    { wave: "square", pitch: [900, 70], seconds: 0.5, volume: 0.14 },
    { wave: "noise", pitch: [5000, 1200], seconds: 0.5, volume: 0.4 },
  ],
  house: [{ wave: "sawtooth", pitch: [75, 58], seconds: 0.7, volume: 0.08, attack: 0.3 }],
  offered: chord([220, 262, 330, 415, 523], 0.12, 1.8),
  swung: [{ wave: "sawtooth", pitch: [60, 170], seconds: 0.45, volume: 0.25, attack: 0.25 }],
  struck: [{ wave: "noise", pitch: [3000, 300], seconds: 0.22, volume: 0.7 }],
  killed: [
    { wave: "sawtooth", pitch: [440, 40], seconds: 1.4, volume: 0.25 },
    { wave: "sawtooth", pitch: [466, 43], seconds: 1.4, volume: 0.2 },
  ],
  rewired: [
    { wave: "noise", pitch: [70, 260], seconds: 2.5, volume: 1, attack: 0.8 },
    ...chord([147, 208], 0.5, 2.5),
  ],
  turned: [
    { wave: "sawtooth", pitch: [45, 110], seconds: 1.8, volume: 0.3, attack: 0.3 },
    ...chord([110, 156, 220], 0.1, 2.5),
  ],
  caught: [
    { wave: "sawtooth", pitch: [700, 50], seconds: 1.5, volume: 0.25 },
    ...chord([220, 277, 330, 440], 0.2, 3),
  ],
};
const HEARTBEAT: readonly Tone[] = [
  { wave: "sine", pitch: [85, 45], seconds: 0.2, volume: 0.7 },
  { wave: "sine", pitch: [75, 40], seconds: 0.2, volume: 0.5, delay: 0.17 },
];
const WIND: readonly Tone[] = [
  { wave: "noise", pitch: [180, 420], seconds: 9, volume: 0.1, attack: 3 },
  { wave: "sine", pitch: [55, 54], seconds: 9, volume: 0.07, attack: 3 },
];
/** The seconds between two of each. */
const EVERY = { gust: 4, beat: 0.9, racingBeat: 0.45 };

export function createSoundtrack(audio: BaseAudioContext): Soundtrack<HauntView> {
  const synth = createSynth(audio);
  return {
    play(before, { news, room, monster, stirring, time }) {
      const panOf = (x: number): number => x / room.width - 0.5;
      const isDue = (period: number): boolean => Math.floor(time / period) > Math.floor(before.time / period);
      for (const { type, spot, time: then } of news)
        if (then > before.time) synth(SOUNDS[type], 1, panOf(spot.x));
      if (isDue(EVERY.gust)) synth(WIND);
      const dread = monster ? 1 : (stirring?.nearness ?? 0);
      if (dread > 0 && isDue(monster ? EVERY.racingBeat : EVERY.beat)) synth(HEARTBEAT, dread);
    },
  };
}
