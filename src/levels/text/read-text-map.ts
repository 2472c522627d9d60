import { checkNumber } from "../../core/checks.js";
import { within } from "../../core/input-error.js";
import { MOST_COST } from "../../space/grid/grid.js";
import { type Draft, FLOOR, LOW_WALL, WALL } from "../draft.js";
import type { KindOf } from "../markers/kinds.js";
import { checkMarkerCount } from "../limits.js";
import { refuseAt } from "../files/place.js";
import { numberOf } from "../markers/properties.js";
import { splitLines } from "../files/split-lines.js";
import { isComment, type Meaning, readLegend } from "./legend.js";
import { readPicture } from "./picture.js";
import { placeMarkers } from "./place-markers.js";
import { spreadLight, UNSET } from "./spread-light.js";

interface Ground {
  readonly flags: number;
  readonly cost: number;
  readonly light: number;
  readonly isMarked: boolean;
}

export function readTextMap(file: string, text: string, kindOf: KindOf): Draft {
  const lines = splitLines(file, text.normalize());
  const firstColon = lines.findIndex((line) => line.includes(":") && !isComment(line));
  const legendStart = firstColon < 0 ? lines.length : firstColon;
  const { meanings, ambient } = readLegend(file, lines, legendStart, kindOf);
  const picture = readPicture(file, lines.slice(0, legendStart), { meanings, ambient });
  const { width, height } = picture;

  const grounds = new Map<Meaning, Ground>();
  for (const meaning of meanings.values()) {
    grounds.set(
      meaning,
      within(meaning.place ?? file, () => groundOf(meaning, ambient)),
    );
  }
  const flags = new Uint8Array(width * height);
  const cost = new Float32Array(width * height);
  const light = new Float32Array(width * height);
  const marked: number[] = [];
  for (let cell = 0; cell < flags.length; cell++) {
    const ground = grounds.get(picture.meaningAt(cell))!;
    flags[cell] = ground.flags;
    cost[cell] = ground.cost;
    light[cell] = ground.light;
    if (ground.isMarked) checkMarkerCount(file, marked.push(cell));
  }
  if (!flags.includes(FLOOR))
    refuseAt(file, 'It has no floor. Draw floor with ".": a space is outside the level.');
  spreadLight(picture, light, marked);

  return {
    terrain: { width, height, flags },
    wallRule: "the characters of a text map",
    placements: placeMarkers(picture, marked),
    cost: (x, y) => cost[y * width + x],
    light: (x, y) => (light[y * width + x] === UNSET ? ambient : light[y * width + x]),
  };
}

function groundOf(meaning: Meaning, ambient: number): Ground {
  const plain = { flags: FLOOR, cost: 1, light: UNSET, isMarked: false };
  if (meaning.kind === "wall") return { ...plain, flags: WALL };
  if (meaning.kind === "low wall") return { ...plain, flags: LOW_WALL };
  if (meaning.kind !== "floor") return { ...plain, isMarked: true };
  const [cost, light] = [numberOf(meaning, "cost") ?? 1, numberOf(meaning, "light") ?? ambient];
  checkNumber('"cost"', cost, 1, MOST_COST);
  checkNumber('"light"', light, 0, 1);
  return { ...plain, cost, light };
}
