import { quote, within } from "../../core/input-error.js";
import { type Point, pointBetween } from "../../core/point.js";
import { centreOf } from "../../space/grid/cells.js";
import { boundsOf } from "../markers/bounds.js";
import type { Placement } from "../draft.js";
import { roleOf } from "../markers/kinds.js";
import { checkDoorSize } from "../limits.js";
import { refuseAt } from "../files/place.js";
import type { Meaning } from "./legend.js";
import { neighboursOf } from "../grid/neighbours.js";
import type { Picture } from "./picture.js";

/** The cells that make one marker. */
interface Group {
  readonly meaning: Meaning;
  readonly cells: number[];
}

/** The markers in reading order. Those of one kind that would share an id are numbered from 1. */
export function placeMarkers(picture: Picture, markedCells: readonly number[]): Placement[] {
  const groups = groupCells(picture, markedCells);
  const totals = new Map<string, number>();
  const numbers = groups.map(({ meaning }) => {
    const number = (totals.get(seriesOf(meaning)) ?? 0) + 1;
    totals.set(seriesOf(meaning), number);
    return number;
  });
  return groups.map(({ meaning, cells }, i) => {
    const { kind, name, properties, place = picture.placeOf(cells[0]) } = meaning;
    const id = totals.get(seriesOf(meaning)) === 1 ? meaning.id : `${meaning.id}-${numbers[i]}`;
    const centres = cells.map((cell) => centreOf(picture, cell));
    const isLink = roleOf(kind) === "link";
    if (isLink && cells.length !== 2) {
      refuseAt(
        picture.placeOf(cells[2] ?? cells[0]),
        `A link joins two cells, but the picture has ${cells.length} of ${quote(name)}. Give each link its own letter.`,
      );
    }
    const [position, points] = isLink ? [centres[0], centres] : [middleOf(centres), []];
    const bounds = boundsOf(centres.flatMap(({ x, y }) => [-0.5, 0.5].map((d) => ({ x: x + d, y: y + d }))));
    const marker = { id, kind, name, position, bounds, points, closed: false, properties: { ...properties } };
    return { marker, place, statedId: meaning.statedId, cells: () => centres };
  });
}

function seriesOf({ kind, id }: Meaning): string {
  return `${kind}:${id}`;
}

function groupCells(picture: Picture, markedCells: readonly number[]): Group[] {
  const groups: Group[] = [];
  const links = new Map<Meaning, Group>();
  const inDoors = new Set<number>();
  for (const cell of markedCells) {
    const meaning = picture.meaningAt(cell);
    const link = links.get(meaning);
    if (link) link.cells.push(cell);
    if (link || inDoors.has(cell)) continue;
    const isDoor = meaning.kind === "door";
    const cells = isDoor ? within(picture.placeOf(cell), () => spanDoor(picture, cell, inDoors)) : [cell];
    const group = { meaning, cells };
    if (roleOf(meaning.kind) === "link") links.set(meaning, group);
    groups.push(group);
  }
  return groups;
}

function spanDoor(picture: Picture, first: number, taken: Set<number>): number[] {
  const cells = [first];
  taken.add(first);
  for (const cell of cells) {
    for (const next of neighboursOf(picture, cell)) {
      if (taken.has(next) || picture.meaningAt(next) !== picture.meaningAt(first)) continue;
      taken.add(next);
      checkDoorSize(cells.push(next));
    }
  }
  return cells.sort((a, b) => a - b);
}

function middleOf(centres: readonly Point[]): Point {
  return pointBetween(centres[0], centres[centres.length - 1], 0.5);
}
