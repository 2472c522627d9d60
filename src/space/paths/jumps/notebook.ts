// Where the jumps from a cell land, kept for the next search that comes to it the same way. The notes lie end to end
// in one array, which is started afresh when it is full. Losing one costs only the time to work it out again.
import { clamp } from "../../../core/maths.js";
import type { Point } from "../../../core/point.js";

export interface Notebook {
  /** A hash table of pairs: a key, or 0, and where its note is. Of two keys with one slot, the later stays. */
  readonly index: Int32Array;
  readonly notes: Int32Array;
  /** Where the next note goes. */
  size: number;
}

// A note starts with its key. These are the places of the rest.
/** The cell that is jumped from. */
export const X = 1;
export const Y = 2;
/** Nothing further off than this, across or down, was looked at. */
export const RANGE = 3;
/** Diagonal steps taken. A budget counts them whether or not the note was there. */
export const WORK = 4;
/** Where in the array the note ends. */
export const END = 5;
/** From here on, the x and y of each cell that is landed on. */
export const LANDINGS = 6;

/** Two sweeps land at most 100 times. */
const LONGEST_NOTE = 256;
/** A notebook has room for about one number a cell, as a power of two between these. */
const LEAST_BITS = 10;
const MOST_BITS = 16;

export function createNotebook(cells: number): Notebook {
  const room = 1 << clamp(32 - Math.clz32(cells), LEAST_BITS, MOST_BITS);
  return { index: new Int32Array(room / 2), notes: new Int32Array(room), size: 0 };
}

/** Gives -1 if the key has no note, or the goal is in its range and a jump might pass over it. No key may be 0. */
export function findNote({ index, notes }: Notebook, key: number, goal: Point): number {
  const slot = slotOf(index, key);
  const note = index[slot + 1];
  return index[slot] === key && !covers(notes, note, goal) ? note : -1;
}

/** An empty note, which the next overwrites unless it is kept. */
export function startNote(notebook: Notebook, key: number, x: number, y: number): number {
  const { notes } = notebook;
  if (notebook.size + LONGEST_NOTE > notes.length) {
    notebook.size = 0;
    notebook.index.fill(0);
  }
  const note = notebook.size;
  notes[note] = key;
  notes[note + X] = x;
  notes[note + Y] = y;
  notes[note + RANGE] = notes[note + WORK] = 0;
  notes[note + END] = note + LANDINGS;
  return note;
}

/** A note with the goal in its range may land there, so it is of no use to another search. */
export function keepNote(notebook: Notebook, note: number, goal: Point): void {
  const { index, notes } = notebook;
  if (covers(notes, note, goal)) return;
  const slot = slotOf(index, notes[note]);
  index[slot] = notes[note];
  index[slot + 1] = note;
  notebook.size = notes[note + END];
}

/** Strikes out the notes that a change to the cell in this column and row could have made wrong. */
export function forgetNotes({ index, notes, size }: Notebook, changed: Point): void {
  for (let note = 0; note < size; note = notes[note + END])
    if (covers(notes, note, changed)) index[slotOf(index, notes[note])] = 0;
}

function covers(notes: Int32Array, note: number, { x, y }: Point): boolean {
  const range = notes[note + RANGE];
  // One test of both signs is easier for a processor to predict than two.
  return ((range - Math.abs(x - notes[note + X])) | (range - Math.abs(y - notes[note + Y]))) >= 0;
}

/** Fibonacci hashing, to an even place. */
function slotOf(index: Int32Array, key: number): number {
  return (Math.imul(key, 0x9e3779b1) >>> 16) & (index.length - 2);
}
