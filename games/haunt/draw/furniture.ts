import { box, disc, each, type Sketch } from "./sketch.js";

export interface Piece {
  /** In metres. */
  readonly width: number;
  readonly sketch: Sketch;
}

const SHELVES = [2, 7, 12, 17];

function books(lefts: readonly number[]): string {
  return each(SHELVES, (lift, row) =>
    each(lefts, (left, i) => box(row % 2 ? -left - 1.1 : left, lift, 1.1, 3 + ((row + i) % 3) * 0.4)),
  );
}

// prettier-ignore
export const FURNITURE = {
  window: { width: 1.2, sketch: [["dark", "M-5-10v-13a5 5 0 0 1 10 0v13z"], ["blue", "M-4-11v-12a4 4 0 0 1 8 0v12z"], ["bone", disc(1.8, 23, 1.2)], ["dark", "M0-11v-16M-4-16h8M-4-21h8", 0.5], ["oak", box(-5.8, 9.2, 11.6, 1)]] },
  portrait: { width: 0.9, sketch: [["brass", box(-4, 14, 8, 10)], ["dark", box(-3.3, 14.7, 6.6, 8.6)], ["red", "M-2.6-14.7q0-3.6 2.6-3.6t2.6 3.6z"], ["linen", disc(0, 20, 1.5)], ["dark", disc(-0.6, 20.2, 0.3) + disc(0.6, 20.2, 0.3)]] },
  bookcase: { width: 1.3, sketch: [["wood", box(-6, 0, 12, 23)], ["dark", each(SHELVES, (lift) => box(-5, lift, 10, 4.3))], ["red", books([-4.8, -0.9, 3])], ["green", books([-3.5, 1.7])], ["oak", books([-2.2, 0.4])]] },
  shelves: { width: 1.3, sketch: [["wood", each([4, 10, 16], (lift) => box(-6, lift, 12, 0.7)) + box(-6, 0, 0.7, 21) + box(5.3, 0, 0.7, 21)], ["glass", box(-4, 4.7, 2, 3) + box(2, 10.7, 2, 3.4) + box(-1, 16.7, 2, 2.6)], ["red", box(-4, 10.7, 2.2, 2.4) + box(2, 4.7, 2, 2.2)], ["green", box(-1, 10.7, 1.8, 3) + box(-4.4, 16.7, 2, 3) + box(-1, 4.7, 2, 3.6)]] },
  clock: { width: 0.7, sketch: [["wood", "M-3 0v-5h.6v-11h-.6v-5l3-2.5 3 2.5v5h-.6v11h.6v5z"], ["bone", disc(0, 18.6, 2)], ["dark", box(-1.4, 6, 2.8, 9)], ["dark", "M0-20v1.4l1 .5", 0.3], ["brass", "M0-15l.3 6", 0.3], ["brass", disc(0.3, 8.4, 0.9)]] },
  fireplace: { width: 1.7, sketch: [["stone", box(-7, 0, 14, 12) + box(-8, 12, 16, 1.2)], ["dark", "M-4.5 0v-6a4.5 3 0 0 1 9 0v6z"], ["red", "M-3 0q-1-3 1.2-5 0 2 1.4 2 0-2.5 1-4 3.5 4 2.4 7z"], ["flame", "M-1.5 0q-.5-2 1.7-3.8 2 2.2 1.2 3.8z"], ["brass", "M-5-13.2v-3M5-13.2v-3", 0.6]] },
  armchair: { width: 1.1, sketch: [["red", "M-3.5-2v-8a3.5 2.5 0 0 1 7 0v8z" + box(-5, 1.5, 10, 5)], ["dark", "M-3.3-6.5v2h6.6v-2", 0.25], ["wood", box(-4.5, 0, 1, 1.5) + box(3.5, 0, 1, 1.5)]] },
  table: { width: 1.8, sketch: [["wood", box(-7, 0, 1, 7) + box(6, 0, 1, 7)], ["linen", "M-8.5-8h17v3l-2.8-1-2.9 1-2.8-1-2.8 1-2.9-1-2.8 1z"], ["brass", "M0-8v-5M-2-13q0 2.5 2 2.5t2-2.5", 0.4], ["flame", each([-2, 0, 2], (x) => disc(x, 13.8, 0.45))]] },
  desk: { width: 1.5, sketch: [["wood", box(-7, 7, 14, 1) + box(-6.5, 0, 4, 7) + box(5.5, 0, 1, 7)], ["brass", disc(-4.5, 5, 0.35) + disc(-4.5, 2.5, 0.35) + box(2.8, 8, 0.5, 3)], ["green", "M.5-11q.5-2 2.5-2t2.5 2z"], ["linen", box(-5, 8, 4, 0.8)]] },
  stove: { width: 1.3, sketch: [["iron", box(-6, 1, 12, 8) + box(2.5, 9, 2, 23) + box(-5.5, 0, 1, 1) + box(4.5, 0, 1, 1)], ["dark", box(-4.5, 2.5, 5, 4)], ["flame", "M-3.5-3.3v-2.4M-2-3.3v-2.4M-.5-3.3v-2.4", 0.6], ["brass", box(-4.5, 9, 4, 3) + box(-3, 12, 1, 0.6)]] },
  bed: { width: 2, sketch: [["wood", box(-9.5, 0, 1, 20) + box(8.5, 0, 1, 20) + box(-9.5, 2, 19, 2)], ["linen", box(-8.5, 4, 17, 2) + box(-8, 6, 4, 1.4)], ["blue", box(-3, 3, 11.5, 3.6) + "M-10-21h20v2q-5 2.5-10 0-5 2.5-10 0z"]] },
  cot: { width: 1.3, sketch: [["linen", "M-6-5h12M-6-10h12M-6 0v-12M6 0v-12" + each([-4, -2, 0, 2, 4], (x) => `M${x}-5v-5`), 0.5], ["linen", "M0-31v11M-3-18v-2h6v3", 0.15], ["brass", disc(-3, 17.5, 0.8)], ["red", disc(3, 16.5, 0.8)]] },
  horse: { width: 1, sketch: [["oak", "M-4.5-1.5q4.5 3 9 0M-2.5-.5l1-4M2.5-.5l-1-4", 0.6], ["linen", "M-3-4v-2.2h4l1.2-3 2.6 1.6-.4 1-1.5-.4-.4 3z"], ["red", box(-1.5, 5, 2, 1.5)]] },
  bath: { width: 1.7, sketch: [["linen", "M-8-7h16q0 5.5-4 5.5h-8q-4 0-4-5.5z"], ["brass", "M-5 0l.6-1.5M5 0l-.6-1.5M-7-7v-13q0-2 3-1.5", 0.6], ["red", "M2-7h3v1.5l-.8 2.5-.5-2.5-1 1z"]] },
  mirror: { width: 0.9, sketch: [["brass", "M-3.8-15a3.8 6.5 0 1 0 0-.01z"], ["glass", "M-3.1-15a3.1 5.8 0 1 0 0-.01z"], ["dark", "M-1-20.5l1.5 4-1.5 2 2 4.5M.5-16.5l2.5-.5", 0.2]] },
  piano: { width: 1.6, sketch: [["dark", box(-7.5, 0, 15, 13)], ["iron", box(-7.5, 12.5, 15, 0.6) + box(-7.5, 6, 15, 0.6)], ["bone", box(-7, 6.6, 14, 1.2) + box(-2, 8.8, 4, 2.8)], ["dark", each([-6, -5, -3, -2, -1, 1, 2, 4, 5, 6], (x) => box(x, 7.1, 0.45, 0.7))]] },
  plant: { width: 1, sketch: [["green", "M0-4q0-8-4.5-9M0-4q0-11-2-13M0-4q0-9 4.5-10M0-4q1-5 4-4.5M0-4q-1-4-4-3.5M0-4q0-12 2-15", 0.9], ["red", "M-1.8 0l-.8-4.5h5.2l-.8 4.5z"]] },
  barrels: { width: 1.5, sketch: [["wood", disc(-3.6, 3.5, 3.5) + disc(3.6, 3.5, 3.5) + disc(0, 9.5, 3.5)], ["iron", disc(-3.6, 3.5, 3) + disc(3.6, 3.5, 3) + disc(0, 9.5, 3), 0.4], ["dark", disc(-3.6, 2.5, 0.5) + disc(3.6, 2.5, 0.5) + disc(0, 8.5, 0.5)]] },
  crates: { width: 1.4, sketch: [["wood", box(-6.5, 0, 7, 7) + box(1, 0, 5.5, 5.5) + box(-4.5, 7.2, 5.5, 5.5)], ["oak", "M-6-.5l6-6h-6v6h6v-6M1.5-.5l4.5-4.5h-4.5v4.5h4.5v-4.5M-4-7.7l4.5-4.5h-4.5v4.5h4.5v-4.5", 0.5]] },
  shroud: { width: 1, sketch: [["stone", "M-4.5 0q1.5-8 1.3-12 0-2 1.7-2.5-.5-3.5 1.7-3.5t1.5 3.5q1.7.5 1.7 2.5 0 6 1.1 12z"], ["iron", "M-1.5-1l.3-10M1.8-1l-.5-8", 0.25]] },
  altar: { width: 1.4, sketch: [["stone", box(-5.5, 0, 11, 8) + box(-6.5, 8, 13, 1)], ["red", "M-2-9h4v6l-2 1.5-2-1.5z"], ["brass", "M0-13v-12M-3.5-21h7", 1], ["bone", box(-5, 9, 0.8, 3) + box(4.2, 9, 0.8, 3)], ["flame", disc(-4.6, 12.7, 0.5) + disc(4.6, 12.7, 0.5)]] },
  coffin: { width: 0.9, sketch: [["wood", "M-2.2 0l-1.8-14 2-5h4l2 5-1.8 14z"], ["stone", "M0-9v-7M-1.7-13.8h3.4", 0.6]] },
  armour: { width: 0.9, sketch: [["stone", "M-2.2 0l.4-9-1.2-6h6l-1.2 6 .4 9h-1.6l-.6-7-.6 7z" + box(-1.3, 15.3, 2.6, 3.2)], ["dark", box(-1, 16.8, 2, 0.5)], ["iron", "M3.8 0v-22l-1.4 1.6 1.4 1", 0.45], ["red", "M0-18.5q-.5-2.5-3-1.5z"]] },
  antlers: { width: 1, sketch: [["wood", "M-2-19h4v3l-2 2-2-2z"], ["bone", "M-1-19q-3-1-3.5-6M1-19q3-1 3.5-6M-3.2-21l1.4-2.5M3.2-21l-1.4-2.5", 0.45], ["bone", "M-1.2-19.5h2.4l-.7 4h-1z"]] },
  washing: { width: 1.6, sketch: [["stone", "M-8-22q8 2.5 16 0", 0.2], ["linen", "M-6.5-21.5l5.5.7v10l-5.5-.5z"], ["blue", "M1-20.8l5-.6v6.5h-5z"], ["oak", "M-3 0l-1-4.5h9l-1 4.5z"]] },
  candelabrum: { width: 0.9, sketch: [["brass", "M-2 0l2-2 2 2M0-2v-14M-3-16q0 3.5 3 3.5t3-3.5", 0.5], ["bone", each([-3, 0, 3], (x) => box(x - 0.4, 16, 0.8, 2))], ["flame", each([-3, 0, 3], (x) => disc(x, 18.8, 0.5))]] },
  telescope: { width: 1.3, sketch: [["wood", "M-3 0l3-10 3 10M0 0v-10", 0.5], ["brass", "M-5-8.5l.4.9 10.4-5.4-1.1-2.4z"]] },
} as const satisfies Record<string, Piece>;
