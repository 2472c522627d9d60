import type { Tone } from "../../kit/synth.js";
import type { Din } from "../noises.js";

const tone = (
  wave: Tone["wave"],
  from: number,
  to: number,
  seconds: number,
  volume: number,
  more?: Pick<Tone, "delay" | "attack">,
): Tone => ({ wave, pitch: [from, to], seconds, volume, ...more });

/** The same tones again and again, `gap` seconds apart. */
const repeat = (count: number, gap: number, ...tones: Tone[]): Tone[] =>
  Array.from({ length: count }, (_, i) =>
    tones.map((each) => ({ ...each, delay: (each.delay ?? 0) + i * gap })),
  ).flat();

/** The noises of the rules, by kind. */
export const NOISES: Readonly<Record<Din["kind"], readonly Tone[]>> = {
  footstep: [tone("noise", 520, 200, 0.09, 0.35)],
  running: [tone("noise", 900, 250, 0.11, 0.6)],
  stomp: [tone("sine", 75, 32, 0.35, 0.9), ...repeat(3, 0.05, tone("noise", 2600, 1500, 0.03, 0.3))],
  vent: repeat(5, 0.11, tone("square", 130, 85, 0.14, 0.1), tone("noise", 900, 400, 0.1, 0.5)),
  wrench: [
    ...repeat(4, 0.06, tone("noise", 3200, 2400, 0.03, 0.5)),
    tone("triangle", 740, 700, 0.6, 0.15, { delay: 0.25 }),
  ],
  clatter: repeat(3, 0.14, tone("triangle", 1130, 1020, 0.25, 0.16), tone("square", 417, 390, 0.1, 0.07)),
  flare: [tone("noise", 900, 5000, 0.5, 0.6)],
  gunshot: [tone("noise", 2400, 200, 0.3, 1), tone("sine", 160, 40, 0.2, 0.6)],
  call: [tone("sawtooth", 330, 460, 0.25, 0.05, { attack: 0.06 })],
  breach: [
    tone("noise", 500, 40, 3, 1),
    tone("sine", 70, 24, 2.5, 1),
    ...repeat(4, 0.9, tone("sawtooth", 310, 620, 0.85, 0.14, { delay: 0.6, attack: 0.5 })),
  ],
};

export const SOUNDS = {
  door: [tone("noise", 2200, 700, 0.3, 0.16, { attack: 0.06 })],
  locker: [tone("square", 190, 110, 0.12, 0.08), tone("noise", 1200, 500, 0.1, 0.3)],
  hiss: [tone("noise", 5200, 4200, 0.6, 0.14, { attack: 0.15 })],
  growl: repeat(8, 0.07, tone("sawtooth", 68, 48, 0.09, 0.2)),
  shriek: [
    tone("sawtooth", 620, 1500, 0.9, 0.13, { attack: 0.12 }),
    tone("sawtooth", 665, 1380, 0.9, 0.13, { attack: 0.12 }),
    tone("sawtooth", 95, 55, 1.1, 0.25, { attack: 0.1 }),
  ],
  whimper: repeat(2, 0.2, tone("sawtooth", 1400, 420, 0.4, 0.12)),
  wound: [tone("noise", 3000, 250, 0.3, 0.9), tone("sine", 110, 35, 0.5, 0.8)],
  part: [tone("triangle", 523, 523, 0.4, 0.16), tone("triangle", 784, 784, 0.6, 0.16, { delay: 0.1 })],
  chime: [
    tone("sine", 660, 660, 0.8, 0.12, { delay: 0.4 }),
    tone("sine", 523, 523, 1.1, 0.12, { delay: 0.75 }),
  ],
  wind: [tone("noise", 220, 560, 9, 0.08, { attack: 3 }), tone("sine", 49, 50, 9, 0.06, { attack: 3 })],
  heartbeat: [tone("sine", 80, 42, 0.18, 0.7), tone("sine", 70, 38, 0.18, 0.45, { delay: 0.16 })],
} as const;

/** The tracker's ping rises with `nearness`, from 0 to 1. */
export function pingAt(nearness: number): Tone[] {
  const pitch = 900 + 900 * nearness;
  return [tone("sine", pitch, pitch, 0.25, 0.05 + 0.07 * nearness)];
}
