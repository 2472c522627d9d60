// What the last death did to the house, marked on the plan until the next. Each kind of change has a sign of its own.
import { type Director, distance, type Point, pointBetween } from "earshot";
import type { Box } from "../../kit/box.js";
import { setType, write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, strokeRing, traceLine } from "../../kit/shapes.js";
import { HAUNT } from "./colours.js";

type Context = CanvasRenderingContext2D;

export interface Mark {
  readonly kind: keyof typeof SIGNS;
  /** The two that a door joins or joined, or the one whose doors moved. */
  readonly rooms: readonly string[];
}

/** Paths are in CSS pixels from the middle of the sign. */
const SIGNS = {
  gone: { words: "door gone", colour: PALETTE.alarm, path: "M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2" },
  new: { words: "new door", colour: PALETTE.exit, path: "M-3.4 0h6.8M0-3.4v6.8" },
  moved: { words: "doors moved", colour: PALETTE.loot, path: "M-4 0h8m-6-2l-2 2 2 2m4-4l2 2-2 2" },
} satisfies Record<string, { words: string; colour: Colour; path: string }>;

/** In CSS pixels. */
const SIGN_RADIUS = 6.5;
export const KEY_HEIGHT = 18;
const ORIGIN = { x: 0, y: 0 };

/** A door that leads somewhere else is one way gone and one new. */
export function marksOf({ house, lastChanges }: Director): Mark[] {
  return lastChanges.flatMap((change): Mark[] => {
    if (change.kind === "rotated") return [{ kind: "moved", rooms: [change.room] }];
    const gone: Mark = { kind: "gone", rooms: change.rooms };
    const made = house.doors.find(
      ({ id }) => id === (change.kind === "removed" ? change.opened : change.door),
    );
    return made ? [gone, { kind: "new", rooms: made.ends.map(({ room }) => room) }] : [gone];
  });
}

/** These go under the rooms. A way that is gone is dotted, and a new one thick. */
export function drawChangedWays(
  context: Context,
  marks: readonly Mark[],
  centres: ReadonlyMap<string, Point>,
): void {
  for (const { kind, rooms } of marks.filter(({ kind }) => kind !== "moved")) {
    context.strokeStyle = css(SIGNS[kind].colour);
    context.lineWidth = kind === "new" ? 3.5 : 1.5;
    context.setLineDash(kind === "new" ? [] : [2, 4]);
    traceLine(
      context,
      rooms.map((room) => centres.get(room)!),
    );
    context.stroke();
  }
  context.setLineDash([]);
}

/** A way's sign is half way along it, and a room's is `offset` from its centre. */
export function drawSigns(
  context: Context,
  marks: readonly Mark[],
  centres: ReadonlyMap<string, Point>,
  offset: Point,
): void {
  const taken: Point[] = [];
  for (const { kind, rooms } of marks) {
    const [a, b] = rooms.map((room) => centres.get(room)!);
    if (kind === "moved") {
      drawSign(context, kind, { x: a.x + offset.x, y: a.y + offset.y });
      continue;
    }
    // A new way may cross one that is gone, at the middle of both.
    const middle = pointBetween(a, b, 0.5);
    const isTaken = taken.some((other) => distance(other, middle) < 2 * SIGN_RADIUS);
    taken.push(isTaken ? pointBetween(middle, b, (2 * SIGN_RADIUS) / distance(middle, b)) : middle);
    drawSign(context, kind, taken.at(-1)!);
  }
}

/** Along the foot of the plan, for the signs that are on it. */
export function drawKey(context: Context, { left, bottom }: Box, marks: readonly Mark[]): void {
  const y = bottom - KEY_HEIGHT / 2 - 2;
  let x = left + 8;
  const put = (text: string, colour: Colour): void => {
    write(context, text, x, y, { colour, size: 10, weight: 600, align: "left" });
    x += setType(context, 600, 10, text) + 7;
  };
  if (marks.length > 0) put("Last death:", HAUNT.quiet);
  for (const kind of new Set(marks.map(({ kind }) => kind))) {
    drawSign(context, kind, { x: x + SIGN_RADIUS, y });
    x += 2 * SIGN_RADIUS + 3;
    put(SIGNS[kind].words, PALETTE.text);
  }
}

function drawSign(context: Context, kind: Mark["kind"], at: Point): void {
  const { colour, path } = SIGNS[kind];
  drawAt(context, at, 1, () => {
    fillDisc(context, ORIGIN, SIGN_RADIUS, css(colour));
    strokeRing(context, ORIGIN, SIGN_RADIUS, 1.5, css(PALETTE.night));
    context.stroke(new Path2D(path));
  });
}
