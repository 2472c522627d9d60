import { box, disc, drawSketch, type Pen, type Sketch } from "./sketch.js";

/** The items, by name. Each is about 4 decimetres tall. */
// prettier-ignore
const RELICS: Readonly<Record<string, Sketch>> = {
  candle: [["brass", box(-1.4, 0, 2.8, 0.4)], ["bone", box(-0.6, 0.4, 1.2, 2.5)], ["flame", "M0-3q-1.1-.6 0-1.8 1.1 1.2 0 1.8z"]],
  skull: [["bone", disc(0, 2.4, 1.7) + box(-1, 0, 2, 1.4)], ["dark", disc(-0.7, 2.2, 0.48) + disc(0.7, 2.2, 0.48)], ["dark", "M-.35 0v-.7M.35 0v-.7M0-1.3v-.2", 0.2]],
  book: [["bone", box(-1.2, 0.2, 2.9, 3.5)], ["red", box(-1.6, 0, 2.9, 3.9)], ["brass", "M-.1-3.1l.8 1.1-.8 1.1-.8-1.1z"]],
  dagger: [["linen", "M0 0l-.6-1v-1.9h1.2v1.9z"], ["brass", "M-1.2-3h2.4M0-3v-1.3", 0.5], ["red", disc(0, 4.4, 0.42)]],
  chalice: [["brass", "M-1.6-4h3.2q0 2-1.3 2.3v1.1l1 .6h-2.6l1-.6v-1.1q-1.3-.3-1.3-2.3z"], ["red", disc(0, 3, 0.4)]],
  bell: [["oak", "M0-3v-1.3", 0.6], ["bone", disc(0, 0.4, 0.4)], ["brass", "M-1.8-.5q.7-.5.7-1.5a1.1 1.1 0 0 1 2.2 0q0 1 .7 1.5z"]],
  mirror: [["linen", "M0 0v-2", 0.55], ["linen", disc(0, 3, 1.45)], ["blue", disc(0, 3, 1.1)], ["bone", "M-.5-2.8l.7-.8", 0.2]],
  doll: [["bone", "M-.4 0v-1M.4 0v-1M-1.3-1.8l1.3-.7 1.3.7", 0.4], ["red", "M-1.3-.8l.9-2h.8l.9 2z"], ["oak", disc(0, 3.6, 1.05)], ["bone", disc(0, 3.4, 0.78)], ["dark", disc(-0.3, 3.45, 0.15) + disc(0.3, 3.45, 0.15)]],
};

export function drawRelic(pen: Pen, name: string, x: number, y: number, size = 1): void {
  drawSketch(pen, RELICS[name], x, y, size);
}
