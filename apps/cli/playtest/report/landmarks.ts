// What a reader finds their way round a map by: starts, exits, loot, doors and rooms. Each kind has a shape of its own, and
// is named on the map where there is room.
import { centreOf, type Point, zoneCells, zonesOf } from "earshot";
import type { Bounds, Level } from "earshot/levels";
import type { Landmark } from "earshot/playtest";
import { isStopKind, isZoneKind, roleOf } from "../../../../src/levels/markers/kinds.js";
import { zoningToName } from "../../../../src/space/zones/zones.js";
import { type Heat, isReachable } from "./heat.js";
import { type Html, html } from "./html.js";
import type { Sheet } from "./sheets.js";

/** Paths in a box from -1 to 1, in the order in which their labels get room. */
const GLYPHS = {
  start: "M-.8 -1L1 0L-.8 1z",
  exit: "M-.9 -.9h1.8v1.8h-1.8z",
  loot: "M-1 0L0 -1L1 0L0 1z",
  door: "M-.7 -.7h1.4v1.4h-1.4z",
  "hiding place": "M-.4 -.7h.8v1.4h-.8z",
  guard: "M-.7 .6L0 -.7L.7 .6z",
  other: "M-.5 0h1M0 -.5v1",
};
type Glyph = keyof typeof GLYPHS;
/** These are labelled even if they have no name. */
const ALWAYS_LABELLED: readonly Glyph[] = ["start", "exit", "loot"];
const MOST_OF_A_KIND = 200;
/** In units of the text's size. */
const TEXT = { letter: 0.56, glyph: 0.5, gap: 1.15 };

export interface Mark extends Required<Landmark> {
  readonly glyph: Glyph;
}

/** Starts are where the first run really began, and a game's own landmarks replace the level's markers of their kinds. */
export function marksOf({ grid, markers }: Level, { layout }: Heat): Mark[] {
  const { starts = [], landmarks = [] } = layout ?? {};
  const isShown = (kind: string): boolean =>
    !isZoneKind(kind) &&
    !isStopKind(kind) &&
    !["player", "route"].includes(roleOf(kind) ?? "") &&
    landmarks.every((own) => own.kind !== kind);
  const named = (own: Required<Landmark>): Required<Landmark> => ({
    ...own,
    name:
      own.name ||
      (markers.find(({ kind, position }) => kind === own.kind && isSameCell(position, own.position))?.name ??
        ""),
  });
  const marks = [
    ...starts.map(({ player, cell }) => ({
      kind: "start",
      name: player,
      position: centreOf(grid, cell),
    })),
    ...landmarks.map(named),
    ...markers.filter(({ kind }) => isShown(kind)),
  ].map(({ kind, name, position }): Mark => {
    const role = roleOf(kind) ?? kind;
    return {
      kind,
      name: isTelling(name, kind) ? name : "",
      position,
      glyph: Object.hasOwn(GLYPHS, role) ? (role as Glyph) : "other",
    };
  });
  return Object.keys(GLYPHS).flatMap((glyph) =>
    marks.filter((mark) => mark.glyph === glyph).slice(0, MOST_OF_A_KIND),
  );
}

/** A text map names a marker by its symbol, which says something only of a guard or a player. */
function isTelling(name: string, kind: string): boolean {
  return name.toLowerCase() !== kind && (name.length > 1 || kind === "guard" || kind === "start");
}

function isSameCell(a: Point, b: Point): boolean {
  return Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);
}

/** `size` is that of the text, in cells. */
export function drawLandmarks(sheet: Sheet, all: readonly Mark[], heat: Heat, size: number): Html {
  const marks = all.filter(({ position }) => sheet.holds(position));
  const major = marks.filter(({ glyph }) => ALWAYS_LABELLED.includes(glyph));
  const label = createLabeller(sheet.bounds, size, major);
  const beside = ({ glyph, kind, name, position }: Mark): Html | false => {
    const text = ALWAYS_LABELLED.includes(glyph) ? [kind, name].filter(Boolean).join(": ") : name;
    return text !== "" && label(text, position, [-TEXT.gap, TEXT.gap], styleOf(glyph));
  };
  const rooms = roomsOn(sheet, heat);
  const isNamedForRoom = (mark: Mark): boolean =>
    rooms.some(({ name }) => name.toLowerCase() === mark.name.toLowerCase());
  const labels = [
    major.map(beside),
    rooms.map(({ name, middle }) => label(name, middle, [0, -1, 1, -2, 2], "room")),
    marks.filter((mark) => !major.includes(mark) && !isNamedForRoom(mark)).map(beside),
  ];
  const glyphs = marks
    .toReversed()
    .map(
      ({ glyph, kind, name, position: { x, y } }) =>
        html`<path
          class="mark ${styleOf(glyph)}"
          transform="translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${(TEXT.glyph * size).toFixed(3)})"
          d="${GLYPHS[glyph]}"
          ><title>${kind} ${name}</title></path
        >`,
    );
  return html`${glyphs}<g class="labels" style="font-size: ${size.toFixed(3)}px">${labels}</g>`;
}

/** A key to the shapes that are on the maps. */
export function drawLegend(marks: readonly Mark[]): Html[] {
  return [...new Set(marks.map(({ glyph }) => glyph))].map((glyph) => {
    const kinds = new Set(marks.filter((mark) => mark.glyph === glyph).map(({ kind }) => kind));
    return html`<span
      ><svg viewBox="-1.3 -1.3 2.6 2.6"><path class="mark ${styleOf(glyph)}" d="${GLYPHS[glyph]}" /></svg
      >${[...kinds].join(", ")}</span
    >`;
  });
}

function styleOf(glyph: Glyph): string {
  return `is-${glyph.replace(" ", "-")}`;
}

/** Those that a player can reach, the largest first. A room's middle is its cell that is nearest to the mean of them all. */
function roomsOn({ holds }: Sheet, heat: Heat): { name: string; middle: Point }[] {
  const { grid } = heat;
  const rooms = (zoningToName(grid) ? zonesOf(grid) : []).flatMap(({ id, name }) => {
    const places = zoneCells(grid, id)
      .filter((cell) => isReachable(heat, cell))
      .map((cell) => centreOf(grid, cell))
      .filter(holds);
    if (places.length === 0) return [];
    const [x, y] = (["x", "y"] as const).map(
      (axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length,
    );
    const gap = (place: Point): number => Math.hypot(place.x - x, place.y - y);
    const middle = places.reduce((best, place) => (gap(place) < gap(best) ? place : best));
    return { name: name.replace(/^the /, ""), middle, area: places.length };
  });
  return rooms.sort((a, b) => b.area - a.area);
}

/**
 * Gives a function that puts text at the first of some heights above or below a point where it covers none of these marks and no
 * earlier text. If there is none, the text is left out.
 */
function createLabeller(
  within: Bounds,
  size: number,
  marks: readonly Mark[],
): (text: string, at: Point, offsets: readonly number[], style: string) => Html | false {
  const taken = marks.map(({ position: { x, y } }) => ({ x, y, half: TEXT.glyph * size }));
  return (text, at, offsets, style) => {
    const half = (text.length * TEXT.letter * size) / 2;
    const x = Math.max(within.x + half, Math.min(at.x, within.x + within.width - half));
    const isFree = (y: number): boolean =>
      Math.abs(y - within.y - within.height / 2) <= (within.height - size) / 2 &&
      taken.every((box) => Math.abs(box.x - x) >= box.half + half || Math.abs(box.y - y) >= size);
    const y = offsets.map((offset) => at.y + offset * size).find(isFree);
    if (y === undefined) return false;
    taken.push({ x, y, half });
    return html`<text class="${style}" x="${x.toFixed(2)}" y="${y.toFixed(2)}">${text}</text>`;
  };
}
