// What the level marks is kept as it is. Whatever it leaves out is placed from the seed.
import { cellAt, flood, InputError, type Point, pointBetween, type Random } from "earshot";
import { guardsOf, type Level, type LevelGuard, propertiesOf } from "earshot/levels";
import { marked, markersOf, refuseMarker, spell } from "../../kit/placement/marked.js";
import { patrolRound } from "../../kit/placement/patrols.js";
import { remotest } from "../../kit/placement/remotest.js";
import { appealOf, unseen } from "../../kit/placement/surroundings.js";
import { placesNear, PLAYER, territoryOf } from "../../kit/placement/territory.js";
import { type Kind, KINDS } from "../npcs.js";
import type { DreadSettings } from "../options.js";
import type { Prop } from "../state.js";

export interface Layout {
  readonly start: Point;
  readonly residents: readonly (LevelGuard & { readonly kind: Kind })[];
  readonly props: readonly Prop[];
}

/** The least floor that has room for the player, a resident and its props. */
const FEWEST_CELLS = 16;
const CELLS_PER_RESIDENT = 80;
/** The props that are placed for a resident are within this walk of where it starts, so one lures it to the rest. */
const WITHIN_EARSHOT = 4;

export function layOut(level: Level, settings: DreadSettings, random: Random): Layout {
  const start = marked(level, "player")[0] ?? placeStart(level, settings, random);
  const household = householdOf(level, start);
  const guards = household.length > 0 ? household : placeGuards(level, start, settings, random);
  const names = namesOf(guards);
  const residents = guards.map((guard, i) => ({
    ...guard,
    id: names[i],
    kind: statedKind(level, guard) ?? KINDS[i % KINDS.length],
  }));

  return { start, residents, props: propsOf(level, guards, start, random) };
}

function placeStart(level: Level, settings: DreadSettings, random: Random): Point {
  const { grid } = level;
  const guards = guardsOf(level);
  const posts = guards.map(({ position }) => position);
  const places = roomRound(level, marked(level, "guard")[0] ?? posts[0], random);
  return remotest(
    grid,
    unseen(grid, places, guards, settings),
    [places[0], ...posts],
    random,
    appealOf(grid, places),
  );
}

function placeGuards(level: Level, start: Point, { residents }: DreadSettings, random: Random): LevelGuard[] {
  const { grid } = level;
  const places = roomRound(level, start, random);
  const appeal = appealOf(grid, places);
  const foci: Point[] = [];
  while (foci.length < Math.min(residents, places.length / CELLS_PER_RESIDENT))
    foci.push(remotest(grid, places, [start, ...foci], random, appeal));
  return foci.map((focus, i) => patrolRound(grid, `resident-${i + 1}`, focus, start, random));
}

function propsOf(level: Level, guards: readonly LevelGuard[], start: Point, random: Random): Prop[] {
  const { grid } = level;
  const doors = grid.doors.map(({ cells }) => pointBetween(cells[0], cells.at(-1)!, 0.5));
  const given = {
    knock: [...doors, ...marked(level, "cupboard")],
    radio: marked(level, "radio"),
    clock: marked(level, "clock"),
  };
  const taken = [start, ...Object.values(given).flat()];
  const placeBy = ({ position }: LevelGuard): Point => {
    const places = placesNear(grid, position, WITHIN_EARSHOT, PLAYER);
    taken.push(places.length > 0 ? remotest(grid, places, taken, random, appealOf(grid, places)) : position);
    return taken.at(-1)!;
  };
  return (["knock", "radio", "clock"] as const).flatMap((trick) =>
    (given[trick].length > 0 ? given[trick] : guards.map(placeBy)).map((position) => ({
      trick,
      position,
      age: null,
    })),
  );
}

function roomRound(level: Level, anchor: Point | undefined, random: Random): Point[] {
  const places = territoryOf(level, anchor, random);
  if (places.length >= FEWEST_CELLS) return places;
  throw new InputError(
    `${level.name}: dread needs ${FEWEST_CELLS} connected cells of floor to place what the level does not mark, ` +
      `but found ${places.length}. Make the room larger, or mark the player and the guards.`,
  );
}

/** A guard out of the player's reach could never be struck. One that was meant for another game is left out. */
function householdOf(level: Level, start: Point): LevelGuard[] {
  const { name, grid } = level;
  const guards = guardsOf(level);
  if (guards.length === 0) return guards;
  const reached = new Set(flood(grid, [start], PLAYER).cells);
  return guards.filter((guard) => {
    if (reached.has(cellAt(grid, guard.position))) return true;
    if (!statedKind(level, guard)) return false;
    throw new InputError(
      `${name}: the player at ${spell(start)} cannot reach the resident at ${spell(guard.position)}. ` +
        "Join them by floor, doors or stairs.",
    );
  });
}

/** One that its author did not name has a bare number, which tells nothing to somebody who is reading a trace. */
function namesOf(guards: readonly LevelGuard[]): string[] {
  const names = guards.map(({ id }) => (/^\d+$/.test(id) ? `resident-${id}` : id));
  return new Set(names).size === names.length ? names : guards.map((_, i) => `resident-${i + 1}`);
}

function statedKind(level: Level, { id }: LevelGuard): Kind | undefined {
  const marker = markersOf(level, "guard").find((marker) => marker.id === id);
  const word = marker && propertiesOf(level, marker).text("kind")?.toLowerCase();
  if (!word) return undefined;
  if (KINDS.includes(word as Kind)) return word as Kind;
  return refuseMarker(level, marker, `has kind "${word}". Choose from: ${KINDS.join(", ")}.`);
}
