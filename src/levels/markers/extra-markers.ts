// Places the markers that a game adds to a level in code.
import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkPoints,
  checkText,
} from "../../core/checks.js";
import { InputError, quote, quotePoint, refuse, within } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { isInside } from "../../space/grid/cells.js";
import type { Draft, Placement } from "../draft.js";
import type { ExtraMarker } from "../level.js";
import { checkMarkerCount } from "../limits.js";
import { cornersOf } from "./bounds.js";
import type { KindOf } from "./kinds.js";
import { canBeId } from "./marker-ids.js";
import { placeMarker } from "./place-marker.js";

const SHAPES = ["position", "bounds", "points"] as const;

/** The draft's own placements, and then the extra ones. One whose name cannot be an id gets one such as "door-1". */
export function withExtraMarkers(
  file: string,
  { placements, terrain }: Draft,
  extras: readonly ExtraMarker[],
  kindOf: KindOf,
): Placement[] {
  checkList("extraMarkers", extras);
  checkMarkerCount(file, placements.length + extras.length);
  const taken = new Set(placements.flatMap(({ marker }) => [marker.id, marker.editorId ?? marker.id]));
  const names = new Set(extras.map((extra) => String(extra?.name).trim()));
  const counts = new Map<string, number>();

  function nextNumbered(kind: string): string {
    let id: string;
    do {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      id = `${kind.replaceAll(/[ ,]+/g, "-")}-${counts.get(kind)}`;
    } while (taken.has(id) || names.has(id));
    return id;
  }

  // An editor's file may repeat a name, but a repeat in code is a mistake.
  function idOf(kind: string, name: string): string {
    const id = canBeId(name) ? name.trim() : nextNumbered(kind);
    if (taken.has(id)) throw new InputError(`Another marker has the id ${quote(id)}. Give it another name.`);
    taken.add(id);
    return id;
  }

  function read(extra: ExtraMarker, place: string): Placement {
    checkExtraMarker(extra);
    const { name = "", closed = false, properties } = extra;
    const kind = kindOf(extra.kind);
    if (kind === "wall" || kind === "low wall")
      throw new InputError(`A marker cannot be a ${kind}. Change the loaded level's cells with setCell.`);
    const outline = outlineOf(extra);
    // A corner may lie on the map's far edge, but a position there is in no cell.
    const isOnMap = ({ x, y }: Point): boolean =>
      extra.position
        ? isInside(terrain, { x, y })
        : x >= 0 && y >= 0 && x <= terrain.width && y <= terrain.height;
    const outside = outline.find((point) => !isOnMap(point));
    if (outside) {
      throw new InputError(
        `${quotePoint(outside)} is off the map, which is ${terrain.width} × ${terrain.height} cells. Give it in cells, not pixels.`,
      );
    }
    const points = extra.points ? outline : [];
    const fields = { id: idOf(kind, name), kind, name, points, closed, properties: { ...properties } };
    return placeMarker(place, fields, outline);
  }

  const added = extras.map((extra, i) => {
    const place = `${file}, extraMarkers[${i}]`;
    return within(place, () => read(extra, place));
  });
  return [...placements, ...added];
}

function checkExtraMarker(extra: ExtraMarker): void {
  checkObject("A marker", extra);
  checkFields("field", extra, ["kind", "name", ...SHAPES, "closed", "properties"]);
  const { kind, name, closed = false, properties = {} } = extra;
  checkText("kind", kind);
  if (kind.trim() === "") refuse("kind", 'a word, such as "door"', kind);
  if (name !== undefined) checkText("name", name);
  if (typeof closed !== "boolean") refuse("closed", "true or false", closed);
  checkObject("properties", properties);
  const given = SHAPES.filter((shape) => extra[shape] !== undefined);
  if (given.length === 1) return;
  const fault = given.length === 0 ? "no place" : given.map(quote).join(" and ");
  throw new InputError(`It has ${fault}. Give exactly one of "position", "bounds" and "points".`);
}

function outlineOf({ position, bounds, points }: ExtraMarker): Point[] {
  if (bounds !== undefined) {
    checkPoint("bounds", bounds);
    for (const side of ["width", "height"] as const) checkNumber(`bounds.${side}`, bounds[side], 0);
    return cornersOf(bounds);
  }
  if (points === undefined) checkPoint("position", position!);
  else {
    checkPoints("points", points);
    if (points.length < 2)
      throw new InputError(`points must have 2 points or more, but has ${points.length}.`);
  }
  return (points ?? [position!]).map(({ x, y }) => ({ x, y }));
}
